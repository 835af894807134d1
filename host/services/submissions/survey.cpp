#include "submissions/survey.hpp"

#include "base/hash.hpp"
#include "python/submission.hpp"
#include "submissions/file_kind.hpp"
#include "submissions/gradescope.hpp"

#include <dagor/core.hpp>
#include <dagor/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

bool is_folder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(fs::symlink_status(path, ignored));
}

bool is_metadata(const fs::path& path) { return path.filename() == gradescope_metadata; }

bool has_platform_names(const std::vector<fs::path>& entries) {
    const auto names = read_platform_names(entries);
    return std::ranges::any_of(entries, is_metadata) ||
           std::ranges::any_of(names, [](auto& name) { return name.has_value(); });
}

/// An archiver often puts a whole download in one more folder.
std::vector<fs::path> unwrapped(const std::vector<fs::path>& entries) {
    if (entries.size() == 1 && is_folder(entries[0]) && !has_platform_names(entries)) {
        if (std::vector<fs::path> inside = list_folder(entries[0]); has_platform_names(inside)) {
            return inside;
        }
    }
    return entries;
}

/// Whether somebody may have meant a loose file as a player, even one that we cannot take.
bool may_be_player(const fs::path& file) {
    switch (kind_of(file)) {
    case FileKind::Document:
    case FileKind::Header:
        return false;
    case FileKind::Data: // Notepad saves bot.cpp as bot.cpp.txt.
        return is_source(kind_of(file.stem()));
    default:
        return true;
    }
}

std::vector<fs::path> companions_of(const fs::path& file) {
    std::vector<fs::path> paths;
    if (is_compiled(kind_of(file))) {
        paths = {fs::path(file).replace_extension(".h"), fs::path(file).replace_extension(".hpp")};
        std::erase_if(paths, std::not_fn(is_there));
    } else if (std::error_code ignored; kind_of(file) == FileKind::Python &&
                                        fs::is_regular_file(fs::symlink_status(file, ignored))) {
        try {
            paths = python_companions(file);
        } catch (const Refusal&) {
            return {}; // Whatever is wrong with it is said when it is admitted.
        }
    }
    return paths;
}

/// Takes out the loose Python files that are only modules for others, and gives their paths.
std::set<fs::path> take_out_modules(std::vector<HandIn>& hand_ins) {
    std::set<fs::path> imported;
    for (const HandIn& hand_in : hand_ins) {
        for (const auto& [name, path] : hand_in.parts) {
            if (hand_in.loose && path != hand_in.source) {
                imported.insert(path);
            }
        }
    }
    std::set<fs::path> modules;
    std::erase_if(hand_ins, [&](const HandIn& hand_in) {
        const bool is_module =
            imported.contains(hand_in.source) || hand_in.source.filename() == "dagor.py";
        if (is_module) {
            modules.insert(hand_in.source);
        }
        return is_module;
    });
    return modules;
}

/// A file or a folder that a platform has named for a student.
struct Upload {
    PlatformName name;
    fs::path path;

    bool has_code() const {
        const FileKind kind = kind_of(path_of(name.file));
        return is_folder(path) || is_source(kind) || kind == FileKind::Plugin ||
               kind == FileKind::Archive;
    }
};

HandIn hand_in_for(const Origin& origin, const fs::path& source) {
    const Student& student = origin.student;
    const std::string name = student.name.empty() ? student.id : student.name;
    return {.name = name,
            .full_name = name + " (" + student.id + ")",
            .source = source,
            .origin = origin};
}

/// Blackboard's last attempt with any code in it stands alone. On Brightspace each file may be an
/// upload of its own, so there a later one replaces only a file of the same name.
HandIn hand_in_from(std::vector<Upload> uploads, std::vector<PassedOver>& passed_over) {
    std::ranges::stable_sort(uploads, std::greater(),
                             [](const Upload& upload) { return upload.name.origin.time; });
    const auto with_code = std::ranges::find_if(uploads, &Upload::has_code);
    const Upload& last = with_code != uploads.end() ? *with_code : uploads.front();
    HandIn hand_in = hand_in_for(last.name.origin, last.path);
    for (const auto& [name, path] : uploads) {
        if (name.file.empty() && !is_folder(path)) {
            continue; // The platform's own receipt, or page.
        }
        std::string part = name.file.empty() ? text_of(path.filename()) : name.file;
        if (hand_in.parts.contains(part) &&
            name.origin.time.empty()) { // Which is the later cannot be told.
            part = fmt::format("copy {}/{}", hand_in.parts.size(), part);
        }
        const bool counts =
            name.origin.platform != Platform::Blackboard || name.attempt == last.name.attempt;
        if (!counts || !hand_in.parts.emplace(part, path).second) {
            passed_over.push_back(
                {text_of(path), "it is of another attempt than the one that is graded"});
        }
    }
    return hand_in;
}

/// The same for two folders with the same files.
std::string hash_of_folder(const fs::path& folder) {
    std::string listing;
    for (const fs::path& path : list_folder(folder)) {
        std::error_code error;
        const bool ordinary = fs::is_regular_file(fs::symlink_status(path, error));
        listing +=
            text_of(path.filename()) + (is_folder(path) ? hash_of_folder(path)
                                        : ordinary ? sha256(InputFile(path).read(256 * mebibyte))
                                                   : "");
    }
    return sha256(listing);
}

/// Up to 4.0, Moodle gives each member of a group a copy of its files, as GROUP-NAME.
void join_moodle_groups(std::vector<HandIn>& hand_ins) {
    const auto is_moodle = [](const HandIn& hand_in) {
        return hand_in.origin.platform == Platform::Moodle;
    };
    if (std::ranges::count_if(hand_ins, is_moodle) < 2 ||
        std::ranges::any_of(hand_ins, [&](const HandIn& one) {
            return is_moodle(one) &&
                   (one.name.find('-') == std::string::npos ||
                    !text_of(one.source).ends_with("_file_") || !is_folder(one.source));
        })) {
        return;
    }
    std::map<std::string, std::vector<HandIn>> groups;
    for (const HandIn& hand_in : hand_ins) {
        if (is_moodle(hand_in)) {
            groups[hand_in.name.substr(0, hand_in.name.find('-')) + hash_of_folder(hand_in.source)]
                .push_back(hand_in);
        }
    }
    std::erase_if(hand_ins, is_moodle);
    for (const auto& [key, members] : groups) {
        // A group's name may hold a dash too.
        std::string common = members.front().name;
        for (const HandIn& member : members) {
            common.erase(std::ranges::mismatch(common, member.name).in1, common.end());
        }
        const std::size_t dash = members.size() > 1 ? common.rfind('-') : common.find('-');
        HandIn team = members.front();
        team.name = team.origin.student.name = common.substr(0, dash);
        for (const HandIn& member : members) {
            team.origin.members.push_back({member.name.substr(dash + 1), member.origin.student.id});
        }
        hand_ins.push_back(std::move(team));
    }
}

} // namespace

std::vector<fs::path> list_folder(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (kind_of(entry->path()) != FileKind::Ignored) {
            entries.push_back(entry->path());
        }
    }
    if (error) {
        throw_file_error("read", folder, error);
    }
    std::ranges::sort(entries);
    return entries;
}

HandIn loose_file(const fs::path& file) {
    const std::string name = text_of(file.filename());
    HandIn hand_in{stem_of(file), name, file, {{name, file}}, true};
    for (const fs::path& path : companions_of(file)) {
        const fs::path relative =
            fs::absolute(path).lexically_relative(fs::absolute(file).parent_path());
        hand_in.parts[text_of(relative)] = path;
    }
    return hand_in;
}

HandIn team_folder(const fs::path& folder) {
    const std::string name = text_of(folder.filename());
    return {name, name, folder, {{name, folder}}};
}

bool is_download(const std::vector<fs::path>& entries) {
    return has_platform_names(unwrapped(entries));
}

std::vector<HandIn> survey(const std::vector<fs::path>& entries,
                           std::vector<PassedOver>& passed_over) {
    const std::vector<fs::path> paths = unwrapped(entries);
    const auto names = read_platform_names(paths);
    const auto metadata = std::ranges::find_if(paths, is_metadata);
    const auto exported = metadata != paths.end() ? read_gradescope_metadata(*metadata)
                                                  : std::map<std::string, Origin>();

    std::vector<HandIn> hand_ins;
    std::set<fs::path> unclaimed;
    std::map<std::pair<std::string, std::string>, std::vector<Upload>> uploads;
    for (std::size_t place = 0; place < paths.size(); ++place) {
        const fs::path& path = paths[place];
        if (const auto origin = exported.find(text_of(path.filename())); origin != exported.end()) {
            hand_ins.push_back(hand_in_for(origin->second, path));
            hand_ins.back().parts[origin->first] = path;
        } else if (const std::optional<PlatformName>& name = names[place]) {
            uploads[{name->origin.student.name, name->origin.student.id}].push_back({*name, path});
        } else if (is_folder(path)) {
            hand_ins.push_back(team_folder(path));
        } else if (may_be_player(path)) {
            hand_ins.push_back(loose_file(path));
        } else if (!is_metadata(path)) {
            unclaimed.insert(path);
        }
    }
    unclaimed.merge(take_out_modules(hand_ins));
    for (auto& [student, own] : uploads) {
        hand_ins.push_back(hand_in_from(std::move(own), passed_over));
    }
    join_moodle_groups(hand_ins);
    std::ranges::sort(hand_ins, {}, &HandIn::source);

    for (const HandIn& hand_in : hand_ins) {
        for (const auto& [name, path] : hand_in.parts) {
            unclaimed.erase(path);
        }
    }
    for (const fs::path& path : unclaimed) {
        passed_over.push_back({text_of(path), "it is no player, and no student's name is on it"});
    }
    return hand_ins;
}

} // namespace dagor::host
