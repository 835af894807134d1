#include "public_files.hpp"

#include "base/text.hpp"
#include "plugin/installation.hpp"
#include "submissions/file_kind.hpp"
#include "submissions/source_text.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace dagor::host {
namespace {

/// The first line of the starter's RULES.md begins so.
constexpr std::string_view unwritten_mark = "<!-- Replace this text";

/// `make` leaves a plugin in its project's folder, CMake in a folder within that, and the command
/// that `new` prints leaves it beside the project.
fs::path project_of(const GamePlugin& plugin) {
    const fs::path folder = fs::absolute(plugin.file->path).lexically_normal().parent_path();
    if (fs::path beside = folder / plugin.file->path.stem();
        is_there(beside / "include") && !is_there(folder / "RULES.md")) {
        return beside;
    }
    return is_there(folder / "CMakeCache.txt") ? folder.parent_path() : folder;
}

std::optional<GameHeader> header_for(const HandoutRequest& request) {
    const GamePlugin& plugin = request.game.plugin();
    if (request.headers) {
        std::optional<GameHeader> header = find_game_header({*request.headers}, request.game);
        if (!header) {
            throw Refusal(fmt::format("{} has no class with the game's layout, {}",
                                      in_quotes(*request.headers, 400),
                                      in_quotes(request.game.rules().table().layout)));
        }
        if (kind_of(path_of(header->name)) != FileKind::Header) {
            throw Refusal(in_quotes(header->name) +
                          " is not a header; move the rules to a .hpp file, and name that");
        }
        return header;
    }
    const fs::path folder =
        plugin.shipped ? Installation().headers() : project_of(plugin) / "include";
    return is_there(folder) ? find_game_header({text_of(folder)}, request.game) : std::nullopt;
}

/// Adds a header, and what it includes from within `limit`. The SDK's headers are not there.
void add_header(const fs::path& path, const fs::path& folder, const fs::path& limit,
                Files& headers) {
    const std::string name = text_of(path.lexically_relative(folder).generic_u8string());
    if (std::error_code error; headers.contains(name) || !fs::is_regular_file(path, error) ||
                               name.starts_with("..") || !holds(limit, path.parent_path()) ||
                               is_compiled(kind_of(path))) {
        return;
    }
    const std::string& source = headers[name] = compilable(read_file(path, 16 * mebibyte));
    for (const std::string& included : included_paths(source)) {
        for (const fs::path& start : {path.parent_path(), folder}) {
            add_header((start / path_of(included)).lexically_normal(), folder, limit, headers);
        }
    }
}

std::optional<fs::path> rules_for(const HandoutRequest& request) {
    const GamePlugin& plugin = request.game.plugin();
    if (request.rules) {
        return path_of(*request.rules);
    }
    const fs::path usual = plugin.shipped
                               ? Installation().starters() / "games" / (plugin.target + ".md")
                               : project_of(plugin) / "RULES.md";
    return is_there(usual) ? std::optional(usual) : std::nullopt;
}

} // namespace

PublicFiles public_files(const HandoutRequest& request) {
    const GamePlugin& plugin = request.game.plugin();
    PublicFiles own{header_for(request)};
    if (own.header) {
        const fs::path folder = fs::canonical(own.header->folder);
        const fs::path path = folder / path_of(own.header->name);
        add_header(path, folder, plugin.shipped ? path.parent_path() : folder, own.headers);
        for (const auto& [name, bytes] : own.headers) {
            if (!plugin.shipped && fs::last_write_time(folder / path_of(name)) >
                                       fs::last_write_time(plugin.file->path)) {
                own.warnings.push_back(in_quotes(name) +
                                       " is newer than the plugin. If the rules have changed, "
                                       "build the plugin again and make a new folder.");
            }
        }
    } else {
        own.warnings.emplace_back("No typed header was found, so the C++ starter is one for any "
                                  "game. If the game has such a header, name it with --header.");
    }
    if (const std::optional<fs::path> path = rules_for(request)) {
        own.rules = read_text_file(*path, mebibyte);
        if (own.rules.find(unwritten_mark) != std::string::npos) {
            own.warnings.push_back(in_quotes(text_of(*path), 400) +
                                   " still has the starter's note. Write your game's rules there.");
        }
    } else {
        own.warnings.emplace_back("No RULES.md was found, so the page of rules has only what the "
                                  "plugin tells. Name your text with --rules.");
    }
    return own;
}

} // namespace dagor::host
