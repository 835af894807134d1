// What Orugas tells a solver, against a search of the plain rules.
#include "match/solver.hpp"
#include "tests/sdk/solve/oracle.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

#include <dagor/games/orugas/foresight.hpp>
#include <dagor/grid_text.hpp>

#include <cstdint>
#include <iterator>
#include <set>
#include <vector>

namespace dagor::test {
namespace {

TEST_CASE("Foresight changes no value, distance or best move in Orugas, on any shape of torus") {
    for (const Grid grid :
         {Grid{4, 4}, {4, 5}, {5, 5}, {5, 8}, {6, 7}, {6, 8}, {7, 4}, {9, 9}, {10, 10}}) {
        const auto loaded = load_game("orugas", "size=" + format_size(grid));
        const Orugas plain(grid);
        const orugas::Foreseeing foreseeing(grid);
        solve::Solver inlined(foreseeing);
        host::Solver through_abi(loaded.rules());
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Random random(seed);
            Orugas::State state = plain.start(seed);
            // A late position, with all but 17 of the cells that are left walled off at random.
            while (grid.count() - Orugas::taken(state).count() > 17) {
                const Cell cell = grid.nth(static_cast<int>(random.below(grid.count())));
                const Bitboard wall = Bitboard::of(cell.number());
                const bool is_near =
                    !((plain.around(state.heads[0]) | plain.around(state.heads[1])) & wall).empty();
                const int band =
                    (cell.row + grid.rows - Cell::numbered(state.heads[0]).row) % grid.rows;
                if (!is_near && (band > 1 || random.chance(0.05))) {
                    state.bodies[0] = state.bodies[0] | (wall & ~state.bodies[1]);
                }
            }
            Oracle oracle(plain, 30);
            CAPTURE(format_size(grid), seed);
            const solve::Solution rough = inlined.solve(state, {.distance = false});
            const solve::Solution exact = through_abi.solve(erased(state));
            REQUIRE(rough.best == oracle.best(state, false));
            REQUIRE(exact.bounds == solve::Bounds::exactly(oracle.score(state)));
            REQUIRE(exact.best == oracle.best(state, true));
        }
    }
}

TEST_CASE("Positions that share a key by a slide or a reflection have the same score") {
    for (const Grid grid : {Grid{4, 4}, {4, 5}, {5, 4}}) {
        const Orugas plain(grid);
        const orugas::Foreseeing foreseeing(grid);
        solve::Solver by_whole_states(plain);
        solve::Solver by_keys(foreseeing);
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            Random random(seed);
            Orugas::State state = plain.start(seed);
            for (std::uint64_t ply = 0; ply < 2 + seed % 4; ++ply) {
                plain.apply(state, random.pick(legal_moves(plain, state)));
            }
            CAPTURE(format_size(grid), seed);
            const solve::Solution expected = by_whole_states.solve(state);
            const solve::Solution found = by_keys.solve(state);
            REQUIRE((found.bounds == expected.bounds && found.best == expected.best));
        }
    }
}

TEST_CASE("The starts of Orugas have as many keys as there are different ones, on any board") {
    for (const Grid grid : {Grid{5, 8}, {6, 10}, {7, 7}, {10, 10}}) {
        const orugas::Foreseeing game(grid);
        std::set<std::vector<std::uint64_t>> keys;
        for (std::uint64_t seed = 0; seed < 2000; ++seed) {
            std::vector<std::uint64_t> key(orugas::Foreseeing::key_words);
            const solve::Score goal = solve::loss_in(grid.count() - 4); // No glance settles it.
            REQUIRE(!game.foresee(game.start(seed), goal, key.data()).bounds.settle(goal));
            key.resize(game.used_key_words());
            keys.insert(key);
        }
        CHECK(std::ssize(keys) == (grid.rows / 2 + 1) * (grid.columns / 2 + 1) - 1);
    }
}

} // namespace
} // namespace dagor::test
