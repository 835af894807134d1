// All that decides the games of a match.
#pragma once

#include "match/conditions.hpp"
#include "players/entrant.hpp"

#include <array>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>

namespace dagor::host {

struct MatchSpec {
    Conditions conditions;
    std::array<Entrant, 2> players; ///< --p1, then --p2.
};

/// The game and every condition, by their names, as a store keeps them. The names are part of
/// the file format, and store/schema.cpp has some of them too.
Assignments settings_of(const Conditions& conditions);

/// For Conditions::readable_hash: of the files under --allow-read, and of the Python packages.
/// `left_out` are the run's own outputs.
std::string hash_of_readable(const Limits& limits, std::span<const fs::path> left_out = {});

/// A hash of all that decides the games. It holds no player's path, so a folder can be moved.
std::string identity_of(const MatchSpec& spec);

/// The conditions that are not at their defaults, by their keys, for a record or a summary. The
/// starts, the seeds and this machine's paths are left out.
Assignments limits_in_force(const Conditions& conditions);

/// The command that plays one game again, for a POSIX shell, in the current folder. `program` is
/// what runs the host, by default its path. With one, the command is for another machine, which has
/// the game's plugin in that folder.
std::string command_for_game(const MatchSpec& spec, std::uint64_t index,
                             const std::string& program = "");

} // namespace dagor::host
