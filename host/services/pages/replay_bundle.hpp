// Games as the pages show them: a scene for each position, and what is known about each move.
// pages/types.d.ts has the format.
#pragma once

#include "analysis/analysis.hpp"
#include "pages/frames.hpp"

#include <nlohmann/json_fwd.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {

/// How one game is shown.
struct Viewing {
    std::string label; ///< Tells it from the page's other games: "Game 3".
    /// In a game with secrets, the page gets nothing that this seat may not know.
    Seat viewer = spectator;
    std::span<const Move> on_offer; ///< To the viewer, in the last position.
    /// Leaves out a fault's backtrace and its player's output, which are for its author alone.
    bool in_public = false;
    /// One for each move, if the game was analysed.
    std::optional<std::vector<Verdict>> verdicts;
};

class ReplayBundle {
public:
    /// Shows it as far as it holds.
    void add(const Replay& replay, const Viewing& viewing);

    std::size_t games() const { return games_; }
    std::size_t positions() const { return positions_; }

    /// One object: the games, their items, and the members of `page`.
    std::string json(const nlohmann::ordered_json& page) const;

private:
    ItemTable items_;
    std::string json_;
    std::size_t games_ = 0;
    std::size_t positions_ = 0;
};

} // namespace dagor::host
