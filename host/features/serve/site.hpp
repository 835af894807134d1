// What `serve` answers: the page, and the calls that the page makes. docs/browser.md lists them.
#pragma once

#include "http/http.hpp"
#include "lobby.hpp"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <list>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>

namespace dagor::host {

class Site {
public:
    /// A further game ends the one that has been left alone for longest.
    static constexpr std::size_t max_games = 16;

    /// Calls about one game take turns. More than these at once are refused, so that a game whose
    /// player is thinking cannot take up all of the server's handlers.
    static constexpr unsigned max_calls_per_game = 16;

    /// LiveTables says what `patience` is.
    explicit Site(Lobby lobby, std::chrono::milliseconds patience = std::chrono::minutes(10));

    /// Every request has to show it. It is fresh for each site.
    const std::string& token() const { return token_; }

    /// Many threads may call it at once. It throws what is neither the caller's fault nor a
    /// player's.
    HttpResponse answer(const HttpRequest& request);

private:
    struct SharedGame;

    bool knows_token(std::string_view text, std::string_view prefix) const;
    std::string call(std::string_view action, const nlohmann::ordered_json& given);
    std::string begin_game(const NewGameRequest& request);
    /// Brings it to the front.
    std::shared_ptr<SharedGame> game_numbered(std::uint64_t number);

    Lobby lobby_;
    std::string token_;
    std::chrono::milliseconds patience_;
    /// A table for each game, and as many again for hints and for games that are being begun.
    Runner runner_{2 * max_games};

    std::mutex mutex_;                             ///< Guards the two below.
    std::list<std::shared_ptr<SharedGame>> games_; ///< Latest first.
    std::uint64_t last_number_ = 0;
};

} // namespace dagor::host
