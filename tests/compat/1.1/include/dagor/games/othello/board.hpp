// An Othello board as 64 bits: the cell in a row and a column is bit 8 * row + column, so a1 is
// bit 0 and h8 is bit 63. A smaller board is the top left part of this one.
#pragma once

#include <dagor/grid.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace dagor::othello {

/// A set of cells.
using Bits = std::uint64_t;

inline constexpr int max_side = 8;
inline constexpr Bits left_column = 0x0101010101010101;
inline constexpr Bits right_column = left_column << 7;

constexpr int square_of(Cell cell) { return max_side * cell.row + cell.column; }
constexpr Cell cell_at(int square) { return {square / max_side, square % max_side}; }
constexpr Bits bit(int square) { return Bits{1} << square; }
constexpr Bits bit(Cell cell) { return bit(square_of(cell)); }

/// The cells of a board with so many rows and columns.
constexpr Bits cells_of(int side) {
    return (left_column * (bit(side) - 1)) >> max_side * (max_side - side);
}

/// Those that are on no edge.
constexpr Bits inner_cells_of(int side) { return cells_of(side - 2) << square_of({1, 1}); }

constexpr Bits corners_of(int side) {
    const Bits top = bit(0) | bit(side - 1);
    return top | top << max_side * (side - 1);
}

/// The cells that touch any of these, on the largest board.
constexpr Bits around(Bits cells) {
    const Bits beside = (cells & ~right_column) << 1 | (cells & ~left_column) >> 1;
    const Bits wide = cells | beside;
    return beside | wide << 8 | wide >> 8;
}

/// The cells of `empty` on which `own` can place a disc.
constexpr Bits placements(Bits own, Bits others, Bits empty) {
    const auto along = [&](int step, Bits between) {
        const Bits pairs = between & between << step;
        Bits up = between & own << step;
        Bits down = between & own >> step;
        up |= between & up << step;
        down |= between & down >> step;
        for (int round = 0; round < 2; ++round) { // A run is at most six discs long.
            up |= pairs & up << 2 * step;
            down |= pairs >> step & down >> 2 * step;
        }
        return up << step | down >> step;
    };
    const Bits inner = others & ~(left_column | right_column);
    return (along(1, inner) | along(7, inner) | along(8, others) | along(9, inner)) & empty;
}

namespace detail {

/// For each square, the cells in each direction: the four toward higher bits, then their opposites.
constexpr std::array<std::array<Bits, 8>, 64> make_rays() {
    constexpr std::array<Cell, 4> steps{{{0, 1}, {1, -1}, {1, 0}, {1, 1}}};
    std::array<std::array<Bits, 8>, 64> rays{};
    for (int square = 0; square < 64; ++square) {
        for (std::size_t way = 0; way < 8; ++way) {
            const Cell from = cell_at(square);
            const int sign = way < 4 ? 1 : -1;
            for (int far = sign;; far += sign) {
                const Cell cell{from.row + far * steps[way % 4].row,
                                from.column + far * steps[way % 4].column};
                if (!Grid{max_side, max_side}.contains(cell)) {
                    break;
                }
                rays[square][way] |= bit(cell);
            }
        }
    }
    return rays;
}

inline constexpr std::array<std::array<Bits, 8>, 64> rays = make_rays();

} // namespace detail

/// The discs that turn over when `own` places one on an empty square. Along each ray, the nearest
/// cell that is not the opponent's has to be the mover's.
constexpr Bits flips(Bits own, Bits others, int square) {
    Bits turned = 0;
    for (std::size_t way = 0; way < 4; ++way) {
        const Bits up = detail::rays[square][way];
        const Bits up_stops = up & ~others;
        const Bits up_end = up_stops & (0 - up_stops) & own;
        turned |= (up_end - (up_end != 0 ? 1 : 0)) & up;

        const Bits down = detail::rays[square][way + 4];
        const Bits down_stops = down & ~others;
        const Bits down_end = bit(63 - std::countl_zero(down_stops | 1)) & down & own;
        turned |= (0 - 2 * down_end) & down;
    }
    return turned;
}

/// The lead of `own` when the game is over: the empty cells go to the winner.
constexpr int final_margin(Bits own, Bits others, Bits empty) {
    const int lead = std::popcount(own) - std::popcount(others);
    return lead == 0 ? 0 : lead + (lead > 0 ? 1 : -1) * std::popcount(empty);
}

} // namespace dagor::othello
