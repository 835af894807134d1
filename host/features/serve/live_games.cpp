#include "live_games.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "http/guards.hpp"
#include "pages/replay_bundle.hpp"

#include <algorithm>
#include <cstdint>
#include <list>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <utility>

namespace dagor::host {
namespace {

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

} // namespace

/// A game that has left the list ends with the last call about it.
struct LiveGames::SharedGame {
    std::uint64_t number = 0;
    Owner owner;
    std::unique_ptr<LiveGame> game;
    /// Held for a whole call. So of two calls with the same `played`, only one can make a move.
    std::mutex mutex;
    CallLimit calls{max_calls_per_game, max_calls_per_game};
};

std::string LiveGames::add(std::unique_ptr<LiveGame> game, Owner owner) {
    const auto fresh = std::make_shared<SharedGame>();
    fresh->owner = owner;
    fresh->game = std::move(game);
    const std::lock_guard own_lock(fresh->mutex);
    std::list<std::shared_ptr<SharedGame>> ended; // Outside the lock, since that waits for workers.
    {
        const std::lock_guard lock(mutex_);
        if (const auto own = std::ranges::find(games_, owner, &SharedGame::owner);
            owner && own != games_.end()) {
            ended.splice(ended.end(), games_, own);
        } else if (games_.size() == max_games) {
            ended.splice(ended.end(), games_, --games_.end());
        }
        fresh->number = ++last_number_;
        games_.push_front(fresh);
    }
    return game_json(fresh->number, *fresh->game);
}

std::string LiveGames::call(std::string_view action, const Json& given, Owner owner) {
    const std::shared_ptr<SharedGame> shared =
        game_numbered(given.at("id").get<std::uint64_t>(), owner);
    const std::shared_ptr<void> counted = shared->calls.enter("");
    if (!counted) {
        throw Refusal(
            "too many calls are waiting for this game; try again when its player has moved");
    }
    const std::lock_guard lock(shared->mutex);
    return act_on(*shared->game, shared->number, action, given);
}

std::shared_ptr<LiveGames::SharedGame> LiveGames::game_numbered(std::uint64_t number, Owner owner) {
    const std::lock_guard lock(mutex_);
    const auto found = std::ranges::find(games_, number, &SharedGame::number);
    if (found == games_.end() || (*found)->owner != owner) {
        throw Refusal("that game is gone; begin a new one");
    }
    games_.splice(games_.begin(), games_, found);
    return *found;
}

} // namespace dagor::host
