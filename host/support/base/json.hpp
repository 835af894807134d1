// JSON, with keys kept in the order in which they are written.
#pragma once

#include <nlohmann/json.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace dagor::host {

using Json = nlohmann::ordered_json;

/// Throws a Refusal that says where the text goes wrong. Nesting is limited to 32 levels, and an
/// object to 1,000 keys.
Json parse_json(std::string_view text);

/// On one line. Bytes that are not UTF-8 become U+FFFD.
std::string format_json(const Json& json);

template <class Value> Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

/// A string's own text, or any other value as a user would type it.
std::string plain_text(const Json& json);

} // namespace dagor::host
