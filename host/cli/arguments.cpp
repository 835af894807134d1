#include "command.hpp"

#include <dagor/core.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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

std::vector<std::string> Arguments::all(const std::string& name) const {
    return has(name) ? values_.at(name) : std::vector<std::string>();
}

std::optional<std::string> Arguments::text(const std::string& name) const {
    return has(name) ? std::optional(values_.at(name).back()) : std::nullopt;
}

std::string Arguments::required(const std::string& name, std::string_view hint) const {
    if (text(name).value_or("").empty()) {
        throw Refusal(fmt::format("--{} is missing; {}", name, hint));
    }
    return *text(name);
}

std::optional<std::uint64_t> Arguments::whole(const std::string& name, std::uint64_t min,
                                              std::uint64_t max) const {
    const std::optional<std::string> typed = text(name);
    if (!typed) {
        return std::nullopt;
    }
    std::optional<std::uint64_t> number = parse_integer<std::uint64_t>(trim(*typed));
    if (const auto real = parse_whole(*typed); !number && real && *real >= 0 && *real < 1e15) {
        number = static_cast<std::uint64_t>(*real);
    }
    if (!number || *number < min || *number > max) {
        throw Refusal(fmt::format("--{} cannot be {}; it is a whole number from {} to {}", name,
                                  in_quotes(*typed), min, max));
    }
    return number;
}

std::optional<double> Arguments::seconds(const std::string& name) const {
    const std::optional<std::string> typed = text(name);
    const std::optional<double> time = typed ? parse_seconds(*typed) : std::nullopt;
    if (typed && !time) {
        throw Refusal(fmt::format("--{} cannot be {}; it is a number of seconds, such as 2 or 0.5",
                                  name, in_quotes(*typed)));
    }
    return time;
}

std::string Arguments::choice(const std::string& name,
                              const std::vector<std::string>& choices) const {
    std::string typed = lower(trim(text(name).value_or(choices.front())));
    if (std::ranges::find(choices, typed) == choices.end()) {
        throw Refusal(
            fmt::format("--{} cannot be {}; {}", name, in_quotes(typed), suggest(typed, choices)));
    }
    return typed;
}

} // namespace dagor::host
