// Finds games and players by name.
#pragma once

#include "plugin/configured_game.hpp"
#include "plugin/description.hpp"
#include "worker/limits.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {

enum class PluginKind { Game, Player };

struct CatalogEntry {
    std::string name;
    fs::path path;
    bool shipped = false;
    Assignments implied; ///< What an alias adds.
    OwnFiles own;
    std::shared_ptr<const PluginFile> program; ///< If it plays by lines: ready to run.
    bool is_level = false; ///< Then it has no path: each game says which player it stands for.

    /// What finds it on a command line that has no --plugin-dir.
    std::string target() const { return shipped ? name : text_of(path); }
};

/// `name` is one of level_names().
CatalogEntry level_entry(const std::string& name);

/// Looks beside the host first, so that nothing can shadow a shipped plugin; then in the given
/// folders; then in those of DAGOR_PLUGIN_PATH. A folder may have games/ and players/ in it.
class Catalog {
public:
    /// Throws a Refusal if one of `folders` is not there.
    explicit Catalog(std::vector<fs::path> folders = {});

    /// Every file that may be a plugin of this kind, one for each name. None is loaded.
    std::vector<CatalogEntry> entries(PluginKind kind) const;
    /// Their names, and after those of players the names of the levels.
    std::vector<std::string> names(PluginKind kind) const;

    /// By a file's name without its ending, or by a shipped plugin's alias, in any letter case.
    std::optional<CatalogEntry> find(PluginKind kind, std::string_view name) const;

    /// The plugin that a user means by a name or a path; or a level, if no plugin, file or folder
    /// has that name. Throws a Refusal for an unknown name.
    CatalogEntry resolve(PluginKind kind, const std::string& name_or_path) const;

private:
    std::vector<fs::path> folders_;
};

/// Loads a game into this process. One that is not shipped is first tried in a worker, within
/// `limits`, so that a player's file, or a broken one, never runs here. Throws a Refusal.
GamePlugin load_game(const CatalogEntry& entry, const Limits& limits = {});

/// What a file says about itself, asked in a worker. Throws a Refusal that names the file.
Description inspect(const std::shared_ptr<const PluginFile>& file, const Limits& limits);

} // namespace dagor::host
