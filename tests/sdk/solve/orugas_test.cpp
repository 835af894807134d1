// What Orugas tells a solver, against a search of the plain rules.
#include "match/solver.hpp"
#include "tests/sdk/solve/oracle.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

#include <dagor/games/orugas/foresight.hpp>
#include <dagor/grid_text.hpp>

#include <cstdint>

namespace dagor::test {
namespace {

TEST_CASE("Foresight changes no value, distance or best move in Orugas, on any shape of torus") {
    for (const Grid grid : {Grid{4, 4}, {4, 5}, {5, 5}, {5, 8}, {7, 4}, {9, 9}, {10, 10}}) {
        const auto loaded = load_game("orugas", "size=" + format_size(grid));
        const Orugas plain(grid);
        const orugas::Foreseeing foreseeing(grid);
        solve::Solver inlined(foreseeing);
        host::Solver through_abi(loaded.rules());
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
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

} // namespace
} // namespace dagor::test
