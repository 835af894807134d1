#include "listing.hpp"

#include "players/entrant.hpp"
#include "players/human_player.hpp"
#include "submissions/intake.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

std::vector<std::string> alias_names(std::string_view aliases) {
    std::vector<std::string> names;
    for (const std::string_view alias : words(aliases)) {
        names.emplace_back(alias.substr(0, alias.find(':')));
    }
    return names;
}

Description description_of(const CatalogEntry& entry) {
    return entry.shipped ? describe(Library(entry.path)) : inspect(read_plugin(entry.path), {});
}

/// Calls `use` with each plugin of a kind, and its description: a folder's loose files may be of
/// either kind. One that is refused becomes a problem.
template <class Use>
void for_each_plugin(const Catalog& catalog, PluginKind kind, std::vector<std::string>& problems,
                     Use&& use) {
    for (const CatalogEntry& entry : catalog.entries(kind)) {
        try {
            if (const Description about = description_of(entry);
                about.is_game == (kind == PluginKind::Game)) {
                use(entry, about);
            }
        } catch (const Refusal& refusal) {
            if (std::ranges::find(problems, refusal.what()) == problems.end()) {
                problems.emplace_back(refusal.what());
            }
        }
    }
}

/// Any file can claim to be a game, so one that is not shipped is loaded only when it is named.
std::vector<ConfiguredGame> games_to_load(const Catalog& catalog,
                                          const std::optional<ConfiguredGame>& only) {
    if (only) {
        return {*only};
    }
    std::vector<ConfiguredGame> games;
    for (const CatalogEntry& entry : catalog.entries(PluginKind::Game)) {
        if (entry.shipped) {
            games.emplace_back(load_game(entry), Assignments());
        }
    }
    return games;
}

bool is_same_declaration(const Parameter& one, const Parameter& another) {
    return one.name == another.name && one.preset == another.preset &&
           one.domain() == another.domain();
}

/// `load` gives the player's Entrant for a game. `refusal` is set to the reason of the last game
/// that refuses it.
template <class Load>
Listed describe_player(const CatalogEntry& entry, const std::vector<ConfiguredGame>& games,
                       std::string& refusal, Load&& load) {
    Listed listed{.name = entry.name};
    if (entry.shipped && !entry.is_level) {
        listed.aliases = alias_names(describe(Library(entry.path)).aliases);
    }
    bool depends_on_game = false;
    for (const ConfiguredGame& game : games) {
        try {
            const Entrant entrant = load(game);
            if (entrant.broken) {
                refuse_plugin(entry.path, entrant.broken->what());
            }
            if (listed.games.empty()) {
                listed.summary = entrant.summary;
                if (entrant.level) {
                    listed.summary += "; in " + game.name() + " it is " + entrant.level->spec();
                }
                listed.parameters = entrant.parameters;
            }
            depends_on_game =
                depends_on_game ||
                !std::ranges::equal(entrant.parameters, listed.parameters, is_same_declaration);
            listed.games.push_back(game.name());
        } catch (const Refusal& error) {
            refusal = error.what();
        }
    }
    if (depends_on_game && !entry.is_level) { // A level's summary names the game already.
        listed.summary += listed.summary.empty() ? "These" : "; these";
        listed.summary += " are its parameters in " + listed.games.front();
    }
    return listed;
}

Listed describe_human(const std::vector<ConfiguredGame>& games) {
    Listed human{HumanPlayer::name, "You, at the terminal", {HumanPlayer::alias}, {}, {}};
    for (const ConfiguredGame& game : games) {
        human.games.push_back(game.name());
    }
    return human;
}

/// The levels that can play. Each other one becomes a problem.
std::vector<Level> working_levels(const ConfiguredGame& game, std::vector<std::string>& problems) {
    std::vector<Level> levels;
    for (const std::string& name : level_names()) {
        try {
            admit(level_entry(name), {}, game, {});
            levels.push_back(level_of(game.rules(), name));
        } catch (const Refusal& refusal) {
            problems.emplace_back(refusal.what());
        }
    }
    return levels;
}

} // namespace

Listing list_catalog(const Catalog& catalog, const std::optional<ConfiguredGame>& only) {
    Listing listing;
    const std::vector<ConfiguredGame> games = games_to_load(catalog, only);
    for (const ConfiguredGame& game : games) {
        const dagor_game_table& table = game.rules().table();
        listing.games.push_back({game.name(),
                                 table.summary,
                                 alias_names(table.aliases),
                                 game.parameters(),
                                 {},
                                 working_levels(game, listing.problems)});
    }
    if (!only) {
        for_each_plugin(catalog, PluginKind::Game, listing.problems,
                        [&](const CatalogEntry& entry, const Description& about) {
                            if (!entry.shipped) {
                                listing.games.push_back({entry.name, about.summary, {}, {}, {}});
                            }
                        });
    }
    for_each_plugin(catalog, PluginKind::Player, listing.problems,
                    [&](const CatalogEntry& entry, const Description& /*about*/) {
                        std::string refusal;
                        const auto load = [&](const ConfiguredGame& game) {
                            return admit(entry, {}, game, {});
                        };
                        if (Listed player = describe_player(entry, games, refusal, load);
                            !only || !player.games.empty()) {
                            listing.players.push_back(std::move(player));
                        }
                    });
    listing.players.push_back(describe_human(games));
    return listing;
}

Listed list_player(const Catalog& catalog, const std::optional<ConfiguredGame>& only,
                   const std::string& spec) {
    const PlayerSpec player = parse_player_spec(spec);
    const std::vector<ConfiguredGame> games = games_to_load(catalog, only);
    if (same_name(player.target, HumanPlayer::name) ||
        same_name(player.target, HumanPlayer::alias)) {
        return describe_human(games);
    }
    std::string refusal;
    Listed listed = describe_player(
        catalog.resolve(PluginKind::Player, player.target), games, refusal,
        [&](const ConfiguredGame& game) { return load_player(player, catalog, game, {}); });
    if (listed.games.empty()) {
        throw Refusal(refusal);
    }
    return listed;
}

} // namespace dagor::host
