// Gomoku: put a stone on any empty cell. Five or more in a row, a column or a diagonal win. A full
// board with no line is a draw.
// A move's value is 20 * row + column on any size of board.
#pragma once

#include <dagor/bit_instructions.hpp>
#include <dagor/games/gomoku/board.hpp>
#include <dagor/games/gomoku/evaluations.hpp>
#include <dagor/position.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>

namespace dagor {

class Gomoku {
public:
    using Points = gomoku::Points;

    static constexpr const char* layout = "dagor.gomoku/1";
    static constexpr std::size_t max_moves = std::size_t{gomoku::max_side} * gomoku::max_side;

    struct State {
        std::array<Points, 2> stones{}; ///< By seat. gomoku/board.hpp says which bit is which cell.
        std::int16_t stone_count = 0;
        std::int16_t to_move = 0;
        Outcome outcome = Outcome::Ongoing; ///< Follows from the stones.
    };

    class Accessors;

    /// A side is 5 to 19 cells.
    explicit Gomoku(Grid grid = {15, 15}) : grid_(grid), cells_(Points::all_of(grid)) {}

    Grid grid() const { return grid_; }

    Points empty_cells(const State& state) const {
        return cells_.without(state.stones[0]).without(state.stones[1]);
    }

    gomoku::Shapes shapes(const State& state, Seat seat) const {
        return with_bit_instructions([&] {
            return gomoku::shapes_of(state.stones[seat], state.stones[other(seat)], cells_);
        });
    }

    /// The outcome of a state, given whether the seat that moved last has a line.
    Outcome judge(const State& state, bool has_line) const {
        if (has_line) {
            return win_for(other(state.to_move));
        }
        return state.stone_count == grid_.count() ? Outcome::Draw : Outcome::Ongoing;
    }

    static State start(std::uint64_t /*seed*/) { return {}; }

    static std::string move_text(Move move) { return cell_name(gomoku::cell_at(point_of(move))); }

    static Seat to_move(const State& state) { return state.to_move; }

    void legal_moves(const State& state, MoveSink& moves) const {
        if (state.outcome == Outcome::Ongoing) {
            empty_cells(state).for_each([&](int point) { moves.add(Move{point}); });
        }
    }

    void apply(State& state, Move move) const {
        const bool has_line = wins(state, move);
        state.stones[state.to_move].add(point_of(move));
        ++state.stone_count;
        state.to_move = static_cast<std::int16_t>(other(state.to_move));
        state.outcome = judge(state, has_line);
    }

    static Outcome outcome(const State& state) { return state.outcome; }

    /// Lists the empty cells once, and not before every move.
    Outcome playout(State& state, Random& random, unsigned most_moves) const {
        std::array<std::uint16_t, max_moves> points{};
        std::size_t count = 0;
        empty_cells(state).for_each(
            [&](int point) { points[count++] = static_cast<std::uint16_t>(point); });
        for (; state.outcome == Outcome::Ongoing && most_moves > 0; --most_moves) {
            const std::size_t place = random.below(count--);
            apply(state, Move{points[place]});
            std::memmove(points.data() + place, points.data() + place + 1,
                         (count - place) * sizeof points[0]);
        }
        return state.outcome;
    }

    /// Most positions have no four, and then no move needs to be tried.
    std::size_t first_win(const State& state, std::span<const Move> moves) const {
        std::size_t index = shapes(state, state.to_move).winning_point < 0 ? moves.size() : 0;
        while (index < moves.size() && !wins(state, moves[index])) {
            ++index;
        }
        return index;
    }

    static constexpr std::span<const dagor_evaluation> evaluations() {
        return gomoku::detail::evaluations;
    }

    double evaluate(const State& state, Seat seat, std::size_t index, const double* weights) const {
        const Points& mover = state.stones[state.to_move];
        const Points& waiter = state.stones[other(state.to_move)];
        const double value = with_bit_instructions([&] {
            return index == 0 ? gomoku::detail::threat_value(mover, waiter, cells_, weights)
                              : gomoku::detail::line_value(mover, waiter, cells_, weights);
        });
        return seat == state.to_move ? value : -value;
    }

private:
    static int point_of(Move move) { return static_cast<int>(move.value); }

    static bool wins(const State& state, Move move) {
        return gomoku::longest_line(state.stones[state.to_move], point_of(move)) >=
               gomoku::line_length;
    }

    Grid grid_;
    Points cells_;
};

/// What a Position<Gomoku> tells about its board. Cell {0, 0} is a1, at the top left.
class Gomoku::Accessors : public StateOf<Gomoku> {
public:
    using StateOf::StateOf;

    int rows() const { return game().grid().rows; }
    int columns() const { return game().grid().columns; }
    bool on_board(Cell at) const { return game().grid().contains(at); }

    /// As in the drawing: 'X' is seat 0's stone, which is black, 'O' seat 1's, '.' is empty.
    char cell(int row, int column) const { return "XO."[owner({row, column}).value_or(2)]; }

    /// The seat whose stone is on a cell.
    std::optional<Seat> owner(Cell at) const {
        const int point = checked(at);
        if (state().stones[0].has(point)) {
            return 0;
        }
        return state().stones[1].has(point) ? std::optional(1) : std::nullopt;
    }

    bool empty(Cell at) const { return !owner(at); }

    int stones(Seat seat) const { return state().stones[seat].count(); }

    /// The cell of a move, and the move to a cell.
    static Cell target(Move move) { return gomoku::cell_at(point_of(move)); }
    Move place(Cell at) const { return Move{checked(at)}; }

    /// The length of the longest unbroken line of `seat` through a cell, were its stone on it.
    int longest_line(Seat seat, Cell at) const {
        return gomoku::longest_line(state().stones[seat], checked(at));
    }

    /// How many times five cells in a row hold 1 to 4 stones of `seat`, and are otherwise empty.
    int windows(Seat seat, int stone_count) const {
        if (stone_count < 1 || stone_count >= gomoku::line_length) {
            throw std::out_of_range("a window holds 1 to 4 stones, not " +
                                    std::to_string(stone_count));
        }
        return game().shapes(state(), seat).windows[stone_count];
    }

    /// Whether one more stone of `seat` could make four in a row with both ends empty.
    bool has_open_three(Seat seat) const { return game().shapes(state(), seat).open_threes > 0; }

private:
    int checked(Cell at) const {
        game().grid().require(at);
        return gomoku::point_of(at);
    }
};

} // namespace dagor
