// What Connect Four, Othello and Kalah tell a solver, against published results and plain searches.
#include "match/solver.hpp"
#include "tests/sdk/solve/oracle.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/solved_positions.hpp"

#include <dagor/games/connect4/foresight.hpp>
#include <dagor/games/kalah.hpp>
#include <dagor/games/othello/foresight.hpp>
#include <dagor/grid_text.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string>
#include <vector>

namespace dagor::test {
namespace {

/// A position of a random game that goes on, the first for which `is_late` holds.
template <Rules G, class IsLate>
typename G::State late_position(const G& game, Random& random, IsLate is_late) {
    for (typename G::State state = game.start(0);;) {
        const Moves<G> moves = legal_moves(game, state);
        const typename G::State next = after(game, state, random.pick(moves));
        if (game.outcome(next) != Outcome::Ongoing) {
            state = random.chance(0.1) ? game.start(0) : state;
        } else if (is_late(next)) {
            return next;
        } else {
            state = next;
        }
    }
}

/// By alpha-beta on the rules alone. `at_end` gives the margin of a finished game for a seat.
template <Rules G, class AtEnd>
int plain_margin(const G& game, const typename G::State& state, Seat seat, AtEnd at_end,
                 int alpha = -1000, int beta = 1000) {
    if (game.outcome(state) != Outcome::Ongoing) {
        return at_end(state, seat);
    }
    if (game.to_move(state) != seat) {
        return -plain_margin(game, state, other(seat), at_end, -beta, -alpha);
    }
    for (const Move move : legal_moves(game, state)) {
        if (alpha < beta) {
            alpha = std::max(
                alpha, plain_margin(game, after(game, state, move), seat, at_end, alpha, beta));
        }
    }
    return alpha;
}

template <Rules G, class AtEnd>
void check_margin(host::Solver& solver, const G& game, const typename G::State& state,
                  AtEnd at_end) {
    const Seat seat = game.to_move(state);
    const int margin = plain_margin(game, state, seat, at_end);
    std::vector<Move> best;
    for (const Move move : legal_moves(game, state)) {
        if (plain_margin(game, after(game, state, move), seat, at_end, margin - 1, margin) >=
            margin) {
            best.push_back(move);
        }
    }
    const solve::Solution found = solver.solve(erased(state));
    REQUIRE((found.margin == margin && found.best == best && !found.plies));
    REQUIRE(found.value == solve::value_of(solve::Bounds::exactly(margin)));
}

TEST_CASE("The solver gives Pascal Pons's scores of Connect Four") {
    const auto game = load_game("connect4");
    host::Solver solver(game.rules());
    for (const char* set : {"endgame_L1", "midgame_L1", "opening_L1"}) {
        for (const Row& row : connect4_set(set)) {
            CAPTURE(row.at("moves"));
            const solve::Solution found = solver.solve(connect4_position(game.rules(), row),
                                                       {.moves = solve::BestMoves::None});
            REQUIRE(name_of(found.value.value()) == row.at("value"));
            REQUIRE((found.plies ? std::to_string(*found.plies) : "") == row.at("plies"));
        }
    }
}

TEST_CASE("Foresight changes no score or best move in Connect Four, on any size of board") {
    for (const Grid grid : {Grid{4, 4}, {4, 9}, {5, 4}, {5, 5}, {6, 7}, {7, 5}, {8, 4}, {7, 8}}) {
        const auto loaded = load_game("connect4", "size=" + format_size(grid));
        const Connect4 plain(grid);
        host::Solver solver(loaded.rules());
        Oracle oracle(plain, 12);
        Random random(1);
        for (int tried = 0; tried < 40; ++tried) {
            const int empty = 8 + tried % 4;
            const Connect4::State state = late_position(plain, random, [&](const auto& now) {
                return grid.count() - std::popcount(Connect4::taken(now)) <= empty;
            });
            CAPTURE(loaded.rules().format_state(erased(state)));
            const solve::Solution found = solver.solve(erased(state));
            REQUIRE(found.bounds == solve::Bounds::exactly(oracle.score(state)));
            REQUIRE(found.best == oracle.best(state, true));
        }
    }
}

TEST_CASE("The bound from answering each disc on top is never below the true score") {
    int told = 0;
    for (const Grid grid : {Grid{4, 5}, {5, 4}, {5, 5}, {6, 4}}) {
        const Connect4 game(grid);
        solve::Solver plain(game);
        Random random(2);
        for (int tried = 0; tried < 300; ++tried) {
            const Connect4::State state = late_position(game, random, [&](const auto& now) {
                return grid.count() - std::popcount(Connect4::taken(now)) == 12;
            });
            const connect4::Bits others = state.discs[other(state.to_move)];
            const solve::Score bound = connect4::detail::against_follow_up(
                game.board(), state.discs[state.to_move], others,
                game.board().threats(others, Connect4::taken(state)));
            REQUIRE(plain.solve(state, {.moves = solve::BestMoves::None}).bounds.lower <= bound);
            told += bound <= 0 ? 1 : 0;
        }
    }
    CHECK(told > 100);
}

TEST_CASE("A position of Connect Four shares its key with its mirror image, and with no other") {
    const connect4::Foreseeing game;
    const auto key_after = [&](const std::string& moves) {
        Connect4::State state;
        for (const char column : moves) {
            game.apply(state, Move{column - '1'});
        }
        std::uint64_t key = 0;
        game.foresee(state, solve::some_win, &key);
        return key;
    };
    CHECK(key_after("1223") == key_after("7665"));
    CHECK(key_after("1223") != key_after("2132"));
    CHECK(key_after("1223") != key_after("2334"));
}

TEST_CASE("The solver gives the margin and a best move of the shorter FForum problems") {
    for (const Row& row : othello_problems(1, 23)) {
        CAPTURE(row.at("number"));
        const auto game = load_game("othello");
        const AnyState state = game.parse_position(row.at("position"));
        const solve::Solution found = host::Solver(game.rules()).solve(state);
        CHECK(name_of(found.value.value()) == row.at("value"));
        CHECK(found.margin == std::stoi(row.at("margin")));
        CHECK(std::ranges::count(found.best, game.parse_move(state, row.at("move"))) == 1);
    }
}

TEST_CASE("Foresight changes no margin or best move in Othello, on any size of board") {
    for (const int side : {4, 6, 8}) {
        const auto loaded = load_game("othello", "size=" + format_size({side, side}));
        const Othello game(side);
        host::Solver solver(loaded.rules());
        Random random(3);
        for (int tried = 0; tried < 44; ++tried) {
            const Othello::State state = late_position(game, random, [&](const auto& now) {
                return std::popcount(game.empty_cells(now)) <= 1 + tried % 11;
            });
            CAPTURE(loaded.rules().format_state(erased(state)));
            check_margin(solver, game, state, [&](const Othello::State& end, Seat seat) {
                return game.margin(end, seat);
            });
        }
    }
}

TEST_CASE("A disc that is called stable never turns over") {
    for (const int side : {4, 6, 8}) {
        const Othello game(side);
        int called = 0;
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            Random random(seed);
            othello::Bits stable = 0;
            for (Othello::State state = game.start(0); state.outcome == Outcome::Ongoing;) {
                stable |= othello::stable(state.discs[0], game.empty_cells(state), game.cells());
                game.apply(state, random.pick(legal_moves(game, state)));
                if ((stable & ~state.discs[0]) != 0) {
                    FAIL("side " << side << ", seed " << seed);
                }
            }
            called += std::popcount(stable);
        }
        CHECK(called > 300 * side);
    }
}

TEST_CASE("Foresight changes no margin or best move in Kalah, where a seat may move again") {
    const auto loaded = load_game("kalah", "pits=4,seeds=3");
    const auto& game = typed<Kalah>(loaded);
    host::Solver solver(loaded.rules());
    Random random(4);
    for (int tried = 0; tried < 60; ++tried) {
        const Kalah::State state = late_position(
            game, random, [](const auto& now) { return now.stores[0] + now.stores[1] >= 12; });
        CAPTURE(loaded.rules().format_state(erased(state)));
        check_margin(solver, game, state, [](const Kalah::State& end, Seat seat) {
            return end.stores[seat] - end.stores[other(seat)];
        });
    }
}

TEST_CASE("A game that is played for its margin still tells how soon it can be won") {
    const auto game = load_game("othello", "size=4x4");
    const Othello plain(4);
    const int plies = solve::distance_of(Oracle(plain, 30).score(plain.start(0)));
    host::Solver solver(game.rules());
    CHECK(solver.decided_within(game.rules().start(0), plies) == true);
    CHECK(solver.solve(game.rules().start(0)).margin == -10);
    CHECK(solver.decided_within(game.rules().start(0), plies - 1) == false);
    // A solver of 1.0 would take its margins for distances.
    CHECK(game.rules().extension<void>(DAGOR_EXT_SOLVING) == nullptr);
}

} // namespace
} // namespace dagor::test
