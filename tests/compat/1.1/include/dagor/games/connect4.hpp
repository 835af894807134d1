// Connect Four: drop a disc into a column. Four in a row, a column or a diagonal win. A full board
// with no line is a draw.
// A move's value is its column, from 0 on the left. Its text counts from 1.
#pragma once

#include <dagor/bit_instructions.hpp>
#include <dagor/games/connect4/board.hpp>
#include <dagor/games/connect4/evaluations.hpp>
#include <dagor/position.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace dagor {

class Connect4 {
public:
    using Bits = connect4::Bits;

    static constexpr const char* layout = "dagor.connect4/1";
    static constexpr std::size_t max_moves = connect4::Board::max_columns;

    struct State {
        std::array<Bits, 2> discs{}; ///< By seat. connect4/board.hpp says which bit is which cell.
        std::int32_t to_move = 0;
        Outcome outcome = Outcome::Ongoing; ///< Follows from the discs.
    };

    class Accessors;

    /// The size has to be one that connect4::Board::fits.
    explicit Connect4(Grid grid = {6, 7}) : board_(grid) {}

    Grid grid() const { return board_.grid(); }
    const connect4::Board& board() const { return board_; }

    static Bits taken(const State& state) { return state.discs[0] | state.discs[1]; }

    /// The outcome of a state in which only `seat` may have a line.
    Outcome judge(const State& state, Seat seat) const {
        if (board_.has_line(state.discs[seat])) {
            return win_for(seat);
        }
        return taken(state) == board_.cells() ? Outcome::Draw : Outcome::Ongoing;
    }

    static State start(std::uint64_t /*seed*/) { return {}; }

    static std::string move_text(Move move) { return std::to_string(move.value + 1); }

    static Seat to_move(const State& state) { return state.to_move; }

    void legal_moves(const State& state, MoveSink& moves) const {
        if (state.outcome == Outcome::Ongoing) {
            const Bits landings = board_.landings(taken(state));
            for (int column = 0; column < grid().columns; ++column) {
                moves.add_if((landings & board_.column(column)) != 0, Move{column});
            }
        }
    }

    void apply(State& state, Move move) const {
        const Seat mover = state.to_move;
        state.discs[mover] |=
            board_.landings(taken(state)) & board_.column(static_cast<int>(move.value));
        state.to_move = other(mover);
        state.outcome = judge(state, mover);
    }

    static Outcome outcome(const State& state) { return state.outcome; }

    static constexpr std::span<const dagor_evaluation> evaluations() {
        return connect4::detail::evaluations;
    }

    double evaluate(const State& state, Seat seat, std::size_t index, const double* weights) const {
        return with_bit_instructions([&] {
            const Seat began = state.to_move ^ (std::popcount(taken(state)) % 2);
            const auto worth = [&](Seat side) {
                const Bits own = state.discs[side];
                const Bits others = state.discs[other(side)];
                return index == 0 ? connect4::detail::line_worth(board_, own, others, weights)
                                  : connect4::detail::threat_worth(board_, own, others,
                                                                   side == began, weights);
            };
            return worth(seat) - worth(other(seat));
        });
    }

private:
    connect4::Board board_;
};

/// What a Position<Connect4> tells about its board. Row 0 is the top one, and column 0 the left.
class Connect4::Accessors : public StateOf<Connect4> {
public:
    using StateOf::StateOf;

    int rows() const { return game().grid().rows; }
    int columns() const { return game().grid().columns; }
    bool on_board(Cell at) const { return game().grid().contains(at); }

    /// As in the drawing: 'X' is seat 0's disc, 'O' seat 1's, '.' is empty.
    char cell(int row, int column) const { return "XO."[owner({row, column}).value_or(2)]; }

    /// The seat whose disc is on a cell.
    std::optional<Seat> owner(Cell at) const {
        const Bits bit = game().board().bit(checked(at));
        if ((taken(state()) & bit) == 0) {
            return std::nullopt;
        }
        return (state().discs[0] & bit) != 0 ? 0 : 1;
    }

    bool empty(Cell at) const { return !owner(at); }

    /// How many discs a column holds.
    int height(int column) const {
        return std::popcount(taken(state()) & game().board().column(checked({0, column}).column));
    }

    /// The column of a move, and the move into a column.
    static int column_of(Move move) { return static_cast<int>(move.value); }
    static Move drop(int column) { return Move{column}; }

    /// Whether a cell is empty, and a disc of `seat` on it would make four in a row.
    bool threat(Seat seat, Cell at) const {
        const connect4::Board& board = game().board();
        return (board.threats(state().discs[seat], taken(state())) & board.bit(checked(at))) != 0;
    }

private:
    Cell checked(Cell at) const {
        game().grid().require(at);
        return at;
    }
};

} // namespace dagor
