#include "submissions/gather.hpp"

#include "submissions/archives.hpp"
#include "submissions/file_kind.hpp"

#include <dagor/core.hpp>
#include <dagor/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <list>
#include <optional>
#include <regex>
#include <string>
#include <system_error>
#include <tuple>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

constexpr std::ptrdiff_t deepest = 16;
constexpr std::size_t longest_path = 1000;
constexpr std::size_t most_listed = 100'000;
constexpr std::size_t most_archives = 20;

/// What a tool made in this folder, going by the marker that it leaves there. Its name may be
/// anything.
std::optional<std::string> made_by_tool(const fs::path& folder, const fs::path& entry) {
    const std::string name = lower(text_of(entry.filename()));
    // An environment may have been made in the project's own folder, beside the player.
    if ((is_there(folder / "pyvenv.cfg") || is_there(folder / "conda-meta")) &&
        std::regex_match(
            name, std::regex("bin|scripts|lib|lib64|include|share|etc|conda-meta|pyvenv.cfg"))) {
        return "it belongs to a virtual environment";
    }
    if (is_there(folder / "CMakeCache.txt") && !is_there(folder / "CMakeLists.txt") &&
        kind_of(entry) != FileKind::Plugin) {
        return "it belongs to a build folder";
    }
    return std::nullopt;
}

class Gatherer {
public:
    Gatherer(const FileStore& store, const Limits& limits) : store_(&store), limits_(&limits) {}

    /// `nesting` is how many archives it lies in.
    void add(const std::string& name, const fs::path& path, int nesting = 0) {
        std::error_code ignored;
        const fs::file_status status = fs::symlink_status(path, ignored);
        const FileKind kind = kind_of(path_of(name));
        try {
            if (++listed_ > most_listed || name.size() > longest_path ||
                std::ranges::count(name, '/') > deepest) {
                leave_out_as_too_much(name);
            } else if (fs::is_symlink(status)) {
                leave_out(name, "symbolic links are not followed: " +
                                    in_quotes(text_of(path.filename())) +
                                    "; hand in the file itself");
            } else if (fs::is_directory(status)) {
                add_folder(name, path, nesting);
            } else if (!fs::is_regular_file(status) || kind == FileKind::Document) {
                gathered_.passed_over.push_back({name, "it is not code or data"});
            } else if (kind == FileKind::Archive && nesting < 2 &&
                       unpacked_.size() < most_archives) {
                add_archive(name, path, nesting);
            } else {
                found_.emplace_back(is_data(kind) || kind == FileKind::Archive,
                                    std::ranges::count(name, '/'), name, path);
            }
        } catch (const Refusal& refusal) {
            leave_out(name, refusal.what());
        }
    }

    Gathered finish() {
        std::ranges::sort(found_);
        std::size_t room = Gathered::most_bytes;
        for (const auto& [is_only_data, depth, name, path] : found_) {
            std::error_code no_size;
            try {
                if (gathered_.files.size() == Gathered::most_files ||
                    (fs::file_size(path, no_size) > room && !no_size)) {
                    leave_out_as_too_much(name);
                } else {
                    room -=
                        gathered_.files.emplace(name, read_file(path, room)).first->second.size();
                }
            } catch (const Refusal& refusal) {
                leave_out(name, refusal.what());
            }
        }
        return std::move(gathered_);
    }

private:
    void add_folder(const std::string& name, const fs::path& folder, int nesting) {
        for (const fs::path& path : list_folder(folder)) {
            const std::string inner = name + "/" + text_of(path.filename());
            if (const std::optional<std::string> reason = made_by_tool(folder, path)) {
                gathered_.passed_over.push_back({inner, *reason});
            } else if (listed_ <= most_listed) {
                add(inner, path, nesting);
            }
        }
    }

    void add_archive(const std::string& name, const fs::path& path, int nesting) {
        const fs::path folder = unpacked_.emplace_back(store_->root()).path();
        if (!unpack_archive(read_file(path, Gathered::most_bytes), folder, 4 * Gathered::most_bytes,
                            limits_->protections)) {
            leave_out_as_too_much(name);
        } else if (!list_folder(folder).empty()) {
            add_folder(name, folder, nesting + 1);
        } else if ((lower(name).ends_with("z") && !lower(name).ends_with(".7z") &&
                    stem_of(path_of(name)).find('.') != std::string::npos)) {
            found_.emplace_back(true, std::ranges::count(name, '/'), name,
                                path); // Packed data, such as book.json.gz.
        } else {
            leave_out(name, in_quotes(text_of(path_of(name).filename())) +
                                " is empty, damaged, locked or no zip file; pack it again");
        }
    }

    void leave_out(const std::string& name, const std::string& reason) {
        gathered_.passed_over.push_back({name, reason});
        gathered_.obstacle = gathered_.obstacle.empty() ? reason : gathered_.obstacle;
    }

    void leave_out_as_too_much(const std::string& name) {
        leave_out(name,
                  fmt::format("it is past the limit of {} files, {} MiB or {} levels of folders; "
                              "hand in only the player's own files",
                              Gathered::most_files, Gathered::most_bytes / mebibyte, deepest));
    }

    const FileStore* store_;
    const Limits* limits_;
    Gathered gathered_;
    /// In the order in which they are to be read.
    std::vector<std::tuple<bool, std::ptrdiff_t, std::string, fs::path>> found_;
    std::list<Scratch> unpacked_;
    std::size_t listed_ = 0;
};

/// Drops the folders that all the files lie in.
Files without_common_folders(Files files) {
    std::string common = files.empty() ? "" : files.begin()->first;
    for (const auto& [name, bytes] : files) {
        common.erase(std::ranges::mismatch(common, name).in1, common.end());
    }
    Files inside;
    for (auto& [name, bytes] : files) {
        inside[name.substr(common.rfind('/') + 1)] = std::move(bytes);
    }
    return inside;
}

/// Canvas calls a second upload of `util.h` `util-1.h`, and from the eighth on it adds a UUID. This
/// gives it back its name, unless the files know it by the longer one.
Files without_upload_numbers(const Files& files) {
    static const std::regex numbered(
        R"((.+?)-(?:\d+|[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12})(\.[^./]*)?)");
    Files renamed;
    for (const auto& file : files) {
        const std::string& name = file.first;
        std::smatch part;
        const bool is_upload = name.find('/') == std::string::npos;
        const std::string plain =
            is_upload && std::regex_match(name, part, numbered) ? part.str(1) + part.str(2) : name;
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
        if (hand_in.origin.platform == Platform::None ||
            kind_of(path_of(name)) != FileKind::Ignored) {
            gatherer.add(name, path);
        }
    }
    Gathered gathered = gatherer.finish();
    if (hand_in.origin.platform == Platform::Canvas) {
        gathered.files = without_upload_numbers(gathered.files);
    }
    gathered.files = without_common_folders(std::move(gathered.files));
    return gathered;
}

} // namespace dagor::host
