// Positions as arrays and moves as indices, for machine learning. A game's class has all three of
// these members, or none; abi/arrays.h has their contracts.
//
//     ArrayShape array_shape() const;
//     void write_array(const State& view, Seat seat, std::span<std::int8_t> array) const;
//     std::size_t move_index(const State& view, Move move) const;
#pragma once

#include <dagor/abi/arrays.h>

#include <cstddef>
#include <cstdint>

namespace dagor {

/// As in `{{planes, rows, columns}, actions}`, or `{{length}, actions}`.
using ArrayShape = dagor_array_shape;

/// How many numbers an array of this shape holds.
constexpr std::size_t array_size(const ArrayShape& shape) {
    std::size_t size = 1;
    for (const std::uint32_t length : shape.lengths) {
        size *= length > 0 ? length : 1;
    }
    return size;
}

} // namespace dagor
