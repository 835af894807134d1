// Makes the folder that a teacher hands out: a game, its rules, starters and a rubric. No path in
// it leads out of it, so it can be moved.
#pragma once

#include "plugin/configured_game.hpp"
#include "worker/limits.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace dagor::host {

struct HandoutRequest {
    fs::path folder;
    ConfiguredGame game;
    Assignments given; ///< The game's options that were asked for, and are not just defaults.
    /// By default these two are `include` and `RULES.md`, in the game's project.
    std::optional<std::string> headers; ///< The typed header, or a folder that holds it.
    std::optional<std::string> rules;
    std::optional<std::string> class_name; ///< In place of the one that the header seems to have.
    /// Makes an arena's folder. What the class gets is then in `handout` within it, and the rubric
    /// is not.
    bool is_for_arena = false;
    Limits limits; ///< For a trial of the typed header.
};

struct Handout {
    std::vector<std::string> entries; ///< What the folder holds, with each starter as one entry.
    std::string systems;              ///< Those that the plugin runs on.
    std::vector<std::string> warnings;
};

/// Throws a Refusal unless nothing is there, or an empty folder.
void require_new_folder(const fs::path& folder);

/// Writes nothing if it throws a Refusal.
Handout make_handout(const HandoutRequest& request);

} // namespace dagor::host
