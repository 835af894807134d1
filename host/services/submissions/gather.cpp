#include "submissions/gather.hpp"

#include "base/errors.hpp"
#include "base/log.hpp"
#include "base/text.hpp"
#include "plugin/installation.hpp"
#include "submissions/file_kind.hpp"
#include "submissions/unpack/status.hpp"
#include "worker/tool.hpp"

#include <dagor/core.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <system_error>
#include <utility>

namespace dagor::host {
namespace {

constexpr std::size_t deepest = 16;
constexpr std::size_t longest_path = 1000;

[[noreturn]] void too_large() {
    throw Unfit(fmt::format("it is past the limit of {} files, {} MiB or {} levels of folders; "
                            "hand in only the player's own files",
                            Contents::most_files, Contents::most_bytes / mebibyte, deepest));
}

/// Runs `read`, whose failure is the submission's and not the run's.
template <class Read> auto blaming_submission(Read&& read) {
    try {
        return read();
    } catch (const Refusal& refusal) {
        throw Unfit(refusal.what());
    }
}

ToolResult unpack_into(const fs::path& folder, const os::Snapshot& zip,
                       os::Protections protections) {
    ToolCall call{.folder = text_of(folder),
                  .seconds = 60,
                  .snapshots = {&zip},
                  .most_written = Contents::most_bytes};
    const std::string file = text_of(zip.inherited_as(0));
#ifdef _WIN32 // Windows has libarchive as a program.
    call.command = {"tar", "-xf", file};
    return run_tool(call, {.protections = protections});
#else
    call.command = {text_of(Installation().plugins() / "dagor-unpack"), file};
    ToolResult result = run_tool(
        call, {.protections = protections, .readable = {call.command[0], DAGOR_ARCHIVE_FOLDER}});
    if (result.status == unpack::no_room) {
        throw MachineError("there is no room to unpack a zip file in " +
                           in_quotes(call.folder, 400));
    }
    return result;
#endif
}

class Gatherer {
public:
    Gatherer(const FileStore& store, const Limits& limits) : store_(&store), limits_(&limits) {}

    void add(const std::string& name, const fs::path& path) {
        if (++seen_ > Contents::most_files || name.size() > longest_path ||
            std::cmp_greater(std::ranges::count(name, '/'), deepest)) {
            too_large();
        }
        std::error_code ignored;
        const fs::file_status status = fs::symlink_status(path, ignored);
        if (fs::is_symlink(status)) {
            gathered_.links.push_back(text_of(path.filename()));
        } else if (fs::is_directory(status)) {
            add_folder(name, path);
        } else {
            add_file(name, path, fs::is_regular_file(status));
        }
    }

    /// Zip files are opened only where nothing else could be the player, and only one level deep.
    Gathered finish() {
        if (std::ranges::none_of(gathered_.files, [](auto& file) {
                const FileKind kind = kind_of(path_of(file.first));
                return is_source(kind) || kind == FileKind::Plugin;
            })) {
            for (const auto& [name, path] : std::exchange(zips_, {})) {
                add_zip(name, path);
            }
        }
        return std::move(gathered_);
    }

private:
    void add_folder(const std::string& name, const fs::path& folder) {
        for (const fs::path& path : blaming_submission([&] { return list_folder(folder); })) {
            add(name + "/" + text_of(path.filename()), path);
        }
    }

    void add_file(const std::string& name, const fs::path& path, bool ordinary) {
        const FileKind kind = kind_of(path_of(name));
        gathered_.names.push_back(text_of(path_of(name).filename()));
        if (ordinary && kind == FileKind::Zip) {
            zips_[name] = path;
        } else if (ordinary &&
                   (is_source(kind) || kind == FileKind::Data || kind == FileKind::Plugin)) {
            gathered_.files[name] = read(path);
        }
    }

    void add_zip(const std::string& name, const fs::path& path) {
        const os::Snapshot zip(read(path));
        const Scratch scratch(store_->root());
        const ToolResult result = unpack_into(scratch.path(), zip, limits_->protections);
        if (result.wrote_too_much || result.timed_out) {
            too_large();
        }
        // One damaged file, such as a report, does not spoil the others.
        if (list_folder(scratch.path()).empty()) {
            throw Unfit(in_quotes(text_of(path_of(name).filename())) +
                        " is empty, damaged, locked or no zip file; pack it again");
        }
        add_folder(name, scratch.path());
    }

    std::string read(const fs::path& path) {
        std::error_code no_size;
        if (fs::file_size(path, no_size) > room_ && !no_size) {
            too_large();
        }
        std::string bytes = blaming_submission([&] { return read_file(path, room_); });
        room_ -= bytes.size();
        return bytes;
    }

    const FileStore* store_;
    const Limits* limits_;
    Gathered gathered_;
    std::map<std::string, fs::path> zips_;
    std::size_t seen_ = 0;
    std::size_t room_ = Contents::most_bytes;
};

/// Drops the folders that all the source lies in, and the data outside them, such as a receipt.
Files without_common_folders(Files files) {
    std::optional<std::string> common;
    for (const auto& [name, bytes] : files) {
        if (kind_of(path_of(name)) != FileKind::Data) {
            std::string shared = common.value_or(name);
            shared.erase(std::ranges::mismatch(shared, name).in1, shared.end());
            common = shared.substr(0, shared.rfind('/') + 1);
        }
    }
    // Source in src/ may include ../data/weights.txt, so src/ is no mere wrapping.
    std::string prefix = common.value_or("");
    prefix.resize(prefix.size() - (("/" + prefix).ends_with("/src/") ? 4 : 0));
    Files inside;
    while (!files.empty()) {
        if (auto file = files.extract(files.begin()); file.key().starts_with(prefix)) {
            file.key().erase(0, prefix.size());
            inside.insert(std::move(file));
        }
    }
    return inside;
}

/// Gives `util-2.h` back its name `util.h`, unless the files know it by the longer one.
Files without_upload_numbers(const Files& files) {
    Files renamed;
    for (const auto& file : files) {
        const std::string& name = file.first;
        const std::size_t dot = std::min(name.rfind('.'), name.size());
        const std::size_t dash = name.rfind('-', dot);
        const bool numbered = dash != std::string::npos &&
                              parse_integer<unsigned>(name.substr(dash + 1, dot - dash - 1));
        const std::string plain = numbered ? name.substr(0, dash) + name.substr(dot) : name;
        const bool taken = files.contains(plain) || renamed.contains(plain);
        const auto mentions = [&](auto& other) {
            return other.second.find(name) != std::string::npos;
        };
        renamed[taken || std::ranges::any_of(files, mentions) ? name : plain] = file.second;
    }
    return renamed;
}

} // namespace

Gathered gather(const HandIn& hand_in, const FileStore& store, const Limits& limits) {
    Gatherer gatherer(store, limits);
    for (const auto& [name, path] : hand_in.parts) {
        // A platform's prefix may hide a name such as `..`, which must not become a path.
        if (hand_in.id.empty() || kind_of(path_of(name)) != FileKind::Ignored) {
            gatherer.add(name, path);
        }
    }
    Gathered gathered = gatherer.finish();
    gathered.files = without_common_folders(std::move(gathered.files));
    if (hand_in.numbered_uploads) {
        gathered.files = without_upload_numbers(gathered.files);
    }
    return gathered;
}

} // namespace dagor::host
