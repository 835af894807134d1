#include "validation.hpp"

#include "match/tally.hpp"
#include "runner/runner.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace dagor::host::tune {
namespace {

struct Series {
    std::vector<std::optional<Marks>> games; ///< Nothing for one that it faulted in.
    std::optional<FaultReport> first_fault;
    Tally tally;
};

Series play_series(const Entrant& player, int side, const Conditions& conditions,
                   const Tuning& tuning, const Listener& listener) {
    constexpr std::uint64_t hopeless = 20;
    const std::uint64_t games = tuning.plan.validation_games;
    const auto match = match_of(conditions, player, side, tuning.opponent);
    Series series{std::vector<std::optional<Marks>>(games)};
    Tally& tally = series.tally;
    bool ever_sound = false;
    const auto note = [&](const GameResult& result) {
        tally.add(result);
        if (result.culprit() != side) {
            series.games[result.index] = marks_of(result, side, tuning.fitness);
            ever_sound = true;
        } else if (!series.first_fault) {
            series.first_fault = fault_report_of(result, *match);
        }
        listener.on_games(1);
        return ever_sound || tally.games() < hopeless;
    };
    if (!run_job({.spec = match, .games = {0, games}, .on_result = note}, tuning.jobs)) {
        throw Abandoned();
    }
    listener.on_games(games - tally.games());
    return series;
}

double worst_fitness(const std::array<Series, 2>& both) {
    std::optional<double> worst;
    for (const Series& series : both) {
        for (const std::optional<Marks>& game : series.games) {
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

} // namespace

Validation validate(const Tuning& tuning, const Genome& genome, std::size_t population,
                    const Listener& listener) {
    // A run that is extended after a look at its result gets new games.
    const Conditions conditions =
        tuning.conditions_for(Purpose::Validation, tuning.plan.generations);
    const int side = tuning.plan.sides[population];
    const std::array<Series, 2> both{
        play_series(tuning.player_with(genome), side, conditions, tuning, listener),
        play_series(tuning.player, side, conditions, tuning, listener)};
    // Where only the win rate counts, a loss is 0 even if every game that was played out was won.
    const Marks loss{.fitness = tuning.fitness.is_winrate() ? 0 : worst_fitness(both)};
    const std::vector<Marks> tuned = with_losses(both[0], loss);
    const std::vector<Marks> untuned = with_losses(both[1], loss);

    const auto gain_in = [&](double Marks::* measure) {
        std::vector<double> differences(tuned.size());
        std::ranges::transform(tuned, untuned, differences.begin(), std::minus(), measure, measure);
        const Gain gain = gain_from(differences);
        return both[0].tally.every_pair_the_same() && both[1].tally.every_pair_the_same()
                   ? Gain{gain.mean}
                   : gain;
    };
    return {.seed = conditions.seed,
            .games = tuned.size(),
            .tuned = performance_of(both[0], side, tuned),
            .untuned = performance_of(both[1], side, untuned),
            .in_winrate = gain_in(&Marks::winrate),
            .in_fitness = gain_in(&Marks::fitness)};
}

} // namespace dagor::host::tune
