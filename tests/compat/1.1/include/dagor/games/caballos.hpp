// Caballos Bailadores (dancing knights): each side has a king, which never moves, and a knight,
// which moves as in chess but never onto its own king. Landing on the other king or knight wins.
// A move's value is the number of the cell that it goes to: see cell_of and move_to in grid.hpp.
#pragma once

#include <dagor/grid.hpp>
#include <dagor/position.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace dagor {

class Caballos {
public:
    static constexpr const char* layout = "dagor.caballos/1";
    static constexpr std::size_t max_moves = 8;

    /// Pieces are cell numbers, by seat. After a win, two of them share a cell.
    struct State {
        std::array<std::uint8_t, 2> kings{};
        std::array<std::uint8_t, 2> knights{};
        std::uint8_t to_move = 0;
        std::array<std::uint8_t, 3> reserved{};
    };

    class Accessors;

    explicit Caballos(Grid grid) : grid_(grid) {
        for (int from = 0; from < grid.count(); ++from) {
            for (int to = 0; to < grid.count(); ++to) {
                const int area = (grid.nth(to).row - grid.nth(from).row) *
                                 (grid.nth(to).column - grid.nth(from).column);
                if (area == 2 || area == -2) {
                    jumps_[grid.nth(from).number()].add(grid.nth(to).number());
                }
            }
        }
    }

    Grid grid() const { return grid_; }

    /// The cells that lie a knight's move from a cell.
    Bitboard jumps(unsigned cell) const { return jumps_[cell]; }

    State start(std::uint64_t seed) const {
        Random random(seed);
        const auto cells = random_cells<4>(grid_, random);
        return {{cells[0], cells[1]}, {cells[2], cells[3]}};
    }

    static std::string move_text(Move move) { return detail::grid_move_text(move); }

    static Seat to_move(const State& state) { return state.to_move; }

    void legal_moves(const State& state, MoveSink& moves) const {
        if (outcome(state) == Outcome::Ongoing) {
            const Seat mover = state.to_move;
            const Bitboard open = jumps_[state.knights[mover]] & ~Bitboard::of(state.kings[mover]);
            open.for_each([&](int cell) { moves.add(Move{cell}); });
        }
    }

    static void apply(State& state, Move move) {
        state.knights[state.to_move] = static_cast<std::uint8_t>(move.value);
        state.to_move = static_cast<std::uint8_t>(other(state.to_move));
    }

    static Outcome outcome(const State& state) {
        for (const Seat seat : {0, 1}) {
            if (state.knights[seat] == state.kings[other(seat)]) {
                return win_for(seat);
            }
        }
        return state.knights[0] == state.knights[1] ? win_for(other(state.to_move))
                                                    : Outcome::Ongoing;
    }

    /// The fewest moves that a knight needs between two cells, on an empty board.
    int distance(unsigned from, unsigned to) const {
        // From both ends in turn, which keeps the two fronts small.
        Bitboard near = Bitboard::of(from);
        Bitboard far = Bitboard::of(to);
        int moves = 0;
        for (; (near & far).empty(); ++moves) {
            Bitboard next;
            near.for_each([&](int cell) { next = next | jumps_[cell]; });
            near = std::exchange(far, next);
        }
        return moves;
    }

    static constexpr std::span<const dagor_evaluation> evaluations() { return functions; }

    double evaluate(const State& state, Seat seat, std::size_t /*index*/,
                    const double* weights) const {
        const Seat mover = state.to_move;
        const auto to_go = [&](Seat side) {
            return distance(state.knights[side], state.kings[other(side)]);
        };
        const auto colour = [&](Seat side) {
            const Cell cell = Cell::numbered(state.knights[side]);
            return (cell.row + cell.column) % 2;
        };
        // A knight changes colour with every move, so only one of the two can ever take the other.
        const double hunter = colour(0) != colour(1) ? 1 : -1;
        const double lead = to_go(other(mover)) - to_go(mover) + 0.5;
        const double value = weights[0] * lead + weights[1] * hunter;
        return seat == mover ? value : -value;
    }

private:
    static constexpr std::array<dagor_weight, 2> race_weights{{
        {"lead", "each move by which a knight is ahead in the race to the other king", 1, 0, 10},
        {"hunter", "being the knight that can take the other", 1, 0, 10},
    }};
    static constexpr std::array<dagor_evaluation, 1> functions{{
        {"race", "Which knight is nearer to the other king", race_weights.data(), 2},
    }};

    Grid grid_;
    std::array<Bitboard, Grid::max_cells> jumps_{};
};

/// What a Position<Caballos> tells about its board.
class Caballos::Accessors : public StateOf<Caballos> {
public:
    using StateOf::StateOf;

    int rows() const { return game().grid().rows; }
    int columns() const { return game().grid().columns; }

    Cell king(Seat seat) const { return Cell::numbered(state().kings[seat]); }
    Cell knight(Seat seat) const { return Cell::numbered(state().knights[seat]); }

    /// As in the drawing: "rB" and "cB" are seat 0's king and knight, "rN" and "cN" seat 1's, "."
    /// is empty. After a win it is the knight that took the cell.
    std::string_view cell(int row, int column) const {
        const int number = game().grid().number_of({row, column});
        for (const Seat seat : {other(state().to_move), Seat{state().to_move}}) {
            if (state().knights[seat] == number) {
                return seat == 0 ? "cB" : "cN";
            }
        }
        if (state().kings[0] == number) {
            return "rB";
        }
        return state().kings[1] == number ? "rN" : ".";
    }

    /// The fewest moves that a knight needs between two cells, on an empty board.
    int distance(Cell from, Cell to) const {
        return game().distance(game().grid().number_of(from), game().grid().number_of(to));
    }
};

} // namespace dagor
