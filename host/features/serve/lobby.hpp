// The games and players that a browser may choose from. It can name no file.
#pragma once

#include "live_game.hpp"

#include <nlohmann/json_fwd.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace dagor::host {

/// What the command line adds to the shipped games and players.
struct LobbyPlan {
    std::optional<GamePlugin> game; ///< It comes first.
    Assignments options;            ///< That game's, unless the browser changes them.
    std::vector<PlayerSpec> players;
    Limits limits;
    TimeControl time; ///< A page may change the time for a move.
};

/// A game that a browser asks for.
struct NewGameRequest {
    std::string game;
    Assignments options;
    std::array<std::optional<std::string>, 2> players; ///< By seat. Nothing is a person.
    double move_seconds = 0;
    std::string position; ///< Empty for the game's own start.
    std::uint64_t seed = 0;
};

class Lobby {
public:
    /// A call waits for the move, and browsers do not wait for ever.
    static constexpr double max_move_seconds = 60;

    /// Throws a Refusal for a named player that plays none of the games.
    Lobby(const Catalog& catalog, LobbyPlan plan);

    nlohmann::ordered_json json() const;

    /// It reads the players' files anew, so one that was compiled again plays as it is now.
    /// Throws a Refusal for a request that will not do.
    std::unique_ptr<LiveGame> seat(const NewGameRequest& request, LiveTables tables) const;

private:
    struct AvailablePlayer {
        std::string name;
        std::string summary;
        CatalogEntry entry;
        Assignments settings;
    };

    struct AvailableGame {
        ConfiguredGame game;
        Assignments options;
        std::vector<AvailablePlayer> players;
    };

    void invite(const CatalogEntry& entry, const Assignments& settings, bool must_play);
    Entrant entrant_for(const AvailablePlayer& player, const ConfiguredGame& game) const;
    std::optional<Entrant> adviser_for(const AvailableGame& available,
                                       const ConfiguredGame& game) const;

    Limits limits_;
    TimeControl time_;
    std::vector<AvailableGame> games_;
};

} // namespace dagor::host
