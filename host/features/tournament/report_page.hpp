// A tournament as one page that is fit to post: standings, cross table, bracket and replays.
#pragma once

#include "replay/game_cache.hpp"
#include "standings.hpp"
#include "tournament_store.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace dagor::host {

/// Which games get a replay. They are taken in this order: each player's first fault of each kind;
/// then a pair of games from every pairing, neighbours in the standings first; then further pairs.
struct ReplayChoice {
    /// Without `most`, games are taken until the page has this many positions.
    static constexpr std::size_t usual_positions = 40'000;

    std::optional<std::uint64_t> most;
    std::optional<std::string> player; ///< Only this one's, as the store spells it.
};

struct ReportPage {
    std::string html;
    std::uint64_t replays = 0;
};

/// Throws a Refusal if a game that is chosen cannot be replayed under `rules`.
ReportPage report_page(const Standings& standings, const TournamentStore& store,
                       const ReplayRules& rules, const ReplayChoice& choice);

} // namespace dagor::host
