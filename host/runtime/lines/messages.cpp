#include "lines/messages.hpp"

#include "base/text.hpp"
#include "plugin/drawing.hpp"

#include <dagor/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {
namespace {

/// The rest of a line, if it starts with this word and has more.
std::optional<std::string_view> text_after(std::string_view word, std::string_view line) {
    line = trim(line);
    if (!line.starts_with(word) || line.find_first_of(white_space) != word.size()) {
        return std::nullopt;
    }
    return trim(line.substr(word.size()));
}

} // namespace

std::string start_lines(const ConfiguredGame& game, Seat seat, std::uint64_t seed,
                        const Assignments& parameters) {
    std::string lines = fmt::format("start {} {} {}\n", game.rules().name(), seat, seed);
    const auto add_all = [&](std::string_view word, const Assignments& assignments) {
        for (auto [name, value] : assignments) {
            std::ranges::replace_if(
                value, [](char one) { return one == '\n' || one == '\r'; }, ' ');
            add_line(lines, word, name.append(" ").append(value));
        }
    };
    add_all("option", game.options());
    add_all("parameter", parameters);
    return lines;
}

void add_line(std::string& lines, std::string_view word, std::string_view text) {
    lines.append(word).append(1, ' ').append(text).push_back('\n');
}

std::string seconds_text(double seconds) {
    constexpr double no_limit = 1'000'000;
    std::string text = fmt::format("{:.6f}", std::clamp(seconds, 0.0, no_limit));
    text.erase(text.find_last_not_of('0') + 1);
    text.erase(text.find_last_not_of('.') + 1);
    return text;
}

std::optional<std::string_view> move_in(std::string_view line) {
    const std::optional<std::string_view> text = text_after("move", line);
    return text && text->find_first_of(white_space) == text->npos ? text : std::nullopt;
}

std::optional<std::string_view> drawing_item_in(std::string_view line) {
    const std::optional<std::string_view> item = text_after("draw", line);
    return item && is_drawing_item(*item) ? item : std::nullopt;
}

std::optional<Parameter> declaration_in(std::string_view line) {
    if (!line.starts_with("declare ")) {
        return std::nullopt;
    }
    const auto parts = words(line);
    if ((parts.size() != 3 && parts.size() != 5) || !starts_with_key(std::string(parts[1]) + "=")) {
        return std::nullopt;
    }
    Parameter parameter{.name = lower(parts[1]), .preset = std::string(parts[2])};
    if (parts.size() == 3) {
        return parameter;
    }
    const auto [preset, min, max] =
        std::array{parse_number(parts[2]), parse_number(parts[3]), parse_number(parts[4])};
    if (!preset || !min || !max || *preset < *min || *preset > *max) {
        return std::nullopt;
    }
    const auto is_whole = [](std::string_view text) {
        return parse_integer<std::int64_t>(text).has_value();
    };
    parameter.type =
        std::all_of(parts.begin() + 2, parts.end(), is_whole) ? DAGOR_INTEGER : DAGOR_REAL;
    parameter.min = *min;
    parameter.max = *max;
    return parameter;
}

std::vector<Parameter> with_settings(std::span<const Parameter> declared,
                                     const Assignments& settings) {
    Settings matched(settings);
    matched.apply("parameter", [&](const dagor_settings* api, dagor_text* /*error*/) {
        for (const Parameter& one : declared) {
            const dagor_parameter declaration{.size = sizeof declaration,
                                              .type = one.type,
                                              .name = one.name.c_str(),
                                              .default_number =
                                                  parse_number(one.preset).value_or(0),
                                              .min = one.min,
                                              .max = one.max,
                                              .default_text = one.preset.c_str()};
            api->declare(api->context, &declaration);
        }
        return DAGOR_OK;
    });
    return matched.parameters();
}

} // namespace dagor::host
