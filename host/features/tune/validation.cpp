#include "validation.hpp"

#include "match/tally.hpp"
#include "runner/runner.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace dagor::host::tune {
namespace {

struct Series {
    std::vector<std::optional<Marks>> games; ///< Nothing for one that it faulted in.
    std::optional<FaultReport> first_fault;
    Tally tally;
};

/// One player's games: all together, and against each opponent.
struct PlayerGames {
    Series overall;
    std::vector<Series> by_opponent;
};

PlayerGames play_games(const Entrant& player, int side, const Conditions& conditions,
                       const Tuning& tuning, const Listener& listener) {
    constexpr std::uint64_t hopeless = 20;
    const std::uint64_t each = tuning.plan.validation_games / tuning.opponents.size();
    PlayerGames played;
    Series& overall = played.overall;
    for (const Entrant& opponent : tuning.opponents) {
        const auto match = match_of(conditions, player, side, opponent);
        const std::uint64_t first = overall.games.size();
        Series series{std::vector<std::optional<Marks>>(each)};
        bool ever_sound = false;
        const auto note = [&](const GameResult& result) {
            series.tally.add(result);
            overall.tally.add(result);
            if (result.culprit() != side) {
                series.games[result.index - first] = marks_of(result, side, tuning.fitness);
                ever_sound = true;
            } else if (!series.first_fault) {
                series.first_fault = fault_report_of(result, *match);
            }
            listener.on_games(1);
            return ever_sound || series.tally.games() < hopeless;
        };
        if (!run_job({.spec = match, .games = {first, each}, .on_result = note}, tuning.jobs)) {
            throw Abandoned();
        }
        listener.on_games(each - series.tally.games());
        overall.games.insert(overall.games.end(), series.games.begin(), series.games.end());
        if (!overall.first_fault) {
            overall.first_fault = series.first_fault;
        }
        played.by_opponent.push_back(std::move(series));
    }
    return played;
}

double worst_fitness(const Series& tuned, const Series& untuned) {
    std::optional<double> worst;
    for (const Series* series : {&tuned, &untuned}) {
        for (const std::optional<Marks>& game : series->games) {
            if (game && (!worst || game->fitness < *worst)) {
                worst = game->fitness;
            }
        }
    }
    return worst.value_or(0);
}

std::vector<Marks> with_losses(const Series& series, Marks loss) {
    std::vector<Marks> games;
    games.reserve(series.games.size());
    for (const std::optional<Marks>& game : series.games) {
        games.push_back(game.value_or(loss));
    }
    return games;
}

Performance performance_of(const Series& series, int side, std::span<const Marks> games) {
    return {mean_of(games), series.tally.interval(side),
            static_cast<std::uint64_t>(std::ranges::count_if(
                series.games, [](const std::optional<Marks>& game) { return !game; })),
            series.first_fault};
}

Comparison compare(const Series& tuned, const Series& untuned, int side, Marks loss) {
    const std::vector<Marks> after = with_losses(tuned, loss);
    const std::vector<Marks> before = with_losses(untuned, loss);
    const auto gain_in = [&](double Marks::* measure) {
        std::vector<double> differences(after.size());
        std::ranges::transform(after, before, differences.begin(), std::minus(), measure, measure);
        const Gain gain = gain_from(differences);
        return tuned.tally.every_pair_the_same() && untuned.tally.every_pair_the_same()
                   ? Gain{gain.mean}
                   : gain;
    };
    return {.games = after.size(),
            .tuned = performance_of(tuned, side, after),
            .untuned = performance_of(untuned, side, before),
            .in_winrate = gain_in(&Marks::winrate),
            .in_fitness = gain_in(&Marks::fitness)};
}

/// Games differ from one opponent to the next even where chance has no say. That is no evidence.
void drop_unearned_intervals(Validation& validation) {
    const auto drop = [&](auto part) {
        if (std::ranges::none_of(validation.by_opponent, [&](const Comparison& one) {
                return (one.*part).interval.has_value();
            })) {
            (validation.overall.*part).interval.reset();
        }
    };
    drop(&Comparison::tuned);
    drop(&Comparison::untuned);
    drop(&Comparison::in_winrate);
    drop(&Comparison::in_fitness);
}

} // namespace

Validation validate(const Tuning& tuning, const Genome& genome, std::size_t population,
                    const Listener& listener) {
    // A run that is extended after a look at its result gets new games.
    const Conditions conditions =
        tuning.conditions_for(Purpose::Validation, tuning.plan.generations);
    const int side = tuning.plan.sides[population];
    const PlayerGames tuned =
        play_games(tuning.player_with(genome), side, conditions, tuning, listener);
    const PlayerGames untuned = play_games(tuning.player, side, conditions, tuning, listener);
    // Where only the win rate counts, a loss is 0 even if every game that was played out was won.
    const Marks loss{
        .fitness = tuning.fitness.is_winrate() ? 0 : worst_fitness(tuned.overall, untuned.overall)};

    Validation validation{conditions.seed, compare(tuned.overall, untuned.overall, side, loss)};
    for (std::size_t place = 0; place < tuning.opponents.size(); ++place) {
        validation.by_opponent.push_back(
            compare(tuned.by_opponent[place], untuned.by_opponent[place], side, loss));
    }
    drop_unearned_intervals(validation);
    return validation;
}

} // namespace dagor::host::tune
