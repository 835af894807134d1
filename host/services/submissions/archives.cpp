#include "submissions/archives.hpp"

#include "base/errors.hpp"
#include "os/user_limits.hpp"
#include "plugin/installation.hpp"
#include "submissions/archiver/status.hpp"
#include "worker/tool.hpp"

#include <dagor/text.hpp>

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {
namespace {

ToolResult run_archiver(ToolCall call, os::Protections protections) {
    Limits limits{.protections = protections};
#ifndef _WIN32 // Windows has libarchive as the program tar.
    call.command[0] = text_of(Installation().plugins() / "dagor-archiver");
    limits.readable = {call.command[0], DAGOR_ARCHIVE_FOLDER};
#endif
    call.seconds = 60;
    ToolResult result = run_tool(call, limits);
    if (result.status == archiver::no_room) {
        throw MachineError("there is no room for an archive's files in " +
                           in_quotes(call.folder, 400));
    }
    return result;
}

} // namespace

Unpacked unpack_archive(std::string_view bytes, const fs::path& folder, std::size_t most_bytes,
                        os::Protections protections) {
    const os::Snapshot archive(bytes);
    const ToolResult result = run_archiver(
        {.command = {"tar", os::is_windows ? "-xf" : "unpack", text_of(archive.inherited_as(0))},
         .folder = text_of(folder),
         .snapshots = {&archive},
         .most_written = most_bytes},
        protections);
    if (result.status < 0) { // It was ended by a signal, as for a file that is too large.
        os::require_room_for({.file_size = most_bytes});
    }
    if (result.wrote_too_much || result.timed_out) {
        return Unpacked::TooLarge;
    }
    return result.succeeded ? Unpacked::Whole : Unpacked::Damaged;
}

std::string make_zip(const Files& files, const FileStore& store) {
    const Scratch scratch(store.root());
    for (const auto& [name, bytes] : files) {
        const fs::path file = scratch.path() / "files" / path_of(name);
        make_folder(file.parent_path());
        write_file(file, bytes);
    }
    using Words = std::vector<std::string>;
    const ToolResult result = run_archiver(
        {.command = os::is_windows ? Words{"tar", "-acf", "all.zip", "-C", "files", "*"}
                                   : Words{"tar", "pack", "all.zip", "files"},
         .folder = text_of(scratch.path())},
        os::available_protections());
    if (!result.succeeded) {
        throw MachineError("a zip file could not be made: " + result.output);
    }
    return read_file(scratch.path() / "all.zip", 1024 * mebibyte);
}

} // namespace dagor::host
