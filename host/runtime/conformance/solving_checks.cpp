#include "conformance/solving_checks.hpp"

#include "conformance/guarded_game.hpp"

#include <dagor/solve/guide.hpp>
#include <dagor/text.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

using solve::Bounds;
using solve::Score;

std::string score_in_words(Score score) {
    if (!solve::detail::counts_moves(score)) {
        return std::to_string(score);
    }
    return (score > 0 ? "a win in " : "a loss in ") + std::to_string(solve::distance_of(score));
}

/// Minimax on the rules alone, which checks the game's claims about each position that it solves.
class ClaimChecker {
public:
    explicit ClaimChecker(const AnyGame& game)
        : game_(&game), by_margin_(solve::detail::has_margin(game)),
          guide_(game, by_margin_ ? solve::detail::Scale::Margin : solve::detail::Scale::Distance) {
    }

    /// For `seat`. Nothing once the work is too much.
    std::optional<Score> score(const AnyState& state, Seat seat, int depth = 0) {
        if (const Outcome outcome = game_->outcome(state); outcome != Outcome::Ongoing) {
            return final_score(state, outcome, seat);
        }
        if (game_->stalled(state)) {
            return 0;
        }
        const Seat mover = game_->to_move(state);
        std::string bytes(static_cast<const char*>(state.data()), state.size());
        auto known = scores_.find(bytes);
        if (known == scores_.end()) {
            if (scores_.size() >= most_positions || depth == most_depth) {
                return std::nullopt;
            }
            Score best = solve::loss_in(0);
            for (const Move move : legal_moves(*game_, state)) {
                const std::optional<Score> next =
                    score(after(*game_, state, move), mover, depth + 1);
                if (!next) {
                    return std::nullopt;
                }
                best = std::max(best, solve::detail::before_move(Bounds::exactly(*next)).lower);
            }
            for (const Score goal : {best, best + 1, Score{0}, solve::some_win}) {
                check_foresight(state, best, goal);
                check_expansion(state, best, goal);
            }
            known = scores_.emplace(std::move(bytes), best).first;
        }
        return mover == seat ? known->second : -known->second;
    }

private:
    static constexpr std::size_t most_positions = 1000;
    static constexpr int most_depth = 40;

    std::string text_of(const AnyState& state) const {
        return in_quotes(game_->format_state(state), 1000);
    }

    Score final_score(const AnyState& state, Outcome outcome, Seat seat) const {
        const Score score = guide_.final_score(state, outcome, seat);
        const Score sign = std::clamp(solve::detail::score_at_end(outcome, seat), -1, 1);
        if (by_margin_ && (std::clamp(score, -1, 1) != sign || score >= solve::max_margin ||
                           score <= -solve::max_margin ||
                           guide_.final_score(state, outcome, other(seat)) != -score)) {
            throw Violation("final_margin has to be above 0 for the winner, 0 for a draw, the "
                            "negative of the other seat's, and under a million; in " +
                            text_of(state) + " it gives " + std::to_string(score) + " for " +
                            std::string(game_->seat_name(seat)));
        }
        return score;
    }

    void check_foresight(const AnyState& state, Score score, Score goal) {
        std::vector<std::uint64_t> key(guide_.key_words());
        const Bounds bounds = guide_.foresee(state, goal, key.data()).bounds;
        if (score < bounds.lower || score > bounds.upper) {
            throw Violation("foresee says that the score of " + text_of(state) + " is at " +
                            (score < bounds.lower ? "least " + score_in_words(bounds.lower)
                                                  : "most " + score_in_words(bounds.upper)) +
                            ", but it is " + score_in_words(score));
        }
        if (!bounds.settle(goal)) {
            key.resize(guide_.used_key_words());
            const auto& [earlier, its_score] = keys_.try_emplace(key, state, score).first->second;
            if (its_score != score) {
                throw Violation("foresee gives " + text_of(earlier) + " and " + text_of(state) +
                                " the same key, but their scores are " + score_in_words(its_score) +
                                " and " + score_in_words(score));
            }
        }
    }

    /// With no branch left to search, the bounds have to be right, and to settle the goal.
    void check_expansion(const AnyState& state, Score score, Score goal) {
        const Score next_goal = solve::detail::after_move(goal);
        guide_.save(state, parent_.data(), 0);
        dagor_expansion seen{branches_.data(), states_.data(), branch_keys_.data()};
        guide_.expand(parent_.data(), next_goal, seen);
        const Bounds bounds = solve::detail::before_move({seen.at_least, seen.at_most});
        const bool right = seen.at_least >= next_goal
                               ? score >= bounds.lower
                               : seen.count > 0 || (score <= bounds.upper && bounds.upper < goal);
        if (!right) {
            throw Violation("search_endgame, or expand in C, is wrong about whether the score of " +
                            text_of(state) + " is at least " + score_in_words(goal) + "; it is " +
                            score_in_words(score));
        }
    }

    const AnyGame* game_;
    bool by_margin_;
    solve::detail::Guide<AnyGame> guide_;
    std::map<std::string, Score> scores_; ///< For the seat to move, by a state's bytes.
    std::map<std::vector<std::uint64_t>, std::pair<AnyState, Score>> keys_;

    // The buffers of an expansion.
    std::size_t max_moves_ = game_->table().max_moves;
    std::vector<std::uint64_t> parent_ = std::vector<std::uint64_t>(guide_.state_words());
    std::vector<dagor_branch> branches_ = std::vector<dagor_branch>(max_moves_);
    std::vector<std::uint64_t> states_ =
        std::vector<std::uint64_t>(max_moves_ * guide_.state_words());
    std::vector<std::uint64_t> branch_keys_ =
        std::vector<std::uint64_t>(max_moves_ * guide_.key_words());
};

/// Random moves that put off the end for as long as they can, since small trees lie near it.
std::vector<AnyState> long_game(const AnyGame& game, const AnyState& start, Random& random) {
    constexpr std::size_t longest = 500;
    std::vector<AnyState> line{start};
    while (line.size() < longest) {
        std::vector<Move> going_on;
        for (const Move move : legal_moves(game, line.back())) {
            if (game.outcome(after(game, line.back(), move)) == Outcome::Ongoing) {
                going_on.push_back(move);
            }
        }
        if (going_on.empty()) {
            break;
        }
        line.push_back(after(game, line.back(), random.pick(going_on)));
    }
    return line;
}

} // namespace

void check_solving(const AnyGame& game, const AnyState& start, Random random) {
    const auto offers = [&](const char* name) { return game.extension<void>(name) != nullptr; };
    if (game.has_secrets() ||
        !(offers(DAGOR_EXT_SOLVING) || offers(DAGOR_EXT_SOLVING_2) || offers(DAGOR_EXT_MARGIN))) {
        return;
    }
    ClaimChecker checker(game);
    std::vector<AnyState> line = long_game(game, start, random);
    while (!line.empty() && checker.score(line.back(), 0)) {
        line.pop_back();
    }
}

} // namespace dagor::host
