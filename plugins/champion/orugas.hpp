// Plays Orugas in three ways: a race once the two are walled apart, a proved win where the solver
// finds one in time, and otherwise alpha-beta on territory and chambers.
#pragma once

#include "chambers.hpp"
#include "engine.hpp"

#include <dagor/games/orugas/foresight.hpp>

#include <array>
#include <cmath>
#include <cstdint>
#include <optional>

namespace dagor::champion {

using orugas::Territories;
using orugas::Torus;

/// The mover's first.
inline Territories territories_of(const Orugas& game, const Orugas::State& state) {
    const std::array around{game.around(state.heads[state.to_move]),
                            game.around(state.heads[other(state.to_move)])};
    return Torus(game.grid()).territories(around, ~Orugas::taken(state));
}

struct TerritoryEvaluation {
    double per_edge;
    bool chambers;

    double operator()(const Position<Orugas>& position, Seat me) const {
        const double lead = with_bit_instructions([&] { return for_mover(position); });
        return position.to_move() == me ? lead : -lead;
    }

    double for_mover(const Position<Orugas>& position) const {
        const Orugas& game = position.game();
        const Torus torus(game.grid());
        const Territories lands = territories_of(game, position.state());
        const auto worth = [&](Bitboard cells, Seat seat) {
            return chambers
                       ? Chambers(game, cells, per_edge).best_from(position.state().heads[seat])
                       : cells.count() + 2 * per_edge * torus.edges(cells);
        };
        return worth(lands.cells[0], position.to_move()) -
               worth(lands.cells[1], other(position.to_move()));
    }
};

class OrugasChampion {
public:
    using Game = Orugas;

    OrugasChampion(const Orugas& game, Parameters& parameters)
        : engine_(orugas::Foreseeing(game.grid()), parameters),
          evaluation_{
              parameters.real("edges", 1, {0, 4}, "a cell's worth for each neighbour it has"),
              parameters.boolean("chambers", true, "count only what one path can reach")} {}

    Move choose(const Turn<Orugas>& turn) {
        const Orugas::State& state = turn.position().state();
        const Territories lands = territories_of(turn.game(), state);
        if (orugas::walled_apart(Torus(turn.game().grid()), lands, state.heads[turn.opponent()])) {
            return race(turn, lands);
        }
        if (const std::optional<Move> move = proved_win(turn, lands)) {
            return *move;
        }
        return engine_.search(turn, evaluation_);
    }

private:
    /// The first step of a longest path, or of one that the other side cannot match.
    Move race(const Turn<Orugas>& turn, const Territories& rooms) const {
        const Torus torus(turn.game().grid());
        const unsigned head = turn.position().state().heads[turn.me()];
        search::Budget budget(engine_.search_limits(), turn);
        orugas::PathFinder finder(turn.game(), torus, [&] { return budget.spend(); });
        const int others = rooms.cells[1].count();
        const orugas::Length own =
            finder.longest(head, rooms.cells[0], {0, rooms.cells[0].count()}, {0, others + 1});
        turn.report({.depth = own.least,
                     .nodes = budget.nodes(),
                     .score = static_cast<double>(own.least - others)});
        return finder.first_step();
    }

    /// A lost position is left to the search, in the hope that the opponent makes a mistake.
    std::optional<Move> proved_win(const Turn<Orugas>& turn, const Territories& lands) {
        // About this many cells are solved in a second, and each two or three more take twice as
        // long. With more cells, a short attempt still finds a win by copying the opponent's moves.
        constexpr double cells_in_a_second = 50;
        constexpr double cells_for_a_doubling = 2.5;
        constexpr std::uint64_t glance = 500;
        const double seconds = engine_.time_to_solve(turn);
        if (seconds <= 0) {
            return std::nullopt;
        }
        const bool in_reach = (lands.cells[0] | lands.cells[1]).count() <=
                              cells_in_a_second + cells_for_a_doubling * std::log2(seconds);
        const solve::Solution found =
            engine_.solve(turn, {.distance = false, .moves = solve::BestMoves::One},
                          {.nodes = in_reach ? 0 : glance, .seconds = seconds});
        return found.value == solve::Value::Win && !found.best.empty()
                   ? std::optional(found.best[0])
                   : std::nullopt;
    }

    Engine<orugas::Foreseeing> engine_;
    TerritoryEvaluation evaluation_;
};

} // namespace dagor::champion
