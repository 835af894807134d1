#include <dagor/player.hpp>

#include <cstddef>

namespace dagor {
namespace {

/// Dagor's random player, which courses grade against. In a game with secrets it cannot tell what
/// a move leads to, and just picks.
struct RandomPlayer {
    static constexpr const char* summary = "Takes the first move that wins at once, or else any";
    static constexpr const char* aliases = "aleatorio";

    static Move choose(Turn<AnyGame>& turn) {
        const auto moves = turn.moves();
        if (!turn.position().is_view()) {
            const std::size_t win = first_win(turn.game(), turn.position().state(), moves);
            if (win < moves.size()) {
                return moves[win];
            }
        }
        return turn.random().pick(moves);
    }
};

} // namespace
} // namespace dagor

DAGOR_PLAYER(dagor::RandomPlayer, dagor::AnyGame)
