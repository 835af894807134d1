// What `serve` answers: the page, and the calls that the page makes. docs/students/browser.md lists
// them.
#pragma once

#include "http/guards.hpp"
#include "live_games.hpp"
#include "lobby.hpp"

#include <chrono>
#include <string>
#include <string_view>

namespace dagor::host {

class Site {
public:
    /// LiveTables says what `patience` is.
    explicit Site(Lobby lobby, std::chrono::milliseconds patience = std::chrono::minutes(10));

    /// Every request has to show it. It is fresh for each site.
    const std::string& token() const { return token_; }

    /// Many threads may call it at once. It throws what is neither the caller's fault nor a
    /// player's.
    HttpResponse answer(const HttpRequest& request);

private:
    bool knows_token(std::string_view text, std::string_view prefix) const;
    std::string call(std::string_view action, const nlohmann::ordered_json& given);

    Lobby lobby_;
    std::string token_ = fresh_token();
    LiveGames games_;
};

} // namespace dagor::host
