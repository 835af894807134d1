#include "tune_options.hpp"

#include "match/starts.hpp"
#include "shared_options.hpp"
#include "submissions/intake.hpp"
#include "tune/run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

double read_mutation(const Arguments& arguments, double usual) {
    const std::optional<std::string> text = arguments.text("mutation");
    const std::optional<double> chance = text ? parse_number(*text) : usual;
    if (!chance || *chance < 0 || *chance > 1) {
        throw Refusal(fmt::format("--mutation cannot be {}; it is a probability from 0 to 1, such "
                                  "as 0.2",
                                  in_quotes(*text)));
    }
    return *chance;
}

std::vector<int> read_sides(const Arguments& arguments, const Conditions& conditions) {
    const Seat first = opening_of(conditions, 0).p1_seat;
    const std::optional<std::uint64_t> seat = arguments.whole("seat", 0, 1);
    if (arguments.choice("mode", {"sparring", "coevolve"}) == "sparring") {
        return {seat ? static_cast<Seat>(*seat) ^ first : 0};
    }
    if (seat) {
        throw Refusal("--mode coevolve tunes both seats, and so does not go with --seat");
    }
    return {first, other(first)};
}

tune::Plan read_search_plan(const Arguments& arguments, const Conditions& conditions) {
    const auto count = [&](const char* name, unsigned min, unsigned max, unsigned usual) {
        return static_cast<unsigned>(arguments.whole(name, min, max).value_or(usual));
    };
    tune::Plan plan;
    plan.population = count("population", 2, 1000, plan.population);
    plan.parents = count("parents", 2, plan.population, std::max(2U, plan.population / 2));
    plan.generations = count("generations", 1, 10'000, plan.generations);
    plan.mutation = read_mutation(arguments, plan.mutation);
    plan.games = arguments.whole("games", 1, 100'000).value_or(plan.games);
    plan.validation_games = arguments.whole("validation-games", 100, 1'000'000)
                                .value_or(tune::usual_validation_games(plan));
    // Every opponent gets the same number of whole pairs of games.
    const std::uint64_t opponents = std::max<std::uint64_t>(1, arguments.all("opponent").size());
    const auto in_whole_pairs = [step = 2 * opponents](std::uint64_t games) {
        return (games + step - 1) / step * step;
    };
    plan.validation_games = in_whole_pairs(plan.validation_games);
    plan.games = opponents > 1 ? in_whole_pairs(plan.games) : plan.games;
    plan.sides = read_sides(arguments, conditions);
    return plan;
}

tune::Fitness read_fitness(const Arguments& arguments, const ConfiguredGame& game) {
    try {
        return {arguments.text("fitness").value_or(tune::Fitness::winrate), game.metric_names()};
    } catch (const Refusal& refusal) {
        throw Refusal(std::string("--fitness: ") + refusal.what());
    }
}

Assignments read_ranges(const Arguments& arguments) {
    Assignments ranges;
    for (const std::string& text : arguments.all("range")) {
        if (!starts_with_key(text)) {
            throw Refusal("--range cannot be " + in_quotes(text) + "; it is KEY=LOW..HIGH");
        }
        std::ranges::copy(parse_assignments(text), std::back_inserter(ranges));
    }
    return ranges;
}

Entrant read_contender(const Arguments& arguments, const std::string& option,
                       const std::string& spec, const Catalog& catalog,
                       const Conditions& conditions) {
    Entrant entrant = load_player(parse_player_spec(spec), catalog, conditions.game,
                                  {conditions.limits, arguments.has("trust")});
    if (entrant.is_human()) {
        throw Refusal("--" + option + " cannot be human, since a search plays thousands of games");
    }
    if (entrant.broken) {
        throw Refusal(fmt::format("--{}: {} cannot play: it faulted ({}): {}", option, entrant.name,
                                  name_of(entrant.broken->reason()), entrant.broken->what()));
    }
    return entrant;
}

} // namespace

std::vector<Option> tune_options() {
    return options_of({
        game_options(),
        {{"player", "PLAYER", "The one to tune. What its :KEY=VALUE,... sets stays fixed"},
         {"out", "FILE", "The parameter file to write; the run's other files go beside it"},
         {"mode", "sparring|coevolve",
          "Against --opponent, the default; or one population for each seat"},
         {"opponent", "PLAYER",
          "To spar with and validate against; may be repeated. Default: the untuned player", "",
          true},
         {"range", "KEY=LOW..HIGH", "Search only this range, or only A|B; may be repeated", "",
          true},
         {"fitness", "SUM", "Of winrate, the default, and the game's metrics: '100*winrate-turns'"},
         {"population", "N", "Default 40"},
         {"generations", "N", "Default 40"},
         {"parents", "N", "The best N breed N children; default half of the population"},
         {"mutation", "P", "The probability that a child's gene mutates; default 0.2"},
         {"games", "N", "For one evaluation of one genome; default 50"},
         {"validation-games", "N", "To judge the result; default 10000, or less for a small run"},
         {"fixed-seats", "", "Tune for the first seat alone: in Magic, for deck1"},
         {"seat", "0|1", "Tune for this seat alone"},
         {"restart", "", "Begin again, and give up the checkpoint"}},
        condition_options(),
        {jobs_option(), json_option()},
        limit_options(),
        {{"trust", "", "Run plugins inside the host, for speed. A crash then ends the run"}},
    });
}

tune::Tuning read_tuning(const Arguments& arguments) {
    const Catalog catalog = read_catalog(arguments);
    Conditions conditions = read_conditions(arguments, read_game(arguments, catalog));
    tune::Plan plan = read_search_plan(arguments, conditions);
    conditions.fixed_seats = conditions.fixed_seats || arguments.has("seat") || plan.coevolves();
    if (!arguments.has("random-plies")) {
        vary_fixed_start(conditions);
    }
    tune::Fitness fitness = read_fitness(arguments, conditions.game);
    Entrant player = read_contender(
        arguments, "player",
        arguments.required("player", "give a plugin's file, or a name such as expert or mcts"),
        catalog, conditions);
    std::vector<Entrant> opponents;
    for (const std::string& spec : arguments.all("opponent")) {
        opponents.push_back(read_contender(arguments, "opponent", spec, catalog, conditions));
    }
    if (opponents.empty()) {
        opponents.push_back(player);
    }
    if (player.in_worker() || std::ranges::any_of(opponents, &Entrant::in_worker)) {
        warn_of_confinement(arguments, conditions.limits);
    }
    tune::Space space = tune::space_of(player, read_ranges(arguments), conditions);
    const unsigned jobs = read_jobs(arguments);
    return {std::move(conditions),
            std::move(player),
            std::move(opponents),
            std::move(space),
            std::move(fitness),
            std::move(plan),
            jobs};
}

} // namespace dagor::host
