// Checkers, by the English, Brazilian, Russian or international rules. Capturing is compulsory, a
// whole multiple jump is one move, and the side to move with no move loses.
//
// Checkers::Accessors, below, is all that a player needs to read a position and its moves. For the
// bits behind them, see checkers/board.hpp.
#pragma once

#include <dagor/games/checkers/evaluations.hpp>
#include <dagor/games/checkers/loops.hpp>
#include <dagor/position.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace dagor {

class Checkers {
public:
    static constexpr const char* layout = "dagor.checkers/1";
    static constexpr std::size_t max_moves = checkers::max_moves;

    using State = checkers::State;
    using Variant = checkers::Variant;
    class Accessors;

    constexpr explicit Checkers(Variant variant = Variant::English) : variant_(variant) {}

    constexpr Variant variant() const { return variant_; }
    constexpr const checkers::Ruleset& rules() const { return checkers::rules_of(variant_); }

    State start(std::uint64_t /*seed*/) const { return {checkers::regions_of(variant_).home}; }

    /// Where a move starts and ends. Its route, if that matters, needs the position.
    std::string move_text(Move move) const {
        const auto name = [&](checkers::Square square) {
            return std::to_string(checkers::number_of(square, rules().size));
        };
        return name(checkers::start_of(move)) + (checkers::victims_of(move) != 0 ? 'x' : '-') +
               name(checkers::end_of(move));
    }

    static Seat to_move(const State& state) { return state.to_move; }

    void legal_moves(const State& state, MoveSink& moves) const {
        moves.grow(checkers::with_side(variant_, state,
                                       [&](auto side) { return side.list_moves(moves.end()); }));
    }

    void apply(State& state, Move move) const {
        checkers::apply(variant_, state.to_move, state, move);
    }

    Outcome outcome(const State& state) const {
        const bool can_move =
            checkers::with_side(variant_, state, [](auto side) { return side.can_move(); });
        return can_move ? Outcome::Ongoing : win_for(other(state.to_move));
    }

    /// Each set is marked in bits that are no square, so that equal sets do not cancel.
    static std::uint64_t hash(const State& state) {
        const auto marked = [](checkers::Squares squares, std::uint64_t mark) {
            return dagor_mix(squares | mark << 60);
        };
        return marked(state.pieces[0], 1) ^ marked(state.pieces[1], 2) ^
               marked(state.kings, 3U + state.to_move);
    }

    static constexpr unsigned repetitions() { return 3; }
    static unsigned reversible_moves(const State& state) { return state.king_moves; }
    bool stalled(const State& state) const { return checkers::stalled(variant_, state); }

    static constexpr bool captures_compulsory() { return true; }

    void captures(const State& state, MoveSink& moves) const {
        moves.grow(checkers::with_side(variant_, state, [&](auto side) {
            return side.list_captures(side.jumpers(), moves.end());
        }));
    }

    static constexpr std::span<const dagor_evaluation> evaluations() {
        return checkers::evaluations;
    }

    double evaluate(const State& state, Seat seat, std::size_t index, const double* weights) const {
        return checkers::evaluate(variant_, state, seat, index, weights);
    }

    std::uint64_t perft(const State& state, unsigned depth) const {
        return checkers::with_side(variant_, state, [&](auto side) {
            return checkers::perft<decltype(side)>(state, depth);
        });
    }

    Outcome playout(State& state, Random& random, unsigned most_moves) const {
        return checkers::with_side(variant_, state, [&](auto side) {
            return checkers::playout<decltype(side)>(state, random, most_moves);
        });
    }

    std::size_t first_win(const State& state, std::span<const Move> moves) const {
        return checkers::with_side(variant_, state, [&](auto side) {
            return checkers::first_win<decltype(side)>(state, moves);
        });
    }

private:
    Variant variant_;
    std::array<std::uint8_t, 15> reserved_{};
    static_assert(sizeof(reserved_) == 15); // Counts as a use: g++ 11 warns of [[maybe_unused]].
};

/// What a Position<Checkers> tells about its board and its moves. Row 0 is at the top, where Black
/// starts and square 1 is. A function that takes a Cell throws for one that is off the board.
class Checkers::Accessors : public StateOf<Checkers> {
public:
    using StateOf::StateOf;

    struct Piece {
        Cell cell;
        bool is_king;
    };

    int rows() const { return game().rules().size; }
    int columns() const { return rows(); }

    /// As in the drawing: 'b' and 'w' are Black's and White's men, 'B' and 'W' their kings, '.' is
    /// an empty dark square and ' ' a light one.
    char cell(int row, int column) const {
        const Cell at{row, column};
        const std::optional<Seat> seat = owner(at);
        if (!seat) {
            return checkers::is_dark(at) ? '.' : ' ';
        }
        return (is_king(at) ? "BW" : "bw")[static_cast<int>(game().rules().colour_of(*seat))];
    }

    /// The seat whose piece is on a cell.
    std::optional<Seat> owner(Cell at) const {
        for (const Seat seat : {0, 1}) {
            if ((state().pieces[seat] & set_of(at)) != 0) {
                return seat;
            }
        }
        return std::nullopt;
    }

    bool is_king(Cell at) const { return (state().kings & set_of(at)) != 0; }

    /// How many men, and how many kings, a seat has.
    int men(Seat seat) const { return std::popcount(state().pieces[seat] & ~state().kings); }
    int kings(Seat seat) const { return std::popcount(state().pieces[seat] & state().kings); }

    /// A seat's men and kings, in reading order.
    std::vector<Piece> pieces(Seat seat) const { return pieces_on(state().pieces[seat]); }

    /// The row on which a seat's men are crowned.
    int crown_row(Seat seat) const { return game().rules().row_from_crown(seat, 0); }

    /// The number of a dark cell in notation, as in 11-15. It is 0 for a light one.
    int number(Cell at) const {
        return set_of(at) == 0 ? 0 : checkers::number_of(checkers::square_at(at), rows());
    }

    /// Whether the moves of the side to move are captures. Either all are, or none.
    bool must_capture() const {
        return checkers::with_side(game().variant(), state(),
                                   [](auto side) { return side.jumpers() != 0; });
    }

    /// Where a move starts, and where it ends.
    static Cell from(Move move) { return checkers::cell_at(checkers::start_of(move)); }
    static Cell to(Move move) { return checkers::cell_at(checkers::end_of(move)); }

    /// The pieces that a legal move captures, in reading order.
    std::vector<Piece> victims(Move move) const { return pieces_on(checkers::victims_of(move)); }

    /// Whether a legal move makes a man a king.
    bool crowns(Move move) const {
        return !is_king(from(move)) &&
               Accessors(game(), dagor::after(game(), state(), move)).is_king(to(move));
    }

private:
    checkers::Squares set_of(Cell at) const {
        Grid{rows(), columns()}.require(at);
        return checkers::is_dark(at) ? checkers::only(checkers::square_at(at)) : 0;
    }

    std::vector<Piece> pieces_on(checkers::Squares squares) const {
        std::vector<Piece> found;
        found.reserve(static_cast<std::size_t>(std::popcount(squares)));
        checkers::for_each(squares, [&](checkers::Square square) {
            found.push_back(
                {checkers::cell_at(square), (state().kings & checkers::only(square)) != 0});
        });
        return found;
    }
};

} // namespace dagor
