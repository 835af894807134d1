#include "plan.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {
namespace {

constexpr const char* own_luck = "drawn for each pairing";

[[noreturn]] void refuse_setting(std::string_view name) {
    throw Refusal("the tournament's stored setting " + in_quotes(name) +
                  " has been edited or damaged; restore a copy of its file");
}

template <class Whole> Whole whole_setting(const Assignments& settings, std::string_view name) {
    const std::optional<Whole> number = parse_integer<Whole>(setting(settings, name));
    if (!number) {
        refuse_setting(name);
    }
    return *number;
}

} // namespace

std::vector<std::string> format_names() {
    return {"round-robin", "gauntlet", "swiss", "knockout", "adaptive"};
}

std::string name_of(Format format) { return format_names()[static_cast<std::size_t>(format)]; }

std::string noun_for(Format format) {
    return format == Format::Adaptive ? "an adaptive tournament" : "a " + name_of(format);
}

std::optional<Format> format_named(const std::string& name) {
    const std::vector<std::string> names = format_names();
    const auto found = std::ranges::find(names, name);
    return found != names.end() ? std::optional(static_cast<Format>(found - names.begin()))
                                : std::nullopt;
}

Slot Plan::slot_of(unsigned number) const {
    if (format == Format::Adaptive) {
        return {number / 2 % sizes, number / games_per_pair() * 2 + number % 2};
    }
    if (number < games_per_encounter()) {
        return {number / games, number % games};
    }
    const unsigned extra = number - games_per_encounter();
    return {extra / 2 % sizes, games + games % 2 + extra};
}

Assignments settings_of(const Plan& plan, std::span<const Conditions> sizes) {
    std::vector<Assignments> by_size;
    for (const Conditions& conditions : sizes) {
        by_size.push_back(settings_of(conditions));
    }
    Assignments settings = by_size.front();
    for (std::size_t place = 0; place < settings.size(); ++place) {
        std::vector<std::string> values;
        values.reserve(by_size.size());
        for (const Assignments& own : by_size) {
            values.push_back(own[place].value);
        }
        if (std::ranges::count(values, values.front()) < std::ssize(values)) {
            settings[place].value = join(values, "; ");
        }
    }
    settings.insert(settings.end(), {{"sizes", std::to_string(plan.sizes)},
                                     {"format", name_of(plan.format)},
                                     {"games", std::to_string(plan.games)},
                                     {"rounds", std::to_string(plan.rounds)},
                                     {"luck", plan.shares_luck ? "" : own_luck}});
    if (plan.format == Format::Adaptive) {
        settings.push_back({"budget", std::to_string(plan.budget)});
    }
    return settings;
}

Plan plan_of(const Assignments& settings) {
    const std::optional<Format> format = format_named(setting(settings, "format"));
    if (!format) {
        refuse_setting("format");
    }
    const Plan plan{
        .format = *format,
        .games = whole_setting<unsigned>(settings, "games"),
        .sizes = whole_setting<unsigned>(settings, "sizes"),
        .rounds = whole_setting<unsigned>(settings, "rounds"),
        .budget = format == Format::Adaptive ? whole_setting<std::uint64_t>(settings, "budget") : 0,
        .seed = whole_setting<std::uint64_t>(settings, "seed"),
        .shares_luck = std::ranges::count(settings, Assignment{"luck", own_luck}) == 0};
    if (plan.games == 0 || plan.sizes == 0 || plan.sizes > Plan::max_sizes) {
        refuse_setting(plan.games == 0 ? "games" : "sizes");
    }
    return plan;
}

const std::string& setting(const Assignments& settings, std::string_view name) {
    const auto found = std::ranges::find(settings, name, &Assignment::name);
    if (found == settings.end()) {
        refuse_setting(name);
    }
    return found->value;
}

} // namespace dagor::host
