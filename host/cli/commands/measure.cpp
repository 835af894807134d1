#include "measure/measure.hpp"

#include "base/json.hpp"
#include "commands.hpp"
#include "measure/advice.hpp"
#include "progress.hpp"
#include "ratings/elo.hpp"
#include "shared_options.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace dagor::host {
namespace {

Json to_json(const Estimate& estimate) {
    return {{"value", estimate.value},
            {"low", estimate.interval.low},
            {"high", estimate.interval.high}};
}

Json to_json(const Measurements& found, const Conditions& conditions) {
    Json json{{"game", conditions.game.name()},
              {"options", Json::object()},
              {"seed", std::to_string(conditions.seed)},
              {"move_limit", found.move_limit},
              {"finished", found.finished},
              {"solved_in", or_null(found.solved_in)},
              {"self_play", nullptr},
              {"search", Json::array()},
              {"advice", Json::array()}};
    for (const Assignment& option : conditions.game.options()) {
        json["options"][option.name] = option.value;
    }
    if (const std::optional<SelfPlay>& own = found.self_play) {
        json["self_play"] = {{"sims", own->sims},
                             {"games", own->games},
                             {"first_seat", to_json(own->first_seat)},
                             {"draws", to_json(own->draws)},
                             {"cut_off", to_json(own->cut_off)},
                             {"length", to_json(own->length)},
                             {"branching", to_json(own->branching)}};
    }
    for (const SearchStep& step : found.steps) {
        json["search"].push_back({{"sims", step.sims},
                                  {"against", step.against},
                                  {"games", step.games},
                                  {"score", to_json(step.score)},
                                  {"elo", or_null(elo_of(step.score.value))}});
    }
    for (const Advice& advice : advice_for(found)) {
        json["advice"].push_back({{"topic", advice.topic}, {"message", advice.message}});
    }
    return json;
}

/// `unit` is "%" for a share.
std::vector<std::string> row_for(const std::string& label, const Estimate& estimate,
                                 const std::string& unit) {
    const auto text = [&](double value) {
        return fmt::format("{:.1f}{}", unit.empty() ? value : 100 * value, unit);
    };
    return {label, text(estimate.value),
            "(" + text(estimate.interval.low) + " to " + text(estimate.interval.high) + ")"};
}

void print(const Measurements& found, const Conditions& conditions, const Console& console) {
    console.print(Style::Strong, "{}", conditions.game.title());
    console.print(", with seed {}. Each figure has its 95% interval.\n", conditions.seed);
    if (const std::optional<SelfPlay>& own = found.self_play) {
        const std::string seat(conditions.game.rules().seat_name(0));
        const std::string table = format_table(
            {row_for("Score of the first seat, " + seat, own->first_seat, "%"),
             row_for("Draws", own->draws, "%"),
             row_for("Cut off at " + count_of(found.move_limit, "move"), own->cut_off, "%"),
             row_for("Moves in a game", own->length, ""),
             row_for("Legal moves at a turn", own->branching, "")},
            "lrl");
        console.print("\nIn {} of mcts:sims={} against itself:\n{}", count_of(own->games, "game"),
                      own->sims, indented(table, "  "));
    }
    std::vector<std::vector<std::string>> rows;
    for (const SearchStep& step : found.steps) {
        const std::optional<double> elo = elo_of(step.score.value);
        rows.push_back(
            row_for(fmt::format("sims={} against {}", step.sims, step.against), step.score, "%"));
        rows.back().push_back(elo ? fmt::format("{:+} Elo", std::lround(*elo)) : "");
        rows.back().push_back(count_of(step.games, "game"));
    }
    if (!rows.empty()) {
        console.print("\nThe score of mcts with four times the search:\n{}",
                      indented(format_table(rows, "lrlrr"), "  "));
    }
    console.print("\n");
    for (const Advice& advice : advice_for(found)) {
        console.print("{}\n", advice.message);
    }
}

Exit run_measure(const Arguments& arguments, const Console& console) {
    MeasureRequest request{.conditions = read_conditions(arguments, read_game_operand(arguments)),
                           .sims = arguments.whole("sims", MeasureRequest::least_sims, 10'000'000),
                           .seconds = arguments.seconds("time").value_or(120),
                           .jobs = read_jobs(arguments)};
    request.games = arguments.whole("games", 4, 1'000'000).value_or(request.games);
    request.games += request.games % 2;
    request.conditions.seed = arguments.has("seed") ? request.conditions.seed : 1;
    Progress progress(Progress::unknown);
    request.on_progress = [&](std::uint64_t done, std::uint64_t planned) {
        progress.update(done, [&] { return fmt::format("{} of {} games", done, planned); });
    };
    const Measurements found = measure_game(request);
    progress.clear();
    if (arguments.has("json")) {
        console.print_json(to_json(found, request.conditions));
    } else {
        print(found, request.conditions, console);
    }
    return Exit::Done;
}

} // namespace

Command measure_command() {
    return {
        .name = "measure",
        .summary = "Measure whether a game suits a class",
        .usage = "GAME [OPTION]...",
        .max_operands = 1,
        .options = options_of(
            {game_options(),
             {{"games", "N", "Games in each match, rounded up to whole pairs; default 200"},
              {"sims", "N",
               "Simulations for the strongest player; by default the game's size decides"},
              {"time", "SECONDS", "Stop after this long; default 120, and 0 is no limit"},
              {"seed", "N", "Play other games; default 1"}},
             field_options({FieldGroup::Start}),
             {jobs_option(), json_option()}}),
        .examples = {"measure mygame.so", "measure connect4 --size 5x6 --games 400"},
        .run = run_measure,
    };
}

} // namespace dagor::host
