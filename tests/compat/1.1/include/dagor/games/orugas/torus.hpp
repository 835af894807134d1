// Sets of cells on a board whose edges wrap round.
#pragma once

#include <dagor/grid.hpp>

#include <array>
#include <cstddef>

namespace dagor::orugas {

/// The empty cells that each of two heads can reach first. The first head moves first.
template <class Set> struct TerritoriesOf {
    std::array<Set, 2> cells{};
    std::array<int, 2> depths{}; ///< Moves to the furthest, which the other head cannot prevent.
};

/// `Set` is Bitboard, or SmallSet on a board that fits in one.
template <class Set> class TorusOf {
public:
    constexpr explicit TorusOf(Grid grid)
        : grid_(grid), across_(grid.columns - 1), down_(row * (grid.rows - 1)),
          right_(left << across_), bottom_(top << down_) {}

    constexpr Grid grid() const { return grid_; }

    /// These cells, moved one step in each of the four directions.
    constexpr std::array<Set, 4> steps(Set cells) const {
        return {(cells & ~right_) << 1 | (cells & right_) >> across_,
                (cells & ~left) >> 1 | (cells & left) << across_,
                (cells & ~bottom_) << row | cells >> down_, cells >> row | (cells & top) << down_};
    }

    /// The cells next to any of these.
    constexpr Set spread(Set cells) const {
        const auto [first, second, third, fourth] = steps(cells);
        return first | second | third | fourth;
    }

    /// The cells next to two or more of these.
    constexpr Set between(Set cells) const {
        const auto [first, second, third, fourth] = steps(cells);
        return (first & second) | (third & fourth) | ((first | second) & (third | fourth));
    }

    /// The pairs of neighbours among these.
    constexpr int edges(Set cells) const {
        const std::array<Set, 4> moved = steps(cells);
        return (cells & moved[0]).count() + (cells & moved[2]).count();
    }

    /// For heads that have these cells around them.
    constexpr TerritoriesOf<Set> territories(std::array<Set, 2> around, Set open) const {
        TerritoriesOf<Set> found;
        const auto claim = [&](std::size_t side, Set reached) {
            const Set front = reached & open;
            open = open & ~front;
            found.cells[side] = found.cells[side] | front;
            found.depths[side] += front.empty() ? 0 : 1;
            return front;
        };
        Set first = claim(0, around[0]);
        Set second = claim(1, around[1]);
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

    /// These cells, as they lie when the board is slid round until `origin` is at the top left.
    constexpr Set seen_from(Cell origin, Set cells) const {
        if (origin.column > 0) {
            const Set first = cells & first_columns[origin.column];
            cells = (cells & ~first) >> origin.column | first << (grid_.columns - origin.column);
        }
        if (origin.row > 0) {
            const Set rest = cells >> row * origin.row;
            cells = rest | (cells & ~(rest << row * origin.row)) << row * (grid_.rows - origin.row);
        }
        return cells;
    }

    /// Their mirror images in the top row, and in the left column.
    constexpr Set upside_down(Set cells) const { return reflected(cells, top, row, grid_.rows); }
    constexpr Set left_to_right(Set cells) const {
        return reflected(cells, left, 1, grid_.columns);
    }

private:
    static constexpr Set reflected(Set cells, Set line, unsigned step, unsigned lines) {
        Set image = cells & line;
        for (unsigned index = 1; index < lines; ++index) {
            image = image | (cells >> step * index & line) << step * (lines - index);
        }
        return image;
    }

    static constexpr unsigned row = Grid::max_side;
    static constexpr Set left = Set(Grid{Grid::max_side, 1}.cells());
    static constexpr Set top = Set(Grid{1, Grid::max_side}.cells());
    static constexpr std::array<Set, Grid::max_side> first_columns = [] {
        std::array<Set, Grid::max_side> sets{};
        for (int count = 0; count < Grid::max_side; ++count) {
            sets[count] = Set(Grid{Grid::max_side, count}.cells());
        }
        return sets;
    }();

    Grid grid_;
    unsigned across_;
    unsigned down_;
    Set right_;
    Set bottom_;
};

using Territories = TerritoriesOf<Bitboard>;
using Torus = TorusOf<Bitboard>;

} // namespace dagor::orugas
