#include "base/typed_value.hpp"

#include "base/text.hpp"

#include <dagor/core.hpp>
#include <dagor/text.hpp>

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace dagor::host {

std::optional<double> parse_seconds(std::string_view text) {
    const std::string plain = lower(trim(text));
    const std::size_t unit = plain.ends_with("ms") ? 2 : plain.ends_with('s') ? 1 : 0;
    const std::optional<double> number = parse_number(plain.substr(0, plain.size() - unit));
    if (!number || *number < 0) {
        return std::nullopt;
    }
    return unit == 2 ? *number / 1000 : *number;
}

std::uint64_t TypedValue::whole(std::uint64_t min, std::uint64_t max) const {
    std::optional<std::uint64_t> number = parse_integer<std::uint64_t>(trim(text));
    if (const auto real = parse_whole(text); !number && real && *real >= 0 && *real < 1e15) {
        number = static_cast<std::uint64_t>(*real);
    }
    if (!number || *number < min || *number > max) {
        refuse(fmt::format("it is a whole number from {} to {}", min, max));
    }
    return *number;
}

double TypedValue::seconds() const {
    const std::optional<double> time = parse_seconds(text);
    if (!time || (!takes_comma && text.find(',') != std::string::npos)) {
        refuse("it is a number of seconds, such as 2 or 0.5");
    }
    return *time;
}

void TypedValue::refuse(std::string_view expected) const {
    throw Refusal(fmt::format("{} cannot be {}; {}", label, in_quotes(text), expected));
}

} // namespace dagor::host
