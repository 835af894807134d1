// Gato: tic-tac-toe, diagonals included. Seat 0 plays 'o'.
// A move's value is the number of the cell that it marks: see cell_of and move_to in grid.hpp.
#pragma once

#include <dagor/grid.hpp>
#include <dagor/position.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace dagor {

struct Gato {
    static constexpr const char* layout = "dagor.gato/1";
    static constexpr std::size_t max_moves = 9;
    static constexpr Grid grid{3, 3};
    static constexpr auto all_cells = static_cast<std::uint32_t>(grid.cells().words[0]);

    struct State {
        std::array<std::uint32_t, 2> marks{}; ///< By seat, a bit for each cell number.
        std::int32_t to_move = 0;
        Outcome outcome = Outcome::Ongoing; ///< Follows from the marks.
    };

    class Accessors;

    static constexpr std::uint32_t empty_cells(const State& state) {
        return all_cells & ~(state.marks[0] | state.marks[1]);
    }

    static constexpr bool has_line(std::uint32_t marks) {
        // Steps of 1, 10, 11 and 9 go across, down and along the two diagonals. A step off the
        // board lands on a number that is no cell.
        const auto line = [marks](int step) { return marks & marks >> step & marks >> 2 * step; };
        return (line(1) | line(10) | line(11) | line(9)) != 0;
    }

    /// The outcome of a state in which only `seat` may have a line.
    static constexpr Outcome judge(const State& state, Seat seat) {
        if (has_line(state.marks[seat])) {
            return win_for(seat);
        }
        return empty_cells(state) == 0 ? Outcome::Draw : Outcome::Ongoing;
    }

    static State start(std::uint64_t /*seed*/) { return {}; }

    static std::string move_text(Move move) { return detail::grid_move_text(move); }

    static Seat to_move(const State& state) { return state.to_move; }

    static void legal_moves(const State& state, MoveSink& moves) {
        std::uint32_t rest = state.outcome == Outcome::Ongoing ? empty_cells(state) : 0;
        for (; rest != 0; rest &= rest - 1) {
            moves.add(Move{std::countr_zero(rest)});
        }
    }

    static void apply(State& state, Move move) {
        const Seat mover = state.to_move;
        state.marks[mover] |= std::uint32_t{1} << move.value;
        state.to_move = other(mover);
        state.outcome = judge(state, mover);
    }

    static Outcome outcome(const State& state) { return state.outcome; }

    /// The empty cells are a list in one word, from which a move takes its cell without a loop.
    static Outcome playout(State& state, Random& random, unsigned most_moves) {
        constexpr unsigned width = 5;
        std::uint64_t list = 0;
        std::size_t count = 0;
        for (const unsigned cell : {0, 1, 2, 10, 11, 12, 20, 21, 22}) {
            const std::uint64_t empty = empty_cells(state) >> cell & 1U;
            list |= empty * cell << count * width;
            count += empty;
        }
        for (; state.outcome == Outcome::Ongoing && most_moves > 0; --most_moves) {
            const std::size_t place = random.below(count--) * width;
            const std::uint64_t before = (std::uint64_t{1} << place) - 1;
            apply(state, Move{list >> place & ((1U << width) - 1)});
            list = (list & before) | (list >> width & ~before);
        }
        return state.outcome;
    }

    static std::size_t first_win(const State& state, std::span<const Move> moves) {
        const std::uint32_t own = state.marks[state.to_move];
        std::size_t index = 0;
        while (index < moves.size() && !has_line(own | std::uint32_t{1} << moves[index].value)) {
            ++index;
        }
        return index;
    }

    static constexpr std::span<const dagor_evaluation> evaluations() { return functions; }

    static double evaluate(const State& state, Seat seat, std::size_t /*index*/,
                           const double* weights) {
        const auto prospects = [&](Seat side) {
            const std::uint32_t own = state.marks[side];
            const std::uint32_t open = own | empty_cells(state);
            double total = 0;
            for (const int step : {1, 9, 10, 11}) {
                const std::uint32_t lines = open & open >> step & open >> 2 * step;
                const std::uint32_t begun = lines & (own | own >> step | own >> 2 * step);
                const std::uint32_t odd = own ^ own >> step ^ own >> 2 * step;
                total += weights[0] * std::popcount(begun & odd) +
                         weights[1] * std::popcount(begun & ~odd);
            }
            return total;
        };
        return prospects(seat) - prospects(other(seat));
    }

private:
    static constexpr std::array<dagor_weight, 2> line_weights{{
        {"one", "a line with one own mark and two empty cells", 1, 0, 10},
        {"two", "a line with two own marks and an empty cell", 4, 0, 10},
    }};
    static constexpr std::array<dagor_evaluation, 1> functions{{
        {"lines", "The lines that each side can still complete", line_weights.data(), 2},
    }};
};

/// What a Position<Gato> tells about its board.
class Gato::Accessors : public StateOf<Gato> {
public:
    using StateOf::StateOf;

    static int rows() { return grid.rows; }
    static int columns() { return grid.columns; }

    /// As in the drawing: 'o' is seat 0's mark, 'x' seat 1's, '.' is empty.
    char cell(int row, int column) const { return "ox."[owner({row, column}).value_or(2)]; }

    /// The seat whose mark is on a cell.
    std::optional<Seat> owner(Cell at) const {
        return owner_among({Bitboard{{state().marks[0], 0}}, Bitboard{{state().marks[1], 0}}}, grid,
                           at);
    }

    bool empty(Cell at) const { return !owner(at); }
};

} // namespace dagor
