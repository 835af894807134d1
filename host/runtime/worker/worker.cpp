#include "worker/worker.hpp"

#include "os/user_limits.hpp"
#include "plugin/configured_game.hpp"
#include "worker/backtrace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <memory>
#include <optional>
#include <string>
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
      process_(file_->worker, snapshots(*file_, game), limits.memory) {}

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

Reader Worker::await_answer(const Allowance& time) {
    process_.begin_request(time);
    // If this fails, the worker's crash report may still be there to read.
    process_.channel().send(request_.finish());
    std::optional<Message> answer = inbox_.receive(process_.channel());
    process_.end_request();
    if (!answer) {
        fail(time, std::nullopt, false);
    }
    switch (answer->kind) {
    case Kind::Done:
        process_.require_within(time);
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

void Worker::fail(const Allowance& time, const std::optional<os::Crash>& crash, bool garbled) {
    // We are about to kill it ourselves, so first see whether it is ending already.
    const bool had_ended = !garbled && !crash && process_.await_end();
    const WatchedProcess::End end = process_.stop(time);
    os::require_room_for({.whole_stack = crash && crash->stack_overflow != 0,
                          .cpu_seconds = had_ended ? end.ending.cpu_seconds : 0});
    if (end.fault) {
        throw Fault(*end.fault);
    }
    throw crash ? fault_for_crash(*crash) : fault_for_ending(end.ending, garbled, had_ended);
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
