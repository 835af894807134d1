#include "matchups/matchups.hpp"

#include "base/json.hpp"
#include "commands.hpp"
#include "match/starts.hpp"
#include "os/terminal.hpp"
#include "progress.hpp"
#include "shared_options.hpp"
#include "submissions/intake.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

using matchups::Matchup;
using matchups::Standing;

std::array<std::string, 2> read_seat_options(const Arguments& arguments) {
    const std::string text = arguments.required(
        "seat-options", "name the game's option for each seat, as in deck1,deck2");
    const auto parts = split(text, ',');
    const std::array names{std::string(trim(parts.front())), std::string(trim(parts.back()))};
    if (parts.size() != 2 || names[0].empty() || names[1].empty() ||
        same_name(names[0], names[1])) {
        throw Refusal(fmt::format("--seat-options cannot be {}; it is two options of the game, one "
                                  "for each seat, as in deck1,deck2",
                                  in_quotes(text)));
    }
    for (const Assignment& setting : read_game_settings(arguments)) {
        if (same_name(setting.name, names[0]) || same_name(setting.name, names[1])) {
            throw Refusal(fmt::format("-o sets {}, which --seat-options varies; leave that -o out",
                                      setting.name));
        }
    }
    return names;
}

matchups::Plan read_matchups(const Arguments& arguments) {
    const Catalog catalog = read_catalog(arguments);
    const std::vector<std::string>& values = arguments.operands();
    matchups::Plan plan{.values = values.size()};
    plan.conditions_for = [&arguments, &values, plugin = read_game_plugin(arguments, catalog),
                           names = read_seat_options(arguments)](std::size_t first,
                                                                 std::size_t second) {
        Assignments settings = read_game_settings(arguments);
        settings.insert(settings.end(), {{names[0], values[first]}, {names[1], values[second]}});
        Conditions conditions =
            read_conditions(arguments, {plugin, settings, arguments.text("position").value_or("")});
        if (!arguments.has("random-plies")) {
            vary_fixed_start(conditions);
        }
        return conditions;
    };
    const Conditions conditions = plan.conditions_for(0, 1);
    for (std::size_t value = 0; value < values.size(); ++value) {
        plan.conditions_for(value, (value + 1) % values.size()); // A bad one is refused at once.
    }
    plan.player =
        load_player(parse_player_spec(arguments.required(
                        "player", "give a plugin's file, or a name such as mcts")),
                    catalog, conditions.game, {conditions.limits, arguments.has("trust")});
    if (plan.player.is_human()) {
        throw Refusal("--player cannot be human, since it plays both sides of many games");
    }
    if (plan.player.in_worker()) {
        warn_of_confinement(arguments, conditions.limits);
    }
    plan.seed = conditions.seed;
    plan.pairs = (arguments.whole("games", 1, 1'000'000).value_or(1000) + 1) / 2;
    plan.jobs = read_jobs(arguments);
    return plan;
}

Standing standing_in(const Matchup& matchup) {
    return matchups::standing_of(matchup.first, {&matchup, 1});
}

Json with_standing(Json json, const Standing& standing) {
    const auto& [score, interval] = standing;
    json.update(Json{{"games", score.games()},
                     {"wins", score.wins},
                     {"draws", score.draws},
                     {"losses", score.losses},
                     {"score", score.games() > 0 ? Json(score.share()) : Json()},
                     {"low", interval ? Json(interval->low) : Json()},
                     {"high", interval ? Json(interval->high) : Json()}});
    return json;
}

Json matchups_json(std::span<const std::string> values, std::span<const Matchup> played) {
    Json json{{"values", Json::array()}, {"matchups", Json::array()}};
    for (std::size_t value = 0; value < values.size(); ++value) {
        json["values"].push_back(
            with_standing({{"value", values[value]}}, matchups::standing_of(value, played)));
    }
    for (const Matchup& one : played) {
        json["matchups"].push_back(with_standing(
            {{"value", values[one.first]},
             {"opponent", values[one.second]},
             {"faults", one.tally.player(0).fault_count() + one.tally.player(1).fault_count()}},
            standing_in(one)));
    }
    return json;
}

std::string standing_cell(const Standing& standing) {
    if (standing.score.games() == 0) {
        return "-";
    }
    const std::optional<Interval>& interval = standing.interval;
    return fmt::format("{:.1f}%", 100 * standing.score.share()) +
           (interval ? fmt::format(" ({:.1f}-{:.1f})", 100 * interval->low, 100 * interval->high)
                     : "");
}

/// The columns go by numbers, since a value may be a long path.
std::string matchups_table(std::span<const std::string> values, std::span<const Matchup> played) {
    std::vector<std::vector<std::string>> rows{{"", "", "overall"}};
    for (std::size_t value = 0; value < values.size(); ++value) {
        rows[0].push_back(fmt::format("against {}", value + 1));
        rows.push_back({std::to_string(value + 1), printable_line(values[value]),
                        standing_cell(matchups::standing_of(value, played))});
        rows.back().resize(3 + values.size(), "-");
    }
    for (const Matchup& one : played) {
        rows[1 + one.first][3 + one.second] = standing_cell(standing_in(one));
        rows[1 + one.second][3 + one.first] =
            standing_cell(matchups::standing_of(one.second, {&one, 1}));
    }
    return format_table(rows, "rl" + std::string(1 + values.size(), 'r'));
}

void warn_of_matchup_faults(std::span<const std::string> values, const Matchup& matchup) {
    const std::array names{in_quotes(values[matchup.first]), in_quotes(values[matchup.second])};
    for (const int player : {0, 1}) {
        for (const auto& [reason, faults] : matchup.tally.player(player).faults) {
            warn(fmt::format(
                "with {} against {}, the player lost {} by a fault ({}). In the first, it {}",
                names[player], names[other(player)], count_of(faults.count, "game"),
                name_of(reason), faults.first_message));
        }
    }
}

Exit run_matchups(const Arguments& arguments, const Console& console) {
    const matchups::Plan plan = read_matchups(arguments);
    const std::vector<std::string>& values = arguments.operands();
    const std::string game = plan.conditions_for(0, 1).game.name();

    const os::Interruptible until_summed_up;
    Progress progress(plan.games());
    std::uint64_t games = 0;
    const auto [played, finished] =
        matchups::play(plan, [&] { progress.update(++games, [] { return std::string(); }); });
    progress.clear();

    for (const Matchup& matchup : played) {
        warn_of_matchup_faults(values, matchup);
    }
    if (arguments.has("json")) {
        Json json{{"game", game},
                  {"player", plan.player.name},
                  {"seed", std::to_string(plan.seed)},
                  {"finished", finished}};
        json.update(matchups_json(values, played));
        console.print_json(json);
    } else {
        console.print("{} plays both sides of {}, with the seed {}: {} in each matchup, half in "
                      "each seat.\nEach row has its scores, with their 95% intervals.\n\n{}",
                      plan.player.name, game, plan.seed, count_of(2 * plan.pairs, "game"),
                      matchups_table(values, played));
        if (!finished) {
            console.print(Style::Bad, "\nStopped early, so some matchups have fewer games.\n");
        }
    }
    console.flush();
    return Exit::Done;
}

} // namespace

Command matchups_command() {
    return {
        .name = "matchups",
        .summary = "Play decks, or other values of a seat's option, against each other",
        .usage = "--game GAME --seat-options KEY,KEY --player PLAYER VALUE VALUE... [OPTION]...",
        .min_operands = 2,
        .max_operands = 64,
        .options = options_of({
            game_options(),
            {{"seat-options", "KEY,KEY",
              "The game's options that take the values, one for each seat"},
             {"player", "PLAYER", "The player of both sides"},
             {"games", "N", "Games in each matchup, half in each seat; default 1000"}},
            condition_options(),
            {jobs_option(), json_option()},
            limit_options(),
            {{"trust", "", "Run plugins inside the host, for speed. A crash then ends the run"}},
        }),
        .examples =
            {"matchups --game mtg --seat-options deck1,deck2 --player expert gold silver onyx"},
        .run = run_matchups,
    };
}

} // namespace dagor::host
