// Owns the true state of one game, checks every move against its own list, and says how the game
// ended. It waits for nobody: whoever drives it asks whose turn it is, and submits a move.
#pragma once

#include "plugin/fault.hpp"

#include <dagor/any_game.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace dagor::host {

/// The ways in which the referee ends a game that the rules alone would let go on.
struct Rulings {
    unsigned move_limit = 0; ///< A draw once this many moves are played. 0 is never.
    bool draws = true;       ///< By repetition and lack of progress, in a game that asks for them.
};

/// The seat to move in a game that is not over. Throws a StaffError if the game names no seat.
Seat seat_to_move(const AnyGame& game, const AnyState& state);

class Referee {
public:
    Referee(const AnyGame& game, Rulings rulings);

    /// Begins a game. One referee can serve many in turn.
    void start(const AnyState& state);

    /// False, with nothing changed, if the move is not legal.
    bool play(Move move) {
        if (!is_legal(move)) {
            return false;
        }
        game_.apply(state_, move);
        history_.push_back(move);
        judge();
        return true;
    }

    /// For a move that play() would not take. It tells only what the seat to move may know.
    Fault illegal(Move move) const;

    /// The seat loses, even if the game had ended otherwise.
    void forfeit(Seat seat, Reason reason) { end(win_for(other(seat)), reason); }

    bool over() const { return outcome_ != Outcome::Ongoing; }
    Outcome outcome() const { return outcome_; }
    Reason reason() const { return reason_; }

    Seat to_move() const {
        const Seat seat = game_.to_move(state_);
        return seat == 0 || seat == 1 ? seat : over() ? 0 : seat_to_move(game_, state_);
    }
    /// Empty once the game is over.
    std::span<const Move> legal() const { return {legal_.data(), legal_count_}; }

    const AnyState& state() const { return state_; }
    const AnyState& start_state() const { return start_; }
    std::span<const Move> history() const { return history_; }
    const Rulings& rulings() const { return rulings_; }

private:
    /// Four at a time, with no branch on where the move stands, which no processor could predict.
    bool is_legal(Move move) const {
        static_assert(DAGOR_MAX_MOVES % 4 == 0);
        unsigned found = 0;
        for (std::size_t first = 0; first < legal_count_; first += 4) {
            for (std::size_t place = first; place < first + 4; ++place) {
                found |= unsigned{legal_[place] == move} & unsigned{place < legal_count_};
            }
        }
        return found != 0;
    }

    void judge() {
        MoveSink sink(legal_.data());
        game_.legal_moves(state_, sink);
        legal_count_ = sink.size();
        if (legal_count_ == 0) {
            end_by_rules();
        } else if (watches_draws_ && is_drawn()) {
            end(Outcome::Draw, Reason::Rules);
        } else if (history_.size() == rulings_.move_limit && rulings_.move_limit != 0) {
            end(Outcome::Draw, Reason::MoveLimit);
        }
    }

    void end(Outcome outcome, Reason reason) {
        outcome_ = outcome;
        reason_ = reason;
        legal_count_ = 0;
    }

    void end_by_rules();
    /// Notes the position, and so is called once for each.
    bool is_drawn();

    AnyGame game_;
    Rulings rulings_;
    bool watches_draws_;
    Outcome outcome_ = Outcome::Ongoing;
    Reason reason_ = Reason::Rules;
    std::vector<Move> legal_;
    std::size_t legal_count_ = 0;
    std::vector<Move> history_;
    std::vector<std::uint64_t> positions_;
    AnyState state_;
    AnyState start_;
};

} // namespace dagor::host
