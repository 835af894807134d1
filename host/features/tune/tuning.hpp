// All that decides one run of the tuner.
#pragma once

#include "fitness.hpp"
#include "match/result.hpp"
#include "match/spec.hpp"
#include "space.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace dagor::host::tune {

/// The defaults are those of the OpenMTG.ai paper.
struct Plan {
    unsigned population = 40;
    unsigned parents = 20;
    unsigned generations = 40;
    double mutation = 0.2;
    std::uint64_t games = 50; ///< For one evaluation of one genome.
    std::uint64_t validation_games = 10'000;

    /// For each population, whether it plays as a match's first player (0) or its second (1). Two
    /// populations evolve against each other, and one against the opponents.
    std::vector<int> sides{0};

    bool coevolves() const { return sides.size() == 2; }
};

/// Each use has seeds of its own, so no game of one is played in another.
enum class Purpose : std::uint64_t { Breeding, Generation, Final, Validation };

struct Tuning {
    Conditions conditions;
    Entrant player;                 ///< Untuned.
    std::vector<Entrant> opponents; ///< At least one. Each has an equal share of the games.
    Space space;
    Fitness fitness;
    Plan plan;
    unsigned jobs = 1;

    std::uint64_t seed_for(Purpose purpose, std::uint64_t number) const;
    Conditions conditions_for(Purpose purpose, std::uint64_t number) const;

    Entrant player_with(const Genome& genome) const;

    /// The seat that a population keeps to, and the game's name for it. Nothing and an empty text
    /// if it plays both.
    std::optional<Seat> seat_of(std::size_t population) const;
    std::string seat_name(std::size_t population) const;
};

/// Its name, with the settings that the name does not imply: "mcts:sims=100".
std::string label_of(const Entrant& player);

/// A player on its side and an opponent on the other, named as `match` would name them.
std::shared_ptr<const MatchSpec> match_of(Conditions conditions, Entrant player, int side,
                                          Entrant opponent);

/// How a player did in one game, or its means over many.
struct Marks {
    double fitness = 0;
    double winrate = 0; ///< Its share of the points.
};

Marks marks_of(const GameResult& result, int side, const Fitness& fitness);
Marks mean_of(std::span<const Marks> marks);

/// A fault, for the log.
struct FaultReport {
    Reason reason = Reason::Crash;
    std::string headline; ///< On one line: who, with which values, and the reason.
    std::string details;  ///< The message, and the command that plays the game again.
};

/// For a game that a fault ended.
FaultReport fault_report_of(const GameResult& result, const MatchSpec& match);

/// Hears how a run goes.
struct Listener {
    std::function<void(const std::string&)> on_stage = [](const std::string&) {};
    /// That many more games are played, or will not be needed.
    std::function<void(std::uint64_t)> on_games = [](std::uint64_t) {};
    std::function<void(const FaultReport&)> on_fault = [](const FaultReport&) {};
    std::function<void(const FaultReport&)> on_opponent_fault = [](const FaultReport&) {};
};

} // namespace dagor::host::tune
