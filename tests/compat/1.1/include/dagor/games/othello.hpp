// Othello: place a disc so that it closes a straight run of the opponent's, which turn over. A side
// that cannot has to pass, and that is a move. When neither side can, more discs win.
// A move's value is 8 * row + column on any size of board, or Othello::pass.
#pragma once

#include <dagor/bit_instructions.hpp>
#include <dagor/games/othello/board.hpp>
#include <dagor/games/othello/evaluations.hpp>
#include <dagor/position.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace dagor {

class Othello {
public:
    using Bits = othello::Bits;

    static constexpr const char* layout = "dagor.othello/1";
    static constexpr std::size_t max_moves = 64;
    static constexpr Move pass{64};

    struct State {
        std::array<Bits, 2> discs{}; ///< By seat. othello/board.hpp says which bit is which cell.
        Bits placements = 0;         ///< Where the seat to move can play. Follows from the discs.
        std::int32_t to_move = 0;
        Outcome outcome = Outcome::Ongoing; ///< Follows from the discs.
    };

    class Accessors;

    /// A side is 4, 6 or 8 cells.
    explicit Othello(int side = 8) : grid_{side, side}, cells_(othello::cells_of(side)) {}

    Grid grid() const { return grid_; }
    Bits cells() const { return cells_; }

    Bits empty_cells(const State& state) const {
        return cells_ & ~(state.discs[0] | state.discs[1]);
    }

    /// Where a seat could place a disc, were it to move.
    Bits placements(const State& state, Seat seat) const {
        return othello::placements(state.discs[seat], state.discs[other(seat)], empty_cells(state));
    }

    /// By how many discs a seat has won a finished game. The empty cells go to the winner.
    int margin(const State& state, Seat seat) const {
        return othello::final_margin(state.discs[seat], state.discs[other(seat)],
                                     empty_cells(state));
    }

    /// The state with these discs, by seat.
    State state_of(std::array<Bits, 2> discs, Seat to_move) const {
        State state{.discs = discs, .to_move = to_move};
        state.placements = placements(state, to_move);
        if (state.placements == 0 && placements(state, other(to_move)) == 0) {
            const int lead = margin(state, 0);
            state.outcome = lead == 0 ? Outcome::Draw : win_for(lead > 0 ? 0 : 1);
        }
        return state;
    }

    State start(std::uint64_t /*seed*/) const {
        const int far = grid_.rows / 2;
        const int near = far - 1;
        return state_of({othello::bit({near, far}) | othello::bit({far, near}),
                         othello::bit({near, near}) | othello::bit({far, far})},
                        0);
    }

    static std::string move_text(Move move) {
        return move == pass ? "pass" : cell_name(othello::cell_at(static_cast<int>(move.value)));
    }

    static Seat to_move(const State& state) { return state.to_move; }

    static void legal_moves(const State& state, MoveSink& moves) {
        for (Bits rest = state.placements; rest != 0; rest &= rest - 1) {
            moves.add(Move{std::countr_zero(rest)});
        }
        if (state.placements == 0 && state.outcome == Outcome::Ongoing) {
            moves.add(pass);
        }
    }

    void apply(State& state, Move move) const {
        const Seat mover = state.to_move;
        Bits own = state.discs[mover];
        Bits others = state.discs[other(mover)];
        if (move != pass) {
            const auto square = static_cast<int>(move.value);
            const Bits turned = othello::flips(own, others, square);
            own |= turned | othello::bit(square);
            others &= ~turned;
        }
        state = state_of({mover == 0 ? own : others, mover == 0 ? others : own}, other(mover));
    }

    static Outcome outcome(const State& state) { return state.outcome; }

    static constexpr std::span<const dagor_evaluation> evaluations() {
        return othello::detail::evaluations;
    }

    double evaluate(const State& state, Seat seat, std::size_t index, const double* weights) const {
        return with_bit_instructions([&] {
            const Bits empty = empty_cells(state);
            const auto worth = [&](Seat side) {
                const Bits own = state.discs[side];
                if (index == 0) {
                    const Bits moves =
                        side == state.to_move ? state.placements : placements(state, side);
                    return othello::detail::mobility_worth(grid_.rows, own, empty, moves, weights);
                }
                return index == 1 ? othello::detail::square_worth(grid_.rows, own, empty, weights)
                                  : weights[0] * std::popcount(own);
            };
            return worth(seat) - worth(other(seat));
        });
    }

private:
    Grid grid_;
    Bits cells_;
};

/// What a Position<Othello> tells about its board. Cell {0, 0} is a1, at the top left.
class Othello::Accessors : public StateOf<Othello> {
public:
    using StateOf::StateOf;

    int rows() const { return game().grid().rows; }
    int columns() const { return game().grid().columns; }
    bool on_board(Cell at) const { return game().grid().contains(at); }

    /// As in the drawing: 'X' is seat 0's disc, which is black, 'O' seat 1's, '.' is empty.
    char cell(int row, int column) const { return "XO."[owner({row, column}).value_or(2)]; }

    /// The seat whose disc is on a cell.
    std::optional<Seat> owner(Cell at) const {
        const Bits bit = othello::bit(checked(at));
        if ((game().empty_cells(state()) & bit) != 0) {
            return std::nullopt;
        }
        return (state().discs[0] & bit) != 0 ? 0 : 1;
    }

    bool empty(Cell at) const { return !owner(at); }

    int discs(Seat seat) const { return std::popcount(state().discs[seat]); }

    /// On how many cells a seat could place a disc, were it to move.
    int mobility(Seat seat) const { return std::popcount(game().placements(state(), seat)); }

    /// The cell of a move, or nothing for a pass; and the move to a cell.
    static std::optional<Cell> target(Move move) {
        return move == pass ? std::nullopt
                            : std::optional(othello::cell_at(static_cast<int>(move.value)));
    }
    Move place(Cell at) const { return Move{othello::square_of(checked(at))}; }

private:
    Cell checked(Cell at) const {
        game().grid().require(at);
        return at;
    }
};

} // namespace dagor
