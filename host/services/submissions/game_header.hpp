// A game's typed header: the one that holds its rules, and that a C++ player includes. It is known
// by the `layout` that it declares, which is also the plugin's.
#pragma once

#include "plugin/configured_game.hpp"
#include "submissions/compile.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace dagor::host {

struct GameHeader {
    fs::path folder;        ///< For the compiler's -I.
    std::string name;       ///< As an #include has it.
    std::string class_name; ///< With its namespaces.
    std::string layout;
    std::string fingerprint; ///< Of its text.
};

/// Looks in these files, and in all within these folders. Throws a StaffError if it finds only a
/// header for another version of the game's layout.
std::optional<GameHeader> find_game_header(const std::vector<std::string>& places,
                                           const ConfiguredGame& game);

/// The name of a student's copy of the course's header that differs from it. Empty if there is
/// none.
std::string changed_copy_of(const GameHeader& header, const Files& files);

/// As `compile`, for a player of this game. The course's `header` is used wherever the student's
/// path to it leads nowhere, or their copy is out of date. Throws a StaffError if the player needs
/// that header and the course gives none.
Build compile_for(const ConfiguredGame& game, const std::optional<GameHeader>& header,
                  const BuildRequest& request, const FileStore& store);

} // namespace dagor::host
