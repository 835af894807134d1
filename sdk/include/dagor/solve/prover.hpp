// Depth-first search for the answer to one question: is this position's score at least the goal?
//
// A goal with a distance ("a win in 9") limits the depth, and so is safe where positions repeat.
// One without ("some win") follows lines to their end, and gives up on a line that has none. Either
// way nothing is assumed about a line that is cut short, so all that the table holds is true.
#pragma once

#include <dagor/solve/graph.hpp>
#include <dagor/solve/table.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <utility>
#include <vector>

namespace dagor::solve::detail {

/// The bounds on a position, as they stood for the same seat one move before.
constexpr Bounds before_move(Bounds bounds) {
    const auto further = [](Score score) {
        return score - (score > some_win ? 1 : 0) + (score < some_loss ? 1 : 0);
    };
    return {further(bounds.lower), further(bounds.upper)};
}

/// What a seat has to reach after a move, to reach `goal` before it.
constexpr Score after_move(Score goal) {
    return goal + (goal > some_win ? 1 : 0) - (goal < 0 ? 1 : 0);
}

template <Rules G> class Prover {
public:
    using State = typename G::State;

    Prover(const G& game, std::size_t most_bytes)
        : game_(&game), guide_(game), has_rulings_(has_rulings(game)),
          table_(guide_.key_words(), most_bytes) {}

    /// Bounds for `seat`, which settle the goal unless the meter has paused. A solved `graph`, if
    /// there is one, spares the search all that it knows.
    Bounds prove(const State& state, Seat seat, Score goal, const Graph<G>* graph, Meter& meter) {
        graph_ = graph;
        meter_ = &meter;
        reserve(0, 1);
        line_[0].state = state;
        Branch& root = branches_[0] = glance(state, seat, goal, 0);
        return root.bounds.settle(goal) ? root.bounds : pursue(0, 1, goal, root);
    }

    /// Whether some line came round to a position again, or seemed to have no end.
    bool met_loop() const { return met_loop_; }

    const Table& table() const { return table_; }

    /// Forgets all, and from now on keeps to this much memory.
    void shrink(std::size_t most_bytes) { table_ = Table(guide_.key_words(), most_bytes); }

private:
    static constexpr std::size_t longest_line = 1000;

    /// A position that a move leads to, as the seat that made the move sees it.
    struct Branch {
        Move move{0};
        Bounds bounds{};
        std::int32_t promise = 0;
        bool same_seat = true; ///< That seat is to move again.
        std::size_t slot = 0;  ///< Of its key.
        std::uint64_t hash = 0;
    };

    /// Kept off the stack: through the ABI, each has room for the largest game.
    struct Step {
        State state;
        std::uint64_t hash = 0;
    };

    void reserve(std::size_t ply, std::size_t branches) {
        if (line_.size() <= ply) {
            line_.resize(ply + 1);
        }
        if (branches_.size() < branches) {
            branches_.resize(2 * branches);
            keys_.resize(2 * branches * guide_.key_words());
        }
    }

    Key key_of(const Branch& branch) const {
        return {&keys_[branch.slot * guide_.key_words()], branch.hash};
    }

    /// What is known of a state without search, and without the table.
    Branch glance(const State& state, Seat seat, Score goal, std::size_t slot) {
        if (const Outcome outcome = game_->outcome(state); outcome != Outcome::Ongoing) {
            const Score end = outcome == win_for(seat) ? win_in(0) : loss_in(0);
            return {.bounds = Bounds::exactly(outcome == Outcome::Draw ? 0 : end)};
        }
        if (has_rulings_ && stalled(*game_, state)) {
            return {.bounds = Bounds::exactly(0)};
        }
        if (Bounds{}.settle(goal)) {
            return {};
        }
        const bool same_seat = game_->to_move(state) == seat;
        std::uint64_t* key = &keys_[slot * guide_.key_words()];
        Outlook seen = guide_.foresee(state, same_seat ? goal : opposite(goal), key);
        if (const std::optional<Score> score = graph_ ? graph_->score(state) : std::nullopt) {
            // A ruling can delay a win or turn it into a draw, and do nothing else.
            seen.bounds &= has_rulings_ ? Bounds{std::min(*score, 0), std::max(*score, 0)}
                                        : Bounds::exactly(*score);
            seen.promise = *score;
        }
        return {.bounds = same_seat ? seen.bounds : -seen.bounds,
                .promise = same_seat ? seen.promise : -seen.promise,
                .same_seat = same_seat,
                .slot = slot,
                .hash = table_.key(key).hash};
    }

    void recall(Branch& branch) const {
        const Bounds known = table_.find(key_of(branch));
        branch.bounds &= branch.same_seat ? known : -known;
    }

    /// Settles the goal for a branch whose state stands at `ply`. Slots from `top` on are free.
    Bounds pursue(std::size_t ply, std::size_t top, Score goal, Branch branch) {
        recall(branch);
        if (branch.bounds.settle(goal) || !can_enter(ply, goal, branch.hash)) {
            return branch.bounds;
        }
        const std::uint64_t nodes_before = meter_->nodes();
        const Bounds found = search(ply, top, branch.same_seat ? goal : opposite(goal));
        table_.store(key_of(branch), found, meter_->nodes() - nodes_before);
        return branch.bounds &= branch.same_seat ? found : -found;
    }

    /// Each position is compared with one before it, as in Brent's way of finding cycles.
    bool can_enter(std::size_t ply, Score goal, std::uint64_t hash) {
        line_[ply].hash = hash;
        const bool to_the_end = goal == 0 || goal == some_win;
        if (ply == longest_line && !to_the_end) {
            meter_->stop(Stop::Memory);
        } else if (ply == longest_line ||
                   (to_the_end && ply > 1 && line_[std::bit_floor(ply - 1)].hash == hash)) {
            met_loop_ = true;
            meter_->end_turn();
        }
        return !meter_->paused();
    }

    /// Bounds for the seat to move at `ply`. Every move gets a glance before any is searched.
    Bounds search(std::size_t ply, std::size_t top, Score goal) {
        MoveSink moves(moves_.data());
        game_->legal_moves(line_[ply].state, moves);
        reserve(ply + 1, top + moves.size());
        const State& state = line_[ply].state;
        State& next = line_[ply + 1].state;
        const Seat seat = game_->to_move(state);
        const Score next_goal = after_move(goal);

        Bounds best = Bounds::exactly(loss_in(0)); // Of the moves that are settled.
        const auto reaches_goal = [&](Bounds bounds) {
            best = {std::max(best.lower, bounds.lower), std::max(best.upper, bounds.upper)};
            return bounds.lower >= next_goal;
        };
        const auto at_least = [&] { return Bounds{before_move(best).lower, win_in(1)}; };

        std::size_t end = top;
        for (const Move move : moves) {
            if (!meter_->spend()) {
                return at_least();
            }
            next = state;
            game_->apply(next, move);
            Branch& branch = branches_[end] = glance(next, seat, next_goal, end);
            branch.move = move;
            if (!branch.bounds.settle(next_goal)) {
                table_.prefetch(key_of(branch));
                ++end;
            } else if (reaches_goal(branch.bounds)) {
                return at_least();
            }
        }
        for (std::size_t place = top; place < end && end - top > 1; ++place) {
            recall(branches_[place]);
            if (branches_[place].bounds.lower >= next_goal) {
                reaches_goal(branches_[place].bounds);
                return at_least();
            }
        }
        for (std::size_t place = top; place < end; ++place) {
            const Branch branch = take_best(place, end);
            next = state;
            game_->apply(next, branch.move);
            if (reaches_goal(pursue(ply + 1, end, next_goal, branch)) || meter_->paused()) {
                return at_least();
            }
        }
        return before_move(best);
    }

    /// The most promising of the branches from `first` to `end`. The rest are left after `first`.
    Branch take_best(std::size_t first, std::size_t end) {
        std::size_t best = first;
        for (std::size_t place = first + 1; place < end; ++place) {
            best = branches_[place].promise > branches_[best].promise ? place : best;
        }
        return std::exchange(branches_[best], branches_[first]);
    }

    const G* game_;
    Guide<G> guide_;
    bool has_rulings_;
    Table table_;
    bool met_loop_ = false;

    const Graph<G>* graph_ = nullptr;
    Meter* meter_ = nullptr;
    std::deque<Step> line_;
    std::vector<Branch> branches_; ///< A stack: those of each step of the line in turn.
    std::vector<std::uint64_t> keys_;
    std::array<Move, G::max_moves> moves_{};
};

} // namespace dagor::solve::detail
