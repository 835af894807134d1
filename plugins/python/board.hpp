// A position of SuperGato or Orugas as Python has it: (symbol to move, rows of one-letter strings).
#pragma once

#include "object.hpp"

#include <dagor/grid.hpp>

#include <algorithm>
#include <array>
#include <optional>

namespace dagor::python {

/// The letter of a one-letter ASCII string. For anything else, '?'.
inline char letter_of(PyObject* object) {
    Py_ssize_t bytes = 0;
    const char* const text = PyUnicode_AsUTF8AndSize(object, &bytes);
    if (text == nullptr) {
        PyErr_Clear();
        return '?';
    }
    return bytes == 1 ? *text : '?';
}

inline Object string_of(char letter) { return own(PyUnicode_FromOrdinal(letter)); }

/// A copy of a tuple, with one item changed.
inline Object replaced(const Object& tuple, Py_ssize_t place, const Object& value) {
    return tuple_of(size_of(tuple), [&](Py_ssize_t index) {
        return share(index == place ? value.get() : item(tuple, index));
    });
}

inline Grid grid_of(Py_ssize_t rows, Py_ssize_t columns) {
    if (std::min(rows, columns) < 1 || std::max(rows, columns) > Grid::max_side) {
        raise(PyExc_ValueError, "un tablero tiene de 1 a 10 renglones y de 1 a 10 columnas");
    }
    return {static_cast<int>(rows), static_cast<int>(columns)};
}

/// It asks nothing of a position but its shape. Boards share the rows that they have in common.
class Board {
public:
    explicit Board(PyObject* position) {
        const Object pair = as_tuple(position);
        if (size_of(pair) != 2) {
            raise(PyExc_ValueError, "una posición es el par (símbolo en turno, tablero)");
        }
        to_move_ = letter_of(item(pair, 0));
        const Object rows = as_tuple(item(pair, 1));
        grid_ = grid_of(size_of(rows), 1);
        for (int row = 0; row < grid_.rows; ++row) {
            rows_[row] = as_tuple(item(rows, row));
            if (size_of(rows_[row]) != size_of(rows_[0])) {
                raise(PyExc_ValueError, "los renglones del tablero no miden lo mismo");
            }
        }
        grid_ = grid_of(grid_.rows, size_of(rows_[0]));
    }

    Grid grid() const { return grid_; }
    char to_move() const { return to_move_; }

    char at(Cell cell) const {
        PyObject* const letter = item(rows_[cell.row], cell.column);
        return letter == blank_.get() ? ' ' : letter_of(letter);
    }

    /// The first cell with this letter, in reading order; or the first after another.
    std::optional<Cell> find(char letter, Cell after = {0, -1}) const {
        for (int row = after.row; row < grid_.rows; ++row) {
            for (int column = row == after.row ? after.column + 1 : 0; column < grid_.columns;
                 ++column) {
                if (at({row, column}) == letter) {
                    return Cell{row, column};
                }
            }
        }
        return std::nullopt;
    }

    Bitboard cells_with(char letter) const {
        Bitboard cells;
        for (int row = 0; row < grid_.rows; ++row) {
            for (int column = 0; column < grid_.columns; ++column) {
                if (at({row, column}) == letter) {
                    cells.add(Cell{row, column}.number());
                }
            }
        }
        return cells;
    }

    void put(Cell cell, char letter) {
        rows_[cell.row] = replaced(rows_[cell.row], cell.column, string_of(letter));
    }

    /// The position that has the mover's letter on a cell, and `next` to move.
    Object after(Cell cell, char next) const {
        const Object rows = tuple_of(grid_.rows, [&](Py_ssize_t row) {
            return row == cell.row ? replaced(rows_[row], cell.column, string_of(to_move_))
                                   : share(rows_[row].get());
        });
        return own(PyTuple_Pack(2, string_of(next).get(), rows.get()));
    }

private:
    Object blank_ = string_of(' '); // Python shares it, so most cells are this very object.
    Grid grid_;
    char to_move_ = '?';
    std::array<Object, Grid::max_side> rows_;
};

} // namespace dagor::python
