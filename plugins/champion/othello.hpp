// Plays Othello by alpha-beta on mobility and on discs that are safe, and the end by the solver.
#pragma once

#include "engine.hpp"

#include <dagor/games/othello/foresight.hpp>

#include <bit>
#include <cmath>
#include <optional>

namespace dagor::champion {

class OthelloChampion {
public:
    using Game = Othello;

    OthelloChampion(const Othello& game, Parameters& parameters)
        : engine_(othello::Foreseeing(game.grid().rows), parameters) {}

    Move choose(Turn<Othello>& turn) {
        if (const std::optional<Move> move = proved_move(turn)) {
            return *move;
        }
        return engine_.search_varied(
            turn, [&game = turn.game()](const Othello::State& state) { return lead(game, state); });
    }

private:
    /// With time to spare it finds the best margin. Until then a lost position is left to the
    /// search.
    std::optional<Move> proved_move(const Turn<Othello>& turn) {
        // With this many empty cells, the winner is usually proved in a second. Each further cell
        // takes two or three times as long.
        constexpr double cells_in_a_second = 23;
        const double seconds = engine_.time_to_solve(turn);
        const int empty = std::popcount(turn.game().empty_cells(turn.position().state()));
        if (seconds <= 0 || empty > cells_in_a_second + 0.8 * std::log2(seconds)) {
            return std::nullopt;
        }
        const solve::Solution found =
            engine_.solve(turn, {.moves = solve::BestMoves::One}, {.seconds = seconds});
        const bool is_best = found.margin || found.value != solve::Value::Loss;
        return is_best && !found.best.empty() ? std::optional(found.best[0]) : std::nullopt;
    }

    /// What each thing that a side has is worth.
    struct Weights {
        double safe_moves; ///< For the square root of the count of moves that risk no corner.
        double move;
        double corner_move;
        double frontier; ///< A disc next to an empty cell.
        double opening;  ///< An empty cell next to one of its discs.
        double corner;
        double risky_inner; ///< A disc on the diagonal, next to an empty corner.
        double risky_edge;  ///< A disc on the edge, next to an empty corner.
        double stable;      ///< A disc that can never turn over.
        double edge;
    };

    /// On an empty board, and on a full one.
    static constexpr Weights early{50, 0, 30, -20, -10, 250, -190, -70, 15, 20};
    static constexpr Weights late{20, 16, 60, -7, 2, 10, 10, 15, 9, 0};

    /// For the side to move.
    static double lead(const Othello& game, const Othello::State& state) {
        using othello::Bits;
        using std::popcount;
        const Bits empty = game.empty_cells(state);
        const Bits corners = othello::corners_of(game.grid().rows);
        const Bits inner = othello::inner_cells_of(game.grid().rows);
        const Bits risky = othello::around(corners & empty);
        const double left = 1.0 * popcount(empty) / (game.grid().count() - 4);
        const auto worth = [&](Seat seat) {
            const Bits own = state.discs[seat];
            const Bits moves =
                seat == state.to_move ? state.placements : game.placements(state, seat);
            const Bits stable =
                (own & corners) != 0 ? othello::stable(own, empty, game.cells()) : 0;
            const auto by = [&](const Weights& weights) {
                return weights.safe_moves * std::sqrt(popcount(moves & ~risky) + 0.5) +
                       weights.move * popcount(moves) +
                       weights.corner_move * popcount(moves & corners) +
                       weights.frontier * popcount(own & othello::around(empty)) +
                       weights.opening * popcount(othello::around(own) & empty) +
                       weights.corner * popcount(own & corners) +
                       weights.risky_inner * popcount(own & risky & inner) +
                       weights.risky_edge * popcount(own & risky & ~inner) +
                       weights.stable * popcount(stable) + weights.edge * popcount(own & ~inner);
            };
            return left * by(early) + (1 - left) * by(late);
        };
        return worth(state.to_move) - worth(other(state.to_move));
    }

    Engine<othello::Foreseeing> engine_;
};

} // namespace dagor::champion
