#include "handout.hpp"

#include "base/text.hpp"
#include "match/starts.hpp"
#include "os/loader.hpp"
#include "plugin/installation.hpp"
#include "public_files.hpp"
#include "rules_page.hpp"
#include "starter.hpp"
#include "submissions/file_kind.hpp"
#include "submissions/intake.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

namespace dagor::host {
namespace {

/// Every starter's project is called this.
constexpr const char* player_name = "mybot";

/// The given options as a record keeps them, which needs no file of the teacher's.
Assignments options_to_keep(const HandoutRequest& request) {
    Assignments kept;
    for (const Assignment& option : request.game.options()) {
        for (const Assignment& given : request.given) {
            if (same_name(given.name, option.name)) {
                kept.push_back(option);
                break;
            }
        }
    }
    return kept;
}

/// The lines of the rubric that depend on the game.
std::string conditions_in_toml(const ConfiguredGame& game, const Assignments& options,
                               const std::string& headers) {
    std::vector<std::string> pairs;
    for (const Assignment& option : options) {
        pairs.push_back(string_literal(option.name) + " = " + string_literal(option.value));
    }
    std::string lines = pairs.empty() ? "" : "options = { " + join(pairs, ", ") + " }\n";
    lines += headers.empty() ? "" : "headers = [" + string_literal(headers) + "]\n";
    Conditions conditions{game};
    vary_fixed_start(conditions);
    if (conditions.random_plies > 0) {
        lines += fmt::format("random_plies = {}\n", conditions.random_plies);
    }
    return lines;
}

std::string sources_in_toml(const Files& files, const std::string& folder) {
    std::string lines;
    for (const auto& [name, bytes] : files) {
        if (is_source(kind_of(path_of(name)))) {
            lines += "    " + string_literal(folder + name) + ",\n";
        }
    }
    return lines;
}

/// Builds the typed starter as `grade` will, from the copied headers alone.
void try_typed_starter(const Files& files, const HandoutRequest& request) {
    const Scratch scratch(temporary_folder());
    write_all(files, scratch.path());
    const fs::path source =
        scratch.path() / "starters" / "cpp" / (player_name + std::string(".cpp"));
    try {
        load_player({text_of(source)}, Catalog(), request.game, {request.limits},
                    {.rules = {.header_folders = {text_of(scratch.path() / "include")}}});
    } catch (const Refusal& refusal) {
        throw Refusal(
            fmt::format("the C++ starter does not work with the game's header. Build the "
                        "plugin again if the header has changed, or name the class of the "
                        "rules with --rules-class. {}",
                        refusal.what()));
    }
}

} // namespace

void require_new_folder(const fs::path& folder) {
    if (folder.empty()) {
        throw Refusal("the folder's name is empty");
    }
    if (std::error_code error;
        is_there(folder) && !(fs::is_directory(folder, error) && fs::is_empty(folder, error))) {
        throw Refusal(in_quotes(text_of(folder), 400) +
                      " is already there; choose a new or an empty folder");
    }
}

Handout make_handout(const HandoutRequest& request) {
    const GamePlugin& plugin = request.game.plugin();
    const PublicFiles own = public_files(request);
    const std::string plugin_name = plain_name(stem_of(plugin.file->path)) + os::plugin_suffix;
    Files files{{plugin_name, read_file(plugin.file->path, PluginFile::max_size)}};
    Handout handout{{plugin_name}, os::systems_for(files.at(plugin_name)), own.warnings};
    for (const auto& [name, bytes] : own.headers) {
        files["include/" + name] = bytes;
        handout.entries.push_back("include/" + name);
    }

    // A shipped game goes by its name, which works on every system.
    const std::string target = plugin.shipped ? plugin.target : plugin_name;
    const Assignments options = options_to_keep(request);
    StarterRequest starter{.folder = player_name,
                           .game = request.game.name(),
                           .game_target = (plugin.shipped ? "" : "../../") + target,
                           .options = options,
                           .is_portable = true};
    if (own.header && !plugin.shipped) {
        starter.header = {"../../include", own.header->name,
                          request.class_name.value_or(own.header->class_name)};
    }
    for (const char* kind : {"cpp", "c", "python", "java", "javascript", "rust"}) {
        starter.kind = kind;
        const std::string folder = fmt::format("starters/{}/", kind);
        for (const auto& [name, text] : starter_files(starter)) {
            files[folder + name] = text;
        }
        handout.entries.push_back(folder);
    }

    const std::string public_folder = request.is_for_arena ? "handout/" : "";
    // An arena would compare that copy with the plugin for each team, and the SDK has the same.
    const bool uses_sdk_header = request.is_for_arena && plugin.shipped;
    const std::string header_folder =
        own.header && !uses_sdk_header ? public_folder + "include" : "";
    const Substitutions values{
        {"@GAME_NAME@", request.game.name()},
        {"@GAME@", game_words(target, options)},
        {"@GAME_STRING@", string_literal((plugin.shipped ? "" : public_folder) + target)},
        {"@PLUGIN@", plugin_name},
        {"@SYSTEMS@", handout.systems},
        {"@OTHER_SYSTEMS@",
         plugin.shipped
             ? "But this game comes with Dagor, and the commands here use that copy."
             : "For any other system, ask your teacher for a plugin that is built there."},
        {"@HEADER_ROW@", own.header ? fmt::format("| `include/{}` | The rules in C++, for a player "
                                                  "in that language |\n",
                                                  own.header->name)
                                    : ""},
        {"@CONDITIONS@", conditions_in_toml(request.game, options, header_folder)},
        {"@HANDED_OUT@", sources_in_toml(files, public_folder)},
    };
    Files pages = filled_templates("handout", values);
    pages["RULES.md"] = rules_page(request.game, own.rules, values.at("@GAME@"));
    for (const auto& [name, text] : pages) {
        files[name] = text;
        handout.entries.push_back(name);
    }

    if (starter.header) {
        try_typed_starter(files, request);
    }
    require_new_folder(request.folder);
    if (request.is_for_arena) {
        Files staff_files = filled_templates("arena", values);
        files["README.md"] = staff_files.extract("README.md").mapped();
        staff_files.insert(files.extract("rubric.toml"));
        write_all(staff_files, request.folder);
    }
    write_all(files, request.folder / public_folder);
    return handout;
}

} // namespace dagor::host
