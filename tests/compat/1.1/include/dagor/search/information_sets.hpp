// Information set MCTS, for a game with secrets or with luck.
//
// Each simulation plays on its own guess at the secrets, and all of them share their statistics.
// These are kept by what the seat to move can see. So that seat has to choose alike in all the
// states that look alike to it, and cannot plan as if it knew the cards or the dice.
#pragma once

#include <dagor/search/playout.hpp>
#include <dagor/search/root.hpp>
#include <dagor/search/tree.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <new>
#include <span>
#include <utility>
#include <vector>

namespace dagor::search::detail {

/// Finds a node by the hash of its view, which the node keeps in place of a move.
class ViewIndex {
public:
    Node* find(Move view) { return slots_.empty() ? nullptr : probe(view); }

    /// Gives false once it can take no more. Under a limit on memory, fewer views will do.
    bool make_room() {
        try {
            if (size_ < most_views_ && 2 * size_ >= slots_.size()) {
                grow();
            }
        } catch (const std::bad_alloc&) {
            most_views_ = size_;
        }
        return size_ < most_views_;
    }

    void add(Node& node) {
        probe(node.move) = &node;
        ++size_;
    }

private:
    Node*& probe(Move view) {
        for (std::size_t place = dagor_mix(view.value);; ++place) {
            Node*& node = slots_[place & (slots_.size() - 1)];
            if (node == nullptr || node->move == view) {
                return node;
            }
        }
    }

    void grow() {
        constexpr std::size_t fewest_slots = 256;
        const std::size_t slots = std::max(2 * slots_.size(), fewest_slots);
        for (Node* node : std::exchange(slots_, std::vector<Node*>(slots))) {
            if (node != nullptr) {
                probe(node->move) = node;
            }
        }
    }

    std::vector<Node*> slots_;
    std::size_t size_ = 0;
    /// To grow any larger would take longer than the clock may have to spare.
    std::size_t most_views_ = std::size_t{1} << 17;
};

/// The simulations for one move. Each view that has come up is a root in the tree, and its children
/// are its moves. A guess proves nothing, so no node is ever proved.
template <class G, class H> class InformationSetWalk {
public:
    using State = typename G::State;

    InformationSetWalk(const Root<G>& root, H& heuristic, Budget& budget, Tree& tree,
                       const MctsOptions& options)
        : root_(root), game_(root.position.game()), line_(root), playout_(root, heuristic, options),
          budget_(budget), tree_(tree), options_(options), random_(root.seed) {}

    Result search() {
        tree_.reset();
        Node& top = tree_.root();
        const State first_guess = root_.position.sample(root_.seed).state();
        expand(top, first_guess, legal_moves(game_, first_guess));
        while (top.visits <= most_visits && budget_.spend()) {
            ++top.visits;
            simulate(select(top));
        }
        const Node& best = tree_.best_child();
        return {{deepest_, budget_.nodes(), 2 * best.worth() - 1, false}, best.move};
    }

private:
    /// Views can recur, so a walk could otherwise go round for ever.
    static constexpr int longest_walk = 500;

    /// Trying all the moves of a view makes the move that led to it look worse than it is. So where
    /// a policy can choose well, a view is left to it until it has come up this often.
    static constexpr std::uint32_t visits_left_to_policy = 1000;

    /// Another move has to do clearly better than the policy's, since it may have been lucky.
    static constexpr double favour_for_policy = 0.3;

    /// Every first move meets the same series of guesses, so that luck favours none of them.
    void simulate(Node& first) {
        const std::uint32_t share = options_.sample_sims / tree_.root().child_count;
        const std::uint32_t guess = first.visits / std::max(share, 1U);
        State state = root_.position.sample(dagor_mix(root_.seed + guess)).state();
        path_.assign(1, &first);
        const double reward = walk(state, first.move);
        for (Node* move : path_) {
            move->record(reward);
        }
    }

    /// Goes from view to view until it meets one that is not expanded, and gives the reward.
    double walk(State& state, Move move) {
        for (int ply = 1;; ++ply) {
            game_.apply(state, move);
            line_.enter(state, ply);
            deepest_ = std::max(deepest_, ply);
            const Moves<G> moves = legal_moves(game_, state);
            if (moves.empty() || line_.drawn(state, ply)) {
                return reward_of(game_.outcome(state));
            }
            move = moves[0];
            if (moves.size() > 1 || ply >= longest_walk) {
                Node* const view = ply < longest_walk ? visit(state, moves) : nullptr;
                if (view == nullptr) {
                    return playout_.reward(state, line_.moves_left(ply), random_);
                }
                path_.push_back(&select(*view));
                move = path_.back()->move;
            }
        }
    }

    /// Counts a visit to the mover's view, and gives its node if that has children to choose from.
    Node* visit(const State& state, const Moves<G>& moves) {
        const Move key{view_hash(state)};
        Node* const view = index_.find(key);
        if (view == nullptr) {
            if (!tree_.full() && index_.make_room()) {
                index_.add(tree_.add_root(key));
            }
            return nullptr;
        }
        view->visits = std::min(view->visits + 1, most_visits);
        if (view->child_count == 0 && !tree_.full() &&
            (!playout_.by_policy() || view->visits > visits_left_to_policy)) {
            expand(*view, state, moves);
        }
        return view->child_count > 0 ? view : nullptr;
    }

    std::uint64_t view_hash(const State& state) const {
        if constexpr (WithSecrets<G>) {
            return hash(game_, game_.observe(state, game_.to_move(state)));
        } else {
            return hash(game_, state);
        }
    }

    /// The first child is the policy's move, if there is a policy, and the rest are shuffled.
    void expand(Node& view, const State& state, const Moves<G>& list) {
        const std::span<const Move> moves(list.data(), list.size());
        tree_.expand(view, moves, game_.to_move(state));
        const std::span<Node> children = tree_.children(view);
        random_.shuffle(children);
        if (playout_.by_policy()) {
            const Move liked = dagor::playout_move(game_, state, moves, random_);
            const auto is_liked = [&](const Node& child) { return child.move == liked; };
            std::iter_swap(children.begin(),
                           std::find_if(children.begin(), children.end() - 1, is_liked));
        }
    }

    /// Each child once, and from then on the most promising.
    Node& select(const Node& view) {
        const std::span<Node> children = tree_.children(view);
        if (children.back().visits == 0) {
            return *std::find_if(children.begin(), children.end(),
                                 [](const Node& child) { return child.visits == 0; });
        }
        return tree_.most_promising(view, options_.exploration,
                                    playout_.by_policy() ? favour_for_policy : 0);
    }

    const Root<G>& root_;
    const G& game_;
    Line<G> line_;
    Playout<G, H> playout_;
    Budget& budget_;
    Tree& tree_;
    MctsOptions options_;
    Random random_;
    ViewIndex index_;
    std::vector<Node*> path_;
    int deepest_ = 0;
};

} // namespace dagor::search::detail
