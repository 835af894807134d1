// The solver, on the shipped games and on graphs that have what those lack.
#include "match/solver.hpp"
#include "tests/sdk/search/toys.hpp"
#include "tests/sdk/solve/oracle.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/data.hpp"
#include "tests/support/games.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace dagor::test {
namespace {

using solve::BestMoves;
using solve::Solution;
using solve::Value;

/// A Maze without counters or rulings: with `loops`, a game may go on for ever.
struct FreeMaze {
    static constexpr std::size_t max_moves = Maze::max_moves;
    using State = Maze::State;

    Maze maze;

    static State start(std::uint64_t /*seed*/) { return {}; }
    Seat to_move(const State& state) const { return maze.to_move(state); }
    Outcome outcome(const State& state) const { return maze.outcome(state); }
    void legal_moves(const State& state, MoveSink& moves) const { maze.legal_moves(state, moves); }

    void apply(State& state, Move move) const {
        maze.apply(state, move);
        state.moves = 0;
    }
};

/// Asks one solver every kind of question about each room, the cheap ones first.
template <Rules G> void check_rooms(const G& game, std::uint32_t rooms) {
    solve::Solver solver(game);
    Oracle oracle(game, 40);
    for (std::uint32_t room = 0; room < rooms; ++room) {
        const Maze::State state{room, 0};
        const solve::Score score = oracle.score(state);
        const bool near = score != 0 && solve::distance_of(score) <= 3;
        const Solution rough = solver.solve(state, {.distance = false});
        const Solution exact = solver.solve(state);
        CAPTURE(room, score);
        REQUIRE((solve::Solver(game).decided_within(state, 3) == near &&
                 rough.value == solve::value_of(solve::Bounds::exactly(score)) && !rough.plies &&
                 rough.best == oracle.best(state, false)));
        REQUIRE((exact.complete() && exact.bounds == solve::Bounds::exactly(score) &&
                 exact.best == oracle.best(state, true)));
    }
}

TEST_CASE("Every position that was solved from Dagor's rules has that value and distance") {
    const std::vector<Row> rows = read_table("dagor/solved.tsv");
    REQUIRE(rows.size() == 49);
    for (const Row& row : rows) {
        CAPTURE(row.at("position"));
        const auto game = load_game(row.at("game"), "", row.at("position"));
        const Solution found =
            host::Solver(game.rules()).solve(game.parse_position(row.at("position")));
        REQUIRE(found.complete());
        CHECK(name_of(*found.value) == row.at("value"));
        CHECK((found.plies ? std::to_string(*found.plies) : "") == row.at("plies"));
    }
}

TEST_CASE("Gato is a draw after any first move") {
    const auto game = load_game("gato");
    const Solution found = host::Solver(game.rules()).solve(game.rules().start(0));
    CHECK(found.value == Value::Draw);
    CHECK(!found.plies);
    CHECK(found.best.size() == 9);
}

TEST_CASE("The solver agrees with minimax where seats move twice, lines loop and games stall") {
    for (std::uint64_t plan = 0; plan < 60; ++plan) {
        for (const bool loops : {false, true}) {
            CAPTURE(plan, loops);
            const Maze maze{.plan = plan, .loops = loops};
            check_rooms(maze, maze.rooms);
            check_rooms(FreeMaze{maze}, maze.rooms);
        }
    }
}

} // namespace
} // namespace dagor::test
