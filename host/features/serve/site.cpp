#include "site.hpp"

#include "base/hash.hpp"
#include "base/json.hpp"
#include "pages/page.hpp"
#include "pages/replay_bundle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <exception>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace dagor::host {
namespace {

/// Another site can make a name of its own lead here, but the browser then sends that name. The
/// port may be any, as it is at the near end of a tunnel.
bool names_loopback(std::string_view host) {
    const auto parts = split(host, ':');
    return (parts[0] == "127.0.0.1" || same_name(parts[0], "localhost")) &&
           (parts.size() == 1 || (parts.size() == 2 && parse_integer<std::uint16_t>(parts[1])));
}

NewGameRequest new_game_from(const Json& given) {
    NewGameRequest request{.game = given.at("game").get<std::string>(),
                           .move_seconds = given.at("seconds").get<double>(),
                           .position = std::string(trim(given.value("position", "")))};
    const Json options = given.value("options", Json::object());
    for (const auto& [name, value] : options.items()) {
        request.options.push_back({name, plain_text(value)});
    }
    for (const Seat seat : {0, 1}) {
        if (const Json& player = given.at("players").at(seat); !player.is_null()) {
            request.players[seat] = player.get<std::string>();
        }
    }
    const std::string seed(trim(given.value("seed", "")));
    const auto number = seed.empty() ? fresh_seed() : parse_integer<std::uint64_t>(seed);
    if (!number) {
        throw Refusal("a seed is a whole number, not " + in_quotes(seed));
    }
    request.seed = *number;
    return request;
}

std::string game_json(std::uint64_t number, const LiveGame& live_game) {
    ReplayBundle bundle;
    bundle.add(live_game.replay(),
               {.viewer = live_game.viewer(), .on_offer = live_game.on_offer()});
    return bundle.json({{"id", number},
                        {"toMove", live_game.to_move()},
                        {"watching", live_game.viewer() == spectator},
                        {"canUndo", live_game.can_undo()},
                        {"canHint", live_game.can_hint()}});
}

} // namespace

Site::Site(Lobby lobby)
    : lobby_(std::move(lobby)), token_(fmt::format("{:016x}{:016x}", fresh_seed(), fresh_seed())) {}

HttpResponse Site::answer(const HttpRequest& request) {
    if (!names_loopback(request.host)) {
        return {.status = 403, .body = "this server answers only to 127.0.0.1 and localhost"};
    }
    const bool wants_page = knows_token(request.target, "/?token=");
    if (!wants_page && !knows_token(request.authorization, "Bearer ")) {
        return {.status = 403,
                .body = "the token is missing or old; open the address that `serve` printed"};
    }
    if (wants_page && request.method == "GET") {
        return {.type = "text/html", .body = html_page("play", format_json(lobby_.json()), true)};
    }
    constexpr std::string_view api = "/api/";
    if (request.method != "POST" || !request.target.starts_with(api)) {
        return {.status = 404, .body = "there is no such page"};
    }
    try {
        return {.type = "application/json",
                .body = call(request.target.substr(api.size()), parse_json(request.body))};
    } catch (const Abandoned&) {
        throw;
    } catch (const Refusal& refusal) {
        return {.status = 400, .body = refusal.what()};
    } catch (const Json::exception& error) {
        return {.status = 400, .body = std::string("the call is malformed: ") + error.what()};
    } catch (const std::exception& error) { // The other games need not end with this one.
        return {.status = 500, .body = error.what()};
    }
}

/// It compares hashes, so that its time does not tell how much of a guess was right.
bool Site::knows_token(std::string_view text, std::string_view prefix) const {
    return text.starts_with(prefix) && sha256(text.substr(prefix.size())) == sha256(token_);
}

std::string Site::call(std::string_view action, const Json& given) {
    if (action == "new") {
        std::unique_ptr<LiveGame> fresh = lobby_.seat(new_game_from(given));
        games_.emplace_front(++last_number_, std::move(fresh));
        games_.resize(std::min(games_.size(), max_games));
        return game_json(last_number_, *games_.front().second);
    }
    const auto number = given.at("id").get<std::uint64_t>();
    LiveGame& live_game = game_numbered(number);
    if (given.value("played", live_game.moves_played()) != live_game.moves_played()) {
        throw Refusal("the game has gone on in another window; reload this page");
    }
    if (action == "hint") {
        return format_json({{"move", live_game.hint()}});
    }
    if (action == "record") {
        if (!live_game.over()) {
            throw Refusal("a game has a record once it is over");
        }
        return format_record(live_game.replay().record) + "\n";
    }
    if (action == "move") {
        live_game.play(given.at("move").get<std::string>());
    } else if (action == "advance") {
        live_game.advance();
    } else if (action == "undo") {
        live_game.undo();
    } else if (action != "show") {
        throw Refusal("there is no call " + in_quotes(action));
    }
    return game_json(number, live_game);
}

LiveGame& Site::game_numbered(std::uint64_t number) {
    const auto found =
        std::ranges::find_if(games_, [&](const auto& entry) { return entry.first == number; });
    if (found == games_.end()) {
        throw Refusal("that game is gone; begin a new one");
    }
    games_.splice(games_.begin(), games_, found);
    return *found->second;
}

} // namespace dagor::host
