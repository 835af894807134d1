#include "plugin/settings.hpp"

#include "base/text.hpp"

#include <dagor/core.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

std::vector<std::string> choices_of(const Parameter& parameter) {
    const auto names = words(parameter.choices);
    return {names.begin(), names.end()};
}

std::optional<double> parse_boolean(std::string_view text) {
    for (const std::string_view word : {"true", "yes", "on", "1"}) {
        if (same_name(text, word)) {
            return 1;
        }
    }
    for (const std::string_view word : {"false", "no", "off", "0"}) {
        if (same_name(text, word)) {
            return 0;
        }
    }
    return std::nullopt;
}

/// The number that a text stands for, if the text fits the parameter.
std::optional<double> fit(const Parameter& parameter, std::string_view text) {
    switch (parameter.type) {
    case DAGOR_INTEGER:
    case DAGOR_REAL: {
        const auto number = parameter.type == DAGOR_REAL ? parse_number(text) : parse_whole(text);
        return number && *number >= parameter.min && *number <= parameter.max ? number
                                                                              : std::nullopt;
    }
    case DAGOR_BOOLEAN:
        return parse_boolean(text);
    case DAGOR_CHOICE: {
        const auto names = words(parameter.choices);
        const auto found =
            std::ranges::find_if(names, [&](auto name) { return same_name(name, text); });
        return found != names.end() ? std::optional<double>(found - names.begin()) : std::nullopt;
    }
    default:
        return 0;
    }
}

std::string spelling(const Parameter& parameter, double number, std::string_view text) {
    switch (parameter.type) {
    case DAGOR_INTEGER:
    case DAGOR_REAL:
        return format_number(number);
    case DAGOR_BOOLEAN:
        return number != 0 ? "true" : "false";
    default:
        return std::string(text);
    }
}

std::string explain_misfit(const Parameter& parameter, std::string_view text) {
    const std::string start = parameter.name + " cannot be " + in_quotes(text);
    if (parameter.type == DAGOR_CHOICE) {
        const auto nearest = nearest_name(text, choices_of(parameter));
        return start + "; it is one of " + parameter.domain() +
               (nearest ? "; did you mean " + in_quotes(*nearest) + "?" : "");
    }
    const char* kind = parameter.type == DAGOR_INTEGER ? "a whole number from "
                       : parameter.type == DAGOR_REAL  ? "a number from "
                                                       : "";
    return start + "; it is " + kind + parameter.domain();
}

} // namespace

bool starts_with_key(std::string_view text) {
    const std::size_t equals = text.find('=');
    const std::string key = lower(trim(text.substr(0, equals)));
    return equals != std::string_view::npos && !key.empty() && (key[0] < '0' || key[0] > '9') &&
           key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos;
}

Assignments parse_assignments(std::string_view text) {
    Assignments assignments;
    if (trim(text).empty()) {
        return assignments;
    }
    for (const std::string_view piece : split(text, ',')) {
        if (starts_with_key(piece)) {
            const std::size_t equals = piece.find('=');
            assignments.push_back({std::string(trim(piece.substr(0, equals))),
                                   std::string(piece.substr(equals + 1))});
        } else if (assignments.empty()) {
            throw Refusal(in_quotes(piece) + " is not of the form key=value");
        } else {
            assignments.back().value.append(",").append(piece);
        }
    }
    return assignments;
}

std::string format_assignments(const Assignments& assignments) {
    std::vector<std::string> parts;
    for (const auto& [name, value] : assignments) {
        parts.emplace_back(name).append("=").append(value);
    }
    return join(parts, ",");
}

std::string Parameter::domain() const {
    switch (type) {
    case DAGOR_INTEGER:
    case DAGOR_REAL:
        return format_number(min) + " to " + format_number(max);
    case DAGOR_BOOLEAN:
        return "true|false";
    default:
        return join(choices_of(*this), "|");
    }
}

Assignments values_of(const std::vector<Parameter>& parameters) {
    Assignments values;
    for (const Parameter& parameter : parameters) {
        values.push_back({parameter.name, parameter.value});
    }
    return values;
}

Settings::Settings(Assignments given)
    : given_(std::move(given)),
      api_{sizeof api_, this,
           [](void* self, const dagor_parameter* declaration) noexcept {
               const Parameter& parameter = static_cast<Settings*>(self)->declare(*declaration);
               return dagor_value{parameter.number, parameter.value.c_str()};
           },
           [](void* self, const char* name, const char* text) noexcept {
               static_cast<Settings*>(self)->restate(name, text);
           }} {}

const Parameter& Settings::declare(const dagor_parameter& declaration) {
    const std::string_view name = declaration.name != nullptr ? declaration.name : "";
    if (const auto known = std::ranges::find(declared_, name, &Parameter::name);
        known != declared_.end()) {
        return *known;
    }
    Parameter& parameter = declared_.emplace_back(Parameter{
        std::string(name), text_or_empty(declaration.summary), declaration.type, declaration.flags,
        declaration.min, declaration.max, text_or_empty(declaration.choices)});
    parameter.preset =
        spelling(parameter, declaration.default_number, text_or_empty(declaration.default_text));
    parameter.value = parameter.preset;
    parameter.number = parameter.type == DAGOR_CHOICE ? fit(parameter, parameter.preset).value_or(0)
                                                      : declaration.default_number;

    const auto given = std::find_if(given_.rbegin(), given_.rend(), [&](const Assignment& one) {
        return same_name(one.name, name);
    });
    if (given != given_.rend()) {
        const std::string_view text = trim(given->value);
        if (const std::optional<double> number = fit(parameter, text)) {
            parameter.number = *number;
            parameter.value = parameter.type == DAGOR_CHOICE
                                  ? choices_of(parameter)[static_cast<std::size_t>(*number)]
                                  : spelling(parameter, *number, text);
        } else if (misfit_.empty()) {
            misfit_ = explain_misfit(parameter, text);
        }
    }
    return parameter;
}

void Settings::restate(std::string_view name, const char* text) {
    if (const auto known = std::ranges::find(declared_, name, &Parameter::name);
        known != declared_.end()) {
        restated_.push_back({known->name, text_or_empty(text)});
    }
}

std::vector<Parameter> Settings::parameters() const {
    std::vector<Parameter> parameters(declared_.begin(), declared_.end());
    for (const auto& [name, value] : restated_) {
        std::ranges::find(parameters, name, &Parameter::name)->value = value;
    }
    return parameters;
}

Answer
Settings::apply(std::string_view noun,
                const std::function<dagor_status(const dagor_settings*, dagor_text*)>& call) {
    Answer answer = ask([&](dagor_text* error) { return call(&api_, error); });
    if (!misfit_.empty()) {
        throw Refusal(std::string(noun) + " " + misfit_);
    }
    if (answer.status == DAGOR_REFUSED) {
        throw Refusal(answer.message);
    }
    if (answer.ok()) {
        require_known(noun);
    }
    return answer;
}

void Settings::require_known(std::string_view noun) const {
    std::vector<std::string> names;
    names.reserve(declared_.size());
    for (const Parameter& parameter : declared_) {
        names.push_back(parameter.name);
    }
    for (const Assignment& given : given_) {
        if (std::ranges::none_of(names, [&](auto& name) { return same_name(name, given.name); })) {
            throw Refusal("unknown " + std::string(noun) + " " + in_quotes(given.name) + "; " +
                          suggest(given.name, names));
        }
    }
}

} // namespace dagor::host
