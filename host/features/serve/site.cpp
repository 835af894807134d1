#include "site.hpp"

#include "base/hash.hpp"
#include "base/json.hpp"
#include "pages/page.hpp"
#include "pages/replay_bundle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <memory>
#include <mutex>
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

std::string game_json(std::uint64_t number, const LiveGame& live_game) {
    ReplayBundle bundle;
    bundle.add(live_game.replay(), {.viewer = live_game.viewer(),
                                    .on_offer = live_game.on_offer(),
                                    .private_seats = PrivateSeats::Both});
    return bundle.json({{"id", number},
                        {"toMove", live_game.to_move()},
                        {"watching", live_game.viewer() == spectator},
                        {"canUndo", live_game.can_undo()},
                        {"canHint", live_game.can_hint()}});
}

std::string act_on(LiveGame& live_game, std::uint64_t number, std::string_view action,
                   const Json& given) {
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

/// Counts a call for as long as it lasts.
class CountedCall {
public:
    explicit CountedCall(std::atomic<unsigned>& calls) : calls_(&calls), place_(++calls) {}
    CountedCall(const CountedCall&) = delete;
    CountedCall& operator=(const CountedCall&) = delete;
    ~CountedCall() { --*calls_; }

    /// 1 if no other was under way when it came.
    unsigned place() const { return place_; }

private:
    std::atomic<unsigned>* calls_;
    unsigned place_;
};

} // namespace

/// A game that has left the list ends with the last call about it.
struct Site::SharedGame {
    std::uint64_t number = 0;
    std::unique_ptr<LiveGame> game;
    /// Held for a whole call. So of two calls with the same `played`, only one can make a move.
    std::mutex mutex;
    std::atomic<unsigned> calls = 0;
};

Site::Site(Lobby lobby, std::chrono::milliseconds patience)
    : lobby_(std::move(lobby)), token_(fmt::format("{:016x}{:016x}", fresh_seed(), fresh_seed())),
      patience_(patience) {}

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
    if (action == "new") {
        return begin_game(new_game_from(given));
    }
    const std::shared_ptr<SharedGame> shared = game_numbered(given.at("id").get<std::uint64_t>());
    const CountedCall counted(shared->calls);
    if (counted.place() > max_calls_per_game) {
        throw Refusal(
            "too many calls are waiting for this game; try again when its player has moved");
    }
    const std::lock_guard lock(shared->mutex);
    return act_on(*shared->game, shared->number, action, given);
}

std::string Site::begin_game(const NewGameRequest& request) {
    const auto fresh = std::make_shared<SharedGame>();
    fresh->game = lobby_.seat(request, {&runner_, patience_});
    const std::lock_guard own_lock(fresh->mutex);
    std::shared_ptr<SharedGame> oldest; // It ends outside the lock, since that waits for workers.
    {
        const std::lock_guard lock(mutex_);
        fresh->number = ++last_number_;
        games_.push_front(fresh);
        if (games_.size() > max_games) {
            oldest = std::move(games_.back());
            games_.pop_back();
        }
    }
    return game_json(fresh->number, *fresh->game);
}

std::shared_ptr<Site::SharedGame> Site::game_numbered(std::uint64_t number) {
    const std::lock_guard lock(mutex_);
    const auto found = std::ranges::find(games_, number, &SharedGame::number);
    if (found == games_.end()) {
        throw Refusal("that game is gone; begin a new one");
    }
    games_.splice(games_.begin(), games_, found);
    return *found;
}

} // namespace dagor::host
