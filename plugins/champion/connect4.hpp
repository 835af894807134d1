// Plays Connect Four by the solver as soon as that is in reach, and before then by alpha-beta on
// threats.
#pragma once

#include "engine.hpp"

#include <dagor/games/connect4/foresight.hpp>

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <optional>

namespace dagor::champion {

class Connect4Champion {
public:
    using Game = Connect4;

    Connect4Champion(const Connect4& game, Parameters& parameters)
        : engine_(connect4::Foreseeing(game.grid()), parameters) {}

    Move choose(Turn<Connect4>& turn) {
        if (const std::optional<Move> move = proved_move(turn)) {
            return *move;
        }
        return engine_.search_varied(turn, [&game = turn.game()](const Connect4::State& state) {
            return lead(game, state);
        });
    }

private:
    /// A lost position is left to the search, in the hope that the opponent makes a mistake.
    std::optional<Move> proved_move(const Turn<Connect4>& turn) {
        // A position with this many empty cells is usually solved in a second. Each further cell
        // takes nearly twice as long.
        constexpr double cells_in_a_second = 40;
        constexpr std::uint64_t nodes_to_hurry = 50'000;
        const double seconds = engine_.time_to_solve(turn);
        const int empty =
            turn.game().grid().count() - std::popcount(Connect4::taken(turn.position().state()));
        if (seconds <= 0 || empty > cells_in_a_second + 1.2 * std::log2(seconds)) {
            return std::nullopt;
        }
        solve::Question question{.distance = false, .moves = solve::BestMoves::One};
        const solve::Solution found = engine_.solve(turn, question, {.seconds = seconds});
        if (found.best.empty() || found.value == solve::Value::Loss) {
            return std::nullopt;
        }
        question.distance = true;
        const solve::Solution faster = engine_.solve(turn, question, {.nodes = nodes_to_hurry});
        return faster.best.empty() ? found.best[0] : faster.best[0];
    }

    /// For the side to move. A threat counts most on the rows that its side gets as the board fills
    /// up, and not at all above a threat of the other side's that will come first.
    static int lead(const Connect4& game, const Connect4::State& state) {
        const connect4::Board& board = game.board();
        const connect4::Bits filled = Connect4::taken(state);
        const Seat began = state.to_move ^ (std::popcount(filled) % 2);
        const std::array threats{board.threats(state.discs[0], filled),
                                 board.threats(state.discs[1], filled)};
        const connect4::Bits centre = board.column(game.grid().columns / 2);
        const auto worth = [&](Seat side) {
            const connect4::Bits rows = side == began ? board.odd_rows() : ~board.odd_rows();
            const connect4::Bits lasting = threats[side] & ~(threats[other(side)] << 1);
            const auto lines =
                connect4::open_lines(board, state.discs[side], state.discs[other(side)]);
            return lines[0] + 3 * lines[1] + 3 * std::popcount(state.discs[side] & centre) +
                   6 * std::popcount(lasting) +
                   (side == began ? 18 : 12) *
                       std::popcount(lasting & rows & ~board.landings(filled));
        };
        return worth(state.to_move) - worth(other(state.to_move));
    }

    Engine<connect4::Foreseeing> engine_;
};

} // namespace dagor::champion
