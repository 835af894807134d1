#include "base/json.hpp"

#include "base/text.hpp"

#include <dagor/core.hpp>

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

namespace dagor::host {
namespace {

/// Refuses the two shapes that would cost the library too much: it copies and prints by recursion,
/// and compares each key with all before it.
class ShapeLimits {
public:
    bool operator()(int depth, Json::parse_event_t event, Json& /*value*/) {
        using enum Json::parse_event_t;
        if (event == object_start || event == array_start) {
            if (depth >= max_depth) {
                throw Refusal("it nests more than " + std::to_string(max_depth) + " levels deep");
            }
            keys_[depth + 1] = 0;
        } else if (event == key && ++keys_[depth] > max_keys) {
            throw Refusal("an object in it has more than " + std::to_string(max_keys) + " keys");
        }
        return true;
    }

private:
    static constexpr int max_depth = 32;
    static constexpr int max_keys = 1000;

    std::array<int, max_depth + 1> keys_{}; ///< For each level that is open.
};

} // namespace

Json parse_json(std::string_view text) {
    try {
        return Json::parse(text, ShapeLimits());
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
