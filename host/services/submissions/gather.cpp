#include "submissions/gather.hpp"

#include "submissions/archives.hpp"
#include "submissions/file_kind.hpp"
#include "submissions/program_text.hpp"
#include "submissions/unicode.hpp"
#include "submissions/written_paths.hpp"

#include <dagor/core.hpp>
#include <dagor/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <list>
#include <map>
#include <optional>
#include <regex>
#include <string>
#include <string_view>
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

/// A folder with more files than this in it is most likely a library, or a pile of logs.
constexpr int crowd = 200;

bool has_code(const std::vector<fs::path>& entries) {
    return std::ranges::any_of(entries,
                               [](const fs::path& path) { return is_source(kind_of(path)); });
}

/// What a tool made in a folder, going by the marker that it leaves there. The folder's name may be
/// anything. If a tool was run in the project's own folder, the student's files lie among its own.
std::optional<std::string> made_by_tool(const fs::path& entry, bool is_project) {
    static const std::regex environment(
        "bin|scripts|lib|lib64|include|share|etc|conda-meta|pyvenv.cfg");
    const fs::path folder = entry.parent_path();
    const std::string name = lower(text_of(entry.filename()));
    const bool is_own =
        is_project && (is_folder(entry) ? name == "lib" && has_code(list_folder(entry))
                                        : is_source(kind_of(entry)));
    if ((is_there(folder / "pyvenv.cfg") || is_there(folder / "conda-meta")) && !is_own &&
        std::regex_match(name, environment)) {
        return "it belongs to a virtual environment";
    }
    if (is_there(folder / "CMakeCache.txt") && !is_there(folder / "CMakeLists.txt") && !is_own &&
        kind_of(entry) != FileKind::Plugin) {
        return "it belongs to a build folder";
    }
    if (is_there(folder / ".rustc_info.json")) {
        return "it belongs to a build folder";
    }
    return std::nullopt;
}

class Gatherer {
public:
    Gatherer(const FileStore& store, const Limits& limits) : store_(&store), limits_(&limits) {}

    /// `nesting` is how many archives it lies in. `is_alone` is whether nothing lies beside it, or
    /// beside any folder above it.
    void add(const std::string& name, const fs::path& path, int nesting, bool is_alone) {
        std::error_code ignored;
        const fs::file_status status = fs::symlink_status(path, ignored);
        try {
            if (++listed_ > most_listed || name.size() > longest_path ||
                std::ranges::count(name, '/') > deepest) {
                leave_out_as_too_much(name);
            } else if (fs::is_symlink(status)) {
                leave_out(name, "symbolic links are not followed: " +
                                    in_quotes(text_of(path.filename())) +
                                    "; hand in the file itself");
            } else if (fs::is_directory(status)) {
                add_folder(name, path, nesting, is_alone);
            } else if (!fs::is_regular_file(status)) {
                gathered_.passed_over.push_back({name, "it is not code or data"});
            } else {
                add_file({name, path}, nesting, is_alone);
            }
        } catch (const Refusal& refusal) {
            leave_out(name, refusal.what());
        }
    }

    void leave_out(const std::string& name, const std::string& reason) {
        gathered_.passed_over.push_back({name, reason});
        gathered_.obstacle = gathered_.obstacle.empty() ? reason : gathered_.obstacle;
    }

    Gathered finish() {
        read_all(code_, [](const Found&) { return false; });
        const QuotedPaths quoted(gathered_.files);
        for (const Found& file : others_) {
            if (quoted.mentions(file.name) && !holds_code(file.name + "/")) {
                std::erase_if(
                    data_, [&](const Found& one) { return one.name.starts_with(file.name + "/"); });
                data_.push_back(file);
            } else if (!file.problem.empty()) {
                leave_out(file.name, file.problem);
            } else if (kind_of(path_of(file.name)) != FileKind::Archive) {
                gathered_.passed_over.push_back({file.name, "it is not code or data"});
            }
        }
        read_all(data_, [&](const Found& file) { return quoted.mentions(file.name); });
        return std::move(gathered_);
    }

private:
    struct Found {
        std::string name;
        fs::path path;
        std::string problem; ///< Of an archive.
    };

    void add_folder(const std::string& name, const fs::path& folder, int nesting, bool is_alone) {
        const std::vector<fs::path> entries = list_folder(folder);
        for (const fs::path& path : entries) {
            const std::string inner = name + "/" + composed(text_of(path.filename()));
            if (const std::optional<std::string> reason = made_by_tool(path, is_alone)) {
                gathered_.passed_over.push_back({inner, *reason});
            } else if (listed_ <= most_listed) {
                add(inner, path, nesting, is_alone && entries.size() == 1);
            }
        }
    }

    void add_file(Found file, int nesting, bool is_alone) {
        for (const std::string_view folder : folders_above(file.name)) {
            ++files_in_[std::string(folder)];
        }
        const FileKind kind = kind_of(path_of(file.name));
        if (kind == FileKind::Archive && nesting < 2 && unpacked_.size() < most_archives) {
            add_archive(std::move(file), nesting, is_alone);
        } else if (kind == FileKind::Byproduct ||
                   (kind == FileKind::Document &&
                    (!is_alone || program_language(file.path) == nullptr))) {
            others_.push_back(std::move(file));
        } else {
            (is_data(kind) || kind == FileKind::Archive ? data_ : code_).push_back(std::move(file));
        }
    }

    void add_archive(Found file, int nesting, bool is_alone) {
        const fs::path folder = unpacked_.emplace_back(store_->root()).path();
        const fs::path name = path_of(file.name).filename();
        const Unpacked unpacked = unpack_archive(read_file(file.path, Gathered::most_bytes), folder,
                                                 4 * Gathered::most_bytes, limits_->protections);
        const bool is_empty = list_folder(folder).empty();
        if (unpacked == Unpacked::TooLarge) {
            leave_out_as_too_much(file.name);
        } else if (is_empty && is_data(kind_of(name.stem())) && name.stem().has_extension()) {
            data_.push_back(std::move(file)); // Such as book.json.gz.
        } else {
            if (is_empty || unpacked == Unpacked::Damaged) {
                file.problem = in_quotes(text_of(name)) +
                               " is empty, damaged, locked or no zip file; pack it again";
            }
            add_folder(file.name, folder, nesting + 1, is_alone);
            others_.push_back(std::move(file));
        }
    }

    static std::vector<std::string_view> folders_above(std::string_view name) {
        std::vector<std::string_view> folders;
        for (std::size_t at = name.find('/'); at != name.npos; at = name.find('/', at + 1)) {
            folders.push_back(name.substr(0, at));
        }
        return folders;
    }

    bool holds_code(const std::string& folder) const {
        const auto first = gathered_.files.lower_bound(folder);
        return first != gathered_.files.end() && first->first.starts_with(folder);
    }

    template <class IsWanted> void read_all(const std::vector<Found>& files, IsWanted is_wanted) {
        std::map<std::tuple<bool, std::ptrdiff_t, std::size_t, std::string>, fs::path> in_order;
        for (const Found& file : files) {
            const std::vector<std::string_view> folders = folders_above(file.name);
            const std::ptrdiff_t crowded =
                std::ranges::count_if(folders, [&](std::string_view folder) {
                    return files_in_[std::string(folder)] > crowd;
                });
            in_order[{!is_wanted(file), crowded, folders.size(), file.name}] = file.path;
        }
        const std::size_t most = gathered_.files.size() + Gathered::most_files;
        for (const auto& [rank, path] : in_order) {
            const auto& name = std::get<std::string>(rank);
            std::error_code no_size;
            try {
                if (gathered_.files.size() == most ||
                    (fs::file_size(path, no_size) > room_ && !no_size)) {
                    leave_out_as_too_much(name);
                } else {
                    room_ -=
                        gathered_.files.emplace(name, read_file(path, room_)).first->second.size();
                }
            } catch (const Refusal& refusal) {
                leave_out(name, refusal.what());
            }
        }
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
    std::vector<Found> code_;
    std::vector<Found> data_;
    std::vector<Found> others_;           ///< These are data only if the code names them.
    std::map<std::string, int> files_in_; ///< By folder, at any depth.
    std::list<Scratch> unpacked_;
    std::size_t listed_ = 0;
    std::size_t room_ = Gathered::most_bytes;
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
/// gives it back its name, unless the code knows it by the longer one. Data gets both names.
Files without_upload_numbers(const Files& files) {
    static const std::regex numbered(
        R"((.+?)-(?:\d+|[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12})(\.[^./]*)?)");
    const QuotedPaths quoted(files);
    Files renamed;
    for (const auto& [name, bytes] : files) {
        std::smatch part;
        const bool is_upload = name.find('/') == std::string::npos;
        const std::string plain =
            is_upload && std::regex_match(name, part, numbered) ? part.str(1) + part.str(2) : name;
        const bool keeps_name =
            files.contains(plain) || renamed.contains(plain) || quoted.mentions(name);
        renamed[keeps_name ? name : plain] = bytes;
        if (is_data(kind_of(path_of(name)))) {
            renamed[name] = bytes;
        }
    }
    return renamed;
}

} // namespace

Gathered gather(const HandIn& hand_in, const FileStore& store, const Limits& limits) {
    Gatherer gatherer(store, limits);
    for (const auto& [name, path] : hand_in.parts) {
        // A platform's prefix may hide a name such as `..`, which must not become a path.
        if (hand_in.origin.platform != Platform::None &&
            kind_of(path_of(name)) == FileKind::Ignored) {
            gatherer.leave_out(name, "its name is that of a hidden file; rename it");
        } else {
            gatherer.add(composed(name), path, 0, hand_in.parts.size() == 1);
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
