// The totals of a match. It takes the same memory however many games there are.
#pragma once

#include "match/result.hpp"
#include "ratings/elo.hpp"
#include "ratings/pair_counts.hpp"
#include "ratings/score.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace dagor::host {

/// One kind of fault of one player's.
struct FaultCount {
    std::uint64_t count = 0;
    std::uint64_t first_index = 0;
    std::string first_message;
};

struct PlayerTotals {
    std::map<Reason, FaultCount> faults;
    Timing timing;
    std::vector<double> metrics; ///< Sums, in the order of the game's names.

    std::uint64_t fault_count() const;
};

class Tally {
public:
    /// Results come in the order of their indexes.
    void add(const GameResult& result);

    /// Gives the other player every game that was played.
    void forfeit_match(int player);

    std::uint64_t games() const { return score().games(); }
    std::uint64_t moves() const { return moves_; }
    /// 0 is --p1, and 1 is --p2.
    const PlayerTotals& player(int player) const { return players_[player]; }
    std::optional<int> forfeited_by() const { return forfeited_by_; }

    Score score(int player = 0) const { return Score(score_in(player, 0)) += score_in(player, 1); }
    Score score_in(int player, Seat seat) const {
        return player == 0 ? by_seat_[seat] : by_seat_[other(seat)].reversed();
    }
    /// --p1's share of the points, from 0 to 1, if any game was played.
    std::optional<double> share() const;

    const PairCounts& pairs() const { return pairs_; }
    /// Whether there were several pairs, and all were the same two games.
    bool every_pair_the_same() const { return pairs_.pairs() > 1 && !pairs_differ_; }
    /// A 95% interval for a player's share. Nothing where chance had no say, or too little was
    /// played.
    std::optional<Interval> interval(int player = 0) const;
    /// How far --p1 is ahead. It has an error and a likelihood only where there is an interval.
    EloEstimate elo() const;

private:
    /// The first game of a pair.
    struct Half {
        std::uint64_t index;
        int half_points;
        std::uint64_t fingerprint;
    };

    void add_to_pair(const GameResult& result);

    std::array<Score, 2> by_seat_; ///< --p1's.
    std::uint64_t moves_ = 0;
    std::array<PlayerTotals, 2> players_;
    std::optional<int> forfeited_by_;
    PairCounts pairs_;
    std::optional<Half> half_;
    std::array<std::uint64_t, 2> first_pair_{};
    bool pairs_differ_ = false;
};

} // namespace dagor::host
