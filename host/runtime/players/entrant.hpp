// A player that has been found, read and checked, and can be seated at any number of tables.
#pragma once

#include "catalog/catalog.hpp"
#include "catalog/ladder.hpp"
#include "players/player.hpp"
#include "players/player_spec.hpp"

#include <cstdio>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {

struct Entrant {
    std::string name;   ///< Printable, and on one line.
    std::string target; ///< The name or the path by which a command line finds it.
    Assignments settings;
    /// If the target is a folder or an archive: the file in it that plays.
    std::string player_file;
    /// If the target is source: the flags and the headers that a course has it built with.
    Assignments build_settings;
    std::vector<Parameter> parameters; ///< All that it declares, with their values.
    std::string summary;

    /// Null for a person.
    std::shared_ptr<const PluginFile> file;
    /// Set if it runs in this process.
    std::optional<Library> library;
    bool is_shipped = false;
    /// Set if it is a level of the game's ladder. `settings` then include the level's.
    std::optional<Level> level;
    /// Set if its own code failed before any game. It then loses each game in the same way.
    std::optional<Fault> broken;
    /// For a person: where they are asked for moves.
    std::FILE* terminal = nullptr;

    bool is_human() const { return file == nullptr; }
    bool plays_by_lines() const { return !is_human() && file->program; }
    bool in_worker() const { return !is_human() && !library; }

    /// The settings that its name does not imply: those to write after it.
    Assignments added_settings() const;
};

/// How plugins that are not shipped are let in.
struct Admission {
    Limits limits;
    bool trust = false; ///< Runs them in this process, with no limits, if they are native.
    std::FILE* terminal = stderr;
};

/// Throws a Refusal if there is no such player, its file is no player for this game, or its
/// settings do not fit.
Entrant admit(const PlayerSpec& spec, const Catalog& catalog, const ConfiguredGame& game,
              const Admission& admission);

/// The same for a plugin or a level that has been found.
Entrant admit(const CatalogEntry& entry, const Assignments& settings, const ConfiguredGame& game,
              const Admission& admission);

/// Adds `-2`, `-3` and so on to each name that an earlier one has, in any letter case.
void make_names_unique(std::span<Entrant> entrants);

/// A player of the entrant's own, for one table. It starts no worker until its first game.
std::unique_ptr<Player> make_player(const Entrant& entrant, const ConfiguredGame& game,
                                    const Limits& limits, bool keep_state);

} // namespace dagor::host
