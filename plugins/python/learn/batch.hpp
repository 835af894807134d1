// Many games of one kind, in which a learner makes one move each at every step.
#pragma once

#include "game_arrays.hpp"
#include "match/referee.hpp"
#include "opponent.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace dagor::learn {

struct BatchOptions {
    std::size_t size = 1;
    std::uint64_t seed = 0;
    unsigned move_limit = 0;
    /// Without one, the learner moves for both seats.
    std::optional<OpponentPlugin> opponent;
    /// The learner's, against an opponent. Without one, it changes seats from game to game.
    std::optional<Seat> seat;
    /// Whether a new game takes the place of one that ends.
    bool restarts = true;
};

class Batch {
public:
    Batch(const AnyGame& game, BatchOptions options);
    Batch(const Batch&) = delete;
    Batch& operator=(const Batch&) = delete;
    ~Batch() = default;

    std::size_t size() const { return slots_.size(); }
    const GameArrays& arrays() const { return arrays_; }
    const host::Referee& referee(std::size_t slot) const { return slots_.at(slot).referee; }

    // Each of these takes or writes one entry for each game.

    /// Makes the moves, and the opponent's replies. `rewards` are for the seats that moved. If an
    /// action is not legal, it throws a Refusal and no game has changed.
    void step(std::span<const std::int64_t> actions, float* rewards, bool* done);

    /// What the seat to move sees.
    void write_arrays(std::int8_t* arrays);
    void write_masks(std::int8_t* masks) const;
    void write_seats(std::int8_t* seats) const;
    /// It has a generator of its own, so a call changes no start and no opponent's move.
    void write_random_actions(std::int64_t* actions);

private:
    struct Slot {
        host::Referee referee;
        Random random; ///< For the seeds of its games, which so do not depend on other slots.
        Seat seat = 0; ///< The learner's, against an opponent.
        std::unique_ptr<Opponent> opponent;
        std::vector<std::uint32_t> indices; ///< Of the referee's legal moves.
    };

    void start_game(Slot& slot);
    void index_legal_moves(Slot& slot);
    void choose_moves(std::span<const std::int64_t> actions);

    GameArrays arrays_;
    BatchOptions options_;
    Random random_;
    std::vector<Slot> slots_;
    std::vector<Move> chosen_;
    bool failed_ = false;
};

} // namespace dagor::learn
