// One process of a player by lines, from the host's side.
//
// It begins as a worker, which confines itself and then becomes the program. So the host talks to
// the program directly, and a move costs one round trip, as a plugin's does.
//
// A program never says that it is ready. The host knows that it is when it has read the start of a
// game, and has then come back for another line.
#pragma once

#include "plugin/drawing.hpp"
#include "plugin/plugin_file.hpp"
#include "plugin/settings.hpp"
#include "worker/watched_process.hpp"

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {

/// Each call may throw a Fault, a MachineError or Abandoned. After that, only take_log and
/// peak_memory may be called.
class LineProcess {
public:
    LineProcess(std::shared_ptr<const PluginFile> file, const Limits& limits);

    /// Sends the start of a game and then one more line, and waits on the loading budget until it
    /// has read both.
    void start_game(std::string_view start, std::string_view next_line);

    /// Sends a turn's lines, and gives the text of the move that it answers. What it draws before
    /// that goes to `drawing`.
    std::string ask(std::string_view lines, Allowance time, DrawingBuffer& drawing);

    /// Sends the end of a game, and gives it a moment to print its remarks.
    void end_game(std::string_view lines);

    /// Closes its input, and gives it a moment to end. It throws nothing.
    void close();

    /// The parameters that it has declared so far.
    const std::vector<Parameter>& declared() const { return declared_; }

    /// What the last call to ask was charged.
    double seconds_used() const { return seconds_used_; }
    double seconds_slept() const { return process_.seconds_slept(); }

    std::string take_log() { return process_.take_log(); }
    std::size_t peak_memory() { return process_.peak_memory(); }

private:
    void confine();
    void send_until_read(std::string_view lines, const Allowance& time);
    /// Waits until it sleeps, or has used a moment more of CPU.
    void let_it_rest();
    /// Waits for more of its output. False if that is closed.
    bool receive();
    /// Takes whole lines out of what has been received, up to the first move during a turn. Outside
    /// a turn, `drawing` is null.
    std::optional<std::string> take_lines(DrawingBuffer* drawing = nullptr);
    /// Logs what it has printed, without waiting. False if its output is closed.
    bool take_output();
    [[noreturn]] void fail(const Allowance& time);
    Fault fault_for(const os::Ending& ending, bool had_ended);

    std::shared_ptr<const PluginFile> file_;
    const ProgramLaunch* launch_;
    Limits limits_;
    WatchedProcess process_;
    std::string received_;
    std::vector<Parameter> declared_;
    double warm_up_;
    double seconds_used_ = 0;
};

} // namespace dagor::host
