// Monte Carlo tree search that proves won, lost and drawn positions as it goes.
//
// In a game with secrets it grows many small trees, each on its own guess at them, and the trees
// vote with their visits.
#pragma once

#include <dagor/search/heuristic.hpp>
#include <dagor/search/root.hpp>
#include <dagor/search/tree.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <span>
#include <stdexcept>
#include <type_traits>
#include <vector>

namespace dagor::search {

struct MctsOptions {
    double exploration = 0.5; ///< UCB1's constant, for rewards from 0 to 1.
    unsigned playout = 8;     ///< With a heuristic, the random moves made before it is asked.
    std::uint32_t sample_sims = 400; ///< With secrets, the simulations for each guess at them.
    std::size_t tree_mib = 64;       ///< A tree of this size stops growing, and the search goes on.
};

/// In place of a heuristic: every playout runs to the end of the game.
struct NoHeuristic {};

namespace detail {

/// The simulations for one move.
template <Rules G, class H> class MctsWalk {
public:
    using State = typename G::State;

    MctsWalk(const Root<G>& root, H& heuristic, Budget& budget, Tree& tree,
             const MctsOptions& options)
        : game_(root.position.game()), me_(root.position.to_move()), line_(root),
          heuristic_(heuristic), budget_(budget), tree_(tree), options_(options),
          random_(root.seed) {}

    Result search(const Position<G>& position) {
        Result result = position.is_view() ? vote(position) : grow(position.state(), most_visits);
        result.depth = deepest_;
        result.nodes = budget_.nodes();
        return result;
    }

private:
    static constexpr std::uint32_t most_visits = std::numeric_limits<std::uint32_t>::max() - 1;

    /// A random game that has not ended by now may never end.
    static constexpr unsigned longest_playout = 2000;

    /// Grows a fresh tree. If the budget allows not one simulation, the result has no nodes.
    Result grow(const State& state, std::uint32_t simulations) {
        tree_.reset();
        const Node& root = tree_.root();
        while (root.visits <= simulations && !root.proved() && budget_.spend()) {
            simulate(state);
        }
        if (root.child_count == 0) {
            return {};
        }
        const Node& best = tree_.best_child();
        return {{0, root.visits - 1, 2 * best.worth() - 1, root.proved()}, best.move};
    }

    Result vote(const Position<G>& view) {
        const Moves<G> moves = view.moves();
        std::vector<std::uint64_t> votes(moves.size());
        const auto add = [&](Move move, std::uint64_t count) {
            votes.at(std::find(moves.begin(), moves.end(), move) - moves.begin()) += count;
        };
        // Every move needs a few visits before a tree has anything to say.
        const auto simulations =
            std::max(options_.sample_sims, static_cast<std::uint32_t>(4 * moves.size()));
        double total_score = 0;
        double total_weight = 0;
        while (!budget_.exhausted()) {
            const Result tree = grow(view.sample(random_.next()).state(), simulations);
            if (tree.exact) {
                add(tree.move, tree.score < 0 ? 0 : simulations);
            } else {
                for (const Node& child : tree_.children(tree_.root())) {
                    add(child.move, child.lost() ? 0 : child.visits);
                }
            }
            const auto weight = static_cast<double>(tree.exact ? simulations : tree.nodes);
            total_score += tree.score * weight;
            total_weight += weight;
        }
        const auto best = std::max_element(votes.begin(), votes.end()) - votes.begin();
        return {{0, 0, total_score / total_weight, false}, moves[best]};
    }

    /// Walks down to a leaf, and takes what it finds there back up.
    void simulate(const State& start) {
        State state = start;
        Node* node = &tree_.root();
        path_.assign(1, node);
        int ply = 0;
        while (node->visits > 0 && (node->child_count > 0 || expand(*node, state))) {
            node = &tree_.select(*node, options_.exploration, random_);
            path_.push_back(node);
            game_.apply(state, node->move);
            line_.enter(state, ++ply);
        }
        deepest_ = std::max(deepest_, ply);
        if (node->visits == 0) {
            judge(*node, state, ply);
        }
        tree_.back_up(path_, node->proved() ? reward_of(node->proof()) : play_out(state, ply));
    }

    /// Where a move wins at once, the others do not matter.
    bool expand(Node& node, const State& state) {
        if (tree_.full()) {
            return false;
        }
        const Moves<G> list = legal_moves(game_, state);
        const std::span<const Move> moves(list.data(), list.size());
        const std::size_t winner = first_win(game_, state, moves);
        tree_.expand(node, winner < moves.size() ? moves.subspan(winner, 1) : moves,
                     game_.to_move(state));
        return true;
    }

    void judge(Node& node, const State& state, int ply) const {
        if (const Outcome outcome = game_.outcome(state); outcome != Outcome::Ongoing) {
            node.prove(outcome);
        } else if (line_.drawn(state, ply)) {
            node.prove(Outcome::Draw);
        }
    }

    double play_out(State& state, int ply) {
        const auto left = static_cast<unsigned>(line_.moves_left(ply));
        if constexpr (Heuristic<H, G>) {
            const Outcome outcome =
                playout(game_, state, random_, std::min(left, options_.playout));
            if (outcome != Outcome::Ongoing || left <= options_.playout) {
                return reward_of(outcome);
            }
            const double lead = squash(estimate(heuristic_, game_, state, me_));
            return (1 + (me_ == 0 ? lead : -lead)) / 2;
        } else {
            return reward_of(playout(game_, state, random_, std::min(left, longest_playout)));
        }
    }

    /// Between -1 and 1. A heuristic has its own unit, so its mean size so far serves as the scale.
    double squash(Score score) {
        total_size_ += std::abs(score);
        ++estimates_;
        return score == 0 ? 0 : score / (std::abs(score) + total_size_ / estimates_);
    }

    const G& game_;
    Seat me_;
    Line<G> line_;
    H& heuristic_;
    Budget& budget_;
    Tree& tree_;
    MctsOptions options_;
    Random random_;
    std::vector<Node*> path_;
    int deepest_ = 0;
    double total_size_ = 0;
    double estimates_ = 0;
};

} // namespace detail

/// Keeps its memory from one search to the next, and nothing else.
class Mcts {
public:
    Mcts() : Mcts(MctsOptions{}) {}
    explicit Mcts(const MctsOptions& options) : options_(options), tree_(options.tree_mib) {}

    /// Reports its deepest line, its simulations, and a score from -1, a loss, to 1, a win.
    template <Rules G, class H>
        requires Heuristic<H, G> || std::same_as<std::remove_cvref_t<H>, NoHeuristic>
    Result search(const Root<G>& root, H&& heuristic, Budget budget) {
        if (budget.by_depth_alone()) {
            throw std::invalid_argument("MCTS has no depth; limit its nodes or its seconds");
        }
        return detail::MctsWalk<G, H>(root, heuristic, budget, tree_, options_)
            .search(root.position);
    }

private:
    MctsOptions options_;
    Tree tree_;
};

} // namespace dagor::search
