// Why a game ends, and the ways in which a player can end it by mistake.
#pragma once

#include "base/errors.hpp"
#include "os/inside.hpp"
#include "plugin/answer.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace dagor::host {

enum class Reason : std::uint8_t { Rules, MoveLimit, Timeout, Crash, IllegalMove, Memory, Load };

/// As records spell them, in the order of the enumeration.
inline constexpr std::array<std::string_view, 7> reason_names{
    "rules", "move-limit", "timeout", "crash", "illegal-move", "memory", "load"};

constexpr std::string_view name_of(Reason reason) {
    return reason_names[static_cast<std::size_t>(reason)];
}

constexpr std::optional<Reason> reason_named(std::string_view name) {
    for (std::size_t index = 0; index < reason_names.size(); ++index) {
        if (reason_names[index] == name) {
            return static_cast<Reason>(index);
        }
    }
    return std::nullopt;
}

constexpr bool is_fault(Reason reason) { return reason >= Reason::Timeout; }

/// A player has lost its game by a fault. The message follows the player's name. It may have many
/// lines, and holds the player's own words: make it printable before it reaches a terminal.
class Fault : public std::runtime_error {
public:
    Fault(Reason reason, const std::string& message)
        : std::runtime_error(message), reason_(reason) {}

    /// The fault that a plugin's answer, other than OK, amounts to.
    explicit Fault(const Answer& answer);

    /// `used` and `allowed` are seconds.
    static Fault overtime(double used, double allowed);

    /// Its worker was killed from outside, as by the OOM killer.
    static Fault killed();

    Reason reason() const { return reason_; }

    /// The frames that threw. There are none unless it was an exception.
    const os::Crash& throw_site() const { return throw_site_; }

    /// A kill from outside counts against the player only when it happens twice. This throws a
    /// MachineError for one, unless the work is on its last try.
    void require_countable(bool last_try) const;

    /// This fault, as part of a stage such as "while loading".
    Fault during(std::string_view stage, Reason reason) const;

    /// This fault, with the end of what the player printed added to its message.
    Fault with_output(std::string_view log) const;

private:
    Fault with_message(Reason reason, const std::string& message) const;

    Reason reason_;
    bool from_outside_ = false;
    os::Crash throw_site_;
};

} // namespace dagor::host
