// Sets of cells on a board whose edges wrap round.
#pragma once

#include <dagor/grid.hpp>

#include <array>
#include <cstddef>

namespace dagor::orugas {

/// The empty cells that each of two heads can reach first. The first head moves first.
struct Territories {
    std::array<Bitboard, 2> cells{};
    std::array<int, 2> depths{}; ///< Moves to the furthest, which the other head cannot prevent.
};

class Torus {
public:
    constexpr explicit Torus(Grid grid)
        : grid_(grid), across_(grid.columns - 1), down_(row * (grid.rows - 1)),
          right_(left << across_), bottom_(top << down_) {}

    constexpr Grid grid() const { return grid_; }

    /// These cells, moved one step in each of the four directions.
    constexpr std::array<Bitboard, 4> steps(Bitboard cells) const {
        return {(cells & ~right_) << 1 | (cells & right_) >> across_,
                (cells & ~left) >> 1 | (cells & left) << across_,
                (cells & ~bottom_) << row | cells >> down_, cells >> row | (cells & top) << down_};
    }

    /// The cells next to any of these.
    constexpr Bitboard spread(Bitboard cells) const {
        const auto [first, second, third, fourth] = steps(cells);
        return first | second | third | fourth;
    }

    /// The cells next to two or more of these.
    constexpr Bitboard between(Bitboard cells) const {
        const auto [first, second, third, fourth] = steps(cells);
        return (first & second) | (third & fourth) | ((first | second) & (third | fourth));
    }

    /// The pairs of neighbours among these.
    constexpr int edges(Bitboard cells) const {
        const std::array<Bitboard, 4> moved = steps(cells);
        return (cells & moved[0]).count() + (cells & moved[2]).count();
    }

    /// For heads that have these cells around them.
    constexpr Territories territories(std::array<Bitboard, 2> around, Bitboard open) const {
        Territories found;
        const auto claim = [&](std::size_t side, Bitboard reached) {
            const Bitboard front = reached & open;
            open = open & ~front;
            found.cells[side] = found.cells[side] | front;
            found.depths[side] += front.empty() ? 0 : 1;
            return front;
        };
        Bitboard first = claim(0, around[0]);
        Bitboard second = claim(1, around[1]);
        while (!(first | second).empty()) {
            first = claim(0, spread(first));
            second = claim(1, spread(second));
        }
        return found;
    }

    /// Where a cell goes in the half turn of the board that swaps `one` and `other`.
    constexpr Cell turned(Cell cell, Cell one, Cell other) const {
        const auto wrapped = [](int place, int size) {
            return place + (place < 0 ? size : 0) - (place >= size ? size : 0);
        };
        return {wrapped(one.row + other.row - cell.row, grid_.rows),
                wrapped(one.column + other.column - cell.column, grid_.columns)};
    }

private:
    static constexpr unsigned row = Grid::max_side;
    static constexpr Bitboard left = Grid{Grid::max_side, 1}.cells();
    static constexpr Bitboard top = Grid{1, Grid::max_side}.cells();

    Grid grid_;
    unsigned across_;
    unsigned down_;
    Bitboard right_;
    Bitboard bottom_;
};

} // namespace dagor::orugas
