// Monte Carlo tree search that proves won, lost and drawn positions as it goes.
//
// In a game with secrets it hands the search over to information_sets.hpp.
#pragma once

#include <dagor/search/information_sets.hpp>
#include <dagor/search/playout.hpp>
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

namespace detail {

/// The simulations for one move, in a game without secrets.
template <Rules G, class H> class MctsWalk {
public:
    using State = typename G::State;

    MctsWalk(const Root<G>& root, H& heuristic, Budget& budget, Tree& tree,
             const MctsOptions& options)
        : game_(root.position.game()), line_(root), playout_(root, heuristic, options),
          budget_(budget), tree_(tree), exploration_(options.exploration), random_(root.seed) {}

    Result search(const State& state) {
        tree_.reset();
        const Node& root = tree_.root();
        while (root.visits <= most_visits && !root.proved() && budget_.spend()) {
            simulate(state);
        }
        const Node& best = tree_.best_child();
        return {{deepest_, budget_.nodes(), 2 * best.worth() - 1, root.proved()}, best.move};
    }

private:
    /// Walks down to a leaf, and takes what it finds there back up.
    void simulate(const State& start) {
        State state = start;
        Node* node = &tree_.root();
        path_.assign(1, node);
        int ply = 0;
        while (node->visits > 0 && (node->child_count > 0 || expand(*node, state))) {
            node = &tree_.select(*node, exploration_, random_);
            path_.push_back(node);
            game_.apply(state, node->move);
            line_.enter(state, ++ply);
        }
        deepest_ = std::max(deepest_, ply);
        if (node->visits == 0) {
            judge(*node, state, ply);
        }
        tree_.back_up(path_, node->proved()
                                 ? reward_of(node->proof())
                                 : playout_.reward(state, line_.moves_left(ply), random_));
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

    const G& game_;
    Line<G> line_;
    Playout<G, H> playout_;
    Budget& budget_;
    Tree& tree_;
    double exploration_;
    Random random_;
    std::vector<Node*> path_;
    int deepest_ = 0;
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
        if (root.position.is_view()) {
            return detail::InformationSetWalk<G, H>(root, heuristic, budget, tree_, options_)
                .search();
        }
        return detail::MctsWalk<G, H>(root, heuristic, budget, tree_, options_)
            .search(root.position.state());
    }

private:
    MctsOptions options_;
    Tree tree_;
};

} // namespace dagor::search
