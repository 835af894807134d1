// Whole games in Portable Draughts Notation, version 3.0.
#pragma once

#include <dagor/games/checkers.hpp>
#include <dagor/transcript.hpp>

#include <array>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace dagor::checkers {

/// The numbers of the GameType tag, in the order of Variant.
inline constexpr std::array<int, 4> game_types{21, 26, 25, 20};

inline constexpr std::size_t max_pdn_bytes = std::size_t{1} << 28;
inline constexpr std::size_t max_pdn_moves = 100'000; ///< In one game.

using TranscriptSink = std::function<void(const Transcript&)>;

/// Hands each game to `sink`, with its moves as written: parse_move says whether they are legal.
/// A flaw in the text is that game's `error`, and the games after it are still read.
/// `game` has the rules for a game with no GameType. Throws a Refusal if the file holds no game at
/// all.
void read_pdn(const Checkers& game, std::string_view bytes, const TranscriptSink& sink);

/// One game, and the blank line that parts it from the next.
std::string write_pdn(const Checkers& game, const Transcript& transcript);

} // namespace dagor::checkers
