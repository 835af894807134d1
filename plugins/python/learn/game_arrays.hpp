// A game's arrays extension, called with whole states.
#pragma once

#include <dagor/any_game.hpp>
#include <dagor/arrays.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>

namespace dagor::learn {

class GameArrays {
public:
    /// Throws a Refusal for a game without the extension.
    explicit GameArrays(const AnyGame& game)
        : game_(game), table_(game.extension<dagor_arrays_ext>(DAGOR_EXT_ARRAYS)) {
        if (table_ == nullptr) {
            throw Refusal("the game " + std::string(game.name()) +
                          " has no arrays; its author can add array_shape, write_array and "
                          "move_index, as <dagor/arrays.hpp> describes");
        }
        table_->shape(game.bytes(), &shape_);
    }

    const AnyGame& game() const { return game_; }
    const ArrayShape& shape() const { return shape_; }
    std::size_t size() const { return array_size(shape_); }
    std::size_t actions() const { return shape_.actions; }

    /// The seat's view, which lasts until the next call. Without secrets, nothing is copied.
    const AnyState& view_of(const AnyState& state, Seat seat) {
        if (!game_.has_secrets()) {
            return state;
        }
        game_.table().observe(game_.bytes(), state.data(), seat, view_.data());
        return view_;
    }

    /// Writes size() numbers.
    void write(const AnyState& view, Seat seat, std::int8_t* array) const {
        std::fill_n(array, size(), std::int8_t{0});
        table_->write_array(game_.bytes(), view.data(), seat, array);
    }

    /// Writes an index for each of the moves, which are legal in the view of the seat to move.
    void index(const AnyState& view, std::span<const Move> moves, std::uint32_t* indices) const {
        table_->index_moves(game_.bytes(), view.data(), detail::as_numbers(moves.data()),
                            static_cast<std::uint32_t>(moves.size()), indices);
        if (std::any_of(indices, indices + moves.size(),
                        [&](std::uint32_t index) { return index >= actions(); })) {
            throw std::runtime_error("the game gives a move an index that is too high; try it with "
                                     "`dagor-host check`");
        }
    }

    /// Writes actions() numbers: 1 at each of the indices, and 0 elsewhere.
    void write_mask(std::span<const std::uint32_t> indices, std::int8_t* mask) const {
        std::fill_n(mask, actions(), std::int8_t{0});
        for (const std::uint32_t index : indices) {
            mask[index] = 1;
        }
    }

private:
    AnyGame game_;
    const dagor_arrays_ext* table_;
    ArrayShape shape_{};
    AnyState view_{game_.table().state_size};
};

/// 1 for the seat's win, -1 for its loss, and otherwise 0.
constexpr int result_for(Seat seat, Outcome outcome) {
    return (outcome == win_for(seat) ? 1 : 0) - (outcome == win_for(other(seat)) ? 1 : 0);
}

} // namespace dagor::learn
