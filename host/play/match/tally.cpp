#include "match/tally.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace dagor::host {

std::uint64_t PlayerTotals::fault_count() const {
    std::uint64_t total = 0;
    for (const auto& [reason, kind] : faults) {
        total += kind.count;
    }
    return total;
}

void Tally::add(const GameResult& result) {
    by_seat_[result.p1_seat].add(result.half_points());
    moves_ += result.moves;
    for (const int player : {0, 1}) {
        PlayerTotals& totals = players_[player];
        totals.timing.add(result.timing[player]);
        totals.metrics.resize(result.metrics[player].size());
        for (std::size_t metric = 0; metric < totals.metrics.size(); ++metric) {
            totals.metrics[metric] += result.metrics[player][metric];
        }
    }
    if (const std::optional<int> culprit = result.culprit()) {
        FaultCount& faults = players_[*culprit].faults[result.reason];
        if (faults.count++ == 0) {
            faults.first_index = result.index;
            faults.first_message = result.details ? result.details->fault : "";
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
        pairs_differ_ = pairs_differ_ || pair != first_pair_ ||
                        (pairs_.pairs() > 0 && pair[1] == 0 && pair[0] == 0);
        ++pairs_.counts[half_->half_points + result.half_points()];
    }
}

void Tally::forfeit_match(int player) {
    forfeited_by_ = player;
    for (Score& score : by_seat_) {
        score = player == 0 ? Score{.losses = score.games()} : Score{.wins = score.games()};
    }
}

std::optional<double> Tally::share() const {
    return games() > 0 ? std::optional(score().share()) : std::nullopt;
}

std::optional<Interval> Tally::interval(int player) const {
    if (!pairs_differ_ || forfeited_by_) {
        return std::nullopt;
    }
    return pairs_.interval(score(player).share());
}

EloEstimate Tally::elo() const {
    if (forfeited_by_ || pairs_.pairs() == 0) {
        return {};
    }
    return interval() ? estimate_elo(pairs_, score().share())
                      : EloEstimate{.elo = elo_of(score().share())};
}

} // namespace dagor::host
