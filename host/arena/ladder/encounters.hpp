// The games between versions, as the store keeps them.
#pragma once

#include "course/arena_store.hpp"
#include "ratings/score.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {

/// All the games of one kind between two versions.
struct ArenaEncounter {
    /// Only the ladder's games are rated, so no team can choose whom it is rated against. The file
    /// keeps these numbers.
    enum class Kind : std::uint8_t { Ladder = 0, Challenge = 1, Final = 2 };

    Id id = 0; ///< 0 until it is stored.
    Kind kind = Kind::Ladder;
    std::string season; ///< The course's; or in a final, that final's own.
    /// On the ladder the lower comes first, and in a challenge the challenger.
    std::array<Id, 2> versions{};
    unsigned round = 0;    ///< In a final.
    std::uint64_t due = 0; ///< The games of a challenge.
    Score score;           ///< The first's.
};

const char* name_of(ArenaEncounter::Kind kind);

std::vector<ArenaEncounter> encounters_of(const ArenaStore& store, ArenaEncounter::Kind kind,
                                          const std::string& season);
/// Those that have games to play, the oldest first. One expires after a day, or when either version
/// cannot play any more.
std::vector<ArenaEncounter> open_challenges(const ArenaStore& store);
/// A team's latest, the latest first.
std::vector<ArenaEncounter> challenges_by(const ArenaStore& store, Id team, unsigned most);
/// How many a team has made since that instant.
std::uint64_t count_challenges(const ArenaStore& store, Id team, Instant after);

/// A game as the encounter's first version sees it, with what each of the two printed.
struct PlayedGame {
    StoredGame game;
    std::array<std::string, 2> logs;
};

/// The logs of a team's latest losses are kept, and as many of its other games.
inline constexpr unsigned logs_kept = 100;

/// Adds them after the encounter's other games, and the encounter too if it is new. Gives it as it
/// then stands. Call it within GameStore::change.
ArenaEncounter add_games(ArenaStore& store, ArenaEncounter encounter,
                         std::span<const PlayedGame> games);

/// A game as one of its versions sees it.
struct GameLine {
    Id id = 0;
    ArenaEncounter::Kind kind = ArenaEncounter::Kind::Ladder;
    Id opponent = 0; ///< A version.
    int half_points = 0;
    std::string reason;
};

/// Losses first, then draws, and among each the latest first. With `encounter`, only its games.
std::vector<GameLine> game_lines(const ArenaStore& store, Id version, std::uint64_t skip,
                                 std::uint64_t most, std::optional<Id> encounter);

struct KeptGame {
    std::string record;
    /// Both are by seat.
    std::array<Id, 2> teams{};
    std::array<std::string, 2> logs;
};

/// Nothing for a game of a rubric's test, which would tell the grading seed's starts.
std::optional<KeptGame> kept_game(const ArenaStore& store, Id game);

MatchKey key_of(const ArenaEncounter& encounter);

} // namespace dagor::host
