// Makes a starter project from the templates that come with the host.
//
// A kind of project is a folder of templates. In each file's name and text, @KEY@ stands for a
// value below, and the ending `.in` is dropped. A game may bring its own part of the C++ player,
// and one of the Python player in python/games/. Otherwise the part for any game is used.
#pragma once

#include "base/files.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace dagor::host {

struct StarterRequest {
    fs::path folder;
    std::string kind;        ///< The folder of templates: "cpp", "c", "python" or "game".
    std::string game;        ///< The name of the game that a player is for.
    std::string game_target; ///< What --game takes to find it.
};

struct Starter {
    std::vector<fs::path> files;
    /// Commands that build it and try it, from the current folder.
    std::string next_steps;
};

/// Throws a Refusal, and writes nothing, if the folder already holds a file of the project's.
Starter make_starter(const StarterRequest& request);

} // namespace dagor::host
