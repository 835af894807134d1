#include "submissions/survey.hpp"

#include "python/submission.hpp"
#include "submissions/file_kind.hpp"
#include "submissions/platform.hpp"

#include <dagor/core.hpp>
#include <dagor/text.hpp>

#include <algorithm>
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

std::optional<PlatformName> platform_name_of(const fs::path& path) {
    return parse_platform_name(text_of(path.filename()));
}

bool is_folder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(fs::symlink_status(path, ignored));
}

/// An archiver often puts a whole download in one more folder.
std::vector<fs::path> unwrapped(const std::vector<fs::path>& entries) {
    if (entries.size() == 1 && is_folder(entries[0]) && !platform_name_of(entries[0])) {
        std::vector<fs::path> inside = list_folder(entries[0]);
        if (std::ranges::any_of(inside, [](auto& path) { return !!platform_name_of(path); })) {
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

/// Gathers the files that a platform names for one student.
class Students {
public:
    void add(const PlatformName& name, const fs::path& path) {
        auto& [attempt, hand_in] = by_key_[{name.student, name.id}];
        if (hand_in.name.empty() || name.attempt > attempt) {
            attempt = name.attempt;
            hand_in = {.name = name.student,
                       .full_name = name.student + " (" + name.id + ")",
                       .source = path,
                       .id = name.id,
                       .late = name.late,
                       .numbered_uploads = name.numbers_uploads};
        }
        if (name.attempt == attempt && (!name.file.empty() || is_folder(path))) {
            hand_in.source = hand_in.parts.empty() ? path : hand_in.source;
            hand_in.parts[name.file.empty() ? text_of(path.filename()) : name.file] = path;
        }
    }

    void move_to(std::vector<HandIn>& hand_ins) {
        for (auto& [key, latest] : by_key_) {
            hand_ins.push_back(std::move(latest.second));
        }
    }

private:
    /// By name and number: the latest attempt, and its files.
    std::map<std::pair<std::string, std::string>, std::pair<std::string, HandIn>> by_key_;
};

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
        throw Refusal("cannot read " + in_quotes(text_of(folder), 400) + ": " + error.message());
    }
    std::ranges::sort(entries);
    return entries;
}

HandIn loose_file(const fs::path& file) {
    const std::string name = text_of(file.filename());
    HandIn hand_in{text_of(file.stem()), name, file, {{name, file}}, true};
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

std::vector<HandIn> survey(const std::vector<fs::path>& entries,
                           const std::function<void(const fs::path&)>& pass_over) {
    std::vector<HandIn> hand_ins;
    std::set<fs::path> unclaimed;
    Students students;
    for (const fs::path& path : unwrapped(entries)) {
        if (const std::optional<PlatformName> name = platform_name_of(path)) {
            students.add(*name, path);
        } else if (is_folder(path)) {
            hand_ins.push_back(team_folder(path));
        } else if (may_be_player(path)) {
            hand_ins.push_back(loose_file(path));
        } else {
            unclaimed.insert(path);
        }
    }
    unclaimed.merge(take_out_modules(hand_ins));
    students.move_to(hand_ins);
    std::ranges::sort(hand_ins, {}, &HandIn::source);
    for (const HandIn& hand_in : hand_ins) {
        for (const auto& [name, path] : hand_in.parts) {
            unclaimed.erase(path);
        }
    }
    if (pass_over) {
        std::ranges::for_each(unclaimed, pass_over);
    }
    return hand_ins;
}

} // namespace dagor::host
