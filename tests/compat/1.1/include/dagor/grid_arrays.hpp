// Arrays for games on a grid: a stack of planes, each with a number for every cell.
#pragma once

#include <dagor/arrays.hpp>
#include <dagor/grid.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

namespace dagor {

/// A cell's place in reading order, which is also the index of a move to it.
constexpr std::size_t cell_index(Grid grid, Cell cell) {
    const int place = cell.row * grid.columns + cell.column;
    return static_cast<std::size_t>(place);
}

/// For a game in which a move is the cell that it goes to.
constexpr ArrayShape grid_shape(Grid grid, std::uint32_t planes) {
    const auto rows = static_cast<std::uint32_t>(grid.rows);
    const auto columns = static_cast<std::uint32_t>(grid.columns);
    return {{planes, rows, columns}, rows * columns};
}

/// Writes the planes of an array that arrives zeroed, one after another.
class PlaneWriter {
public:
    PlaneWriter(Grid grid, std::span<std::int8_t> array) : grid_(grid), rest_(array) {}

    /// A plane with 1 on these cells.
    void add_cells(Bitboard cells) {
        const std::span<std::int8_t> plane = next();
        cells.for_each([&](int cell) { plane[cell_index(grid_, Cell::numbered(cell))] = 1; });
    }

    /// A plane with 1 on each cell for which `holds(cell)` is true.
    template <class Predicate> void add_where(const Predicate& holds) {
        const std::span<std::int8_t> plane = next();
        for (int row = 0; row < grid_.rows; ++row) {
            for (int column = 0; column < grid_.columns; ++column) {
                plane[cell_index(grid_, {row, column})] = holds(Cell{row, column}) ? 1 : 0;
            }
        }
    }

    /// A plane with this number on every cell.
    void add_constant(int value) { std::ranges::fill(next(), static_cast<std::int8_t>(value)); }

    /// A plane of zeros, for the caller to fill.
    std::span<std::int8_t> next() {
        const std::span<std::int8_t> plane = rest_.first(static_cast<std::size_t>(grid_.count()));
        rest_ = rest_.subspan(plane.size());
        return plane;
    }

private:
    Grid grid_;
    std::span<std::int8_t> rest_;
};

} // namespace dagor
