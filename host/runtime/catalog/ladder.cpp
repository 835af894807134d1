#include "catalog/ladder.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {
namespace {

std::string spec_of(const AnyGame& game, const std::string& name) {
    std::string spec;
    if (const auto* ladder = game.extension<dagor_ladder_ext>(DAGOR_EXT_LADDER)) {
        spec = detail::read_text(
            [&](dagor_text* text) { ladder->player(game.bytes(), name.c_str(), text); });
    }
    return trim(spec).empty() ? default_ladder().player(name) : spec;
}

} // namespace

std::string Level::spec() const {
    return settings.empty() ? player : player + ":" + format_assignments(settings);
}

Assignments Level::settings_with(const Assignments& changes) const {
    Assignments all = settings;
    std::erase_if(all, [&](const Assignment& own) {
        return std::ranges::any_of(changes,
                                   [&](auto& change) { return same_name(change.name, own.name); });
    });
    all.insert(all.end(), changes.begin(), changes.end());
    return all;
}

std::vector<std::string> level_names() { return {Ladder::levels.begin(), Ladder::levels.end()}; }

std::optional<std::string> level_name(std::string_view name) {
    for (const char* level : Ladder::levels) {
        if (same_name(level, name)) {
            return level;
        }
    }
    return std::nullopt;
}

Ladder default_ladder() {
    return {.beginner = "random",
            .easy = "mcts:sims=20",
            .medium = "mcts:sims=200",
            .hard = "mcts:sims=2000",
            .master = "mcts:sims=20000"};
}

Level level_of(const AnyGame& game, const std::string& name) {
    const std::string spec = spec_of(game, name);
    const std::size_t colon = std::min(spec.find(':'), spec.size());
    const auto number = std::ranges::find(Ladder::levels, name) - Ladder::levels.begin() + 1;
    try {
        return {name, fmt::format("Level {} of {}", number, Ladder::levels.size()),
                std::string(trim(std::string_view(spec).substr(0, colon))),
                parse_assignments(spec.substr(std::min(colon + 1, spec.size())))};
    } catch (const Refusal& refusal) {
        refuse_level(game, name, spec, refusal.what());
    }
}

std::vector<Level> ladder_of(const AnyGame& game) {
    std::vector<Level> levels;
    for (const std::string& name : level_names()) {
        levels.push_back(level_of(game, name));
    }
    return levels;
}

void refuse_level(const AnyGame& game, std::string_view name, std::string_view spec,
                  std::string_view reason) {
    throw Refusal(fmt::format("{} gives {} for its level {}: {}", game.name(), in_quotes(spec, 120),
                              name, reason));
}

} // namespace dagor::host
