#include "toml/section.hpp"

#include "base/text.hpp"

#include <dagor/core.hpp>

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

constexpr std::size_t longest_line = 2000;
constexpr int deepest = 8;

std::string plain_key(std::string_view key) {
    std::string plain = lower(trim(key));
    std::ranges::replace(plain, '-', '_');
    return plain;
}

std::string text_of_value(const toml::node& node) {
    if (const auto* number = node.as_integer()) {
        return std::to_string(number->get());
    }
    if (const auto* number = node.as_floating_point()) {
        return format_number(number->get());
    }
    if (const auto* flag = node.as_boolean()) {
        return flag->get() ? "true" : "false";
    }
    std::ostringstream text;
    if (const auto* moment = node.as_date_time()) {
        text << moment->get();
    } else if (const auto* day = node.as_date()) {
        text << day->get();
    }
    return std::string(trim(node.value_or(text.str())));
}

Section section_of(std::string_view key, const toml::node& node, int depth) {
    Section section{plain_key(key), node.source().begin.line};
    if (depth > deepest) {
        section.refuse(fmt::format("it is nested more than {} deep", deepest));
    }
    if (const toml::table* table = node.as_table()) {
        for (const auto& [name, entry] : *table) {
            Section part = section_of(name.str(), entry, depth + 1);
            if (section.find(part.key) != nullptr) {
                part.refuse(in_quotes(part.key) + " is given twice");
            }
            section.parts.push_back(std::move(part));
        }
        std::ranges::stable_sort(section.parts, {}, &Section::line);
    } else if (const toml::array* list = node.as_array()) {
        section.shape = Section::Shape::List;
        for (const toml::node& item : *list) {
            section.parts.push_back(section_of(key, item, depth + 1));
        }
    } else {
        section.shape = Section::Shape::Value;
        section.value = text_of_value(node);
    }
    return section;
}

/// How to fix the mistakes that people make most, going by the line that would not parse.
std::string_view hint_for(std::string_view line) {
    const auto has = [&](std::string_view part) { return line.find(part) != std::string::npos; };
    if (has("“") || has("”") || has("‘") || has("’")) {
        return "use straight quotes";
    }
    if (has("\\")) {
        return "write a path with / between its folders";
    }
    if (has("\"")) {
        return {};
    }
    if (has(",")) {
        return "write a number with no comma, as in 0.5 or 1000";
    }
    return has("=") ? R"(put a text in quotes, as in size = "5x8")"
                    : "a line is key = value, or [[test]]";
}

} // namespace

const Section* Section::find(std::string_view wanted) const {
    const auto found = std::ranges::find(parts, wanted, &Section::key);
    return found != parts.end() ? &*found : nullptr;
}

void Section::allow_only(const std::vector<std::string>& keys) const {
    if (shape != Shape::Table) {
        refuse(fmt::format("{} has to be a table of keys and values", key));
    }
    for (const Section& part : parts) {
        if (std::ranges::find(keys, part.key) == keys.end()) {
            part.refuse(in_quotes(part.key) + " is no key here; " + suggest(part.key, keys));
        }
    }
}

const std::string& Section::text() const {
    if (shape != Shape::Value) {
        refuse(key + " takes one value, not a list or a table");
    }
    return value;
}

double Section::number(double min, double max) const {
    const std::optional<double> number = parse_number(text());
    // "1,000" could be one or a thousand.
    if (!number || *number < min || *number > max || value.find(',') != std::string::npos) {
        typed().refuse(fmt::format("it is a number from {} to {}, with a point before any fraction",
                                   format_number(min), format_number(max)));
    }
    return *number;
}

TypedValue Section::typed() const { return {fmt::format("line {}: {}", line, key), text(), false}; }

double Section::share() const {
    const bool percent = text().ends_with('%');
    const double whole = percent ? 100 : 1;
    const std::optional<double> number =
        parse_number(value.substr(0, value.size() - (percent ? 1 : 0)));
    if (!number || *number < 0 || *number > whole) {
        typed().refuse(R"(it is a share from 0 to 1, such as 0.6 or "60%")");
    }
    return *number / whole;
}

std::string Section::choice(const std::vector<std::string>& choices) const {
    std::string chosen = plain_key(text());
    if (std::ranges::find(choices, chosen) == choices.end()) {
        typed().refuse(suggest(chosen, choices));
    }
    return chosen;
}

std::vector<Section> Section::items() const {
    return shape == Shape::List ? parts : std::vector{*this};
}

void Section::refuse(std::string_view cause) const {
    throw Refusal(fmt::format("line {}: {}", line, cause));
}

Section parse_toml(std::string_view text) {
    const std::string plain = with_plain_spaces(text);
    const auto lines = split(plain, '\n');
    for (unsigned line = 0; line < lines.size(); ++line) {
        if (lines[line].size() > longest_line) {
            Section{.line = line + 1}.refuse(fmt::format("it is over {} bytes long", longest_line));
        }
    }
    try {
        return section_of("", toml::parse(plain), 0);
    } catch (const toml::parse_error& error) {
        const auto line = std::clamp<unsigned>(error.source().begin.line, 1, lines.size());
        const std::string_view hint = hint_for(lines[line - 1]);
        Section{.line = line}.refuse(
            fmt::format("{} is not TOML ({}){}{}", in_quotes(trim(lines[line - 1])),
                        error.description(), hint.empty() ? "" : "; ", hint));
    }
}

} // namespace dagor::host
