#include "base/json.hpp"

#include "base/text.hpp"

#include <dagor/core.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {
namespace {

/// Looks over a text for the two shapes that would cost the library too much: it copies and prints
/// by recursion, and compares each key with all before it.
void require_within_limits(std::string_view text) {
    constexpr std::size_t max_depth = 32;
    constexpr int max_keys = 1000;
    std::vector<int> keys{0}; // For each level that is open.
    bool in_string = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (in_string || letter == '"') {
            at += in_string && letter == '\\' ? 1 : 0;
            in_string = in_string != (letter == '"');
        } else if (letter == '[' || letter == '{') {
            keys.push_back(0);
            if (keys.size() > max_depth + 1) {
                throw Refusal("it nests more than " + std::to_string(max_depth) + " levels deep");
            }
        } else if ((letter == ']' || letter == '}') && keys.size() > 1) {
            keys.pop_back();
        } else if (letter == ':' && ++keys.back() > max_keys) {
            throw Refusal("an object in it has more than " + std::to_string(max_keys) + " keys");
        }
    }
}

} // namespace

Json parse_json(std::string_view text) {
    require_within_limits(text);
    try {
        return Json::parse(text);
    } catch (const Json::exception& error) {
        const std::string_view message = error.what(); // It starts with a tag in brackets.
        throw Refusal("it is not JSON (" +
                      std::string(message.substr(message.find("] ") + 2, 200)) + ")");
    }
}

std::string format_json(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string plain_text(const Json& json) {
    if (json.is_string()) {
        return json.get<std::string>();
    }
    return json.is_number_float() ? format_number(json.get<double>()) : format_json(json);
}

} // namespace dagor::host
