// The players in the order of their results.
#pragma once

#include "ratings/joint_fit.hpp"
#include "schedule.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace dagor::host {

struct Standing {
    unsigned player = 0; ///< Its place in Results::players.
    unsigned rank = 0;   ///< From 1. Players that are still tied share one.
    Score score;
    std::uint64_t faults = 0;
    std::optional<Rating> rating;
    /// Its rating's error, unless it only ever repeated the same games.
    std::optional<double> error;

    unsigned byes = 0;
    double bye_points = 0;       ///< In a Swiss, a bye counts as winning all of a round's games.
    double buchholz = 0;         ///< The sum of its opponents' totals.
    double sonneborn_berger = 0; ///< The same, each times the points won against that opponent.
    double head_to_head = 0;     ///< Its points against those whom it is level with.
    bool is_tied = false;        ///< Another is level with it, before head to head counts.
    std::optional<unsigned> knocked_out_in; ///< A round, from 0.

    double total() const { return score.points() + bye_points; }
};

struct Standings {
    Results results;
    Plan plan;
    Schedule schedule;
    std::vector<Standing> rows; ///< Best first.
    std::uint64_t games = 0;
    std::size_t groups = 0; ///< Of players whose ratings can be compared.

    const std::string& name(unsigned player) const { return results.players[player].name; }

    /// Whether most pairs went to a seat, and not to a player.
    bool starts_decide() const;

    /// The players whose ratings cannot be told apart from the first's, best first. There has to be
    /// a first.
    std::vector<unsigned> contenders() const;

    /// One player's games against another, in all rounds.
    Score between(unsigned player, unsigned opponent) const;
};

Standings standings_of(Results results);

/// What decides the order, first to last, in words.
std::string ranking_rule(Format format);

} // namespace dagor::host
