// The searches on the shipped games, and those games' evaluation functions.
#include "tests/sdk/search/toys.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

#include <dagor/games/checkers.hpp>
#include <dagor/games/orugas.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

namespace dagor::test {
namespace {

using namespace search;

struct Variant {
    const char* name;
    const char* options;
    int depth;
    unsigned moves;
};

constexpr std::array variants{
    Variant{"d10", "", 6, 6},
    Variant{"gato", "", 6, 7},
    Variant{"supergato", "", 4, 10},
    Variant{"supergato", "size=10x10", 2, 40},
    Variant{"orugas", "", 7, 25},
    Variant{"orugas", "size=10x10", 6, 50},
    Variant{"caballos", "", 5, 6},
    Variant{"caballos", "size=10x10", 4, 6},
    Variant{"checkers", "", 4, 80},
    Variant{"checkers", "variant=russian", 4, 60},
    Variant{"checkers", "variant=brazilian", 4, 60},
    Variant{"checkers", "variant=international", 3, 100},
    Variant{"connect4", "", 4, 30},
    Variant{"othello", "size=6x6", 4, 34},
    Variant{"kalah", "", 5, 40},
    Variant{"gomoku", "size=6x6", 2, 30},
};

/// Calls `check(variant, rules, state)` for seeded random positions of every variant.
template <class Check> void for_positions(int count, Check&& check) {
    for (const Variant& variant : variants) {
        const auto game = load_game(variant.name, variant.options);
        Random random(11);
        for (int round = 0; round < count; ++round) {
            const AnyState state = wander(game.rules(), random, variant.moves);
            CAPTURE(variant.name, variant.options, game.rules().format_state(state));
            check(variant, game.rules(), state);
        }
    }
}

TEST_CASE("Alpha-beta without its table and its captures gives minimax's value in every game") {
    for_positions(40, [](const Variant& variant, const AnyGame& game, const AnyState& state) {
        const Evaluation evaluation(game);
        const Root<AnyGame> root = root_at(game, state);
        for (const int depth : {variant.depth - 1, variant.depth}) {
            const Result plain = Minimax{}.search(root, evaluation, to_depth(depth));
            const Result pruned = Minimax{true}.search(root, evaluation, to_depth(depth));
            AlphaBeta bare({.table_mib = 0, .captures = false});
            REQUIRE(bare.search(root, evaluation, to_depth(depth)).score == plain.score);
            REQUIRE(pruned.score == plain.score);
            REQUIRE(pruned.move == plain.move);
        }
    });
}

TEST_CASE("Minimax visits the whole tree, and alpha-beta with its table a small part of it") {
    const auto gato = load_game("gato");
    const Root<AnyGame> root = root_at(gato.rules(), gato.rules().start(0));
    const Evaluation evaluation(gato.rules());
    const Result plain = Minimax{}.search(root, evaluation, to_depth(9));
    const Result bare = AlphaBeta({.table_mib = 0}).search(root, evaluation, to_depth(9));
    const Result full = AlphaBeta().search(root, evaluation, to_depth(50));
    CHECK(plain.nodes == 549'945); // Perft 1 to 9, added up.
    CHECK(bare.nodes < plain.nodes / 10);
    CHECK(full.nodes < bare.nodes);
    CHECK(full.depth == 9);
    for (const Result& result : {plain, bare, full}) {
        CHECK(result.exact);
        CHECK(result.score == 0);
    }
}

template <Rules G> std::array<Result, 4> search_all_ways(const Root<G>& root) {
    const Evaluation evaluation(root.position.game());
    return {Minimax{}.search(root, evaluation, to_depth(3)),
            AlphaBeta().search(root, evaluation, for_nodes(3000)),
            Mcts({.tree_mib = 1}).search(root, NoHeuristic{}, for_nodes(300)),
            Mcts({.tree_mib = 1}).search(root, evaluation, for_nodes(300))};
}

template <Rules G> void compare_inlined_with_the_abi(const char* name) {
    const auto game = load_game(name);
    Random random(5);
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const AnyState state = wander(game.rules(), random, 80);
        const auto inlined = search_all_ways(root_at(typed<G>(game), typed<G>(state), seed));
        const auto loaded = search_all_ways(root_at(game.rules(), state, seed));
        for (std::size_t way = 0; way < inlined.size(); ++way) {
            CAPTURE(name, seed, way);
            REQUIRE(inlined[way].move == loaded[way].move);
            REQUIRE(inlined[way].nodes == loaded[way].nodes);
            REQUIRE(inlined[way].score == loaded[way].score);
        }
    }
}

TEST_CASE("Every search gives the same moves and nodes inlined as through the ABI") {
    compare_inlined_with_the_abi<Checkers>("checkers");
    compare_inlined_with_the_abi<Orugas>("orugas");
}

TEST_CASE("A search stops at exactly its nodes, with a legal move, however few they are") {
    const auto game = load_game("supergato", "size=10x10");
    const Root<AnyGame> root = root_at(game.rules(), game.rules().start(0));
    const Evaluation evaluation(game.rules());
    const auto moves = root.position.moves();
    // The last fills the MCTS tree many times over.
    for (const std::uint64_t nodes : {1, 2, 101, 5000}) {
        for (const Result& result :
             {AlphaBeta().search(root, evaluation, for_nodes(nodes)),
              Mcts({.tree_mib = 1}).search(root, NoHeuristic{}, for_nodes(nodes))}) {
            CHECK(result.nodes == nodes);
            CHECK(std::count(moves.begin(), moves.end(), result.move) == 1);
        }
    }
}

TEST_CASE("Alpha-beta finds the solved value of a position, with its distance") {
    const auto [name, position, score] = GENERATE(table<std::string, std::string, double>({
        {"d10", "0 A", win - 7},
        {"d10", "1 A", 6 - win},
        {"supergato", "X.../.O../.... X", 0},
        {"supergato", "..../.X.O/..../XOXO X", win - 5},
        {"orugas", "..B./..N./..../.... B", 14 - win},
        {"orugas", "..../...N/bB../.... N", win - 13},
        {"caballos", "5x5 rB02 rN00 cB11 cN24 B", 8 - win},
        {"caballos", "5x10 rB16 rN02 cB39 cN22 B", 6 - win},
    }));
    const auto game = load_game(name, "", position);
    const Result result = AlphaBeta().search(root_at(game.rules(), game.parse_position(position)),
                                             Evaluation(game.rules()), to_depth(60));
    CAPTURE(position);
    CHECK(result.exact);
    CHECK(result.score == score);
}

TEST_CASE("A game's own playout and first win give what the plain loops give") {
    Random random(3);
    for_positions(100, [&](const Variant& /*variant*/, const AnyGame& game, const AnyState& state) {
        const auto moves = legal_moves(game, state);
        REQUIRE(game.first_win(state, moves) == plain::first_win(game, state, moves));

        const auto most_moves = static_cast<unsigned>(random.below(12));
        AnyState own = state;
        AnyState looped = state;
        Random twin = random;
        REQUIRE(game.playout(own, random, most_moves) ==
                plain::playout(game, looped, twin, most_moves));
        REQUIRE(own == looped);
        REQUIRE(random == twin);
    });
}

TEST_CASE("An evaluation is the negative of the other seat's") {
    for_positions(50, [](const Variant& /*variant*/, const AnyGame& game, const AnyState& state) {
        const std::array<double, DAGOR_MAX_WEIGHTS> weights{1, 2, 3, 4};
        REQUIRE_FALSE(game.evaluations().empty());
        for (std::size_t index = 0; index < game.evaluations().size(); ++index) {
            REQUIRE(game.evaluate(state, 0, index, weights.data()) ==
                    -game.evaluate(state, 1, index, weights.data()));
        }
    });
}

TEST_CASE("The default evaluations give the values that can be counted on the board") {
    const auto [name, position, value] = GENERATE(table<std::string, std::string, double>({
        {"d10", "4 B", 1},
        {"d10", "5 B", -1},
        {"gato", ".../.o./... x", 4},
        {"gato", "x../.oo/... x", (4 + 3) - 2},
        {"supergato", "XX../..../...O O", (4 + 3) - 2},
        // A row does not run on into the next.
        {"supergato", ".........X/X........./.......... O", 4},
        // Each is two moves from row 3, column 1, which goes to the seat that is to move.
        {"orugas", "B..b/bbbb/N.../n.nn N", 2 - 4},
        {"orugas", "B..b/bbbb/N.../n.nn B", 3 - 3},
        // Seat 0 is one move from the king and seat 1 four, and seat 1 is the hunter.
        {"caballos", "5x5 rB22 rN12 cB00 cN44 B", 3.5 - 1},
    }));
    const auto game = load_game(name, "", position);
    CAPTURE(position);
    CHECK(Evaluation(game.rules())({game.rules(), game.parse_position(position)}, 0) == value);
}

TEST_CASE("Orugas spreads a set of cells round the edges of every board") {
    for (int rows = 4; rows <= Grid::max_side; ++rows) {
        for (int columns = 4; columns <= Grid::max_side; ++columns) {
            const Orugas game({rows, columns});
            game.grid().cells().for_each(
                [&](int cell) { REQUIRE(game.spread(Bitboard::of(cell)) == game.around(cell)); });
        }
    }
}

} // namespace
} // namespace dagor::test
