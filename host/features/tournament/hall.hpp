// Plays the games of many encounters, on several tables at once.
#pragma once

#include "match/table.hpp"
#include "plan.hpp"
#include "store/game_store.hpp"

#include <functional>
#include <span>
#include <vector>

namespace dagor::host {

/// The games that are wanted of one encounter.
struct Booking {
    unsigned round = 0;
    Pairing pairing{};        ///< The encounter's first player, then its second.
    std::vector<bool> wanted; ///< By number.
};

struct Hall {
    Plan plan;
    std::span<const Conditions> sizes;
    unsigned tables = 1;

    /// Calls `sink` on this thread, with the games that have ended in the last moment. No worker
    /// serves two encounters. Gives false if it was interrupted, after handing over what had ended.
    bool play(std::span<const Booking> bookings,
              const std::function<void(std::span<const StoredGame>)>& sink) const;
};

} // namespace dagor::host
