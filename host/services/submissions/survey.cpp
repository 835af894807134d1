#include "submissions/survey.hpp"

#include "python/submission.hpp"
#include "submissions/file_kind.hpp"
#include "submissions/gradescope.hpp"
#include "submissions/moodle_groups.hpp"
#include "submissions/program_text.hpp"

#include <dagor/core.hpp>
#include <dagor/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <iterator>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

bool is_metadata(const fs::path& path) { return path.filename() == gradescope_metadata; }

std::size_t students_among(const std::vector<fs::path>& entries) {
    if (std::ranges::any_of(entries, is_metadata)) {
        return entries.size();
    }
    const auto names = read_platform_names(entries);
    std::set<std::string> students;
    int majority = 0;
    for (std::size_t place = 0; place < names.size(); ++place) {
        if (const std::optional<PlatformName>& name = names[place]) {
            students.insert(name->origin.student.name + name->origin.student.id);
            ++majority;
        } else if (kind_of(entries[place]) != FileKind::Document) {
            --majority;
        }
    }
    return majority > 0 ? students.size() : 0;
}

/// An archiver often puts a whole download in one more folder.
std::vector<fs::path> unwrapped(const std::vector<fs::path>& entries) {
    if (entries.size() == 1 && is_folder(entries[0]) && students_among(entries) == 0) {
        if (std::vector<fs::path> inside = list_folder(entries[0]); students_among(inside) > 0) {
            return inside;
        }
    }
    return entries;
}

/// Whether somebody may have meant a loose file as a player, even one that we cannot take.
bool may_be_player(const fs::path& file) {
    switch (kind_of(file)) {
    case FileKind::Byproduct:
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
    } else if (std::error_code ignored;
               is_source(kind_of(file)) && fs::is_regular_file(fs::symlink_status(file, ignored))) {
        try {
            paths = kind_of(file) == FileKind::Python ? python_companions(file)
                                                      : program_companions(file);
        } catch (const Refusal&) {
            return {}; // Whatever is wrong with it is said when it is admitted.
        }
    }
    return paths;
}

/// Takes out the loose files that are only modules for others, and gives their paths.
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
        const bool is_module = imported.contains(hand_in.source) || is_dagor_py(hand_in.source);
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

    /// What the student called it.
    std::string part() const { return name.file.empty() ? text_of(path.filename()) : name.file; }
};

/// Brightspace may put each upload in a folder of its own, named for its date.
std::vector<Upload> uploads_in(const PlatformName& name, const fs::path& path) {
    if (name.origin.platform != Platform::Brightspace || !name.file.empty() || !is_folder(path)) {
        return {{name, path}};
    }
    std::vector<Upload> uploads;
    for (const fs::path& inner : list_folder(path)) {
        uploads.push_back({{name.origin, text_of(inner.filename()), name.attempt}, inner});
    }
    if (uploads.empty()) {
        uploads.push_back({name, path});
    }
    return uploads;
}

HandIn hand_in_for(const Origin& origin, const fs::path& source) {
    const Student& student = origin.student;
    const std::string name = student.name.empty() ? student.id : student.name;
    return {.name = name,
            .full_name = name + " (" + student.id + ")",
            .source = source,
            .origin = origin};
}

/// A later file replaces an earlier one of the same name, unless that is the last with a player. On
/// Blackboard, the attempts before the last one with a player do not count at all.
HandIn hand_in_from(std::vector<Upload> uploads, const HoldsPlayer& holds_player,
                    std::vector<PassedOver>& passed_over) {
    std::ranges::stable_sort(uploads, std::greater(),
                             [](const Upload& upload) { return upload.name.origin.time; });
    const auto with_player =
        uploads.front().name.attempt == uploads.back().name.attempt
            ? uploads.end()
            : std::ranges::find_if(uploads, [&](const Upload& upload) {
                  return holds_player({.parts = {{upload.part(), upload.path}}});
              });
    const Upload& last = with_player != uploads.end() ? *with_player : uploads.front();
    HandIn hand_in = hand_in_for(last.name.origin, last.path);
    for (const Upload& upload : uploads) {
        const Origin& origin = upload.name.origin;
        if (upload.name.file.empty() && !is_folder(upload.path)) {
            continue; // The platform's own receipt, or page.
        }
        std::string part = upload.part();
        if (part == last.part() && origin.time > last.name.origin.time) {
            passed_over.push_back(
                {text_of(upload.path),
                 "it holds no player, so the earlier file of the same name counts"});
            continue;
        }
        if (hand_in.parts.contains(part) && origin.time.empty()) { // Either may be the later.
            part = fmt::format("copy {}/{}", hand_in.parts.size(), part);
        }
        const bool is_earlier = origin.platform == Platform::Blackboard &&
                                with_player != uploads.end() && origin.time < last.name.origin.time;
        if (is_earlier || !hand_in.parts.emplace(part, upload.path).second) {
            passed_over.push_back({text_of(upload.path), "a later attempt takes its place"});
        } else if (origin.time > last.name.origin.time && is_source(kind_of(path_of(part)))) {
            hand_in.origin.time_of_last_code =
                std::max(hand_in.origin.time_of_last_code, origin.time);
        }
    }
    return hand_in;
}

} // namespace

bool is_folder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(fs::symlink_status(path, ignored));
}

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

std::size_t students_in_download(const std::vector<fs::path>& entries) {
    return students_among(unwrapped(entries));
}

std::vector<HandIn> survey(const std::vector<fs::path>& entries, const HoldsPlayer& holds_player,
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
            const Student& student = name->origin.student;
            std::ranges::move(uploads_in(*name, path),
                              std::back_inserter(uploads[{student.name, student.id}]));
        } else if (is_folder(path)) {
            hand_ins.push_back(team_folder(path));
        } else if (may_be_player(path)) {
            hand_ins.push_back(loose_file(path));
        } else if (!is_metadata(path)) {
            unclaimed.insert(path);
        }
    }
    for (const auto& [name, origin] : exported) {
        if (const fs::path path = metadata->parent_path() / path_of(name); !is_there(path)) {
            hand_ins.push_back(hand_in_for(origin, path));
        }
    }
    unclaimed.merge(take_out_modules(hand_ins));
    for (auto& [student, own] : uploads) {
        hand_ins.push_back(hand_in_from(std::move(own), holds_player, passed_over));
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
