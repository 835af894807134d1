#include "tuning.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>

namespace dagor::host::tune {

std::uint64_t Tuning::seed_for(Purpose purpose, std::uint64_t number) const {
    // The complement keeps these apart from what a match derives from the same seed.
    return keyed_hash(conditions.seed, ~static_cast<std::uint64_t>(purpose), number);
}

Conditions Tuning::conditions_for(Purpose purpose, std::uint64_t number) const {
    Conditions seeded = conditions;
    seeded.seed = seed_for(purpose, number);
    return seeded;
}

Entrant Tuning::player_with(const Genome& genome) const {
    return with_values(player, space.values(genome));
}

std::optional<Seat> Tuning::seat_of(std::size_t population) const {
    if (!conditions.fixed_seats) {
        return std::nullopt;
    }
    return plan.sides[population] ^ opening_of(conditions, 0).p1_seat;
}

std::string Tuning::seat_name(std::size_t population) const {
    const std::optional<Seat> seat = seat_of(population);
    return seat ? std::string(conditions.game.rules().seat_name(*seat)) : "";
}

std::string label_of(const Entrant& player) {
    const std::string settings = format_assignments(player.added_settings());
    return player.name + (settings.empty() ? "" : ":" + settings);
}

std::shared_ptr<const MatchSpec> match_of(Conditions conditions, Entrant player, int side,
                                          Entrant opponent) {
    MatchSpec match{std::move(conditions)};
    match.players[side] = std::move(player);
    match.players[other(side)] = std::move(opponent);
    make_names_unique(match.players);
    return std::make_shared<MatchSpec>(std::move(match));
}

Marks marks_of(const GameResult& result, int side, const Fitness& fitness) {
    const double points = (side == 0 ? result.half_points() : 2 - result.half_points()) / 2.0;
    return {fitness.of(points, result.metrics[side]), points};
}

Marks mean_of(std::span<const Marks> marks) {
    Marks sum;
    for (const Marks& one : marks) {
        sum.fitness += one.fitness;
        sum.winrate += one.winrate;
    }
    const auto count = static_cast<double>(marks.size());
    return {sum.fitness / count, sum.winrate / count};
}

FaultReport fault_report_of(const GameResult& result, const MatchSpec& match) {
    const Entrant& culprit = match.players[result.culprit().value()];
    const std::string values = format_assignments(culprit.settings);
    return {result.reason,
            printable_line(fmt::format("{}{}{} faulted ({})", culprit.target,
                                       values.empty() ? "" : ":", values, name_of(result.reason))),
            fmt::format("It {}\nTo see it again: {}", result.details->fault,
                        command_for_game(match, result.index))};
}

} // namespace dagor::host::tune
