// All that decides a match's games, apart from who plays them.
#pragma once

#include "match/openings.hpp"
#include "players/player.hpp"
#include "plugin/configured_game.hpp"
#include "worker/limits.hpp"

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace dagor::host {

/// In seconds of CPU.
struct TimeControl {
    double per_move = 2;
    double clock = unlimited; ///< For all of a player's moves in one game.
    double increment = 0;     ///< Added to the clock after each move.
    double bank = 0; ///< For one game. A move that is too slow draws on it before it times out.
};

struct Conditions {
    ConfiguredGame game;
    std::uint64_t seed = 0;
    std::optional<AnyState> position; ///< In place of the game's own starts.
    unsigned random_plies = 0;        ///< Random moves made before the players take over.
    unsigned skip_decided = 0; ///< No start is used that a seat can win within so many moves.
    bool fixed_seats = false;
    unsigned move_limit = game.rules().table().move_limit;
    TimeControl time;
    bool keep_state = false;
    Limits limits;
    /// In place of `seed`, for the players' generators alone. The starts stay the same.
    std::optional<std::uint64_t> player_seed;
    /// Of the files that players may read, from hash_of_readable. A run that stores games sets it.
    std::string readable_hash;
    /// If it is set, the games take their starts from it in turn, and not from `position`.
    std::shared_ptr<const OpeningsFile> openings;
};

/// How one game begins.
struct Opening {
    std::uint64_t seed = 0;
    Seat p1_seat = 0;
    /// By seat. Neither they nor `seed` can be traced back to the match's seed.
    std::array<std::uint64_t, 2> player_seeds{};
    AnyState start;
};

/// It depends on the conditions and the index alone. Games 0 and 1 are a pair, with one start and
/// the seats swapped; so are 2 and 3, and so on. With fixed seats, each has a start of its own.
/// Throws a Refusal if `skip_decided` leaves no start.
Opening opening_of(const Conditions& conditions, std::uint64_t index);

/// Whether every game begins from the same state.
bool has_fixed_start(const Conditions& conditions);

} // namespace dagor::host
