#include "submissions/written_paths.hpp"

#include "base/text.hpp"
#include "submissions/file_kind.hpp"
#include "submissions/source_text.hpp"
#include "submissions/unicode.hpp"

#include <dagor/encoding.hpp>
#include <dagor/text.hpp>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace dagor::host {
namespace {

constexpr std::size_t longest_written = 260;

/// The same for all spellings of one path.
std::string plain_path(std::string_view written) {
    std::string path = without_case_or_accents(written);
    std::ranges::replace(path, '\\', '/');
    return text_of(path_of(path).lexically_normal().generic_u8string());
}

std::string last_name(const std::string& path) { return path.substr(path.rfind('/') + 1); }

/// With a slash at its end, or empty.
std::string folder_of(const std::string& path) { return path.substr(0, path.rfind('/') + 1); }

/// The submitted file that an include in `file` means. Empty if there is none.
std::string header_for(const std::string& written, const std::string& file, const Files& files) {
    const std::string folder = folder_of(file);
    const std::string beside = plain_path(folder + written);
    std::string ending = "/" + plain_path(written);
    while (ending.starts_with("/../")) {
        ending.erase(0, 3);
    }
    std::vector<std::tuple<bool, std::ptrdiff_t, bool, std::size_t, std::string>> ranked;
    for (const auto& [name, bytes] : files) {
        if (const std::string plain = plain_path(name);
            name != file && ("/" + plain).ends_with(ending)) {
            const std::string shared(folder.begin(), std::ranges::mismatch(folder, name).in1);
            ranked.emplace_back(plain != beside, -std::ranges::count(shared, '/'),
                                looks_like_draft(name), name.size(), name);
        }
    }
    return ranked.empty() ? "" : std::get<std::string>(std::ranges::min(ranked));
}

} // namespace

QuotedPaths::QuotedPaths(const Files& files) {
    for (const auto& [name, bytes] : files) {
        std::string text = is_source(kind_of(path_of(name))) ? decode_text(bytes) : "";
        std::ranges::replace(text, '\'', '"');
        for (const std::string_view piece : split(text, '"')) {
            if (piece.size() <= longest_written && piece.find('.') != piece.npos &&
                piece.find('\n') == piece.npos) {
                std::string path(piece);
                // In code, a backslash is as a rule written twice.
                const auto repeats = std::ranges::unique(
                    path, [](char left, char right) { return left == '\\' && right == '\\'; });
                path.erase(repeats.begin(), repeats.end());
                const std::string plain = plain_path(path);
                names_.insert(last_name(plain));
                by_path_[plain].insert(path);
            }
        }
    }
}

bool QuotedPaths::mentions(const std::string& file) const {
    return names_.contains(last_name(plain_path(file)));
}

std::set<std::string> QuotedPaths::spellings_of(const std::string& path) const {
    const auto found = by_path_.find(plain_path(path));
    return found != by_path_.end() ? found->second : std::set<std::string>();
}

std::map<std::string, std::string> data_aliases(const Files& files, const std::string& player) {
    const QuotedPaths quoted(files);
    const std::string beside = folder_of(player);
    std::map<std::string, std::string> aliases;
    for (std::string start = beside;; start = folder_of(start.substr(0, start.size() - 1))) {
        for (const auto& [name, bytes] : files) {
            if (!name.starts_with(start) || name == player || is_source(kind_of(path_of(name)))) {
                continue;
            }
            std::set<std::string> paths = quoted.spellings_of(name.substr(start.size()));
            paths.insert(name.substr(start.size()));
            for (const std::string& path : paths) {
                if (path.find("..") == std::string::npos && !path.starts_with('/') &&
                    !files.contains(beside + path) &&
                    kind_of(path_of(path)) == kind_of(path_of(name))) {
                    aliases.emplace(beside + path, name);
                }
            }
        }
        if (start.empty()) {
            return aliases;
        }
    }
}

std::string with_includes_found(const std::string& file, const Files& files,
                                std::span<const std::string> given) {
    const std::string source = compilable(files.at(file));
    const fs::path folder = path_of(folder_of(file));
    std::string mended;
    const char* copied = source.data();
    for (const std::string_view line : split(source, '\n')) {
        const std::string_view path = included_in(line);
        if (path.empty() || path.size() > longest_written) {
            continue;
        }
        const std::string written = decode_text(path);
        const auto is_in = [&](const fs::path& place) {
            return is_there(place / path_of(written));
        };
        const bool is_found =
            *(path.data() - 1) == '<'
                ? kind_of(path_of(written)) != FileKind::Header || is_in("/usr/include")
                : files.contains(text_of(
                      (folder / path_of(std::string(path))).lexically_normal().generic_u8string()));
        if (is_found || std::ranges::any_of(given, is_in)) {
            continue;
        }
        if (const std::string header = header_for(written, file, files); !header.empty()) {
            const fs::path relative = ("." / path_of(header)).lexically_relative("." / folder);
            mended.append(copied, path.data() - 1)
                .append('"' + text_of(relative.generic_u8string()) + '"');
            copied = path.data() + path.size() + 1;
        }
    }
    return mended.append(copied, source.data() + source.size());
}

} // namespace dagor::host
