// The texts of squares, moves and positions, as PDN 3.0 has them. Each parser takes any text, and
// throws a Refusal for one that will not do.
#pragma once

#include <dagor/games/checkers.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::checkers {

inline constexpr std::string_view digits = "0123456789";

constexpr const char* name_of(Colour colour) { return colour == Colour::Black ? "Black" : "White"; }

/// The square's number.
std::string format_square(const Ruleset& rules, Square square);

/// Reads a number, or a letter and a rank as in chess, with White's corner at a1.
Square parse_square(const Ruleset& rules, std::string_view text);

/// A move's start, and then each square that it lands on.
using Path = std::vector<Square>;

/// Up to `most` ways to make a legal move. The first is the one that PDN asks for.
std::vector<Path> paths_of(const Checkers& game, const State& state, Move move, std::size_t most);

/// `11-15` or `15x24`, with every landing only if another move has the same start and end.
std::string format_move(const Checkers& game, const State& state, Move move);

/// Also reads `15:24`, `11x15`, `1- 6`, `c3-d4`, `c3d4`, `3228`, `11-15!?`, and a capture with all
/// or some of its landings.
Move parse_move(const Checkers& game, const State& state, std::string_view text);

/// Every legal move that such a text could stand for.
std::vector<Move> moves_meant(const Checkers& game, const State& state, std::string_view text);

/// `B:W18,24,K10:B12,16,K22`: the side to move, then each side's men and kings.
std::string format_fen(const Checkers& game, const State& state);

/// Also reads ranges, either side first, an empty side, spaces and a final dot.
State parse_fen(const Checkers& game, std::string_view text);

/// Whether a position names a square that only the large board has.
bool needs_large_board(std::string_view fen);

/// A seat sees its own side at the bottom, where a diagram has White's.
constexpr bool sees_board_turned(const Ruleset& rules, Seat viewer) {
    return viewer != spectator && rules.colour_of(viewer) == Colour::Black;
}

/// The board, with the numbers of its squares beside it.
std::string draw_board(const Checkers& game, const State& state, Seat viewer);

} // namespace dagor::checkers
