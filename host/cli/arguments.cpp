#include "base/typed_value.hpp"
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
    return typed ? std::optional(TypedValue{"--" + name, *typed}.whole(min, max)) : std::nullopt;
}

std::optional<double> Arguments::seconds(const std::string& name) const {
    const std::optional<std::string> typed = text(name);
    return typed ? std::optional(TypedValue{"--" + name, *typed}.seconds()) : std::nullopt;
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
