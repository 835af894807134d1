// A knockout among the best of the ladder. The page sets its pace, a move at a time, so that a room
// can follow. Each finished game is stored, and the bracket follows from those.
#pragma once

#include "ladder/player_cache.hpp"
#include "ladder/season.hpp"
#include "serve/live_game.hpp"
#include "tournament/standings.hpp"

#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {

/// Any thread may call it. Each call answers with the JSON of show(), or throws a Refusal.
class Final {
public:
    static constexpr unsigned max_teams = 64;
    static constexpr unsigned max_games = 20;

    /// All three outlive it.
    Final(Arena& arena, PlayerCache& players, LiveTables tables)
        : arena_(&arena), players_(&players), tables_(tables) {}

    /// In place of any earlier final. `seeds` has the best first. Each match has `games` games.
    std::string begin(std::span<const Contender> seeds, unsigned games);

    /// The bracket, and the game that is on the screen.
    std::string show();

    /// Makes one move; or, after a game's end, begins the next. With `to_the_end` it goes on to the
    /// game's end, or for a few seconds.
    std::string advance(bool to_the_end);

private:
    /// The final as the store has it.
    struct Bracket {
        std::string name;         ///< The season of its encounters.
        std::vector<Id> versions; ///< By the standings' players.
        std::vector<ArenaEncounter> encounters;
        Standings standings;
    };

    struct OnScreen {
        ArenaEncounter encounter;
        std::unique_ptr<LiveGame> game;
        bool is_stored = false;
    };

    std::optional<Bracket> read_bracket() const;
    void begin_next_game(const Bracket& bracket);
    void store_game();
    std::string json() const;

    Arena* arena_;
    PlayerCache* players_;
    LiveTables tables_;
    std::mutex mutex_;
    OnScreen on_screen_;
};

} // namespace dagor::host
