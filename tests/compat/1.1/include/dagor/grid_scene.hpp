// Scenes of games on a grid, in which a move is the cell that it goes to.
#pragma once

#include <dagor/grid_text.hpp>
#include <dagor/scene.hpp>

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

namespace dagor {

constexpr Box box_of(Cell cell) { return Box::at(cell.column, cell.row); }

inline Item figure(const char* outline, Tone tone, Box box = {}) {
    return {.kind = ItemKind::Figure, .tone = tone, .box = box, .detail = outline};
}

/// Begins a board that has room for the cells, and names its rows and columns.
inline void show_coordinates(Canvas& canvas, Grid grid, Coordinates coordinates) {
    const double size = 0.14 + 0.02 * std::max(grid.rows, grid.columns); // Of the names.
    const double margin = 0.2 + 1.2 * size;
    canvas.board({-margin, -margin, grid.columns + 2 * margin, grid.rows + 2 * margin});
    const auto name = [&](const std::string& text, double x, double y) {
        if (!text.empty()) {
            canvas.add(
                {.stress = Stress::Faint, .box = Box{x - 0.5, y - 0.5}.scaled(size), .text = text});
        }
    };
    for (int row = 0; row < grid.rows; ++row) {
        name(detail::row_name(coordinates, row), 0.6 * size - margin, row + 0.5);
    }
    for (int column = 0; column < grid.columns; ++column) {
        name(detail::column_name(coordinates, column), column + 0.5, 0.6 * size - margin);
    }
}

/// Begins a board of cells with their row and column numbers, and stresses the last move's cell.
/// A click on a cell makes the move to it.
template <class State>
void show_grid(Canvas& canvas, const Moment<State>& moment, Grid grid, bool chequered = false) {
    show_coordinates(canvas, grid, Coordinates::Digits);
    for (int place = 0; place < grid.count(); ++place) {
        const Cell cell = grid.nth(place);
        const bool is_last = !moment.history.empty() && cell_of(moment.history.back()) == cell;
        canvas.add(
            {.kind = ItemKind::Square,
             .tone = chequered && (cell.row + cell.column) % 2 == 1 ? Tone::Shaded : Tone::Plain,
             .stress = is_last ? Stress::Strong : Stress::None,
             .box = box_of(cell),
             .spot = format_cell(cell)});
    }
    for (const Move move : moment.moves) {
        canvas.bind(move, {format_cell(cell_of(move))});
    }
}

/// A whole scene of crosses and rings. It strikes through each three of one seat that lie a step
/// apart. `board` has rows(), columns() and owner(cell).
template <class State, class Board>
void show_marks(Canvas& canvas, const Moment<State>& moment, const Board& board, Seat crosses,
                std::initializer_list<Cell> steps) {
    const auto mark = [&](Seat seat, Box box) {
        return seat == crosses
                   ? figure("M16 2 50 36 84 2 98 16 64 50 98 84 84 98 50 64 16 98 2 84 36 50 2 16Z",
                            Tone::Red, box)
                   : figure("M2 50a48 48 0 0 0 96 0A48 48 0 0 0 2 50Z"
                            "M21 50a29 29 0 0 1 58 0A29 29 0 0 1 21 50Z",
                            Tone::Blue, box);
    };
    const Grid grid{board.rows(), board.columns()};
    canvas.key(mark(0, {}), mark(1, {}));
    show_grid(canvas, moment, grid);
    std::vector<Box> lines;
    for (int place = 0; place < grid.count(); ++place) {
        const Cell cell = grid.nth(place);
        const std::optional<Seat> seat = board.owner(cell);
        if (!seat) {
            continue;
        }
        canvas.add(mark(*seat, box_of(cell).scaled(0.62)));
        for (const Cell step : steps) {
            const Cell middle{cell.row + step.row, cell.column + step.column};
            const Cell end{middle.row + step.row, middle.column + step.column};
            if (grid.contains(end) && board.owner(middle) == seat && board.owner(end) == seat) {
                lines.push_back(box_of(cell).toward(box_of(end)).scaled(1.15));
            }
        }
    }
    for (const Box line : lines) {
        canvas.add({.kind = ItemKind::Line, .tone = Tone::Gold, .box = line, .weight = 0.1});
    }
}

} // namespace dagor
