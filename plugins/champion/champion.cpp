// Hands each turn to the champion of its game.
#include "checkers.hpp"
#include "connect4.hpp"
#include "orugas.hpp"
#include "othello.hpp"

#include <dagor/player.hpp>

#include <functional>
#include <memory>

namespace dagor::champion {
namespace {

class Champion {
public:
    static constexpr const char* summary =
        "The one to beat at orugas, checkers, connect4 and othello";

    explicit Champion(Setup<AnyGame>& setup) {
        if (!start<OrugasChampion>(setup) && !start<CheckersChampion>(setup) &&
            !start<Connect4Champion>(setup) && !start<OthelloChampion>(setup)) {
            throw Refusal("it plays only orugas, checkers, connect4 and othello");
        }
    }

    Move choose(Turn<AnyGame>& turn) { return choose_(turn); }

private:
    /// Gives false if the game is not that player's.
    template <class Player> bool start(Setup<AnyGame>& setup) {
        using Game = typename Player::Game;
        if (!setup.game().is<Game>()) {
            return false;
        }
        const auto& game = *static_cast<const Game*>(setup.game().bytes());
        choose_ = [player = std::make_shared<Player>(game, setup)](Turn<AnyGame>& turn) {
            Turn<Game> typed = turn.as<Game>().value();
            return player->choose(typed);
        };
        return true;
    }

    std::function<Move(Turn<AnyGame>&)> choose_;
};

} // namespace
} // namespace dagor::champion

DAGOR_PLAYER(dagor::champion::Champion, dagor::AnyGame)
