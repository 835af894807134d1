#include "python/submission.hpp"

#include "base/text.hpp"
#include "python/outline.hpp"

#include <dagor/core.hpp>

#include <algorithm>
#include <filesystem>
#include <set>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

constexpr int max_depth = 16;

/// A link might lead to another team's file, or to one of the staff's.
bool is_own_module(const fs::path& path) {
    std::error_code error;
    return is_python(path) && fs::is_regular_file(fs::symlink_status(path, error));
}

/// Hidden files, and what macOS adds to archives.
bool is_clutter(const fs::path& path) {
    const std::string name = text_of(path.filename());
    return name.starts_with('.') || name == "__MACOSX";
}

std::vector<fs::path> modules_in(const fs::path& folder, int depth) {
    std::vector<fs::path> files;
    std::error_code error;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied,
                                           error);
    for (; !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        const bool clutter = is_clutter(entry->path());
        if (clutter || entry.depth() >= depth) {
            entry.disable_recursion_pending();
        }
        if (!clutter && is_own_module(entry->path())) {
            files.push_back(entry->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

Outline outline_of_file(const fs::path& file) {
    try {
        return outline_of(read_python(file));
    } catch (const Refusal&) {
        return {.has_player = true};
    }
}

std::vector<fs::path> imported_siblings(const fs::path& file) {
    if (modules_in(fs::absolute(file).parent_path(), 0).size() < 2) {
        return {};
    }
    std::set<fs::path> seen{file};
    std::vector<fs::path> found;
    for (std::vector<Outline> pending{outline_of_file(file)}; !pending.empty();) {
        const std::set<std::string> imports = std::move(pending.back().imports);
        pending.pop_back();
        for (const std::string& name : imports) {
            const fs::path sibling = file.parent_path() / path_of(name + ".py");
            if (!is_own_module(sibling) || is_dagor_py(sibling) || !seen.insert(sibling).second) {
                continue;
            }
            if (Outline outline = outline_of_file(sibling); !outline.has_player) {
                found.push_back(sibling);
                pending.push_back(std::move(outline));
            }
        }
    }
    std::ranges::sort(found);
    return found;
}

} // namespace

bool is_python(const fs::path& path) { return same_name(text_of(path.extension()), ".py"); }

bool is_dagor_py(const fs::path& path) { return same_name(text_of(path.filename()), "dagor.py"); }

std::vector<fs::path> python_companions(const fs::path& file) {
    std::error_code error;
    return fs::is_regular_file(file, error) ? imported_siblings(file) : std::vector<fs::path>();
}

std::vector<fs::path> python_modules(const fs::path& folder) {
    return modules_in(folder, max_depth);
}

std::string read_python(const fs::path& path) { return read_text_file(path, max_python_size); }

} // namespace dagor::host
