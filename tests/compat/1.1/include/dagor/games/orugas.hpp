// Orugas (caterpillars): each side starts as a head on a random cell. A move grows the head into an
// empty neighbour, and the edges wrap round. The side to move with no move loses.
// A move's value is the number of the cell that it goes to: see cell_of and move_to in grid.hpp.
#pragma once

#include <dagor/games/orugas/torus.hpp>
#include <dagor/position.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace dagor {

class Orugas {
public:
    static constexpr const char* layout = "dagor.orugas/1";
    static constexpr std::size_t max_moves = 4;

    struct State {
        std::array<Bitboard, 2> bodies{}; ///< By seat, with the heads.
        std::array<std::uint8_t, 2> heads{};
        std::uint8_t to_move = 0;
        std::array<std::uint8_t, 5> reserved{};
    };

    class Accessors;

    explicit Orugas(Grid grid) : grid_(grid) {
        for (int place = 0; place < grid.count(); ++place) {
            const Cell cell = grid.nth(place);
            const auto wrapped = [&](int rows, int columns) {
                const Cell next{(cell.row + rows + grid.rows) % grid.rows,
                                (cell.column + columns + grid.columns) % grid.columns};
                around_[cell.number()].add(next.number());
                return static_cast<std::uint8_t>(next.number());
            };
            neighbours_[cell.number()] = {wrapped(-1, 0), wrapped(1, 0), wrapped(0, -1),
                                          wrapped(0, 1)};
        }
    }

    Grid grid() const { return grid_; }

    /// The numbers of the cells above, below, left and right of a cell, in the order of moves.
    const std::array<std::uint8_t, 4>& neighbours(unsigned cell) const { return neighbours_[cell]; }

    /// The same four, as a set.
    Bitboard around(unsigned cell) const { return around_[cell]; }

    static Bitboard taken(const State& state) { return state.bodies[0] | state.bodies[1]; }

    State start(std::uint64_t seed) const {
        Random random(seed);
        State state;
        state.heads = random_cells<2>(grid_, random);
        state.bodies = {Bitboard::of(state.heads[0]), Bitboard::of(state.heads[1])};
        return state;
    }

    static std::string move_text(Move move) { return detail::grid_move_text(move); }

    static Seat to_move(const State& state) { return state.to_move; }

    void legal_moves(const State& state, MoveSink& moves) const {
        const Bitboard blocked = taken(state);
        for (const std::uint8_t cell : neighbours_[state.heads[state.to_move]]) {
            moves.add_if(!blocked.has(cell), Move{cell});
        }
    }

    static void apply(State& state, Move move) {
        const Seat mover = state.to_move;
        const auto cell = static_cast<std::uint8_t>(move.value);
        state.bodies[mover] = state.bodies[mover] | Bitboard::of(cell);
        state.heads[mover] = cell;
        state.to_move = static_cast<std::uint8_t>(other(mover));
    }

    Outcome outcome(const State& state) const {
        return exits(state, state.to_move).empty() ? win_for(other(state.to_move))
                                                   : Outcome::Ongoing;
    }

    /// A move wins at once if the opponent has no exit, or it takes the only one.
    std::size_t first_win(const State& state, std::span<const Move> moves) const {
        const Bitboard theirs = exits(state, other(state.to_move));
        const bool out_of_reach = !(theirs & ~around_[state.heads[state.to_move]]).empty();
        if (unsigned{out_of_reach} | unsigned{theirs.has_many()}) { // One branch, and seldom false.
            return moves.size();
        }
        std::size_t index = 0;
        while (index < moves.size() && !theirs.empty() &&
               !theirs.has(static_cast<unsigned>(moves[index].value))) {
            ++index;
        }
        return index;
    }

    /// The empty cells next to a seat's head.
    Bitboard exits(const State& state, Seat seat) const {
        return around_[state.heads[seat]] & ~taken(state);
    }

    /// The cells next to any of these, round the edges.
    Bitboard spread(Bitboard cells) const { return orugas::Torus(grid_).spread(cells); }

    /// By seat, the empty cells that it can reach first. The seat to move wins a tie.
    std::array<Bitboard, 2> territories(const State& state) const {
        const std::array around{around_[state.heads[state.to_move]],
                                around_[state.heads[other(state.to_move)]]};
        const auto [first, second] = orugas::Torus(grid_).territories(around, ~taken(state)).cells;
        return state.to_move == 0 ? std::array{first, second} : std::array{second, first};
    }

    static constexpr std::span<const dagor_evaluation> evaluations() { return functions; }

    double evaluate(const State& state, Seat seat, std::size_t index,
                    const double* /*weights*/) const {
        const std::array<Bitboard, 2> cells =
            index == 0 ? territories(state) : std::array{exits(state, 0), exits(state, 1)};
        return cells[seat].count() - cells[other(seat)].count();
    }

private:
    static constexpr std::array<dagor_evaluation, 2> functions{{
        {"territory", "The empty cells that each side can reach first", nullptr, 0},
        {"exits", "The empty cells next to each head", nullptr, 0},
    }};

    Grid grid_;
    std::array<std::array<std::uint8_t, 4>, Grid::max_cells> neighbours_{};
    std::array<Bitboard, Grid::max_cells> around_{};
};

/// What a Position<Orugas> tells about its board.
class Orugas::Accessors : public StateOf<Orugas> {
public:
    using StateOf::StateOf;

    int rows() const { return game().grid().rows; }
    int columns() const { return game().grid().columns; }

    /// As in the drawing: 'B' and 'b' are seat 0's head and body, 'N' and 'n' seat 1's, '.' is
    /// empty.
    char cell(int row, int column) const {
        const Cell at{row, column};
        const std::optional<Seat> seat = owner(at);
        if (!seat) {
            return '.';
        }
        return (at == head(*seat) ? "BN" : "bn")[*seat];
    }

    /// The seat whose head or body is on a cell.
    std::optional<Seat> owner(Cell at) const {
        return owner_among(state().bodies, game().grid(), at);
    }

    bool empty(Cell at) const { return !owner(at); }

    Cell head(Seat seat) const { return Cell::numbered(state().heads[seat]); }

    /// The cells above, below, left and right of a cell, round the edges.
    std::array<Cell, 4> neighbours(Cell at) const {
        const auto& next = game().neighbours(game().grid().number_of(at));
        return {Cell::numbered(next[0]), Cell::numbered(next[1]), Cell::numbered(next[2]),
                Cell::numbered(next[3])};
    }

    /// How many empty cells lie next to a seat's head.
    int exits(Seat seat) const { return game().exits(state(), seat).count(); }
};

} // namespace dagor
