// Makes a starter project from the templates that come with the host.
//
// A kind of project is a folder of templates. In each file's name and text, @KEY@ stands for a
// value below, and the ending `.in` is dropped. A game may bring its own part of the C++ player,
// and one of the Python player in python/games/. Otherwise the part for any game is used.
#pragma once

#include "base/file_store.hpp"
#include "base/text.hpp"
#include "plugin/settings.hpp"
#include "submissions/game_header.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {

struct StarterRequest {
    fs::path folder;
    std::string kind;        ///< The folder of templates, such as "cpp", "python" or "game".
    std::string game;        ///< The name of the game that a player is for.
    std::string game_target; ///< What --game takes to find it.
    Assignments options;     ///< The game's.
    /// It names no path of this machine's: it finds the host on the PATH, and the paths in this
    /// request are relative to its own folder.
    bool is_portable = false;
    std::optional<GameHeader> header; ///< For a C++ player of a game that is not shipped.
};

struct Starter {
    std::vector<fs::path> files;
    /// Commands that build it and try it, from the current folder.
    std::string next_steps;
};

/// By their paths within the project.
Files starter_files(const StarterRequest& request);

/// Throws a Refusal, and writes nothing, if the folder already holds a file of the project's.
Starter make_starter(const StarterRequest& request);

// What a hand-out shares with a starter.

/// The templates of one kind, with those in its folder `include`.
Files filled_templates(const std::string& kind, const Substitutions& values);

/// Makes the folders that the files need too.
void write_all(const Files& files, const fs::path& folder);

/// With `_` for whatever a shell, make or a compiler might stumble on.
std::string plain_name(std::string name);

/// In double quotes, as TOML, Python and the languages of C's family read them.
std::string string_literal(std::string_view text);

/// What follows --game in a command: the game, and its options.
std::string game_words(const std::string& target, const Assignments& options);

} // namespace dagor::host
