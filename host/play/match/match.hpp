// Plays a match's games on several tables at once, and hands their results over in order.
#pragma once

#include "match/table.hpp"

#include <cstdint>
#include <functional>

namespace dagor::host {

struct MatchPlan {
    std::uint64_t first = 0; ///< The index of the first game.
    std::uint64_t games = 1;
    unsigned jobs = 1;
    Extras extras;
};

/// It gives false to end the match. No later game is then handed over, however many were played.
using ResultSink = std::function<bool(GameResult&)>;

/// Calls `sink` on this thread, in the order of the games' indexes. Gives false if the match was
/// abandoned, after handing over every game that had finished; there may then be gaps among them.
bool play_match(const Conditions& conditions, Pairing pairing, const MatchPlan& plan,
                const ResultSink& sink);

} // namespace dagor::host
