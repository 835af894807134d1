// Times of handing in, and how late they are.
#pragma once

#include "base/typed_value.hpp"

#include <chrono>
#include <optional>
#include <string>

namespace dagor::host {

struct Moment {
    std::chrono::seconds on_the_wall{}; ///< Since 1970, in its own time zone.
    std::optional<std::chrono::minutes> zone;

    /// It needs a zone.
    std::chrono::sys_seconds instant() const {
        return std::chrono::sys_seconds(on_the_wall - zone.value());
    }
};

/// "2026-03-01 23:59:59 -06:00", which read_moment reads.
std::string format_moment(const Moment& moment);

/// Reads "2026-03-01 23:59", perhaps with seconds, and with "Z" or "-06:00" after it. A day alone
/// or a minute alone lasts to its end. Throws a Refusal.
Moment read_moment(const TypedValue& value);

/// Each day that has begun counts. Without two time zones, both are taken to be in the same one.
int days_late(const Moment& handed_in, const Moment& deadline);

} // namespace dagor::host
