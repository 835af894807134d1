#include "course/uploads.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"
#include "os/disk.hpp"
#include "submissions/survey.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <filesystem>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {
namespace {

constexpr std::size_t max_folders = 200;

std::string relative_path(const std::string& sent) {
    constexpr std::size_t longest_part = 255;
    constexpr std::size_t longest_path = 1000;
    constexpr std::size_t deepest = 32;
    const std::string path = filled(decode_text(sent), {{"\\", "/"}, {"%22", "\""}});
    std::vector<std::string> parts;
    for (const std::string_view part : split(path, '/')) {
        if (part == ".." || printable_line(part) != part || sent.find('\0') != sent.npos) {
            throw Refusal("a file cannot be called " + in_quotes(sent) + "; rename it");
        }
        if (part.size() > longest_part || path.size() > longest_path || parts.size() > deepest) {
            throw Refusal("the name " + in_quotes(sent) + " is too long; shorten it");
        }
        if (!part.empty() && part != ".") {
            parts.emplace_back(part);
        }
    }
    if (parts.empty()) {
        throw Refusal("a file in the form has no name; choose a file, and send it again");
    }
    return join(parts, "/");
}

void add_files(const fs::path& path, const std::string& name, std::size_t& room, Files& files) {
    if (is_folder(path)) {
        for (const fs::path& inner : list_folder(path)) {
            add_files(inner, (name.empty() ? "" : name + "/") + text_of(inner.filename()), room,
                      files);
        }
    } else if (fs::is_regular_file(fs::symlink_status(path))) {
        room -= (files[name] = read_file(path, room)).size();
    }
}

std::set<std::string> folders_in(const Files& files) {
    std::set<std::string> folders;
    for (const auto& [name, bytes] : files) {
        for (std::size_t at = name.find('/'); at != name.npos; at = name.find('/', at + 1)) {
            folders.insert(name.substr(0, at));
        }
    }
    return folders;
}

/// On a disk, where an empty file and a folder take room too.
std::uint64_t bytes_in(const Files& files) {
    constexpr std::uint64_t block = 4096;
    std::uint64_t bytes = block * (files.size() + folders_in(files).size());
    for (const auto& [name, content] : files) {
        bytes += content.size();
    }
    return bytes;
}

void require_allowed(const ArenaStore& store, const Upload& upload, const TeamLimits& limits) {
    if (upload.is_by_staff) {
        return;
    }
    const auto recent =
        store.number("SELECT count(*) FROM versions WHERE team = ? AND received > ?", upload.team,
                     seconds_of(upload.received - std::chrono::hours(1)));
    if (static_cast<std::uint64_t>(recent) >= limits.uploads_per_hour) {
        throw OverLimit("uploads_per_hour",
                        fmt::format("a team may upload {} times an hour; wait, and send it again",
                                    limits.uploads_per_hour));
    }
    const auto used = store.number("SELECT total(bytes) FROM versions WHERE team = ?", upload.team);
    if (used + bytes_in(upload.files) > limits.storage_mib * mebibyte) {
        throw OverLimit("storage_mib",
                        fmt::format("your team has used its {} MiB of room; ask staff for more",
                                    limits.storage_mib));
    }
}

void write_durably(const Files& files, const fs::path& folder) {
    for (const auto& [name, bytes] : files) {
        make_folder((folder / path_of(name)).parent_path());
        write_file(folder / path_of(name), bytes);
    }
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        os::flush_to_disk(entry);
    }
    os::flush_to_disk(folder);
}

/// The files are in place before the commit, so a version never lacks them.
Version keep_upload(Arena& arena, const Upload& upload) {
    const TeamLimits limits = arena.course()->settings.limits;
    const std::shared_ptr<ArenaStore> store = arena.store();
    require_allowed(*store, upload, limits);
    const Scratch scratch(arena.folder().submissions());
    const fs::path draft = scratch.path() / "files";
    write_durably(upload.files, draft);
    const std::string hash = hash_of_upload(upload.files);
    Version version;
    store->change([&] {
        require_allowed(*store, upload, limits);
        version = store->add_version(upload.team, upload.received, bytes_in(upload.files), hash);
        const fs::path folder = arena.folder().files_of(version.id);
        // A kill, or a restored database, may have left files under this number.
        if (is_there(folder)) {
            fs::rename(folder, fmt::format("{}.unclaimed-{:x}", text_of(folder), fresh_seed()));
        }
        fs::rename(draft, folder);
        os::flush_to_disk(folder.parent_path());
    });
    return version;
}

} // namespace

Files upload_files(std::span<const FormFile> sent) {
    if (sent.empty()) {
        throw Refusal("the form has no file; send one or more in the field `file`");
    }
    if (sent.size() > max_upload_files) {
        throw OverLimit("upload_files",
                        fmt::format("an upload has up to {} files; send only the player's own",
                                    max_upload_files));
    }
    Files files;
    for (const auto& [name, bytes] : sent) {
        if (!files.emplace(relative_path(name), bytes).second) {
            throw Refusal("two files are called " + in_quotes(name) +
                          "; send the folder that holds them, or a zip");
        }
    }
    const std::set<std::string> folders = folders_in(files);
    if (folders.size() > max_folders) {
        throw Refusal(
            fmt::format("an upload has up to {} folders; send only the player's own", max_folders));
    }
    for (const std::string& folder : folders) {
        if (files.contains(folder)) {
            throw Refusal(in_quotes(folder) + " is both a file and a folder; rename one");
        }
    }
    return files;
}

Files files_under(const fs::path& path, std::size_t most_bytes) {
    Files files;
    add_files(fs::canonical(path), fs::is_directory(path) ? "" : text_of(path.filename()),
              most_bytes, files);
    return files;
}

Version add_upload(Arena& arena, const Upload& upload) {
    const Team team = arena.store()->team(upload.team).value();
    const std::string topic = fmt::format("uploads {}", team.id);
    try {
        Version version = keep_upload(arena, upload);
        // If only this later try came through, and is late, staff may owe the team an extension.
        if (!arena.course()->is_late(team, upload.received)) {
            arena.notices().clear(topic);
        }
        return version;
    } catch (const OverLimit&) {
        throw;
    } catch (const std::exception& error) {
        arena.notices().post(topic, fmt::format("At {}, an upload of {} could not be stored, and "
                                                "its sender was asked to try again: {}",
                                                format_moment(moment_of(upload.received)),
                                                team.name, error.what()));
        throw MachineError(error.what());
    }
}

Id team_named_by(ArenaStore& store, const std::string& name) {
    const Id team = store.number("SELECT id FROM teams WHERE role = 0 AND enrolled AND key = ?",
                                 key_of_team(name));
    return team != 0 ? team : store.team_called(Role::Guest, printable_line(name));
}

std::string hash_of_upload(const Files& files) {
    std::string all;
    for (const auto& [name, bytes] : files) {
        all += sha256(name) + sha256(bytes);
    }
    return sha256(all);
}

} // namespace dagor::host
