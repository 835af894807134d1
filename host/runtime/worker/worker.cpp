#include "worker/worker.hpp"

#include "os/terminal.hpp"
#include "os/user_limits.hpp"
#include "plugin/configured_game.hpp"
#include "worker/backtrace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <iterator>
#include <memory>
#include <optional>
#include <string>
#include <thread>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

std::vector<const os::Snapshot*> snapshots(const PluginFile& file, const ConfiguredGame* game) {
    std::vector<const os::Snapshot*> all{&file.image};
    if (game != nullptr) {
        all.push_back(&game->plugin().file->image);
    }
    return all;
}

std::string bytes_of(const ConfiguredGame* game) {
    if (game == nullptr) {
        return {};
    }
    // Never empty, since that stands for no game. A configured game has room for the extra byte.
    return {static_cast<const char*>(game->rules().bytes()), game->rules().table().game_size + 1};
}

Fault fault_for_ending(os::Ending ending, bool garbled, bool had_ended) {
    if (garbled) {
        return {Reason::Crash, "wrote to, or read from, the host's channel to it"};
    }
    switch (ending.kind) {
    case os::Ending::Kind::Exited:
        return {Reason::Crash, fmt::format("called exit({})", ending.code)};
    case os::Ending::Kind::Crashed:
        return {Reason::Crash, "was ended by " + os::describe_signal(ending.code)};
    default:
        return had_ended ? Fault::killed()
                         : Fault(Reason::Crash, "closed the host's channel to it");
    }
}

} // namespace

Worker::Worker(std::shared_ptr<const PluginFile> file, const ConfiguredGame* game,
               const Limits& limits)
    : file_(std::move(file)), limits_(limits), game_bytes_(bytes_of(game)),
      process_(file_->worker, snapshots(*file_, game)), watchdog_(process_, Limits::max_threads) {}

void Worker::start() {
    constexpr double patience = 60;
    StartRequest start{limits_.sandbox(os::Purpose::Player), std::move(game_bytes_),
                       file_->working_folder};
    std::ranges::copy(file_->readable, std::back_inserter(start.sandbox.readable));
    request(Kind::Start)(start);
    try {
        exchange({patience});
    } catch (const Refusal& refusal) {
        throw MachineError(std::string("a worker could not start: ") + refusal.what());
    } catch (const Fault& fault) {
        throw MachineError(std::string("a worker could not start: it ") +
                           fault.with_output(take_log()).what());
    }
}

Description Worker::load() {
    start();
    request(Kind::Load);
    Description description;
    try {
        exchange({limits_.load_seconds}, description);
    } catch (const Fault& fault) {
        throw fault.during("while loading", Reason::Load);
    } catch (const Refusal&) {
        os::require_room_for({.memory = limits_.memory}); // The loader may have found no room.
        throw;
    }
    return description;
}

void Worker::require_room() const {
    os::require_room_for({.memory = limits_.memory, .threads = Limits::max_threads});
}

std::size_t Worker::peak_memory() {
    if (!finished_) {
        peak_memory_ = std::max(peak_memory_, process_.usage().peak_memory);
    }
    return std::max(peak_memory_, watchdog_.peak_memory());
}

Reader Worker::await_answer(const Allowance& time) {
    watchdog_.begin_request(cpu_deadline(time.limit()), time.sleep);
    const Clock::time_point sent = Clock::now();
    // If this fails, the worker's crash report may still be there to read.
    process_.channel().send(request_.finish());
    std::optional<Message> answer = inbox_.receive(process_.channel());
    watchdog_.end_request();
    charge(sent);
    if (!answer) {
        fail(time, std::nullopt, false);
    }
    switch (answer->kind) {
    case Kind::Done:
        if (seconds_used_ > time.limit()) {
            throw fault_for_overtime(time.limit());
        }
        return answer->body;
    case Kind::Failed: {
        const auto failure = answer->body.read<Answer>();
        if (failure.status == DAGOR_REFUSED &&
            (asked_ == Kind::Start || asked_ == Kind::Load || asked_ == Kind::Probe)) {
            throw Refusal(failure.message);
        }
        throw Fault(failure);
    }
    case Kind::Crashed:
        fail(time, answer->body.read<os::Crash>(), false);
    default:
        throw Garbled();
    }
}

void Worker::charge(Clock::time_point sent) {
    // Reading another process's CPU clock would add a tenth to a quick move. A worker has one core,
    // so for such a move the wall time will do. The next reading settles the difference.
    using namespace std::chrono_literals;
    const Clock::time_point now = Clock::now();
    if (now - sent < 50us && now - last_reading_ < 1ms) {
        seconds_used_ = std::chrono::duration<double>(now - sent).count();
        charged_ += seconds_used_;
    } else {
        const double cpu = process_.cpu_seconds();
        seconds_used_ = std::max(0.0, cpu - std::exchange(charged_, cpu));
        last_reading_ = now;
    }
}

/// For a worker whose channel has closed. A killed one takes a moment to end, the longer the more
/// memory it has. One that goes on has closed the channel itself.
bool Worker::await_end() {
    constexpr double patience = 0.25;
    const double cpu = process_.cpu_seconds();
    for (double slept = 0; !process_.has_ended();) {
        constexpr std::chrono::duration<double> pause(0.001);
        std::this_thread::sleep_for(pause);
        slept += process_.is_running().value_or(false) ? 0 : pause.count();
        if (slept + process_.cpu_seconds() - cpu > patience) {
            return false;
        }
    }
    return true;
}

void Worker::fail(const Allowance& time, const std::optional<os::Crash>& crash, bool garbled) {
    // We are about to kill it ourselves, so first see whether it is ending already.
    const bool had_ended = !garbled && !crash && await_end();
    const Watchdog::Verdict verdict = watchdog_.stop();
    const os::Ending ending = process_.finish();
    finished_ = true;
    if (verdict == Watchdog::Verdict::Interrupted || os::interrupted()) {
        throw Abandoned();
    }
    os::require_room_for({.whole_stack = crash && crash->stack_overflow != 0,
                          .cpu_seconds = had_ended ? ending.cpu_seconds : 0});
    switch (verdict) {
    case Watchdog::Verdict::OutOfTime:
        throw fault_for_overtime(time.limit());
    case Watchdog::Verdict::Asleep:
        throw Fault(Reason::Timeout,
                    time.sleep < time.seconds
                        ? "slept or waited for longer, in all, than its clock allows"
                        : fmt::format("slept or waited for {:.3g} s without answering",
                                      time.sleep + Watchdog::sleep_allowance));
    case Watchdog::Verdict::TooManyThreads:
        throw Fault(Reason::Memory,
                    fmt::format("had more than {} threads at once", Limits::max_threads));
    default:
        throw crash ? fault_for_crash(*crash) : fault_for_ending(ending, garbled, had_ended);
    }
}

Fault Worker::fault_for_overtime(double seconds) const {
    // Filling memory takes time, and then the memory is the news.
    const std::size_t held = watchdog_.peak_memory();
    Fault overtime = Fault::overtime(seconds_used_, seconds);
    if (held < limits_.memory / 8) {
        return overtime;
    }
    return {held > limits_.memory / 4 * 3 ? Reason::Memory : Reason::Timeout,
            fmt::format("{}, and had filled {} of its {} MiB", overtime.what(), held / mebibyte,
                        limits_.memory / mebibyte)};
}

Fault Worker::fault_for_crash(const os::Crash& crash) const {
    const std::string trace = backtrace(*file_, crash, limits_);
    if (crash.stack_overflow != 0) {
        return {Reason::Crash,
                "overflowed its stack, by recursion without end or a huge local array" + trace};
    }
    const std::string ending = "was ended by " + os::describe_signal(crash.signal) + trace;
    if (crash.out_of_memory != 0) {
        return {Reason::Memory,
                fmt::format("ran out of its {} MiB, and {}", limits_.memory / mebibyte, ending)};
    }
    return {Reason::Crash, ending};
}

} // namespace dagor::host
