// SuperGato: mark an empty cell. Three in a row or a column win; diagonals do not count. A full
// board with no line is a draw.
// A move's value is the number of the cell that it marks: see cell_of and move_to in grid.hpp.
#pragma once

#include <dagor/grid.hpp>
#include <dagor/position.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string>

namespace dagor {

class SuperGato {
public:
    static constexpr const char* layout = "dagor.supergato/1";
    static constexpr std::size_t max_moves = Grid::max_cells;

    struct State {
        std::array<Bitboard, 2> marks{}; ///< By seat.
        std::int32_t to_move = 0;
        Outcome outcome = Outcome::Ongoing; ///< Follows from the marks.
    };

    class Accessors;

    explicit SuperGato(Grid grid) : grid_(grid), cells_(grid.cells()) {}

    Grid grid() const { return grid_; }

    Bitboard empty_cells(const State& state) const {
        return cells_ & ~(state.marks[0] | state.marks[1]);
    }

    static constexpr bool has_line(Bitboard marks) {
        const Bitboard across = marks & marks >> 1 & marks >> 2 & row_starts;
        const Bitboard down = marks & marks >> 10 & marks >> 20;
        return !(across | down).empty();
    }

    /// The outcome of a state in which only `seat` may have a line.
    Outcome judge(const State& state, Seat seat) const {
        if (has_line(state.marks[seat])) {
            return win_for(seat);
        }
        return empty_cells(state).empty() ? Outcome::Draw : Outcome::Ongoing;
    }

    static State start(std::uint64_t /*seed*/) { return {}; }

    static std::string move_text(Move move) { return detail::grid_move_text(move); }

    static Seat to_move(const State& state) { return state.to_move; }

    void legal_moves(const State& state, MoveSink& moves) const {
        if (state.outcome == Outcome::Ongoing) {
            empty_cells(state).for_each([&](int cell) { moves.add(Move{cell}); });
        }
    }

    void apply(State& state, Move move) const {
        const Seat mover = state.to_move;
        state.marks[mover] = state.marks[mover] | Bitboard::of(static_cast<unsigned>(move.value));
        state.to_move = other(mover);
        state.outcome = judge(state, mover);
    }

    static Outcome outcome(const State& state) { return state.outcome; }

    /// Lists the empty cells once, and not before every move.
    Outcome playout(State& state, Random& random, unsigned most_moves) const {
        std::array<std::uint8_t, Grid::max_cells> cells{};
        std::size_t count = 0;
        empty_cells(state).for_each(
            [&](int cell) { cells[count++] = static_cast<std::uint8_t>(cell); });
        for (; state.outcome == Outcome::Ongoing && most_moves > 0; --most_moves) {
            const std::size_t place = random.below(count--);
            apply(state, Move{cells[place]});
            std::memmove(cells.data() + place, cells.data() + place + 1, count - place);
        }
        return state.outcome;
    }

    static constexpr std::span<const dagor_evaluation> evaluations() { return functions; }

    double evaluate(const State& state, Seat seat, std::size_t /*index*/,
                    const double* weights) const {
        const auto prospects = [&](Seat side) {
            const Bitboard own = state.marks[side];
            const Bitboard empty = empty_cells(state);
            const auto lines = [&](unsigned step, Bitboard starts) {
                return weights[0] * one_of_three(own, empty, step, starts) +
                       weights[1] * one_of_three(empty, own, step, starts);
            };
            return lines(1, row_starts) + lines(10, cells_);
        };
        return prospects(seat) - prospects(other(seat));
    }

private:
    /// A row of three starts no further right than column 7, or it would run into the next row.
    static constexpr Bitboard row_starts = Grid{Grid::max_side, Grid::max_side - 2}.cells();

    static constexpr std::array<dagor_weight, 2> line_weights{{
        {"one", "a line with one own mark and two empty cells", 1, 0, 10},
        {"two", "a line with two own marks and an empty cell", 4, 0, 10},
    }};
    static constexpr std::array<dagor_evaluation, 1> functions{{
        {"lines", "The lines that each side can still complete", line_weights.data(), 2},
    }};

    /// Counts the lines that have one cell in `one`, and the other two in `rest`.
    static int one_of_three(Bitboard one, Bitboard rest, unsigned step, Bitboard starts) {
        const Bitboard first = one & rest >> step & rest >> 2 * step;
        const Bitboard second = rest & one >> step & rest >> 2 * step;
        const Bitboard third = rest & rest >> step & one >> 2 * step;
        return ((first | second | third) & starts).count();
    }

    Grid grid_;
    Bitboard cells_;
};

/// What a Position<SuperGato> tells about its board.
class SuperGato::Accessors : public StateOf<SuperGato> {
public:
    using StateOf::StateOf;

    int rows() const { return game().grid().rows; }
    int columns() const { return game().grid().columns; }
    bool on_board(Cell at) const { return game().grid().contains(at); }

    /// As in the drawing: 'X' is seat 0's mark, 'O' seat 1's, '.' is empty.
    char cell(int row, int column) const { return "XO."[owner({row, column}).value_or(2)]; }

    /// The seat whose mark is on a cell.
    std::optional<Seat> owner(Cell at) const {
        return owner_among(state().marks, game().grid(), at);
    }

    bool empty(Cell at) const { return !owner(at); }
};

} // namespace dagor
