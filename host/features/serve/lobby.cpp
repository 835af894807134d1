#include "lobby.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "catalog/ladder.hpp"
#include "players/human_player.hpp"
#include "submissions/intake.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// The first of these shipped players that plays a game gives its hints.
constexpr std::array advisers{"expert", "alphabeta", "mcts"};

Json option_json(const Parameter& option) {
    Json json{{"name", option.name}, {"summary", option.summary}, {"value", option.value}};
    if (option.type == DAGOR_CHOICE) {
        json["choices"] = words(option.choices);
    } else if (option.type == DAGOR_BOOLEAN) {
        json["choices"] = Json::array({"false", "true"});
    }
    return json;
}

/// A game may take an option as the name of a file to read, and quote the file in a refusal.
void require_no_files(const Assignments& options) {
    for (const auto& [name, value] : options) {
        for (const fs::path& path : {path_of(value), path_of(trim(value))}) {
            if (std::error_code error; is_there(path) && !fs::is_directory(path, error)) {
                throw Refusal(fmt::format("a page cannot name a file; start the server with "
                                          "--game and -o {}=FILE",
                                          name));
            }
        }
    }
}

void require_move_time(double seconds) {
    if (seconds <= 0 || seconds > Lobby::max_move_seconds) {
        throw Refusal(fmt::format("in a browser, the time for a move is above 0 and up to {} s",
                                  Lobby::max_move_seconds));
    }
}

} // namespace

Lobby::Lobby(const Catalog& catalog, LobbyPlan plan)
    : limits_(std::move(plan.limits)), time_(plan.time) {
    if (time_.clock != unlimited) {
        time_.per_move = std::min(time_.per_move, max_move_seconds);
    }
    require_move_time(time_.per_move);
    if (plan.game) {
        games_.push_back({ConfiguredGame(*plan.game, plan.options), plan.options, {}});
    }
    for (const CatalogEntry& entry : catalog.entries(PluginKind::Game)) {
        if (entry.shipped && !(plan.game && same_name(games_[0].game.name(), entry.name))) {
            games_.push_back({ConfiguredGame(load_game(entry), {}), {}, {}});
        }
    }
    for (const PlayerSpec& spec : plan.players) {
        invite(catalog.resolve(PluginKind::Player, spec.target), spec.settings, true);
    }
    if (!plan.game) { // The page opens on the first game, so let that be one that they play.
        std::ranges::stable_partition(
            games_, [](AvailableGame& available) { return !available.players.empty(); });
    }
    for (const CatalogEntry& entry : catalog.entries(PluginKind::Player)) {
        if (entry.shipped) {
            invite(entry, {}, false);
        }
    }
    for (const std::string& level : level_names()) {
        invite(level_entry(level), {}, false);
    }
}

void Lobby::invite(const CatalogEntry& entry, const Assignments& settings, bool must_play) {
    std::vector<std::string> refusals;
    for (AvailableGame& available : games_) {
        try {
            const Entrant entrant =
                entrant_for({.entry = entry, .settings = settings}, available.game);
            const std::string given = format_assignments(settings);
            const std::string base = entrant.name + (given.empty() ? "" : ":" + given);
            std::string name = base;
            for (int copy = 2;
                 std::ranges::count(available.players, name, &AvailablePlayer::name) > 0; ++copy) {
                name = fmt::format("{}-{}", base, copy);
            }
            available.players.push_back({name, entrant.summary, entry, settings});
        } catch (const Refusal& refusal) {
            refusals.emplace_back(refusal.what());
        }
    }
    if (must_play && !refusals.empty() && refusals.size() == games_.size()) {
        // Most say only that it is for another game. One that stands alone says what is wrong.
        const auto is_other_game = [](auto& text) { return text.find("use --game") != text.npos; };
        const auto telling = std::ranges::find_if_not(refusals, is_other_game);
        throw Refusal(telling != refusals.end() ? *telling : refusals.front());
    }
}

Json Lobby::json() const {
    Json games = Json::array();
    for (const auto& [game, options, players] : games_) {
        Json json{{"name", game.name()},
                  {"summary", game.rules().table().summary},
                  {"options", Json::array()},
                  {"players", Json::array()}};
        for (const Parameter& option : game.parameters()) {
            json["options"].push_back(option_json(option));
        }
        for (const AvailablePlayer& player : players) {
            json["players"].push_back({{"name", player.name}, {"summary", player.summary}});
        }
        games.push_back(std::move(json));
    }
    return {{"games", std::move(games)}, {"seconds", time_.per_move}};
}

std::unique_ptr<LiveGame> Lobby::seat(const NewGameRequest& request, LiveTables tables) const {
    const auto available = std::ranges::find(
        games_, request.game, [](const AvailableGame& one) { return one.game.name(); });
    if (available == games_.end()) {
        throw Refusal("the game " + in_quotes(request.game) + " is not on offer");
    }
    require_move_time(request.move_seconds);
    require_no_files(request.options);
    Assignments options = available->options;
    options.insert(options.end(), request.options.begin(), request.options.end());
    Conditions conditions{.game =
                              ConfiguredGame(available->game.plugin(), options, request.position),
                          .seed = request.seed,
                          .time = time_,
                          .limits = limits_};
    conditions.time.per_move = request.move_seconds;
    const ConfiguredGame game = conditions.game;
    if (!request.position.empty()) {
        conditions.position = game.parse_position(request.position);
    }
    const auto entrant = [&](const std::optional<std::string>& name) -> Entrant {
        if (!name) {
            return {.name = HumanPlayer::name};
        }
        const auto player = std::ranges::find(available->players, *name, &AvailablePlayer::name);
        if (player == available->players.end()) {
            throw Refusal("the player " + in_quotes(*name) +
                          " is not on offer for this game; name it when you start the server");
        }
        return entrant_for(*player, game);
    };
    return std::make_unique<LiveGame>(
        tables,
        MatchSpec{std::move(conditions),
                  {entrant(request.players[0]), entrant(request.players[1])}},
        adviser_for(*available, game));
}

Entrant Lobby::entrant_for(const AvailablePlayer& player, const ConfiguredGame& game) const {
    if (player.entry.is_level) { // By its name it might be a file, which a page must not reach.
        return admit(player.entry, player.settings, game, {limits_});
    }
    return load_player({player.entry.target(), player.settings}, Catalog(), game, {limits_});
}

std::optional<Entrant> Lobby::adviser_for(const AvailableGame& available,
                                          const ConfiguredGame& game) const {
    for (const char* name : advisers) {
        for (const AvailablePlayer& player : available.players) {
            if (player.entry.shipped && player.name == name) {
                return entrant_for(player, game);
            }
        }
    }
    return std::nullopt;
}

} // namespace dagor::host
