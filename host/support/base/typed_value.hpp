// A value that a person typed, on a command line or in a file.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

namespace dagor::host {

/// Each function throws a Refusal that starts with the label, and says what the value has to be.
struct TypedValue {
    std::string label; ///< Such as "--move-time", or "line 4: move_time".
    std::string text;
    /// Whether a comma may start a fraction. In a file it may not: "1,000" could be one or a
    /// thousand.
    bool takes_comma = true;

    std::uint64_t whole(std::uint64_t min = 0,
                        std::uint64_t max = std::numeric_limits<std::uint64_t>::max()) const;
    /// From 0 up, perhaps with `s` or `ms` after it.
    double seconds() const;

    /// `expected` says what it has to be, as in "it is a whole number".
    [[noreturn]] void refuse(std::string_view expected) const;
};

/// Reads a time as TypedValue::seconds does.
std::optional<double> parse_seconds(std::string_view text);

} // namespace dagor::host
