// The texts of games on a grid: sizes, cells, rows of symbols, and drawings.
#pragma once

#include <dagor/grid.hpp>
#include <dagor/parameters.hpp>
#include <dagor/text.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dagor {

inline std::string format_size(Grid grid) {
    return std::to_string(grid.rows) + "x" + std::to_string(grid.columns);
}

/// Reads `5x8`, `5X8`, `5×8` or `5 x 8`.
inline std::optional<Grid> parse_size(std::string_view text) {
    for (const std::string_view times : {"x", "X", "\xC3\x97"}) {
        if (const std::size_t at = text.find(times); at != std::string_view::npos) {
            const auto rows = parse_integer<std::int32_t>(trim(text.substr(0, at)));
            const auto columns = parse_integer<std::int32_t>(trim(text.substr(at + times.size())));
            if (rows && columns) {
                return Grid{*rows, *columns};
            }
        }
    }
    return std::nullopt;
}

/// Declares and reads the `size` option, which runs from `least` to `most`.
inline Grid size_option(Parameters& options, Grid preset, Grid least, Grid most) {
    const auto span = [](int low, int high) {
        return std::to_string(low) + " to " + std::to_string(high);
    };
    const std::string rows = span(least.rows, most.rows);
    const std::string columns = span(least.columns, most.columns);
    const std::string summary = rows == columns ? "rows x columns, each " + rows
                                                : "rows (" + rows + ") x columns (" + columns + ")";
    const std::string text = options.text("size", format_size(preset).c_str(), summary.c_str());
    const std::optional<Grid> grid = parse_size(text);
    if (!grid) {
        throw Refusal("size " + in_quotes(text) + " is not rows x columns, as in 5x8");
    }
    if (grid->rows < least.rows || grid->rows > most.rows || grid->columns < least.columns ||
        grid->columns > most.columns) {
        throw Refusal("size " + format_size(*grid) + " is out of range: " +
                      (rows == columns
                           ? "rows and columns run from " + rows
                           : "rows run from " + rows + ", and columns from " + columns));
    }
    options.restate("size", format_size(*grid));
    return *grid;
}

/// The same, with sides from `min_side` to 10.
inline Grid size_option(Parameters& options, Grid preset, int min_side) {
    return size_option(options, preset, {min_side, min_side}, {Grid::max_side, Grid::max_side});
}

/// Refuses a position whose size is not the game's.
inline void require_size(Grid position, Grid game) {
    if (position != game) {
        throw Refusal("its board is " + format_size(position) + ", but the game's is " +
                      format_size(game));
    }
}

/// Two digits: the row, then the column.
inline std::string format_cell(Cell cell) {
    return {static_cast<char>('0' + cell.row), static_cast<char>('0' + cell.column)};
}

/// How a board's rows and columns are named. It has at most 26 columns.
enum class Coordinates {
    Digits,  ///< Both count from 0, as in format_cell.
    Letters, ///< Columns from `a`, and rows from 1 at the top, as in cell_name.
    Columns, ///< Columns count from 1, and rows have no names.
};

namespace detail {

inline std::string row_name(Coordinates coordinates, int row) {
    return coordinates == Coordinates::Columns
               ? ""
               : std::to_string(coordinates == Coordinates::Letters ? row + 1 : row);
}

inline std::string column_name(Coordinates coordinates, int column) {
    return coordinates == Coordinates::Letters
               ? std::string(1, static_cast<char>('a' + column))
               : std::to_string(coordinates == Coordinates::Columns ? column + 1 : column);
}

} // namespace detail

/// Reads `d3`, `D3` or `d 3`. It refuses a cell that is off the board.
inline Cell parse_cell_name(std::string_view text, Grid grid) {
    text = trim(text);
    const char letter = text.empty() ? ' ' : lower(text.front());
    const auto row =
        text.empty() ? std::nullopt : parse_integer<std::uint8_t>(trim(text.substr(1)));
    if (letter < 'a' || letter > 'z' || !row) {
        throw Refusal(in_quotes(text) + " is not a column's letter and a row's number, as in d3");
    }
    const Cell cell{*row - 1, letter - 'a'};
    if (!grid.contains(cell)) {
        throw Refusal(in_quotes(text) + " is off the board, which runs from a1 to " +
                      cell_name({grid.rows - 1, grid.columns - 1}));
    }
    return cell;
}

/// The seat whose one-letter name is `word`.
inline Seat parse_seat(std::string_view word, std::string_view names) {
    for (const Seat seat : {0, 1}) {
        if (same_name(word, names.substr(seat, 1))) {
            return seat;
        }
    }
    throw Refusal(std::string("it must end with the side to move, ") + names[0] + " or " +
                  names[1] + ", not " + in_quotes(word));
}

/// Turns a board with `cell(row, column)` into the function of a Cell that the writers below take.
template <class Board> auto symbols(Board board) {
    return [board](Cell cell) { return board.cell(cell.row, cell.column); };
}

/// A position written as rows of symbols and the side to move: `.X./.../.O. X`.
class GridText {
public:
    /// The size that a text implies, or `preset` if there is no text.
    static Grid size_of(std::string_view text, Grid preset) {
        return trim(text).empty() ? preset : GridText(text).grid();
    }

    /// `symbol(cell)` gives each cell's character.
    template <class Symbol> static std::string format(Grid grid, Symbol&& symbol, char to_move) {
        std::string text;
        for (int place = 0; place < grid.count(); ++place) {
            text += place > 0 && place % grid.columns == 0 ? "/" : "";
            text += symbol(grid.nth(place));
        }
        return text + ' ' + to_move;
    }

    /// It keeps views of `text`.
    explicit GridText(std::string_view text) {
        const auto parts = words(text);
        if (parts.size() != 2) {
            throw Refusal("a position is its rows, parted by '/', a space and the side to move");
        }
        rows_ = split(parts[0], '/');
        side_ = parts[1];
        for (const std::string_view row : rows_) {
            if (row.size() != rows_[0].size()) {
                throw Refusal("the position's rows " + in_quotes(rows_[0]) + " and " +
                              in_quotes(row) + " differ in length");
            }
        }
    }

    Grid grid() const {
        return {static_cast<std::int32_t>(rows_.size()),
                static_cast<std::int32_t>(rows_[0].size())};
    }

    /// Refuses a text that is not of this size, or has other symbols than these.
    void require(Grid size, std::string_view allowed) const {
        require_size(grid(), size);
        for (const std::string_view row : rows_) {
            if (row.find_first_not_of(allowed) != std::string_view::npos) {
                throw Refusal("row " + in_quotes(row) + " may hold only the symbols " +
                              in_quotes(allowed));
            }
        }
    }

    char symbol(Cell cell) const { return rows_[cell.row][cell.column]; }

    /// The cells that hold any of these symbols, on a board of up to 10 by 10.
    Bitboard cells_with(std::string_view wanted) const {
        Bitboard cells;
        for (int place = 0; place < grid().count(); ++place) {
            const Cell cell = grid().nth(place);
            if (wanted.find(symbol(cell)) != std::string_view::npos) {
                cells.add(cell.number());
            }
        }
        return cells;
    }

    /// `names` is the seats' two letters.
    Seat to_move(std::string_view names) const { return parse_seat(side_, names); }

private:
    std::vector<std::string_view> rows_;
    std::string_view side_;
};

/// The board with its rows' and columns' names. `label(cell)` gives up to `width` characters.
template <class Label>
std::string draw_grid(Grid grid, std::size_t width, Label&& label,
                      Coordinates coordinates = Coordinates::Digits) {
    const auto padded = [](const std::string& text, std::size_t room) {
        return std::string(room + 1 - std::min(room, text.size()), ' ') + text;
    };
    const std::size_t margin = detail::row_name(coordinates, grid.rows - 1).size();
    std::string text = padded("", margin) + ' ';
    for (int column = 0; column < grid.columns; ++column) {
        text += padded(detail::column_name(coordinates, column), width);
    }
    for (int row = 0; row < grid.rows; ++row) {
        text += '\n' + padded(detail::row_name(coordinates, row), margin) + ' ';
        for (int column = 0; column < grid.columns; ++column) {
            text += padded(std::string{} + label(Cell{row, column}), width);
        }
    }
    return text + '\n';
}

} // namespace dagor
