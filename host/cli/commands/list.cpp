#include "base/json.hpp"
#include "commands.hpp"
#include "listing/listing.hpp"
#include "shared_options.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace dagor::host {
namespace {

Json to_json(const Parameter& parameter) {
    constexpr std::array types{"integer", "real", "boolean", "choice", "text"};
    Json json{{"name", parameter.name},
              {"type", types[std::min<std::size_t>(parameter.type, types.size() - 1)]},
              {"default", parameter.preset},
              {"summary", parameter.summary}};
    if (parameter.type == DAGOR_INTEGER || parameter.type == DAGOR_REAL) {
        json["min"] = parameter.min;
        json["max"] = parameter.max;
    } else if (parameter.type == DAGOR_CHOICE) {
        json["choices"] = words(parameter.choices);
    }
    return json;
}

Json to_json(const std::vector<Listed>& plugins, const char* parameters_key) {
    Json list = Json::array();
    for (const Listed& plugin : plugins) {
        Json json{{"name", plugin.name},
                  {"summary", plugin.summary},
                  {"aliases", plugin.aliases},
                  {parameters_key, Json::array()}};
        for (const Parameter& parameter : plugin.parameters) {
            json[parameters_key].push_back(to_json(parameter));
        }
        if (!plugin.games.empty()) {
            json["games"] = plugin.games;
        }
        for (const Level& level : plugin.levels) {
            json["levels"].push_back({{"name", level.name}, {"player", level.spec()}});
        }
        list.push_back(json);
    }
    return list;
}

void print(const std::vector<Listed>& plugins, std::size_t game_count, const Console& console) {
    for (const Listed& plugin : plugins) {
        console.print(Style::Strong, "  {:<10}", plugin.name);
        console.print(" {}", plugin.summary);
        if (!plugin.aliases.empty()) {
            console.print(Style::Faint, " (also {})", join(plugin.aliases, ", "));
        }
        if (!plugin.games.empty() && plugin.games.size() != game_count) {
            console.print(Style::Faint, " [{}]", join(plugin.games, ", "));
        }
        std::vector<std::vector<std::string>> rows;
        for (const Parameter& parameter : plugin.parameters) {
            const std::string domain = parameter.domain();
            rows.push_back({parameter.name + "=" + parameter.preset,
                            parameter.summary + (domain.empty() ? "" : " (" + domain + ")")});
        }
        console.print("\n{}", indented(format_table(rows, "ll"), std::string(15, ' ')));
    }
}

void print_levels(const std::vector<Level>& levels, const Console& console) {
    console.print("\nLevels, from the weakest, and the player that each name stands for:\n");
    for (const Level& level : levels) {
        console.print(Style::Strong, "  {:<10}", level.name);
        console.print(" {}\n", printable_line(level.spec()));
    }
}

Exit run_list(const Arguments& arguments, const Console& console) {
    const Catalog catalog = read_catalog(arguments);
    const auto only =
        arguments.has("game") ? std::optional(read_game(arguments, catalog)) : std::nullopt;
    Listing listing = arguments.operands().empty() ? list_catalog(catalog, only) : Listing();
    for (const std::string& spec : arguments.operands()) {
        listing.players.push_back(list_player(catalog, only, spec));
    }
    for (const std::string& problem : listing.problems) {
        warn(problem);
    }
    if (arguments.has("json")) {
        console.print_json({{"games", to_json(listing.games, "options")},
                            {"players", to_json(listing.players, "parameters")}});
        return Exit::Done;
    }
    if (!listing.games.empty()) {
        console.print("Games, and their options for -o KEY=VALUE:\n");
        print(listing.games, 0, console);
        console.print("\n");
    }
    console.print("Players, and their parameters for NAME:KEY=VALUE{}:\n",
                  only ? "" : " (--game shows those of one game)");
    // A person, who comes last, plays every game that was loaded.
    print(listing.players, listing.games.empty() ? 0 : listing.players.back().games.size(),
          console);
    if (!listing.games.empty() && only) {
        print_levels(listing.games.front().levels, console);
    } else if (!listing.games.empty()) {
        console.print("\nLevels, which are players of every game (--game shows what each stands "
                      "for):\n  {}\n",
                      join(level_names(), ", "));
    }
    return Exit::Done;
}

} // namespace

Command list_command() {
    return {
        .name = "list",
        .summary = "List the games, players and levels, with their options and parameters",
        .usage = "[PLAYER]... [--game GAME]",
        .max_operands = 1000,
        .options = options_of({game_options(), {json_option()}}),
        .examples = {"list", "list --game orugas", "list mybot.so"},
        .run = run_list,
    };
}

} // namespace dagor::host
