// Retrograde analysis: list every position that can follow from one, then work back from the ends.
// What is never reached from an end is a draw, since neither side can force the game there.
#pragma once

#include <dagor/solve/guide.hpp>
#include <dagor/solve/meter.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <deque>
#include <new>
#include <optional>
#include <span>
#include <vector>

namespace dagor::solve::detail {

/// It knows the rules alone, and nothing of the referee's draws. Two states are one position if
/// their bytes are equal or, in a game whose states hold counters, their hashes.
template <Rules G> class Graph {
public:
    using State = typename G::State;

    Graph(const G& game, const State& root, std::size_t most_bytes)
        : game_(&game), root_(root), state_size_(state_size(game)), by_hash_(has_counters(game)),
          most_bytes_(most_bytes), index_(1024, none) {
        add(root);
    }

    bool starts_at(const State& state) const { return is(0, state, hash(*game_, state)); }

    /// Goes on from where it stopped, for as long as the meter allows. False once it cannot fit.
    bool work(Meter& meter) {
        try {
            while (expanded_ < nodes_.size() && !meter.paused()) {
                if (!has_room()) {
                    return false;
                }
                expand(meter);
            }
            for (; expanded_ == nodes_.size() && !decided_.empty() && meter.spend();
                 decided_.pop_front()) {
                tell_parents(nodes_[decided_.front()]);
            }
        } catch (const std::bad_alloc&) {
            return false;
        }
        return true;
    }

    bool solved() const { return expanded_ == nodes_.size() && decided_.empty(); }

    /// For the seat to move, if the graph is solved and holds the position.
    std::optional<Score> score(const State& state) const {
        const Id id = solved() ? index_[slot(state, hash(*game_, state))] : none;
        return id != none ? std::optional(nodes_[id].score) : std::nullopt;
    }

    std::size_t bytes() const {
        // Any node may stand in the queue, and a deque needs a little for itself.
        const std::size_t lists = nodes_.size() * (sizeof(Node) + state_size_ + sizeof(Id)) +
                                  edges_.size() * sizeof(Edge);
        return lists + lists / 16 + index_.size() * sizeof(Id);
    }

private:
    using Id = std::uint32_t;
    static constexpr Id none = ~Id{0};
    static constexpr std::size_t states_in_a_block = 256;

    struct Node {
        std::uint64_t hash;
        Id parents = none;       ///< The first of a chain of edges.
        Score score = 0;         ///< For `mover`. 0 until it is decided.
        std::uint16_t hopes = 0; ///< Its moves that are not yet known to lose.
        std::uint8_t mover = 0;
    };

    struct Edge {
        Id parent;
        Id next;
    };

    const std::byte* state_of(Id id) const {
        return states_[id / states_in_a_block].data() + id % states_in_a_block * state_size_;
    }

    bool is(Id id, const State& state, std::uint64_t hash) const {
        return nodes_[id].hash == hash &&
               (by_hash_ || std::memcmp(state_of(id), bytes_of(state).data(), state_size_) == 0);
    }

    /// Where the index has the position, or would put it.
    std::size_t slot(const State& state, std::uint64_t hash) const {
        std::size_t at = dagor_mix(hash) & (index_.size() - 1);
        while (index_[at] != none && !is(index_[at], state, hash)) {
            at = (at + 1) & (index_.size() - 1);
        }
        return at;
    }

    Id add(const State& state) {
        const std::uint64_t key = hash(*game_, state);
        Id& id = index_[slot(state, key)];
        if (id == none) {
            if (nodes_.size() % states_in_a_block == 0) {
                states_.emplace_back().reserve(states_in_a_block * state_size_);
            }
            const std::span<const std::byte> bytes = bytes_of(state);
            states_.back().insert(states_.back().end(), bytes.begin(), bytes.end());
            id = static_cast<Id>(nodes_.size());
            nodes_.push_back({key});
        }
        return id;
    }

    /// For the children of one more node. It widens the index if they need that.
    bool has_room() {
        const bool crowded = 2 * (nodes_.size() + G::max_moves) > index_.size();
        const std::size_t wider = crowded ? 2 * index_.size() : 0;
        if (bytes() + wider * sizeof(Id) > most_bytes_ || edges_.size() >= none - G::max_moves) {
            return false;
        }
        if (crowded) {
            index_.assign(wider, none);
            Id id = 0;
            for (const Node& node : nodes_) {
                std::size_t at = dagor_mix(node.hash) & (wider - 1);
                while (index_[at] != none) {
                    at = (at + 1) & (wider - 1);
                }
                index_[at] = id++;
            }
        }
        return true;
    }

    void expand(Meter& meter) {
        const auto id = static_cast<Id>(expanded_++);
        State state = root_;
        std::memcpy(const_cast<std::byte*>(bytes_of(state).data()), state_of(id), state_size_);
        const Moves<G> moves = legal_moves(*game_, state);
        Node& node = nodes_[id];
        node.hopes = static_cast<std::uint16_t>(moves.size());
        if (!moves.empty()) {
            node.mover = static_cast<std::uint8_t>(game_->to_move(state));
        } else if (const std::optional<Seat> winner = winner_of(game_->outcome(state))) {
            node.mover = static_cast<std::uint8_t>(*winner);
            node.score = win_in(0);
            decided_.push_back(id);
        }
        for (const Move move : moves) {
            meter.spend();
            Node& child = nodes_[add(after(*game_, state, move))];
            edges_.push_back({id, child.parents});
            child.parents = static_cast<Id>(edges_.size() - 1);
        }
    }

    /// Nodes come here nearest the end first. So a parent's first win is its fastest, and the last
    /// of its hopes its longest loss.
    void tell_parents(const Node& child) {
        const int plies = distance_of(child.score) + 1;
        const Seat winner = child.score > 0 ? child.mover : other(child.mover);
        for (Id edge = child.parents; edge != none; edge = edges_[edge].next) {
            Node& parent = nodes_[edges_[edge].parent];
            if (parent.score == 0 && (parent.mover == winner || --parent.hopes == 0)) {
                parent.score = parent.mover == winner ? win_in(plies) : loss_in(plies);
                decided_.push_back(edges_[edge].parent);
            }
        }
    }

    const G* game_;
    State root_;
    std::size_t state_size_;
    bool by_hash_;
    std::size_t most_bytes_;
    std::vector<Id> index_; ///< Open addressing, at most half full.
    std::deque<Node> nodes_;
    std::vector<std::vector<std::byte>> states_;
    std::deque<Edge> edges_;
    std::deque<Id> decided_; ///< Those whose parents have not been told.
    std::size_t expanded_ = 0;
};

} // namespace dagor::solve::detail
