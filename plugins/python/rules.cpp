// dagor._rules: the calls that a student's search makes at every node, on Python's own tuples.
//
// A hand-built position may be one that no State can hold, such as a caterpillar with no head. So
// these take the geometry and the order of moves from the games, and leave their states alone.
#include "board.hpp"

#include <dagor/games/caballos.hpp>
#include <dagor/games/orugas.hpp>
#include <dagor/games/supergato.hpp>
#include <dagor/text.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <string>

namespace dagor::python {
namespace {

using Targets = MoveList<Grid::max_cells>;

/// A game's tables for a size of board, made at their first use. Python's lock guards them.
template <class Game> const Game& game_on(Grid grid) {
    static std::array<std::optional<Game>, Grid::max_cells> games;
    std::optional<Game>& game = games[Cell{grid.rows - 1, grid.columns - 1}.number()];
    return game ? *game : game.emplace(grid);
}

Targets targets_in(Bitboard cells) {
    Targets targets;
    cells.for_each([&](int cell) { targets.push_back(Move{cell}); });
    return targets;
}

/// A tuple of `after(cell)` for each target.
template <class After> Object positions(const Targets& targets, After&& after) {
    return tuple_of(static_cast<Py_ssize_t>(targets.size()),
                    [&](Py_ssize_t index) { return after(cell_of(targets[index])); });
}

char other_mark(char mark) { return mark == 'X' ? 'O' : 'X'; }
char other_colour(char colour) { return colour == 'B' ? 'N' : 'B'; }

Object supergato_next(PyObject* position) {
    const Board board(position);
    return positions(targets_in(board.cells_with(' ')),
                     [&](Cell cell) { return board.after(cell, other_mark(board.to_move())); });
}

/// The marks that have a line, as one text.
Object supergato_lines(PyObject* position) {
    const Board board(position);
    std::string marks;
    for (const char mark : {'X', 'O'}) {
        marks.append(SuperGato::has_line(board.cells_with(mark)) ? 1 : 0, mark);
    }
    return own(PyUnicode_FromString(marks.c_str()));
}

Targets exits(const Board& board, Cell head) {
    Targets targets;
    for (const int cell : game_on<Orugas>(board.grid()).neighbours(head.number())) {
        if (board.at(Cell::numbered(cell)) == ' ') {
            targets.push_back(Move{cell});
        }
    }
    return targets;
}

/// A position that was built by hand may have no head, or several. Dagor moves each of them.
Object orugas_next(PyObject* position) {
    Board board(position);
    const char colour = board.to_move();
    Object all = own(PyTuple_New(0));
    for (std::optional<Cell> head = board.find(colour); head;) {
        const Cell moving = *head;
        const Targets targets = exits(board, moving);
        board.put(moving, lower(colour));
        const Object own_moves =
            positions(targets, [&](Cell cell) { return board.after(cell, other_colour(colour)); });
        all = own(PySequence_Concat(all.get(), own_moves.get()));
        if (head = board.find(colour, moving); head) {
            board.put(moving, colour);
        }
    }
    return all;
}

Object orugas_winner(PyObject* position) {
    const Board board(position);
    for (auto head = board.find(board.to_move()); head; head = board.find(board.to_move(), *head)) {
        if (!exits(board, *head).empty()) {
            return share(Py_None);
        }
    }
    return string_of(other_colour(board.to_move()));
}

/// No cell for a piece that is off the board.
Bitboard cell_of_piece(PyObject* piece, Grid grid) {
    const Object pair = as_tuple(piece);
    if (size_of(pair) != 2) {
        raise(PyExc_ValueError, "una pieza es el par (renglón, columna)");
    }
    const auto place = [&](Py_ssize_t index) {
        return static_cast<int>(std::clamp<long>(number_of(item(pair, index)), -1, Grid::max_side));
    };
    const Cell cell{place(0), place(1)};
    return grid.contains(cell) ? Bitboard::of(cell.number()) : Bitboard();
}

Object caballos_next(PyObject* position) {
    enum Field { ToMove, Rows, Columns, Kings, Knights = Kings + 2, Count = Knights + 2 };
    const Object fields = as_tuple(position);
    if (size_of(fields) != Count) {
        raise(PyExc_ValueError,
              "una posición es (símbolo en turno, renglones, columnas, rB, rN, cB, cN)");
    }
    const Grid grid = grid_of(number_of(item(fields, Rows)), number_of(item(fields, Columns)));
    const char colour = letter_of(item(fields, ToMove));
    const Seat seat = colour == 'B' ? 0 : 1;
    Bitboard jumps;
    cell_of_piece(item(fields, Knights + seat), grid).for_each([&](int knight) {
        jumps = game_on<Caballos>(grid).jumps(knight);
    });
    const Bitboard king = cell_of_piece(item(fields, Kings + seat), grid);
    const Object passed = replaced(fields, ToMove, string_of(other_colour(colour)));
    return positions(targets_in(jumps & ~king), [&](Cell cell) {
        return replaced(passed, Knights + seat, own(Py_BuildValue("ii", cell.row, cell.column)));
    });
}

} // namespace
} // namespace dagor::python

PyMODINIT_FUNC PyInit__rules() { // NOLINT(readability-identifier-naming): Python looks for it
    using namespace dagor::python;
    static std::array<PyMethodDef, 6> functions{{
        {"supergato_next", exported<supergato_next>, METH_O},
        {"supergato_lines", exported<supergato_lines>, METH_O},
        {"orugas_next", exported<orugas_next>, METH_O},
        {"orugas_winner", exported<orugas_winner>, METH_O},
        {"caballos_next", exported<caballos_next>, METH_O},
        {},
    }};
    static PyModuleDef module{PyModuleDef_HEAD_INIT, "dagor._rules", nullptr, 0, functions.data()};
    return PyModuleDef_Init(&module);
}
