#include "worker/tool.hpp"

#include "base/log.hpp"
#include "os/terminal.hpp"
#include "plugin/fault.hpp"
#include "plugin/installation.hpp"
#include "worker/protocol.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <system_error>
#include <thread>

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

} // namespace

ToolResult run_tool(const ToolCall& call, const Limits& limits) {
    RunRequest request{limits.sandbox(os::Purpose::Tool), call.command, call.folder};
    if (!call.folder.empty()) {
        request.sandbox.writable.push_back(call.folder);
    }
    os::Process process(Installation().worker(), call.snapshots);
    process.channel().send(Writer().start(Kind::Run)(request).finish());

    const double deadline = os::coarse_seconds() + call.seconds;
    double next_weighing = 0;
    Log log;
    std::array<char, 4096> bytes{};
    // A program may close its output just before it ends, so that alone is not the end.
    for (bool ended = false;;) {
        const std::optional<std::size_t> count = process.read_output(bytes);
        log.add({bytes.data(), count.value_or(0)});
        if (os::interrupted()) {
            throw Abandoned();
        }
        if (os::coarse_seconds() > deadline) {
            return {.timed_out = true, .output = log.take()};
        }
        if (!call.folder.empty() && (ended || os::coarse_seconds() > next_weighing)) {
            if (bytes_in(call.folder) > call.most_written) {
                return {.wrote_too_much = true, .output = log.take()};
            }
            next_weighing = os::coarse_seconds() + 0.1;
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
    const os::Ending ending = process.finish();
    return {.succeeded = ending.kind == os::Ending::Kind::Exited && ending.code == 0,
            .output = log.take()};
}

} // namespace dagor::host
