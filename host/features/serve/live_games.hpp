// The games that are being played in browsers, and a page's calls about them.
#pragma once

#include "live_game.hpp"

#include <nlohmann/json_fwd.hpp>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <list>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

namespace dagor::host {

/// Many threads may call it at once. Each call answers with JSON, or throws a Refusal.
class LiveGames {
public:
    /// A further game ends the one that has been left alone for longest.
    static constexpr std::size_t max_games = 16;

    /// Calls about one game take turns. More than these at once are refused, so that a game whose
    /// player is thinking cannot take up all of the server's handlers.
    static constexpr unsigned max_calls_per_game = 16;

    /// Who began a game, on a server that has several users. Each has one game at a time, and
    /// reaches no other.
    using Owner = std::optional<std::int64_t>;

    /// LiveTables says what `patience` is.
    explicit LiveGames(std::chrono::milliseconds patience) : patience_(patience) {}

    LiveTables tables() { return {&runner_, patience_}; }

    /// Takes a game that was made for tables().
    std::string add(std::unique_ptr<LiveGame> game, Owner owner = {});

    /// `given` has the game's `id`.
    std::string call(std::string_view action, const nlohmann::ordered_json& given,
                     Owner owner = {});

private:
    struct SharedGame;

    /// Brings it to the front.
    std::shared_ptr<SharedGame> game_numbered(std::uint64_t number, Owner owner);

    std::chrono::milliseconds patience_;
    /// A table for each game, and as many again for hints and for games that are being begun.
    Runner runner_{2 * max_games};

    std::mutex mutex_;                             ///< Guards the two below.
    std::list<std::shared_ptr<SharedGame>> games_; ///< Latest first.
    std::uint64_t last_number_ = 0;
};

} // namespace dagor::host
