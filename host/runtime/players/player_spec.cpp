#include "players/player_spec.hpp"

#include "base/json.hpp"
#include "base/text.hpp"

#include <dagor/core.hpp>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <iterator>
#include <string>
#include <string_view>

namespace dagor::host {
namespace {

Assignments values_in(const Json& file) {
    if (!file.is_object()) {
        throw Refusal(R"(it must be a JSON object, such as {"depth": 4})");
    }
    const Json* values = &file;
    for (const char* key : {"best", "parameters"}) {
        values = file.contains(key) && file[key].is_object() ? &file[key] : values;
    }
    if (values != &file && file.value("format", Json(1)) != 1) {
        throw Refusal("its format is " + format_json(file["format"]) + ", and this host reads 1");
    }
    Assignments settings;
    for (const auto& [name, value] : values->items()) {
        if (value.is_structured() || value.is_null()) {
            throw Refusal(in_quotes(name) + " must be a number, a text, true or false");
        }
        settings.push_back({name, plain_text(value)});
    }
    return settings;
}

Assignments parse_settings(std::string_view text) {
    if (!text.starts_with('@')) {
        return parse_assignments(text);
    }
    text.remove_prefix(1);
    std::size_t end = is_there(path_of(text)) ? std::string_view::npos : text.find(',');
    while (end != std::string_view::npos && !starts_with_key(text.substr(end + 1))) {
        end = text.find(',', end + 1);
    }
    Assignments settings = read_parameter_file(path_of(text.substr(0, end)));
    if (end != std::string_view::npos) {
        std::ranges::copy(parse_assignments(text.substr(end + 1)), std::back_inserter(settings));
    }
    return settings;
}

} // namespace

PlayerSpec parse_player_spec(const std::string& text) {
    if (!is_there(path_of(text))) {
        for (std::size_t colon = text.rfind(':'); colon != std::string::npos && colon > 0;
             colon = text.rfind(':', colon - 1)) {
            const std::string_view rest = std::string_view(text).substr(colon + 1);
            if (rest.starts_with('@') || starts_with_key(rest)) {
                return {text.substr(0, colon), parse_settings(rest)};
            }
        }
    }
    return {text, {}};
}

Assignments read_parameter_file(const fs::path& path) {
    const std::string text = read_text_file(path, mebibyte);
    try {
        return values_in(parse_json(text));
    } catch (const Refusal& refusal) {
        throw Refusal(in_quotes(text_of(path), 400) + " is no parameter file: " + refusal.what());
    }
}

} // namespace dagor::host
