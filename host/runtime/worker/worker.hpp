// One worker process, from the host's side: asks it things, and says how it died.
#pragma once

#include "os/inside.hpp"
#include "plugin/fault.hpp"
#include "plugin/plugin_file.hpp"
#include "worker/limits.hpp"
#include "worker/protocol.hpp"
#include "worker/watched_process.hpp"

#include <cstddef>
#include <memory>
#include <optional>
#include <string>

namespace dagor::host {

class ConfiguredGame;

/// After it throws, only take_log and peak_memory may be called.
class Worker {
public:
    /// Starts the process. `game` is null if the plugin is only to be described.
    Worker(std::shared_ptr<const PluginFile> file, const ConfiguredGame* game,
           const Limits& limits);

    /// Confines the process, and loads the plugin. Throws a Refusal, which does not name the file,
    /// if it is no plugin; a `load` Fault if its own code goes wrong; a MachineError; or Abandoned.
    Description load();

    /// Starts the next request, for the caller to add to.
    Writer& request(Kind kind) { return request_.start(asked_ = kind); }

    /// Where the worker's CPU clock will stand when a request of `seconds` is overdue.
    double cpu_deadline(double seconds) const { return process_.cpu_deadline(seconds); }

    /// Sends the request, and reads the body of its answer into `results`. Throws a Fault, a
    /// MachineError or Abandoned; or, for Load and Probe, the worker's Refusal.
    template <class... Results> void exchange(const Allowance& time, Results&... results) {
        try {
            await_answer(time)(results...);
        } catch (const Garbled&) {
            fail(time, std::nullopt, true);
        } catch (const Fault&) {
            require_room();
            throw;
        }
    }

    /// As exchange, for a request that makes a player object, which has the loading budget.
    template <class... Results> void construct(Results&... results) {
        try {
            exchange({limits_.load_seconds}, results...);
        } catch (const Fault& fault) {
            throw fault.during("in its constructor",
                               fault.reason() == Reason::Timeout ? Reason::Load : fault.reason());
        }
    }

    double seconds_used() const { return process_.seconds_used(); }
    double seconds_slept() const { return process_.seconds_slept(); }

    std::string take_log() { return process_.take_log(); }
    std::size_t peak_memory() { return process_.peak_memory(); }

private:
    void start();
    Reader await_answer(const Allowance& time);
    /// A worker is not blamed for a failure that a limit of the user's may have caused.
    void require_room() const;
    [[noreturn]] void fail(const Allowance& time, const std::optional<os::Crash>& crash,
                           bool garbled);
    Fault fault_for_crash(const os::Crash& crash) const;

    std::shared_ptr<const PluginFile> file_;
    Limits limits_;
    std::string game_bytes_;
    WatchedProcess process_;
    Writer request_;
    Kind asked_ = Kind::Load;
    Inbox inbox_{max_reply_size};
};

} // namespace dagor::host
