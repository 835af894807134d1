// Move ordering that knows nothing of the game: what refuted other lines is tried first.
#pragma once

#include <dagor/rules.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace dagor::search {

/// How often each move has cut a search short, by seat. Moves that share a slot share a count.
class History {
public:
    static constexpr std::uint32_t most = 1U << 30;

    std::uint32_t of(Seat seat, Move move) const { return counts_[slot(seat, move)]; }

    void credit(Seat seat, Move move, int depth) {
        std::uint32_t& count = counts_[slot(seat, move)];
        count = std::min(count + static_cast<std::uint32_t>(depth * depth), most);
    }

private:
    static constexpr unsigned bits = 9;

    static std::size_t slot(Seat seat, Move move) {
        return (move.value * 0x9E3779B97F4A7C15U >> (64 - bits)) * 2 + seat;
    }

    std::array<std::uint32_t, std::size_t{2} << bits> counts_{};
};

/// The moves of one node, handed out best first. Most nodes need only one, so none are sorted.
template <Rules G> class MovePicker {
public:
    /// Takes what `generate` adds to a sink, in that order, and counts it.
    template <class Generate> std::size_t fill(Generate&& generate) {
        MoveSink sink(moves_.data());
        generate(sink);
        size_ = sink.size();
        std::fill_n(ranks_.begin(), size_, 0);
        return size_;
    }

    /// First the best move of an earlier search, then the last refutation at this ply.
    void rank(std::optional<Move> hint, const History& history, Seat seat) {
        for (std::size_t index = 0; index < size_; ++index) {
            const Move move = moves_[index];
            const std::uint32_t rank = move == killer_ ? History::most + 1 : history.of(seat, move);
            ranks_[index] = move == hint ? History::most + 2 : rank;
        }
    }

    std::size_t size() const { return size_; }

    /// Ask for each place in turn, from 0.
    Move pick(std::size_t place) {
        std::size_t best = place;
        for (std::size_t index = place + 1; index < size_; ++index) {
            best = ranks_[index] > ranks_[best] ? index : best;
        }
        ranks_[best] = ranks_[place];
        return std::exchange(moves_[best], moves_[place]);
    }

    void refuted_by(Move move) { killer_ = move; }

private:
    std::size_t size_ = 0;
    std::optional<Move> killer_;
    std::array<Move, G::max_moves> moves_;
    std::array<std::uint32_t, G::max_moves> ranks_;
};

} // namespace dagor::search
