#include "host/web/site.hpp"

#include "host/base/hash.hpp"
#include "host/base/json.hpp"
#include "host/web/album.hpp"
#include "host/web/page.hpp"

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

Reservation reservation_from(const Json& given) {
    Reservation reservation{.game = given.at("game").get<std::string>(),
                            .move_seconds = given.at("seconds").get<double>(),
                            .position = std::string(trim(given.value("position", "")))};
    const Json options = given.value("options", Json::object());
    for (const auto& [name, value] : options.items()) {
        reservation.options.push_back({name, plain_text(value)});
    }
    for (const Seat seat : {0, 1}) {
        if (const Json& player = given.at("players").at(seat); !player.is_null()) {
            reservation.players[seat] = player.get<std::string>();
        }
    }
    const std::string seed(trim(given.value("seed", "")));
    const auto number = seed.empty() ? fresh_seed() : parse_integer<std::uint64_t>(seed);
    if (!number) {
        throw Refusal("a seed is a whole number, not " + in_quotes(seed));
    }
    reservation.seed = *number;
    return reservation;
}

std::string sitting_json(std::uint64_t number, const Sitting& sitting) {
    Album album;
    album.add(sitting.replay(), {.viewer = sitting.viewer(), .on_offer = sitting.on_offer()});
    return album.json({{"id", number},
                       {"toMove", sitting.to_move()},
                       {"watching", sitting.viewer() == spectator},
                       {"canUndo", sitting.can_undo()},
                       {"canHint", sitting.can_hint()}});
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
        std::unique_ptr<Sitting> fresh = lobby_.seat(reservation_from(given));
        sittings_.emplace_front(++last_number_, std::move(fresh));
        sittings_.resize(std::min(sittings_.size(), max_sittings));
        return sitting_json(last_number_, *sittings_.front().second);
    }
    const auto number = given.at("id").get<std::uint64_t>();
    Sitting& sitting = sitting_numbered(number);
    if (given.value("played", sitting.moves_played()) != sitting.moves_played()) {
        throw Refusal("the game has gone on in another window; reload this page");
    }
    if (action == "hint") {
        return format_json({{"move", sitting.hint()}});
    }
    if (action == "record") {
        if (!sitting.over()) {
            throw Refusal("a game has a record once it is over");
        }
        return format_record(sitting.replay().record) + "\n";
    }
    if (action == "move") {
        sitting.play(given.at("move").get<std::string>());
    } else if (action == "advance") {
        sitting.advance();
    } else if (action == "undo") {
        sitting.undo();
    } else if (action != "show") {
        throw Refusal("there is no call " + in_quotes(action));
    }
    return sitting_json(number, sitting);
}

Sitting& Site::sitting_numbered(std::uint64_t number) {
    const auto found =
        std::ranges::find_if(sittings_, [&](const auto& entry) { return entry.first == number; });
    if (found == sittings_.end()) {
        throw Refusal("that game is gone; begin a new one");
    }
    sittings_.splice(sittings_.begin(), sittings_, found);
    return *found->second;
}

} // namespace dagor::host
