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

std::string format_limit(double seconds) {
    return seconds == unlimited ? "none" : format_number(seconds);
}

} // namespace

std::vector<std::string> format_names() { return {"round-robin", "gauntlet", "swiss", "knockout"}; }

std::string name_of(Format format) { return format_names()[static_cast<std::size_t>(format)]; }

std::optional<Format> format_named(const std::string& name) {
    const std::vector<std::string> names = format_names();
    const auto found = std::ranges::find(names, name);
    return found != names.end() ? std::optional(static_cast<Format>(found - names.begin()))
                                : std::nullopt;
}

Slot Plan::slot_of(unsigned number) const {
    if (number < games_per_encounter()) {
        return {number / games, number % games};
    }
    const unsigned extra = number - games_per_encounter();
    return {extra / 2 % sizes, games + games % 2 + extra};
}

Assignments settings_of(const Plan& plan, std::span<const Conditions> sizes) {
    const auto at_each_size = [&](auto&& describe) {
        std::vector<std::string> texts;
        std::ranges::transform(sizes, std::back_inserter(texts), describe);
        return join(texts, "; ");
    };
    const Conditions& all = sizes.front();
    const AnyGame& rules = all.game.rules();
    return {
        {"game", all.game.name()},
        {"rules version", std::to_string(rules.table().rules_version)},
        {"options", at_each_size([](auto& at) { return format_assignments(at.game.options()); })},
        {"sizes", std::to_string(plan.sizes)},
        {"format", name_of(plan.format)},
        {"games", std::to_string(plan.games)},
        {"rounds", std::to_string(plan.rounds)},
        {"seed", std::to_string(plan.seed)},
        {"position", all.position ? rules.format_state(*all.position) : ""},
        {"random-plies", at_each_size([](auto& at) { return std::to_string(at.random_plies); })},
        {"skip-decided", std::to_string(all.skip_decided)},
        {"max-moves", std::to_string(all.move_limit)},
        {"move-time", format_limit(all.time.per_move)},
        {"clock", format_limit(all.time.clock) +
                      (all.time.increment > 0 ? "+" + format_number(all.time.increment) : "")},
        {"memory", std::to_string(all.limits.memory / mebibyte)},
        {"load-time", format_limit(all.limits.load_seconds)},
        {"allow-read", join(all.limits.readable, "; ")},
        {"confinement", all.limits.protections.complete() ? "complete" : "incomplete"},
    };
}

Plan plan_of(const Assignments& settings) {
    const std::optional<Format> format = format_named(setting(settings, "format"));
    if (!format) {
        refuse_setting("format");
    }
    return {.format = *format,
            .games = whole_setting<unsigned>(settings, "games"),
            .sizes = whole_setting<unsigned>(settings, "sizes"),
            .rounds = whole_setting<unsigned>(settings, "rounds"),
            .seed = whole_setting<std::uint64_t>(settings, "seed")};
}

const std::string& setting(const Assignments& settings, std::string_view name) {
    const auto found = std::ranges::find(settings, name, &Assignment::name);
    if (found == settings.end()) {
        refuse_setting(name);
    }
    return found->value;
}

} // namespace dagor::host
