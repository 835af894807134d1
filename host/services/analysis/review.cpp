#include "analysis/review.hpp"

#include "base/errors.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>

namespace dagor::host {
namespace {

constexpr std::size_t longest_line = 12;

void find_cause(Review& review, Seat loser) {
    for (std::size_t ply = 0; ply < review.verdicts.size(); ++ply) {
        if (review.verdicts[ply].seat == loser && review.verdicts[ply].is_mistake()) {
            review.deciding = ply;
        }
    }
    const auto first = std::ranges::find(review.verdicts, loser, &Verdict::seat);
    review.lost_from_start = !review.deciding && first != review.verdicts.end() &&
                             first->before.proved && first->before.value == Value::Loss;
}

} // namespace

std::optional<Review> Reviewer::review(const Replay& replay) {
    const bool is_within = limits_.games ? games_ < *limits_.games
                                         : analyzer_.work() < limits_.work &&
                                               replay.moves.size() <= ReviewLimits::longest_game;
    if (!is_within || replay.game.rules().has_secrets()) {
        return std::nullopt;
    }
    ++games_;
    try {
        return review_of(replay);
    } catch (const Abandoned&) {
        if (!limits_.is_dispensable) {
            throw;
        }
        limits_.games = 0;
        return std::nullopt;
    }
}

Review Reviewer::review_of(const Replay& replay) {
    Review review{.verdicts = analyzer_.analyze(replay)};
    if (const auto loser = loser_of(replay); loser && !is_fault(replay.record.reason)) {
        find_cause(review, *loser);
    }
    if (const auto ply = review.deciding; ply && !review.verdicts[*ply].better.empty()) {
        review.better_line =
            analyzer_.better_line(replay, *ply, review.verdicts[*ply], longest_line);
    }
    return review;
}

std::optional<Seat> loser_of(const Replay& replay) {
    const std::optional<Seat> winner = winner_of(replay.record.outcome);
    return winner && !replay.error ? std::optional(other(*winner)) : std::nullopt;
}

} // namespace dagor::host
