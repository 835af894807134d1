// The tree that MCTS grows: its statistics, its choice of a child, and its proofs. It knows no
// rules. A reward is seat 0's: 1 for a win, 1/2 for a draw and 0 for a loss.
#pragma once

#include <dagor/core.hpp>
#include <dagor/random.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <new>
#include <span>
#include <tuple>
#include <utility>

namespace dagor::search {

namespace detail {

inline constexpr std::uint32_t most_visits = std::numeric_limits<std::uint32_t>::max() - 1;

template <class G, class H> class InformationSetWalk;

} // namespace detail

/// A game that was cut short counts as a draw.
constexpr double reward_of(Outcome outcome) {
    constexpr std::array<double, 4> rewards{0.5, 1, 0, 0.5};
    return rewards[static_cast<int>(outcome) + 1];
}

/// A move, and the position after it. It is half a cache line.
struct Node {
    Move move;
    double mean; ///< The mean reward, turned to be the mover's.
    float doubt; ///< 1 / sqrt(visits), kept so that choosing a child takes no square root.
    std::uint32_t visits;
    std::uint32_t first_child;
    std::uint16_t child_count : 15; ///< 0 until the node is expanded.
    std::uint16_t can_draw : 1;     ///< A child is a proved draw.
    std::uint8_t mover;
    std::int8_t ending; ///< An Outcome.

    /// How the game ends from here with best play, or Ongoing while that is unknown.
    Outcome proof() const { return static_cast<Outcome>(ending); }
    bool proved() const { return proof() != Outcome::Ongoing; }
    bool won() const { return proof() == win_for(mover); }
    bool lost() const { return proof() == win_for(other(mover)); }

    /// What the move is worth to its mover, as a reward.
    double worth() const { return proved() ? own(reward_of(proof())) : mean; }

    void prove(Outcome outcome) {
        ending = static_cast<std::int8_t>(outcome);
        mean =
            std::numeric_limits<double>::lowest(); // Never chosen again: nothing is left to learn.
    }

    void record(double reward) {
        doubt = 1 / std::sqrt(static_cast<float>(++visits));
        mean += proved() ? 0 : (own(reward) - mean) * (doubt * doubt);
    }

    double own(double reward) const { return std::abs(mover - reward); }
};

/// One block of nodes, which is reserved once and touched only as far as it is used.
class Tree {
public:
    explicit Tree(std::size_t most_mib)
        : capacity_(std::clamp<std::size_t>(most_mib, 1, 65536) * nodes_per_mib) {}

    /// Leaves a root that has had its first visit.
    void reset() {
        if (!nodes_) {
            reserve();
        }
        size_ = 0;
        add_root(Move{0});
    }

    Node& root() { return nodes_[0]; }
    bool full() const { return capacity_ - size_ <= DAGOR_MAX_MOVES; }

    std::span<Node> children(const Node& node) {
        return {&nodes_[node.first_child], node.child_count};
    }

    /// The tree is not full, and the node has had one visit.
    void expand(Node& node, std::span<const Move> moves, Seat mover) {
        node.first_child = static_cast<std::uint32_t>(size_);
        node.child_count = static_cast<std::uint16_t>(moves.size());
        for (const Move move : moves) {
            nodes_[size_++] = leaf(move, mover);
        }
    }

    /// Each child once, in a random order, and from then on by the UCB1 rule.
    Node& select(const Node& node, double exploration, Random& random) {
        const std::span<Node> options = children(node);
        if (const std::size_t tried = node.visits - 1; tried < options.size()) {
            const std::size_t next = tried + random.below(options.size() - tried);
            std::swap(options[tried].move, options[next].move);
            return options[tried];
        }
        return most_promising(node, exploration, 0);
    }

    /// Records a simulation along its path from the root, and passes a proof up as far as it holds.
    void back_up(std::span<Node* const> path, double reward) {
        for (std::size_t ply = path.size() - 1; ply > 0; --ply) {
            Node& node = *path[ply];
            Node& parent = *path[ply - 1];
            node.record(reward);
            if (node.proved()) {
                pass_proof(node, parent);
            }
            if (parent.proved()) {
                reward = reward_of(parent.proof());
            } else if (parent.can_draw && node.worth() < draw) {
                reward = draw; // The mover would take the draw instead.
            }
        }
        root().record(reward);
    }

    /// A proved win; else the most visited of the moves that are not lost, unless a proved draw is
    /// worth more; else the loss that took the longest to prove.
    const Node& best_child() {
        const auto merit = [](const Node& node) {
            return std::tuple(node.won(), !node.proved(), node.visits, node.mean);
        };
        const std::span<Node> options = children(root());
        const Node& best = *std::max_element(
            options.begin(), options.end(),
            [&](const Node& left, const Node& right) { return merit(left) < merit(right); });
        if (root().can_draw && best.worth() < draw) {
            return *std::find_if(options.begin(), options.end(),
                                 [](const Node& node) { return node.proof() == Outcome::Draw; });
        }
        return best;
    }

private:
    template <class G, class H> friend class detail::InformationSetWalk;

    static constexpr std::size_t nodes_per_mib = 1024 * 1024 / sizeof(Node);
    static constexpr double draw = reward_of(Outcome::Draw);

    /// A node that is nobody's child, and has had its first visit. The tree is not full.
    Node& add_root(Move label) {
        Node& node = nodes_[size_++] = leaf(label, 0);
        node.visits = 1;
        return node;
    }

    /// By the UCB1 rule, among children that have all been visited. The first child's weight for
    /// exploring is larger by `favour`.
    Node& most_promising(const Node& node, double exploration, double favour) {
        const std::span<Node> options = children(node);
        const double weight = exploration * std::sqrt(rough_log(node.visits));
        std::size_t best = 0;
        double best_bound = options[0].mean + (weight + favour) * options[0].doubt;
        for (std::size_t index = 1; index < options.size(); ++index) {
            const double bound = options[index].mean + weight * options[index].doubt;
            best = bound > best_bound ? index : best;
            best_bound = std::max(bound, best_bound);
        }
        return options[best];
    }

    /// Under a limit on memory, a smaller tree is better than none.
    void reserve() {
        try {
            nodes_.reset(new Node[capacity_]); // NOLINT(*-make-unique): that would touch it all
        } catch (const std::bad_alloc&) {
            capacity_ /= 2;
            if (capacity_ < nodes_per_mib) {
                throw;
            }
            reserve();
        }
    }

    static Node leaf(Move move, Seat mover) {
        return {move, draw, 1, 0, 0, 0, 0, static_cast<std::uint8_t>(mover), DAGOR_ONGOING};
    }

    /// The natural logarithm to within 0.06, read off a float's bits. Unlike std::log it is the
    /// same on every platform, and takes two cycles.
    static float rough_log(std::uint32_t count) {
        const auto bits = std::bit_cast<std::int32_t>(static_cast<float>(count));
        return static_cast<float>(bits - std::bit_cast<std::int32_t>(1.0F)) * (0.693147F / 0x1p23F);
    }

    /// One winning move proves its parent. Short of that, it takes a proof of every move.
    void pass_proof(const Node& child, Node& parent) {
        if (child.proof() == Outcome::Draw) {
            parent.can_draw = 1;
        }
        const std::span<Node> options = children(parent);
        if (child.won()) {
            parent.prove(child.proof());
        } else if (std::all_of(options.begin(), options.end(),
                               [](const Node& node) { return node.proved(); })) {
            parent.prove(parent.can_draw ? Outcome::Draw : child.proof());
        }
    }

    std::size_t capacity_;
    std::size_t size_ = 0;
    std::unique_ptr<Node[]> nodes_;
};

} // namespace dagor::search
