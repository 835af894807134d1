// One game in a browser. The page sets its pace: a person's move, or a player's, is one call.
#pragma once

#include "match/conditions.hpp"
#include "match/referee.hpp"
#include "players/entrant.hpp"
#include "replay/replay.hpp"

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {

/// A call that does not fit the moment throws a Refusal, and changes nothing. Its workers live on
/// the thread that calls.
class LiveGame {
public:
    /// `entrants` is by seat. `adviser` gives the hints.
    LiveGame(Conditions conditions, std::array<Entrant, 2> entrants,
             std::optional<Entrant> adviser);

    bool over() const { return referee_.over(); }
    Seat to_move() const { return referee_.to_move(); }
    std::size_t moves_played() const { return referee_.history().size(); }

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
    std::optional<std::size_t> last_own_move() const;
    void dismiss_if_over();
    std::array<const char*, 2> names() const;
    dagor_turn turn_for(Seat seat);

    /// Runs `work(player)`, once the seat's player has begun the game.
    template <class Work> void call_player(Seat seat, Work&& work);

    Conditions conditions_;
    Opening opening_;
    std::array<Entrant, 2> entrants_;
    std::optional<Entrant> adviser_;
    std::array<std::unique_ptr<Player>, 2> players_;
    Referee referee_;
    std::vector<MoveNote> notes_;
    std::string fault_;
    AnyState view_;
};

} // namespace dagor::host
