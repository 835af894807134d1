// How fast the searches run through the C ABI, and how well the players that use them play.
#include "tests/bench/measure.hpp"
#include "tests/bench/peers.hpp"
#include "tests/bench/play.hpp"
#include "tests/support/games.hpp"

#include <dagor/search.hpp>

#include <cstdint>
#include <string>
#include <utility>

namespace dagor::bench {
namespace {

using namespace search;

/// The nodes of `searches` calls of `search(root)` at the start of a game.
template <class Search>
std::uint64_t nodes_of(const AnyGame& game, std::uint64_t searches, Search&& search) {
    std::uint64_t nodes = 0;
    for (std::uint64_t seed = 0; seed < searches; ++seed) {
        nodes += search(Root<AnyGame>{.position = {game, game.start(seed)}, .seed = seed}).nodes;
    }
    return nodes;
}

std::uint64_t simulate(const std::string& name, std::uint64_t searches, std::uint64_t simulations) {
    const auto game = test::load_game(name);
    Mcts mcts;
    return nodes_of(game.rules(), searches, [&](const Root<AnyGame>& root) {
        return mcts.search(root, NoHeuristic{}, Budget({.nodes = simulations}));
    });
}

TEST_CASE("MCTS simulations and playouts through the ABI", "[search][peers]") {
    const OneCore core;
    beside_peer("checkers-mcts", "MCTS, checkers, 1,000 a search",
                [] { return simulate("checkers", 200, 1000); });
    beside_peer("gato-mcts", "MCTS, gato, 1,000 a search",
                [] { return simulate("gato", 2000, 1000); });
    figure("MCTS, gato, 10,000 a search", rate_of([] { return simulate("gato", 100, 10'000); }),
           "simulations/s");

    const auto gato = test::load_game("gato");
    beside_peer("gato-playouts", "Random playouts, gato", [&] {
        constexpr int games = 5'000'000;
        const AnyState start = gato.rules().start(0);
        Random random(1);
        int draws = 0;
        for (int game = 0; game < games; ++game) {
            AnyState state = start;
            draws += playout(gato.rules(), state, random, 9) == Outcome::Draw ? 1 : 0;
        }
        CHECK_THAT(1.0 * draws / games, test::near(8.0 / 63, 0.001));
        return games;
    });
}

TEST_CASE("Alpha-beta's nodes through the ABI", "[search]") {
    const OneCore core;
    for (const auto& [name, options] : {std::pair("checkers", ""), {"orugas", "size=10x10"}}) {
        const auto game = test::load_game(name, options);
        const Evaluation evaluation(game.rules());
        const double rate = rate_of([&] {
            return nodes_of(game.rules(), 2, [&](const Root<AnyGame>& root) {
                return AlphaBeta().search(root, evaluation, Budget({.nodes = 2'000'000}));
            });
        });
        figure(std::string("Alpha-beta, ") + name + " " + options, rate, "nodes/s");
    }
}

TEST_CASE("The searchers against random play", "[.search-strength]") {
    for (const std::string player : {"alphabeta", "mcts"}) {
        const auto gato = play(player, "uniform", 1000, {"--game", "gato"});
        at_most(player + " against uniform, gato, 1,000 games", gato["players"][1]["wins"],
                "losses", 0);
        const auto checkers =
            play(player, "random", 100, {"--game", "checkers", "--move-time", "0.02"});
        at_least(player + " against random, checkers, 20 ms", percent(checkers), "%", 95);
        const auto orugas = play(player, "random", 100,
                                 {"--game", "orugas", "--size", "10x10", "--move-time", "0.02"});
        at_least(player + " against random, orugas 10x10, 20 ms", percent(orugas), "%", 95);
    }
}

TEST_CASE("MCTS against expert at Magic", "[.search-magic]") {
    const auto summary =
        play("mcts", "expert", 1000, {"--game", "mtg", "--move-time", "0.05", "--jobs", "1"});
    at_least("mcts against expert, mtg, 50 ms", percent(summary), margins_of(summary), 58);
}

TEST_CASE("MCTS against a rule of thumb at Pig", "[.search-pig]") {
    const auto summary = play("mcts:sims=4000", test::fixture("hold_at_20"), 2000,
                              {"--game", test::fixture("pig"), "--jobs", "1"});
    at_least("mcts:sims=4000 against hold-at-20, pig", percent(summary), margins_of(summary), 50);
}

} // namespace
} // namespace dagor::bench
