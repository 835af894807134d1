#include "site.hpp"

#include "base/hash.hpp"
#include "base/json.hpp"
#include "pages/page.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cstdint>
#include <optional>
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

/// A program sends no Origin, and a browser may send "null" for a page that gives no referrer, as
/// ours does. Both still need the token.
bool is_own_origin(std::optional<std::string_view> origin, std::string_view host) {
    return !origin || origin == "null" || same_name(*origin, fmt::format("http://{}", host));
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

} // namespace

Site::Site(Lobby lobby, std::chrono::milliseconds patience)
    : lobby_(std::move(lobby)), games_(patience) {}

HttpResponse Site::answer(const HttpRequest& request) {
    const std::string_view host = request.header("Host").value_or("");
    if (!names_loopback(host)) {
        return {.status = 403, .body = "this server answers only to 127.0.0.1 and localhost"};
    }
    if (!is_own_origin(request.header("Origin"), host)) {
        return {.status = 403, .body = "this server answers only to its own page"};
    }
    const bool wants_page = knows_token(request.target, "/?token=");
    if (!wants_page && !knows_token(request.header("Authorization").value_or(""), "Bearer ")) {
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
    } catch (const Refusal& refusal) {
        return {.status = 400, .body = refusal.what()};
    } catch (const Json::exception& error) {
        return {.status = 400, .body = std::string("the call is malformed: ") + error.what()};
    }
}

/// It compares hashes, so that its time does not tell how much of a guess was right.
bool Site::knows_token(std::string_view text, std::string_view prefix) const {
    return text.starts_with(prefix) && sha256(text.substr(prefix.size())) == sha256(token_);
}

std::string Site::call(std::string_view action, const Json& given) {
    return action == "new" ? games_.add(lobby_.seat(new_game_from(given), games_.tables()))
                           : games_.call(action, given);
}

} // namespace dagor::host
