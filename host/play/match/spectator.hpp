// Somebody who follows a game as it is played.
#pragma once

#include "plugin/fault.hpp"

#include <dagor/any_state.hpp>

#include <array>
#include <cstdint>
#include <string_view>

namespace dagor::host {

struct Choice;
struct Entrant;

class Spectator {
public:
    virtual ~Spectator() = default;

    /// `entrants` is by seat.
    virtual void on_start(std::uint64_t index, const std::array<const Entrant*, 2>& entrants,
                          const AnyState& start) = 0;

    /// A legal move was made, which took `seconds`.
    virtual void on_move(const Choice& choice, double seconds) = 0;

    /// A player has printed something.
    virtual void on_log(Seat seat, std::string_view text) = 0;

    /// `fault` is the message, if one ended the game.
    virtual void on_end(Outcome outcome, Reason reason, std::string_view fault) = 0;
};

} // namespace dagor::host
