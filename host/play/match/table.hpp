// A referee and two players, which play one game after another on one thread.
#pragma once

#include "base/log.hpp"
#include "match/referee.hpp"
#include "match/result.hpp"
#include "match/spec.hpp"
#include "match/spectator.hpp"
#include "players/entrant.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace dagor::host {

/// What is wanted from games beyond their results.
struct Extras {
    bool records = false;
    /// By player, where 0 is --p1: whether the records keep what it draws.
    std::array<bool, 2> drawings{true, true};
    bool logs = false;
    Spectator* spectator = nullptr;
};

/// A game is begin, then step until it is over, then finish. Whoever drives it may also leave a
/// game unfinished, and begin another. Each call may throw Abandoned, or a MachineError; after
/// that, only a new table can go on.
///
/// The spec outlives it. Its workers live on the thread that plays, and take that thread's cores.
class Table {
public:
    explicit Table(const MatchSpec& spec, Extras extras = {});

    /// Plays the whole of the match's game with this index.
    GameResult play(std::uint64_t index);

    void begin(std::uint64_t index) { begin(index, opening_of(spec_->conditions, index)); }
    void begin(std::uint64_t index, const Opening& opening);
    bool over() const { return referee_.over(); }
    /// Asks the seat to move for its move. A player that faults loses the game.
    void step();
    /// Makes a legal move without asking the player: a person's move, or one from a record.
    void submit(Move move, const MoveNote& note = {});
    /// Tells the players how the game ended.
    GameResult finish();

    const Referee& referee() const { return referee_; }
    /// In the game under way. 0 is --p1.
    Seat seat_of(int player) const { return player ^ p1_seat_; }
    const Timing& timing(int player) const { return seats_[seat_of(player)].timing; }
    /// The game so far. It has the notes of its moves only if the extras ask for records.
    Record record() const;
    /// What a player has printed in a game that is left unfinished, if the extras ask for logs.
    std::string take_log(int player);
    /// The most bytes of RAM that a player's worker has held.
    std::size_t peak_memory(int player) const;

    /// On a game's last try, a worker that is killed from outside loses it. On any other, that is
    /// a MachineError; and so is a fault that the worker's earlier games may have caused.
    void set_last_try(bool last_try) {
        last_try_ = last_try;
        has_next_try_ = !last_try;
    }

private:
    /// One seat in the game under way.
    struct Seated {
        const Entrant* entrant = nullptr;
        Player* player = nullptr;
        dagor_turn turn{};
        Timing timing;
        Allowance allowance; ///< For its next move.
        double sleep = 0;    ///< The seconds for which it may still sleep in this game.
        Log log;
        std::size_t drawing_room = 0; ///< The bytes that it may still draw in this game.
        bool ready = false;           ///< It has begun this game, and has not faulted.
    };

    /// Throws a MachineError if the fault may not be the player's own, in this game.
    void require_countable(const Fault& fault, const Player& player) const;
    void seat_players(const Opening& opening);
    void play_move(Seat seat);
    /// Takes a move's time from the seat's clock and bank.
    void charge(Seated& seated, double seconds, double slept) const;
    const dagor_turn& turn_for(Seat seat);

    /// Runs `work`. A fault in it loses the game for `seat`, unless an earlier one has decided it.
    template <class Work> void on_behalf_of(Seat seat, Work&& work);

    std::string collect_log(Seat seat);
    GameResult result();

    const MatchSpec* spec_;
    AnyGame game_;
    const dagor_metrics_ext* metrics_;
    Extras extras_;
    Assignments limits_; ///< For records.
    bool keeps_clocks_;  ///< Without a clock or a bank, every move has the same allowance.
    bool last_try_ = false;
    bool has_next_try_ = false;
    std::uint64_t suspensions_; ///< Of the host, before this table.
    /// By player, then by seat. In a game with secrets each seat has its own, so that no worker
    /// sees one deal from both sides. In any other, the first serves both.
    std::array<std::array<std::unique_ptr<Player>, 2>, 2> players_;

    Referee referee_;
    std::uint64_t index_ = 0;
    std::uint64_t seed_ = 0;
    Seat p1_seat_ = 0;
    std::array<Seated, 2> seats_;
    std::string fault_;
    std::vector<MoveNote> notes_;
    AnyState view_;
};

} // namespace dagor::host
