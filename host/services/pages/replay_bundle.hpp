// Games as the pages show them: a scene for each position, and what is known about each move.
// assets/types.d.ts has the format.
#pragma once

#include "analysis/review.hpp"
#include "pages/frames.hpp"
#include "plugin/scene.hpp"
#include "replay/privacy.hpp"

#include <nlohmann/json_fwd.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {

/// Identifies a game within a page, and makes its address.
struct GameName {
    std::uint64_t number = 0; ///< From 1. A game that is still being played has none.
    unsigned round = 0;       ///< From 1, in a tournament that has rounds.
    std::string test;         ///< The rubric's test, in a submission's losses.
};

/// How one game is shown.
struct Viewing {
    GameName name;
    /// In a game with secrets, the page gets nothing that this seat may not know.
    Seat viewer = spectator;
    std::span<const Move> on_offer; ///< The viewer's legal moves in the last position.
    /// Whose drawings, log, parameters and fault's message the page gets.
    PrivateSeats private_seats = PrivateSeats::Nobody;
    /// What each seat printed, since a record has no logs. A GameResult has them by player.
    std::array<std::string, 2> logs{};
    std::optional<Review> review;
    /// The words by which `ask` finds the game in its file. Without them, it is given the moves.
    std::vector<std::string> source;
};

/// As a page names it. A player that has no name is called after its seat.
std::string player_in(const Replay& replay, Seat seat);

/// The room that a game takes on a page: one for each position, and one for each two items drawn.
std::size_t positions_in(const Record& record);

class ReplayBundle {
public:
    /// A record with an error is shown up to that error.
    void add(const Replay& replay, const Viewing& viewing);

    std::size_t games() const { return games_; }
    std::size_t positions() const { return positions_; }

    /// One object: the games, their items, and the members of `page`.
    std::string json(const nlohmann::ordered_json& page) const;

private:
    ItemTable::Numbers frame_of(const AnyGame& rules, const Played& played, Seat viewer,
                                const std::optional<Scene>& scene);
    /// A line that goes on from `played`, whose frame is `before`.
    nlohmann::ordered_json line_json(const Replay& replay, const Played& played,
                                     std::span<const Move> line, ItemTable::Numbers before);

    ItemTable items_;
    std::string json_;
    std::size_t games_ = 0;
    std::size_t positions_ = 0;
};

} // namespace dagor::host
