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
#include <optional>
#include <utility>
#include <vector>

namespace dagor::solve::detail {

template <Rules G> class Prover {
public:
    using State = typename G::State;

    Prover(const G& game, Scale scale, std::size_t most_bytes)
        : game_(&game), guide_(game, scale), scale_(scale), has_rulings_(has_rulings(game)),
          max_moves_(most_moves(game)), table_(guide_.used_key_words(), most_bytes) {}

    /// Bounds for `seat`, which settle the goal unless the meter has paused. A solved `graph`, if
    /// there is one, spares the search all that it knows.
    Bounds prove(const State& state, Seat seat, Score goal, const Graph<G>* graph, Meter& meter) {
        graph_ = graph;
        meter_ = &meter;
        reserve(1);
        const Outlook seen = glance(*game_, guide_, state, seat, goal, keys_.data());
        if (seen.bounds.settle(goal)) {
            return seen.bounds;
        }
        guide_.save(state, states_.data(), 0);
        found_[0] = {{seen.bounds.lower, seen.bounds.upper, 0},
                     game_->to_move(state) == seat ? 1U : 0U};
        return pursue(0, 1, goal, branch_at(0));
    }

    /// Whether some line came round to a position again, or seemed to have no end.
    bool met_loop() const { return met_loop_; }

    const Table& table() const { return table_; }

    /// Forgets all, and from now on keeps to this much memory.
    void shrink(std::size_t most_bytes) { table_ = Table(guide_.used_key_words(), most_bytes); }

private:
    static constexpr std::size_t longest_line = 1000;

    /// A position that a move leads to, as the seat that made the move sees it.
    struct Branch {
        Bounds bounds{};
        std::int32_t promise = 0;
        std::uint32_t slot : 31 = 0;     ///< Of its state and its key.
        std::uint32_t same_seat : 1 = 1; ///< That seat is to move again.
        std::uint64_t hash = 0;
    };

    void reserve(std::size_t slots) {
        if (branches_.size() < slots) {
            branches_.resize(2 * slots);
            found_.resize(2 * slots);
            states_.resize(2 * slots * guide_.state_words());
            keys_.resize(2 * slots * guide_.key_words());
        }
    }

    const std::uint64_t* state_at(std::size_t slot) const {
        return &states_[slot * guide_.state_words()];
    }

    Key key_of(const Branch& branch) const {
        return {&keys_[branch.slot * guide_.key_words()], branch.hash};
    }

    /// What the game found at a slot, and what the graph adds to that.
    Branch branch_at(std::size_t slot) const {
        const dagor_branch& found = found_[slot];
        Branch branch{.bounds = {found.outlook.at_least, found.outlook.at_most},
                      .promise = found.outlook.promise,
                      .slot = static_cast<std::uint32_t>(slot) & 0x7FFFFFFFU,
                      .same_seat = found.same_seat != 0 ? 1U : 0U,
                      .hash = table_.key(&keys_[slot * guide_.key_words()]).hash};
        if (graph_ != nullptr) {
            consult_graph(branch);
        }
        return branch;
    }

    [[gnu::noinline]] void consult_graph(Branch& branch) const {
        if (const std::optional<Score> own = graph_->score(guide_.load(state_at(branch.slot)))) {
            const Score score = branch.same_seat ? *own : -*own;
            // A ruling can delay a win or turn it into a draw, and do nothing else.
            branch.bounds &= has_rulings_ ? Bounds{std::min(score, 0), std::max(score, 0)}
                                          : Bounds::exactly(score);
            branch.promise = score;
        }
    }

    void recall(Branch& branch) const {
        const Bounds known = table_.find(key_of(branch));
        branch.bounds &= branch.same_seat ? known : -known;
    }

    /// Settles the goal for a branch that is `ply` moves from the root. Slots from `top` are free.
    Bounds pursue(std::size_t ply, std::size_t top, Score goal, Branch branch,
                  bool with_table = true) {
        if (with_table) {
            recall(branch);
        }
        if (branch.bounds.settle(goal) || !can_enter(ply, goal, branch.hash)) {
            return branch.bounds;
        }
        const std::uint64_t nodes_before = meter_->nodes();
        const Bounds found =
            search(ply, branch.slot, top, branch.same_seat ? goal : opposite(goal));
        if (with_table) {
            table_.store(key_of(branch), found, meter_->nodes() - nodes_before);
        }
        return branch.bounds &= branch.same_seat ? found : -found;
    }

    /// Each position is compared with one before it, as in Brent's way of finding cycles. A game
    /// with margins has said that it has none.
    bool can_enter(std::size_t ply, Score goal, std::uint64_t hash) {
        line_[ply] = hash;
        const bool may_loop = !counts_moves(goal) && scale_ == Scale::Distance;
        if (ply == longest_line && !may_loop) {
            meter_->stop(Stop::Memory);
        } else if (ply == longest_line ||
                   (may_loop && ply > 1 && line_[std::bit_floor(ply - 1)] == hash)) {
            met_loop_ = true;
            meter_->end_turn();
        }
        return !meter_->paused();
    }

    /// Bounds for the seat to move in the state at `slot`. Every move gets a glance, and a look in
    /// the table, before any is searched.
    Bounds search(std::size_t ply, std::size_t slot, std::size_t top, Score goal) {
        reserve(top + max_moves_);
        const Score next_goal = after_move(goal);
        dagor_expansion seen{&found_[top], &states_[top * guide_.state_words()],
                             &keys_[top * guide_.key_words()]};
        guide_.expand(state_at(slot), next_goal, seen);

        Bounds best{seen.at_least, seen.at_most}; // Of the moves that are settled.
        const auto reaches_goal = [&](Bounds bounds) {
            best = {std::max(best.lower, bounds.lower), std::max(best.upper, bounds.upper)};
            return bounds.lower >= next_goal;
        };
        const auto at_least = [&] { return Bounds{before_move(best).lower, win_in(1)}; };
        if (!meter_->spend(seen.visited) || best.lower >= next_goal) {
            return at_least();
        }

        const std::size_t end = top + seen.count;
        if (seen.count == 1) {
            // The table is slow to reach, and what it keeps of this position will cover that one.
            const bool reached =
                reaches_goal(pursue(ply + 1, end, next_goal, branch_at(top), false));
            return reached || meter_->paused() ? at_least() : before_move(best);
        }
        for (std::size_t place = top; place < end; ++place) {
            branches_[place] = branch_at(place);
            table_.prefetch(key_of(branches_[place]));
        }
        for (std::size_t place = top; place < end; ++place) {
            recall(branches_[place]);
            if (branches_[place].bounds.lower >= next_goal) {
                reaches_goal(branches_[place].bounds);
                return at_least();
            }
        }
        for (std::size_t place = top; place < end; ++place) {
            if (reaches_goal(pursue(ply + 1, end, next_goal, take_best(place, end))) ||
                meter_->paused()) {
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
    Scale scale_;
    bool has_rulings_;
    std::size_t max_moves_;
    Table table_;
    bool met_loop_ = false;

    const Graph<G>* graph_ = nullptr;
    Meter* meter_ = nullptr;
    std::array<std::uint64_t, longest_line + 1> line_{}; ///< The hash at each ply.

    // Four stacks, with a slot for each branch of each position of the line.
    std::vector<dagor_branch> found_;
    std::vector<std::uint64_t> states_;
    std::vector<std::uint64_t> keys_;
    std::vector<Branch> branches_;
};

} // namespace dagor::solve::detail
