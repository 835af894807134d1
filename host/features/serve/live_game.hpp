// One game in a browser. The page sets its pace: a person's move, or a player's, is one call.
#pragma once

#include "replay/replay.hpp"
#include "runner/live_table.hpp"

#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>

namespace dagor::host {

/// Where live games are played.
struct LiveTables {
    Runner* runner;
    /// The players of a game that is left alone for this long are ended. If the game goes on, they
    /// begin afresh from where it stands.
    std::chrono::milliseconds patience;
};

/// A call that does not fit the moment throws a Refusal, and changes nothing. One thread at a time
/// may use it.
class LiveGame {
public:
    /// The match's players are by seat. `adviser` gives the hints.
    LiveGame(LiveTables tables, MatchSpec match, std::optional<Entrant> adviser);
    LiveGame(const LiveGame&) = delete;
    LiveGame& operator=(const LiveGame&) = delete;

    bool over() const { return referee().over(); }
    Seat to_move() const { return referee().to_move(); }
    std::size_t moves_played() const { return referee().history().size(); }

    /// Whose eyes the game is seen through: a person's if one plays.
    Seat viewer() const;
    /// The legal moves, if a person is to choose.
    std::span<const Move> on_offer() const;

    /// Makes a person's move.
    void play(const std::string& text);
    /// Has the player whose turn it is move. A fault loses it the game.
    void advance();

    /// Goes back to before a person's last move. The players begin afresh from there.
    void undo();
    bool can_undo() const { return last_own_move().has_value(); }

    /// The text of the move that the adviser would make, from the person's view.
    std::string hint();
    bool can_hint() const { return adviser_ && !on_offer().empty(); }

    /// The game so far, with all its secrets.
    Replay replay() const;

private:
    const Referee& referee() const { return referee_; }
    std::optional<std::size_t> last_own_move() const;
    /// Begins this game at a new table, and makes its first `count` moves.
    void set_up(Table& table, const MatchSpec& match, std::size_t count) const;
    /// Runs `work` at a table where `count` moves are made, and ends the game if that is due.
    void go_on(std::size_t count, const LiveTable::Work& work);

    LiveTables tables_;
    std::shared_ptr<const MatchSpec> match_;
    std::optional<Entrant> adviser_;
    // The game as the last call left it. A table may be released at any time between calls.
    Referee referee_;
    Record record_;
    std::size_t moves_to_set_up_ = 0;
    LiveTable table_;
};

} // namespace dagor::host
