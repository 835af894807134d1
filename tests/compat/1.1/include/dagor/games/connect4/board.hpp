// A Connect Four board as 64 bits. Each column takes one bit for each row, from the bottom up, and
// a spare one that is always 0, so that no line runs from one column's top into the next column:
//
//     .  .  .  .  .  .  .
//     5 12 19 26 33 40 47
//     ...
//     0  7 14 21 28 35 42
#pragma once

#include <dagor/grid.hpp>

#include <array>
#include <bit>
#include <cstdint>

namespace dagor::connect4 {

/// A set of cells.
using Bits = std::uint64_t;

class Board {
public:
    static constexpr int min_side = 4;
    static constexpr int max_rows = 8;
    static constexpr int max_columns = 9;

    static constexpr bool fits(Grid grid) {
        return grid.rows >= min_side && grid.rows <= max_rows && grid.columns >= min_side &&
               grid.columns <= max_columns && (grid.rows + 1) * grid.columns <= 64;
    }

    /// The size has to fit.
    constexpr explicit Board(Grid grid) : grid_(grid) {
        for (int index = 0; index < grid.columns; ++index) {
            bottom_ |= Bits{1} << index * stride();
            cells_ |= column(index);
        }
        for (int height = 0; height < grid.rows; height += 2) {
            odd_rows_ |= bottom_ << height;
        }
    }

    constexpr Grid grid() const { return grid_; }

    /// From a cell's bit to that of the cell on its right.
    constexpr int stride() const { return grid_.rows + 1; }

    /// Up, right, and the two diagonals.
    constexpr std::array<int, 4> steps() const { return {1, stride(), stride() - 1, stride() + 1}; }

    constexpr Bits cells() const { return cells_; }
    constexpr Bits bottom() const { return bottom_; }

    /// The first, third and fifth rows from the bottom, and so on.
    constexpr Bits odd_rows() const { return odd_rows_; }

    constexpr Bits column(int index) const {
        return ((Bits{1} << grid_.rows) - 1) << index * stride();
    }

    /// Rows count from the top, as in every Cell.
    constexpr Bits bit(Cell cell) const {
        return Bits{1} << (cell.column * stride() + grid_.rows - 1 - cell.row);
    }

    /// Where a disc would come to rest, in each column that is not full.
    constexpr Bits landings(Bits taken) const { return (taken + bottom_) & cells_; }

    /// The first cell of each four in a row that these cells hold, along one of steps().
    static constexpr Bits fours(Bits cells, int step) {
        const Bits pairs = cells & cells >> step;
        return pairs & pairs >> 2 * step;
    }

    constexpr bool has_line(Bits discs) const {
        return (fours(discs, 1) | fours(discs, stride()) | fours(discs, stride() - 1) |
                fours(discs, stride() + 1)) != 0;
    }

    /// The empty cells on which one more of these discs would make a line.
    constexpr Bits threats(Bits discs, Bits taken) const {
        const auto along = [&](int step) {
            const Bits two_before = discs << step & discs << 2 * step;
            const Bits two_after = discs >> step & discs >> 2 * step;
            return (two_before & (discs << 3 * step | discs >> step)) |
                   (two_after & (discs >> 3 * step | discs << step));
        };
        const Bits on_top = discs << 1 & discs << 2 & discs << 3;
        return (on_top | along(stride()) | along(stride() - 1) | along(stride() + 1)) & cells_ &
               ~taken;
    }

private:
    Grid grid_;
    Bits bottom_ = 0;
    Bits cells_ = 0;
    Bits odd_rows_ = 0;
};

} // namespace dagor::connect4
