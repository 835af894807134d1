// What comes of one game. Here "player" 0 is --p1 and 1 is --p2, whichever seat each had.
#pragma once

#include "record/record.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace dagor::host {

struct Timing {
    std::uint64_t moves = 0;
    double seconds = 0;
    double slowest = 0;
    double slept = 0; ///< Seconds that it slept or waited during its moves, which are not CPU time.

    void add(const Timing& more) {
        moves += more.moves;
        seconds += more.seconds;
        slept += more.slept;
        slowest = std::max(slowest, more.slowest);
    }

    double mean() const { return moves > 0 ? seconds / static_cast<double>(moves) : 0; }
};

/// The parts that most games of a long match have no need of.
struct GameDetails {
    std::string fault;               ///< The message, if a fault ended the game.
    std::array<std::string, 2> logs; ///< By player, if they were asked for.
    std::optional<Record> record;    ///< If it was asked for.
};

struct GameResult {
    std::uint64_t index = 0;
    Seat p1_seat = 0;
    Outcome outcome = Outcome::Ongoing;
    Reason reason = Reason::Rules;
    std::uint32_t moves = 0;
    /// The same for two games with the same start and moves. 0 if that is not known.
    std::uint64_t fingerprint = 0;
    std::array<Timing, 2> timing;               ///< By player.
    std::array<std::vector<double>, 2> metrics; ///< By player, in the order of the game's names.
    std::unique_ptr<GameDetails> details;       ///< Never null after a table's fault.

    /// The player in a seat, and equally the seat of a player.
    int swap_seat(int seat_or_player) const { return seat_or_player ^ p1_seat; }

    /// The player who won, or nothing for a draw.
    std::optional<int> winner() const {
        const std::optional<Seat> seat = winner_of(outcome);
        return seat ? std::optional(swap_seat(*seat)) : std::nullopt;
    }

    /// The player whose fault ended the game, if one did.
    std::optional<int> culprit() const {
        return is_fault(reason) ? std::optional(other(winner().value_or(0))) : std::nullopt;
    }

    /// 2 for a win by --p1, 1 for a draw, 0 for a loss.
    int half_points() const { return winner() ? 2 - 2 * *winner() : 1; }
};

} // namespace dagor::host
