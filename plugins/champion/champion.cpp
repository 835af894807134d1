// Plays Orugas in three ways: a race once the two are walled apart, a proved win where the solver
// finds one in time, and otherwise alpha-beta on territory and chambers.
#include "chambers.hpp"

#include <dagor/games/orugas/foresight.hpp>
#include <dagor/player.hpp>
#include <dagor/search.hpp>
#include <dagor/solve/play.hpp>

#include <array>
#include <cmath>
#include <cstdint>
#include <optional>

namespace dagor::champion {
namespace {

using orugas::Territories;
using orugas::Torus;

/// The mover's first.
Territories territories_of(const Orugas& game, const Orugas::State& state) {
    const std::array around{game.around(state.heads[state.to_move]),
                            game.around(state.heads[other(state.to_move)])};
    return Torus(game.grid()).territories(around, ~Orugas::taken(state));
}

struct Appraisal {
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

class Champion {
public:
    static constexpr const char* summary =
        "The one to beat at Orugas: it solves what it can, and searches on chambers elsewhere";

    explicit Champion(Setup<Orugas>& setup)
        : solve_seconds_(solve::time_parameter(setup)),
          search_seconds_(search::time_parameter(setup)),
          appraisal_{setup.real("edges", 1, {0, 4}, "a cell's worth for each neighbour it has"),
                     setup.boolean("chambers", true, "count only what one path can reach")},
          rules_(setup.game().grid()), solver_(rules_) {}

    Champion(const Champion&) = delete; // The solver refers to the rules.
    Champion& operator=(const Champion&) = delete;

    Move choose(Turn<Orugas>& turn) {
        const Orugas::State& state = turn.position().state();
        const Territories lands = territories_of(rules_, state);
        if (orugas::walled_apart(Torus(rules_.grid()), lands, state.heads[turn.opponent()])) {
            return race(turn, lands);
        }
        if (const std::optional<Move> move = proved_win(turn, lands)) {
            return *move;
        }
        return search::play(searcher_, turn, appraisal_, {.seconds = search_seconds_});
    }

private:
    /// The first step of a longest path, or of one that the other side cannot match.
    Move race(const Turn<Orugas>& turn, const Territories& rooms) const {
        const Torus torus(rules_.grid());
        const unsigned head = turn.position().state().heads[turn.me()];
        search::Budget budget({.seconds = search_seconds_}, turn);
        orugas::PathFinder finder(rules_, torus, [&] { return budget.spend(); });
        const int others = rooms.cells[1].count();
        const orugas::Length own =
            finder.longest(head, rooms.cells[0], {0, rooms.cells[0].count()}, {0, others + 1});
        turn.report({.depth = own.least,
                     .nodes = budget.nodes(),
                     .score = static_cast<double>(own.least - others)});
        return finder.first_step();
    }

    /// A lost position is left to the search, which plays for a mistake.
    std::optional<Move> proved_win(const Turn<Orugas>& turn, const Territories& lands) {
        // A second solves about this many cells, and each two or three more take twice as long. Out
        // of reach, a glance still sees a win by copying the opponent's moves.
        constexpr double cells_in_a_second = 50;
        constexpr double cells_for_a_doubling = 2.5;
        constexpr std::uint64_t glance = 500;
        const double seconds = solve::time_to_solve(turn, solve_seconds_);
        if (seconds <= 0) {
            return std::nullopt;
        }
        const bool in_reach = (lands.cells[0] | lands.cells[1]).count() <=
                              cells_in_a_second + cells_for_a_doubling * std::log2(seconds);
        const solve::Solution found =
            solve::attempt(solver_, turn, {.distance = false, .moves = solve::BestMoves::One},
                           {.nodes = in_reach ? 0 : glance, .seconds = seconds});
        return found.value == solve::Value::Win && !found.best.empty()
                   ? std::optional(found.best[0])
                   : std::nullopt;
    }

    double solve_seconds_;
    double search_seconds_;
    Appraisal appraisal_;
    orugas::Foreseeing rules_;
    solve::Solver<orugas::Foreseeing> solver_;
    search::AlphaBeta searcher_;
};

} // namespace
} // namespace dagor::champion

DAGOR_PLAYER(dagor::champion::Champion, dagor::Orugas)
