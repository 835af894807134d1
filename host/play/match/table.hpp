// A referee and two players, which play one game after another on one thread.
#pragma once

#include "base/log.hpp"
#include "match/conditions.hpp"
#include "match/referee.hpp"
#include "match/result.hpp"
#include "match/spectator.hpp"
#include "players/entrant.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace dagor::host {

/// --p1, then --p2.
using Pairing = std::array<const Entrant*, 2>;

/// What is wanted from games beyond their results.
struct Extras {
    bool records = false;
    bool logs = false;
    Spectator* spectator = nullptr;
};

/// The conditions and the entrants outlive it. Its workers live on the thread that plays, and take
/// that thread's cores, so pin it to one first.
class Table {
public:
    Table(const Conditions& conditions, Pairing pairing, Extras extras = {});

    /// Plays the match's game with this index. Throws Abandoned if it is given up.
    GameResult play(std::uint64_t index);

    /// The most bytes of RAM that a player's worker has held.
    std::size_t peak_memory(int player) const;

private:
    /// One seat in the game under way.
    struct Seated {
        const Entrant* entrant = nullptr;
        Player* player = nullptr;
        dagor_turn turn{};
        Timing timing;
        Log log;
        bool ready = false; ///< It has begun this game, and has not faulted.
    };

    void seat_players(const Opening& opening);
    void play_move(Seat seat);
    const dagor_turn& turn_for(Seat seat);
    double seconds_for(Seat seat) const;

    /// Runs `work`. A fault in it loses the game for `seat`, unless an earlier one has decided it.
    template <class Work> void on_behalf_of(Seat seat, Work&& work);

    std::string collect_log(Seat seat);
    GameResult result_of(std::uint64_t index, const Opening& opening);
    Record record_of(const GameResult& result, const Opening& opening) const;

    const Conditions* conditions_;
    AnyGame game_;
    const dagor_metrics_ext* metrics_;
    Pairing pairing_;
    Extras extras_;
    /// By player, then by seat. In a game with secrets each seat has its own, so that no worker
    /// sees one deal from both sides. In any other, the first serves both.
    std::array<std::array<std::unique_ptr<Player>, 2>, 2> players_;

    Referee referee_;
    std::array<Seated, 2> seats_;
    std::string fault_;
    std::vector<MoveNote> notes_;
    AnyState view_;
};

} // namespace dagor::host
