// Helpers for games in which X and O put discs on a grid of any size. They read positions as people
// type them, find lines of discs, and make pictures and arrays.
//
// A `board` here is anything with rows(), columns() and owner(cell), such as a game's Accessors.
#pragma once

#include <dagor/grid_arrays.hpp>
#include <dagor/grid_scene.hpp>
#include <dagor/grid_text.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor {

/// A board that was read from a text such as `.X./.../.O. X`, in which X is seat 0.
///
/// Letters may be of either case, and `-` is an empty cell too. Rows may be parted by spaces or
/// line ends, and those of a square board by nothing. A `;` may follow, as in files of Othello
/// problems.
class DiscText {
public:
    /// The size that a text implies, or `preset` if there is no text.
    static Grid size_of(std::string_view text, Grid preset) {
        return trim(text).empty() ? preset : GridText(tidied(text)).grid();
    }

    /// Refuses a text that is not a board of this size.
    DiscText(std::string_view text, Grid grid) : grid_(grid) {
        const std::string tidy = tidied(text);
        const GridText rows(tidy);
        rows.require(grid, ".-XOxo");
        to_move_ = rows.to_move("XO");
        for (int place = 0; place < grid.count(); ++place) {
            symbols_ += lower(rows.symbol(grid.nth(place)));
        }
    }

    int rows() const { return grid_.rows; }
    int columns() const { return grid_.columns; }
    Seat to_move() const { return to_move_; }

    std::optional<Seat> owner(Cell cell) const {
        const std::size_t seat = std::string_view("xo").find(symbols_[cell_index(grid_, cell)]);
        return seat < 2 ? std::optional(static_cast<Seat>(seat)) : std::nullopt;
    }

private:
    /// In the form that GridText reads.
    static std::string tidied(std::string_view text) {
        std::string spaced(trim(text));
        if (spaced.ends_with(';')) {
            spaced.pop_back();
        }
        std::ranges::replace(spaced, '/', ' ');
        const std::vector<std::string_view> parts = words(spaced);
        if (parts.size() < 2 || parts.back().size() > 1) {
            throw Refusal("a position is its rows, parted by '/', a space and the side to move, "
                          "X or O");
        }
        std::size_t width = 1;
        while (width * width < parts[0].size()) {
            ++width;
        }
        const bool is_one_square = parts.size() == 2 && width * width == parts[0].size();
        std::string tidy;
        for (const std::string_view part : std::span(parts).first(parts.size() - 1)) {
            const std::size_t step = is_one_square ? width : part.size();
            for (std::size_t at = 0; at < part.size(); at += step) {
                tidy.append(tidy.empty() ? "" : "/").append(part.substr(at, step));
            }
        }
        return tidy.append(" ").append(parts.back());
    }

    Grid grid_;
    Seat to_move_ = 0;
    std::string symbols_;
};

/// Discs of one seat that stand side by side in a row, a column or a diagonal.
struct DiscLine {
    Seat seat = 0;
    Cell first;
    Cell last;
};

/// Each whole line of `length` discs or more.
template <class Board> std::vector<DiscLine> disc_lines(const Board& board, int length) {
    const Grid grid{board.rows(), board.columns()};
    std::vector<DiscLine> lines;
    for (int place = 0; place < grid.count(); ++place) {
        const Cell first = grid.nth(place);
        const std::optional<Seat> seat = board.owner(first);
        if (!seat) {
            continue;
        }
        for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{1, 1}, Cell{1, -1}}) {
            const auto at = [&](int steps) {
                return Cell{first.row + steps * step.row, first.column + steps * step.column};
            };
            const auto is_own = [&](int steps) {
                return grid.contains(at(steps)) && board.owner(at(steps)) == seat;
            };
            int count = 1;
            while (is_own(count)) {
                ++count;
            }
            if (count >= length && !is_own(-1)) {
                lines.push_back({*seat, first, at(count - 1)});
            }
        }
    }
    return lines;
}

/// For a game that a line of `length` wins. Only the side that moved last can have one.
inline void require_no_early_line(const DiscText& board, int length) {
    const std::vector<DiscLine> lines = disc_lines(board, length);
    const auto early = std::ranges::count(lines, board.to_move(), &DiscLine::seat);
    if (early == 0) {
        return;
    }
    const std::string line = "a line of " + std::to_string(length);
    throw Refusal(std::cmp_less(early, lines.size())
                      ? "both sides have " + line
                      : "the side to move has " + line + " already, so the game ended sooner");
}

/// Begins a board whose cells have names such as `d3`. Each is a spot of that name.
inline void show_named_cells(Canvas& canvas, Grid grid, Tone tone) {
    show_coordinates(canvas, grid, Coordinates::Letters);
    for (int place = 0; place < grid.count(); ++place) {
        const Cell cell = grid.nth(place);
        canvas.add(
            {.kind = ItemKind::Square, .tone = tone, .box = box_of(cell), .spot = cell_name(cell)});
    }
}

/// The tones of seat 0's discs and seat 1's.
struct DiscTones {
    Tone first = Tone::Black;
    Tone second = Tone::White;

    Item disc(Seat seat, Box box = {}) const {
        return {.kind = ItemKind::Disc, .tone = seat == 0 ? first : second, .box = box};
    }
};

constexpr Box disc_box(Cell cell) { return box_of(cell).scaled(0.82); }

/// Adds the discs to the board that was begun last.
template <class Board> void show_discs(Canvas& canvas, const Board& board, DiscTones tones) {
    const Grid grid{board.rows(), board.columns()};
    for (int place = 0; place < grid.count(); ++place) {
        if (const std::optional<Seat> seat = board.owner(grid.nth(place))) {
            canvas.add(tones.disc(*seat, disc_box(grid.nth(place))));
        }
    }
}

/// Marks a cell, such as that of the last move.
inline void show_dot(Canvas& canvas, Cell cell, Tone tone) {
    canvas.add({.kind = ItemKind::Disc, .tone = tone, .box = box_of(cell).scaled(0.26)});
}

/// Strikes through each line of `length` discs or more.
template <class Board>
void show_disc_lines(Canvas& canvas, const Board& board, int length, Tone tone) {
    for (const DiscLine& line : disc_lines(board, length)) {
        canvas.add({.kind = ItemKind::Line,
                    .tone = tone,
                    .box = box_of(line.first).toward(box_of(line.last)),
                    .weight = 0.12});
    }
}

/// Three planes: the discs of `seat`, those of the other, and whether `seat` is to move.
template <class Board>
void write_disc_planes(const Board& board, Seat to_move, Seat seat, std::span<std::int8_t> array) {
    PlaneWriter planes({board.rows(), board.columns()}, array);
    for (const Seat owner : {seat, other(seat)}) {
        planes.add_where([&](Cell cell) { return board.owner(cell) == owner; });
    }
    planes.add_constant(to_move == seat ? 1 : 0);
}

} // namespace dagor
