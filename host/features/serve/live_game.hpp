// One game in a browser. The page sets its pace: a person's move, or a player's, is one call.
#pragma once

#include "match/table.hpp"
#include "replay/replay.hpp"

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

namespace dagor::host {

/// A call that does not fit the moment throws a Refusal, and changes nothing. Its workers live on
/// the thread that calls.
class LiveGame {
public:
    /// The match's players are by seat. `adviser` gives the hints.
    LiveGame(MatchSpec match, std::optional<Entrant> adviser);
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
    const Referee& referee() const { return table_->referee(); }
    std::optional<std::size_t> last_own_move() const;
    /// A new table for these players, with this game's first `count` moves made.
    std::unique_ptr<Table> table_after(const MatchSpec& match, std::size_t count,
                                       bool last_try) const;
    /// Runs `work`, and ends the game if that is due. If the machine fails, new players try once
    /// more.
    void go_on(const std::function<void()>& work);

    MatchSpec match_;
    std::optional<Entrant> adviser_;
    std::unique_ptr<Table> table_;
};

} // namespace dagor::host
