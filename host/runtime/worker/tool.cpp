#include "worker/tool.hpp"

#include "base/log.hpp"
#include "os/terminal.hpp"
#include "plugin/fault.hpp"
#include "plugin/installation.hpp"
#include "worker/killed_compiler.hpp"
#include "worker/protocol.hpp"

#include <dagor/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <system_error>
#include <thread>
#include <utility>

namespace dagor::host {
namespace {

/// An empty file counts too, for the room that it takes on a disk.
std::uintmax_t bytes_in(const std::string& folder) {
    constexpr std::uintmax_t block = 4096;
    std::uintmax_t bytes = 0;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(path_of(folder), error);
         !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        std::error_code no_size;
        const std::uintmax_t size = entry->file_size(no_size);
        bytes += no_size ? block : std::max(size, block);
    }
    return bytes;
}

ToolResult result_of(const ToolCall& call, const os::Ending& ending, std::string output) {
    const bool exited = ending.kind == os::Ending::Kind::Exited;
    const bool succeeded = exited && ending.code == 0;
    if (exited && ending.code == RunRequest::not_started) {
        throw MachineError(
            fmt::format("this machine cannot run {}: {}", call.command[0], trim(output)));
    }
    if (ending.kind == os::Ending::Kind::Killed || (!succeeded && tells_of_a_kill(output))) {
        throw MachineError(call.command[0] + " was killed from outside; the machine may be short "
                                             "of memory, or `ulimit -t` may be too low");
    }
    // The kernel's limit and its count of the time differ by a little.
    const bool timed_out = ending.cpu_seconds > call.seconds * (succeeded ? 1 : 0.95);
    return {.succeeded = succeeded && !timed_out,
            .timed_out = timed_out,
            .status = exited ? ending.code : -1,
            .cpu_seconds = ending.cpu_seconds,
            .output = std::move(output)};
}

ToolResult run_once(const ToolCall& call, const Limits& limits) {
    RunRequest request{
        limits.sandbox(os::Purpose::Tool), {call.command, call.environment}, call.folder};
    request.sandbox.may_reserve = call.may_reserve;
    request.sandbox.cpu_seconds =
        static_cast<std::uint32_t>(std::max(1.0, std::ceil(call.seconds)));
    if (!call.folder.empty()) {
        request.sandbox.writable.push_back(call.folder);
    }
    os::Process process(Installation().worker(), call.snapshots);
    process.channel().send(Writer().start(Kind::Run)(request).finish());

    double patience = 10 * call.seconds + 60;
    double last_look = os::coarse_seconds();
    double next_size_check = 0;
    Log log;
    std::array<char, 4096> bytes{};
    // A program may close its output just before it ends, so that alone is not the end.
    for (bool ended = false;;) {
        const std::optional<std::size_t> count = process.read_output(bytes);
        log.add({bytes.data(), count.value_or(0)});
        if (os::interrupted()) {
            throw Abandoned();
        }
        // A long gap means that the host was suspended. It uses up no more than a moment.
        const double now = os::coarse_seconds();
        patience -= std::min(now - std::exchange(last_look, now), 0.1);
        if (patience < 0) {
            throw MachineError(call.command[0] +
                               " gets no CPU time; the machine may be overloaded");
        }
        if (os::is_windows && process.cpu_seconds() > call.seconds) { // Linux ends it by itself.
            return {.timed_out = true, .output = log.take()};
        }
        if (!call.folder.empty() && (ended || os::coarse_seconds() > next_size_check)) {
            if (bytes_in(call.folder) > call.most_written) {
                return {.wrote_too_much = true, .output = log.take()};
            }
            next_size_check = os::coarse_seconds() + 0.1;
        }
        if (count.value_or(0) == 0) {
            if (ended) {
                break;
            }
            if (count) {
                process.await_output(0.02);
            } else {
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            }
            ended = process.has_ended();
        }
    }
    return result_of(call, process.finish(), log.take());
}

bool tells_of_a_full_disk(const ToolResult& result) {
    return !result.succeeded && !result.wrote_too_much &&
           (result.output.find("No space left on device") != std::string::npos ||
            result.output.find("Disk quota exceeded") != std::string::npos);
}

bool has_room_for(const ToolCall& call) {
    return call.folder.empty() || fs::space(path_of(call.folder)).available >= call.most_written;
}

} // namespace

ToolResult run_tool(const ToolCall& call, const Limits& limits) {
    return with_one_retry([&](bool last_try) {
        ToolResult result = run_once(call, limits);
        // A source file can imitate the message, so the second time the disk has to confirm it.
        if (tells_of_a_full_disk(result) && !(last_try && has_room_for(call))) {
            throw MachineError(call.command[0] + " ran out of room on the disk, in " + call.folder);
        }
        return result;
    });
}

} // namespace dagor::host
