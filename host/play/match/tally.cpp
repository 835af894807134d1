#include "match/tally.hpp"

#include <array>
#include <cstddef>
#include <optional>

namespace dagor::host {

void Tally::add(const GameResult& result) {
    ++games_;
    moves_ += result.moves;
    for (const int player : {0, 1}) {
        PlayerTotals& totals = players_[player];
        totals.timing.add(result.timing[player]);
        totals.metrics.resize(result.metrics[player].size());
        for (std::size_t metric = 0; metric < totals.metrics.size(); ++metric) {
            totals.metrics[metric] += result.metrics[player][metric];
        }
    }
    if (const std::optional<int> winner = result.winner()) {
        ++players_[*winner].wins;
        if (is_fault(result.reason)) {
            FaultCount& faults = players_[other(*winner)].faults[result.reason];
            if (faults.count++ == 0) {
                faults.first_index = result.index;
                faults.first_message = result.details->fault;
            }
        }
    }
    add_to_pair(result);
}

void Tally::add_to_pair(const GameResult& result) {
    if (result.index % 2 == 0) {
        half_ = {result.index, result.half_points(), result.fingerprint};
    } else if (half_ && half_->index + 1 == result.index) {
        const std::array pair{half_->fingerprint, result.fingerprint};
        first_pair_ = pairs_.pairs() == 0 ? pair : first_pair_;
        pairs_differ_ = pairs_differ_ || pair != first_pair_;
        ++pairs_.counts[half_->half_points + result.half_points()];
    }
}

void Tally::forfeit_match(int player) {
    forfeited_by_ = player;
    players_[player].wins = 0;
    players_[other(player)].wins = games_;
}

std::optional<double> Tally::score() const {
    if (games_ == 0) {
        return std::nullopt;
    }
    return static_cast<double>(2 * players_[0].wins + draws()) / static_cast<double>(2 * games_);
}

std::optional<Interval> Tally::interval() const {
    if (!pairs_differ_ || forfeited_by_) {
        return std::nullopt;
    }
    return pairs_.interval(*score());
}

} // namespace dagor::host
