// Why a game was lost: its mistakes, the one that decided it, and what was better.
#pragma once

#include "analysis/analysis.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace dagor::host {

struct Review {
    std::vector<Verdict> verdicts; ///< One for each move.
    /// The place of the loser's last mistake. A game that was lost by a fault has none.
    std::optional<std::size_t> deciding;
    std::vector<Move> better_line; ///< In place of that move. It may be empty.
    /// The loser is proved to have been lost at its first move, and was given no chance.
    bool lost_from_start = false;
};

/// How much a page analyses. These are counts, so the page is the same on every machine.
struct ReviewLimits {
    std::uint64_t nodes = usual_analysis_nodes; ///< To solve one position.
    /// No further game is begun after this many positions, and none of over `longest_game` moves.
    std::uint64_t work = 3 * usual_analysis_nodes;
    std::optional<std::uint64_t> games; ///< If it is set, this many are taken, whatever they cost.
    /// Ctrl-C ends only the analysis, so that a job that is stopped can still write what it has.
    bool is_dispensable = false;

    static constexpr std::size_t longest_game = 1000;

    /// For a page that comes with a longer job, such as each submission's in `grade`.
    static ReviewLimits brief(std::uint64_t work) {
        return {usual_analysis_nodes / 10, work, {}, true};
    }
};

/// Reviews one page's games, the most wanted first, and keeps its proofs from each to the next.
class Reviewer {
public:
    explicit Reviewer(const ReviewLimits& limits) : limits_(limits), analyzer_(limits.nodes) {}

    /// Nothing for a game with secrets, or beyond the limits. After Ctrl-C it throws Abandoned,
    /// unless the analysis is dispensable.
    std::optional<Review> review(const Replay& replay);

private:
    Review review_of(const Replay& replay);

    ReviewLimits limits_;
    Analyzer analyzer_;
    std::uint64_t games_ = 0;
};

/// Nothing for a draw, or a game that does not hold to its end.
std::optional<Seat> loser_of(const Replay& replay);

} // namespace dagor::host
