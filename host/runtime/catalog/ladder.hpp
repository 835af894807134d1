// A game's ladder: levels of opponent that have the same names in every game.
#pragma once

#include "plugin/settings.hpp"

#include <dagor/any_game.hpp>
#include <dagor/ladder.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {

struct Level {
    std::string name;
    std::string summary;
    std::string player; ///< The name of a shipped player, if the game is right.
    Assignments settings;

    /// What it stands for: "alphabeta:nodes=500".
    std::string spec() const;

    /// Its settings, with `changes` in place of those of the same names.
    Assignments settings_with(const Assignments& changes) const;
};

/// From the weakest to the strongest.
std::vector<std::string> level_names();

/// The level's own spelling of a name in any letter case, or nothing if no level has that name.
std::optional<std::string> level_name(std::string_view name);

/// The levels of a game that sets none. They use MCTS, which needs no evaluation function, guesses
/// at secrets, and varies its play with the seed.
Ladder default_ladder();

/// `name` is one of level_names(). Throws a Refusal if the game's text is not of the form
/// `player:key=value,...`.
Level level_of(const AnyGame& game, const std::string& name);

/// Every level, from the weakest to the strongest. Throws as level_of does.
std::vector<Level> ladder_of(const AnyGame& game);

/// Throws a Refusal that says why the game's `spec` for a level cannot play.
[[noreturn]] void refuse_level(const AnyGame& game, std::string_view name, std::string_view spec,
                               std::string_view reason);

} // namespace dagor::host
