// What of a game is for a player's own authors alone: its drawings, its log, its parameters, and
// the message of its fault. Moves, times, search reports and the kind of a fault are for everybody.
#pragma once

#include "replay/replay.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace dagor::host {

/// Whose private things are shown.
enum class PrivateSeats : std::uint8_t { Nobody = 0, Seat0 = 1, Seat1 = 2, Both = 3 };

constexpr PrivateSeats only_seat(Seat seat) {
    return seat == 0 ? PrivateSeats::Seat0 : PrivateSeats::Seat1;
}

constexpr bool includes(PrivateSeats seats, Seat seat) {
    return seats == PrivateSeats::Both || seats == only_seat(seat);
}

/// The places in the record of the notes that are not known to be these seats'.
std::vector<std::size_t> hidden_notes(const Replay& replay, PrivateSeats shown);

/// The replay's record, without the private things of any other seat than these.
Record redacted(const Replay& replay, PrivateSeats shown);

} // namespace dagor::host
