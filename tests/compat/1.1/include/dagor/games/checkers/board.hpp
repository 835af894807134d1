// The dark squares as bits, and moves as numbers.
//
// Both boards share one layout, the small one in the top left corner of the large one. A bit is
// skipped after every second row, so a step along a diagonal is always a shift by 5 or 6, and a
// step off the board never lands on it:
//
//        0   1   2   3   4
//      5   6   7   8   9  (10)
//       11  12  13  14  15
//     16  17  18  19  20  (21)    and so on, to 53
#pragma once

#include <dagor/grid.hpp>

#include <array>
#include <bit>
#include <cstdint>

namespace dagor::checkers {

/// The place of a dark square's bit. It is not the number that notation gives the square.
using Square = int;

/// A set of squares.
using Squares = std::uint64_t;

constexpr Squares only(Square square) { return Squares{1} << square; }
constexpr Square lowest(Squares squares) { return std::countr_zero(squares); }
constexpr Squares without_lowest(Squares squares) { return squares & (squares - 1); }

/// Calls `visit` with each square of a set, lowest first.
template <class Visit> constexpr void for_each(Squares squares, Visit&& visit) {
    for (; squares != 0; squares = without_lowest(squares)) {
        visit(lowest(squares));
    }
}

/// What a step along each diagonal adds to a square: up and left, up and right, and so on.
inline constexpr std::array<int, 4> directions{-6, -5, 5, 6};

/// Moves every square of a set. What leaves the board falls on bits that are no square.
constexpr Squares step(Squares squares, int direction) { return std::rotl(squares, direction); }

/// One of the two directions at right angles to this one. The other is its negative.
constexpr int across(int direction) { return direction == 5 || direction == -5 ? 6 : 5; }

constexpr bool is_dark(Cell cell) { return (cell.row + cell.column) % 2 == 1; }

/// `cell` must be dark.
constexpr Square square_at(Cell cell) { return (cell.row * 11 + cell.column) / 2; }
constexpr Cell cell_at(Square square) { return {(square * 2 + 1) / 11, (square * 2 + 1) % 11}; }

/// The dark squares from one corner to another, both included.
constexpr Squares block(Cell top_left, Cell bottom_right) {
    Squares squares = 0;
    for (int row = top_left.row; row <= bottom_right.row; ++row) {
        for (int column = top_left.column; column <= bottom_right.column; ++column) {
            squares |= is_dark({row, column}) ? only(square_at({row, column})) : 0;
        }
    }
    return squares;
}

/// Notation numbers the dark squares of a board with `size` rows from 1, in reading order.
constexpr int number_of(Square square, int size) {
    const Cell cell = cell_at(square);
    return (cell.row * size + cell.column) / 2 + 1;
}

constexpr Square square_numbered(int number, int size) {
    const int row = (number - 1) / (size / 2);
    return square_at({row, (number - 1) % (size / 2) * 2 + 1 - row % 2});
}

// A move has its start in bits 0 to 5, its end in bits 8 to 13, and its victims in bits 16 to 57.
// They fit because nothing on the edge can be jumped. The other bits are reserved, and zero.

constexpr Move make_move(Square from, Square to, Squares victims = 0) {
    return Move{static_cast<std::uint64_t>(from | to << 8) | victims << 10};
}

constexpr Square start_of(Move move) { return static_cast<Square>(move.value & 63U); }
constexpr Square end_of(Move move) { return static_cast<Square>(move.value >> 8 & 63U); }
constexpr Squares victims_of(Move move) { return move.value >> 16 << 6; }

} // namespace dagor::checkers
