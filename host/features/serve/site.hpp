// What `serve` answers: the page, and the calls that the page makes. docs/browser.md lists them.
#pragma once

#include "http/http.hpp"
#include "lobby.hpp"

#include <cstddef>
#include <cstdint>
#include <list>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace dagor::host {

class Site {
public:
    /// A further game ends the one that has been left alone for longest.
    static constexpr std::size_t max_games = 16;

    explicit Site(Lobby lobby);

    /// Every request has to show it. It is fresh for each site.
    const std::string& token() const { return token_; }

    /// Throws only Abandoned.
    HttpResponse answer(const HttpRequest& request);

private:
    bool knows_token(std::string_view text, std::string_view prefix) const;
    std::string call(std::string_view action, const nlohmann::ordered_json& given);
    /// Brings it to the front.
    LiveGame& game_numbered(std::uint64_t number);

    Lobby lobby_;
    std::string token_;
    std::list<std::pair<std::uint64_t, std::unique_ptr<LiveGame>>> games_; ///< Latest first.
    std::uint64_t last_number_ = 0;
};

} // namespace dagor::host
