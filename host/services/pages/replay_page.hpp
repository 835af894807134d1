// Stored games as one page, which opens on how one player did and why it lost.
#pragma once

#include "pages/replay_bundle.hpp"

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {

struct ReplayPagePlan {
    /// Whose losses come first. By default it is the first game's --p1.
    std::optional<std::string> player;
    /// The games are some of one player's losses, and so say nothing of its results.
    bool only_losses = false;
    ReviewLimits limits;
};

class ReplayPage {
public:
    /// Once a page has this many positions, it takes no further game.
    static constexpr std::size_t max_positions = 100'000;

    explicit ReplayPage(ReplayPagePlan plan) : plan_(std::move(plan)) {}

    /// The page makes the viewing's review itself. If both players have one name, the opponent
    /// gets "-2" after it, as in a match.
    void add(const Replay& given, Viewing viewing);

    struct Written {
        std::string html;
        std::size_t games = 0;
        std::size_t left_out = 0;
    };

    /// The player's losses are the first to get room, and to be analysed. Throws a Refusal if the
    /// plan names a player who has no game.
    Written write() const;

private:
    struct Totals {
        std::uint64_t wins = 0;
        std::uint64_t draws = 0;
        std::uint64_t losses = 0;
        std::map<std::string, std::uint64_t> faults;
    };

    /// As many games as would fill a page.
    struct Queue {
        std::vector<std::pair<Replay, Viewing>> games;
        std::size_t positions = 0;
    };

    void count(const Replay& replay);

    ReplayPagePlan plan_;
    std::map<std::string, Totals> totals_; ///< By name, of every game.
    Queue losses_;
    Queue others_;
    std::size_t games_ = 0;
};

} // namespace dagor::host
