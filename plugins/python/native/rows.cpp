#include "rows.hpp"

#include <dagor/games/caballos.hpp>
#include <dagor/games/checkers.hpp>
#include <dagor/games/connect4.hpp>
#include <dagor/games/gato.hpp>
#include <dagor/games/gomoku.hpp>
#include <dagor/games/kalah.hpp>
#include <dagor/games/orugas.hpp>
#include <dagor/games/othello.hpp>
#include <dagor/games/supergato.hpp>
#include <dagor/turn.hpp>

#include <string_view>

namespace dagor::python {
namespace {

Object symbol_of(char letter) { return own(PyUnicode_FromOrdinal(letter)); }
Object symbol_of(std::string_view text) { return str_of(text); }

template <class G> Object read_rows(const AnyGame& game, const AnyState& state) {
    const Position<G> board(detail::typed_game<G>(game),
                            detail::typed_state<G>(game, state.data()));
    return tuple_of(board.rows(), [&](Py_ssize_t row) {
        return tuple_of(board.columns(), [&](Py_ssize_t column) {
            return symbol_of(board.cell(static_cast<int>(row), static_cast<int>(column)));
        });
    });
}

/// A row for each seat: the numbers of seeds in its pits, and then in its store.
template <> Object read_rows<Kalah>(const AnyGame& game, const AnyState& state) {
    const Position<Kalah> board(detail::typed_game<Kalah>(game),
                                detail::typed_state<Kalah>(game, state.data()));
    return tuple_of(2, [&](Py_ssize_t row) {
        return tuple_of(board.pits() + 1, [&](Py_ssize_t place) {
            const auto seat = static_cast<Seat>(row);
            const auto pit = static_cast<int>(place);
            return own(
                PyLong_FromLong(pit < board.pits() ? board.seeds(seat, pit) : board.store(seat)));
        });
    });
}

template <class... Games> RowReader reader_among(const AnyGame& game) {
    RowReader reader = [](const AnyGame&, const AnyState&) { return share(Py_None); };
    ((reader = game.is<Games>() ? read_rows<Games> : reader), ...);
    return reader;
}

} // namespace

RowReader row_reader_for(const AnyGame& game) {
    return reader_among<Caballos, Checkers, Connect4, Gato, Gomoku, Kalah, Orugas, Othello,
                        SuperGato>(game);
}

} // namespace dagor::python
