// The searches on small games whose values are known another way.
#include "tests/sdk/search/toys.hpp"
#include "tests/support/catch.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

namespace dagor::test {
namespace {

using namespace search;

constexpr int no_limit = std::numeric_limits<int>::max();

/// Minimax once more, with none of the SDK's search in it: the value for `me` after `ply` moves.
double by_the_book(const Maze& game, Maze::State state, Seat me, int depth, int limit,
                   std::vector<std::uint32_t> seen = {}, int ply = 0) {
    if (const auto winner = winner_of(game.outcome(state))) {
        return winner == me ? 1e9 - ply : ply - 1e9;
    }
    const bool repeats = game.loops && std::count(seen.begin(), seen.end(), state.room) > 0;
    if (game.outcome(state) == Outcome::Draw || ply == limit || repeats || game.stalled(state)) {
        return 0;
    }
    if (ply == depth) {
        return noise({game, state}, me);
    }
    seen.push_back(state.room);
    std::vector<double> values;
    for (const Move move : legal_moves(game, state)) {
        values.push_back(
            by_the_book(game, after(game, state, move), me, depth, limit, seen, ply + 1));
    }
    return game.to_move(state) == me ? *std::max_element(values.begin(), values.end())
                                     : *std::min_element(values.begin(), values.end());
}

int sign(double score) { return static_cast<int>(score > 0) - static_cast<int>(score < 0); }

Root<Maze> start_of(const Maze& game, int limit) {
    return {.position = {game, {}}, .moves_left = limit, .seed = game.plan};
}

TEST_CASE("Minimax and alpha-beta give the book's value with double moves, draws and a limit") {
    for (std::uint64_t plan = 0; plan < 1500; ++plan) {
        const Maze game{plan, 12 + static_cast<std::uint32_t>(plan % 30), plan % 2 == 1};
        const int depth = 1 + static_cast<int>(plan % 7);
        const int limit = plan % 5 == 0 ? 3 : no_limit;
        const Root<Maze> root = start_of(game, limit);
        const double value = by_the_book(game, {}, game.to_move({}), depth, limit);
        CAPTURE(plan);

        const Result plain = Minimax{}.search(root, noise, to_depth(depth));
        const Result pruned = Minimax{true}.search(root, noise, to_depth(depth));
        REQUIRE(plain.score == value);
        REQUIRE(pruned.score == value);
        REQUIRE(pruned.move == plain.move);
        REQUIRE(AlphaBeta({.table_mib = 0}).search(root, noise, to_depth(depth)).score == value);
    }
}

TEST_CASE("Left to run, alpha-beta and MCTS prove the true value and choose a move that keeps it") {
    for (std::uint64_t plan = 0; plan < 1500; ++plan) {
        const Maze game{plan};
        const Seat me = game.to_move({});
        const int limit = plan % 2 == 0 ? 2 + static_cast<int>(plan % 7) : no_limit;
        const Root<Maze> root = start_of(game, limit);
        const auto value_after = [&](Move move) {
            return by_the_book(game, after(game, {}, move), me, no_limit, limit, {}, 1);
        };
        const double value = by_the_book(game, {}, me, no_limit, limit);
        CAPTURE(plan);

        const Result deep = AlphaBeta().search(root, noise, to_depth(AlphaBeta::max_depth));
        REQUIRE(deep.exact);
        REQUIRE(deep.depth <= 25);
        REQUIRE(deep.score == value);
        REQUIRE(value_after(deep.move) == value);

        const Result tree = Mcts({.tree_mib = 1}).search(root, NoHeuristic{}, for_nodes(1'000'000));
        REQUIRE(tree.exact);
        REQUIRE(tree.score == sign(value));
        REQUIRE(sign(value_after(tree.move)) == sign(value));
    }
}

TEST_CASE(
    "A table that is kept serves the other seat, and a nearer move limit, as a new one would") {
    for (std::uint64_t plan = 0; plan < 500; ++plan) {
        const Maze game{plan};
        AlphaBeta kept;
        CAPTURE(plan);
        for (const int limit : {no_limit, 5, 2}) {
            for (const Maze::State state : {Maze::State{0}, Maze::State{1}, Maze::State{2}}) {
                const Root<Maze> root{{game, state}, limit};
                REQUIRE(kept.search(root, noise, to_depth(40)).score ==
                        by_the_book(game, state, game.to_move(state), no_limit, limit));
            }
        }
    }
}

TEST_CASE("What a selective alpha-beta calls proved is true") {
    int proved = 0;
    for (std::uint64_t plan = 0; plan < 1500; ++plan) {
        const Maze game{plan};
        const int limit = plan % 2 == 0 ? 2 + static_cast<int>(plan % 7) : no_limit;
        const Result result =
            AlphaBeta({.selective = true})
                .search(start_of(game, limit), noise, to_depth(2 + static_cast<int>(plan % 9)));
        CAPTURE(plan);
        if (result.exact) {
            ++proved;
            REQUIRE(sign(result.score) ==
                    sign(by_the_book(game, {}, game.to_move({}), no_limit, limit)));
        }
    }
    CHECK(proved > 500);
}

TEST_CASE("MCTS proves the referee's draws as minimax does") {
    for (std::uint64_t plan = 0; plan < 300; ++plan) {
        const Maze game{plan, 10, true};
        const Result tree =
            Mcts({.tree_mib = 1}).search(start_of(game, no_limit), noise, for_nodes(1'000'000));
        CAPTURE(plan);
        REQUIRE(tree.exact);
        REQUIRE(tree.score == sign(by_the_book(game, {}, game.to_move({}), no_limit, no_limit)));
    }
}

TEST_CASE("Alpha-beta follows captures past its depth, and declines one only where it may") {
    const auto best = [](double after_capture, bool compulsory, bool captures) {
        // Move 1 seems to gain 3, but can be answered by a capture. Move 2 gains 1.
        const Script game{
            {{0, {1, 2}}, {1, {3}, 3}, {1, {4}, 1}, {0, {4}, after_capture, true}, {}}, compulsory};
        return AlphaBeta({.captures = captures})
            .search(root_at(game, {}), worth, to_depth(1))
            .score;
    };
    CHECK(best(-5, false, false) == 3);
    CHECK(best(-5, false, true) == 1);
    CHECK(best(9, false, true) == 3);
    CHECK(best(9, true, true) == 9);
}

TEST_CASE("No heuristic outbids a win, and one that gives NaN is told so") {
    Script game{{{0, {1, 2}}, {1, {2}, forever}, {.end = Outcome::Seat0Wins}}};
    CHECK(AlphaBeta().search(root_at(game, {}), worth, to_depth(1)).move == Move{2});
    CHECK(Minimax{}.search(root_at(game, {}), worth, to_depth(1)).move == Move{2});

    game.rooms[1].worth = std::numeric_limits<double>::quiet_NaN();
    CHECK_THROWS_WITH(AlphaBeta().search(root_at(game, {}), worth, to_depth(1)), contains("NaN"));
}

TEST_CASE("MCTS follows a heuristic of any scale, for either seat") {
    const double scale = GENERATE(1e-6, 1.0, 1e6);
    const Seat me = GENERATE(0, 1);
    const Script game{{{me, {1, 2, 3}}, {0, {1}, -scale}, {0, {2}, 2 * scale}, {0, {3}, scale}}};
    CHECK(Mcts().search(root_at(game, {}), worth, for_nodes(300)).move == Move{2});
}

TEST_CASE("MCTS ends the playouts of a game that never ends, and refuses to go by depth") {
    const Script game{{{0, {0}}}};
    const Result result = Mcts().search(root_at(game, {}), NoHeuristic{}, for_nodes(20));
    CHECK(result.score == 0);
    CHECK_FALSE(result.exact);
    CHECK_THROWS_WITH(Mcts().search(root_at(game, {}), NoHeuristic{}, to_depth(4)),
                      contains("no depth"));
}

TEST_CASE("With secrets MCTS weighs many guesses, and no search calls its score exact") {
    const Cups game;
    const auto blind = [](const Position<Cups>& /*position*/) { return 0; };
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Root<Cups> root{.position = {game, {}, true}, .seed = seed};
        const Result result = Mcts().search(root, NoHeuristic{}, for_nodes(200));
        CHECK(result.move == Move{1});
        CHECK(result.nodes == 200);
        CHECK_FALSE(result.exact);

        const Move guessed{Cups::sample({}, seed).ball};
        for (const Result& guess : {AlphaBeta().search(root, blind, to_depth(2)),
                                    Minimax{}.search(root, blind, to_depth(2))}) {
            CHECK(guess.move == guessed);
            CHECK_FALSE(guess.exact);
        }
    }
}

TEST_CASE("The table starts empty, keeps its entries as it grows, and stays within its size") {
    Table table(1);
    CHECK(table.bytes() == 0);
    table.make_room(forever);
    CHECK(table.bytes() <= 4096);

    table.store({.key = 7, .score = 2.5, .depth = 9, .bound = Table::Bound::Exactly});
    const auto fill = [&] {
        for (std::uint64_t key = 1; key < 50'000; ++key) {
            table.store({.key = dagor_mix(key), .depth = 1, .bound = Table::Bound::AtMost});
        }
    };
    fill();
    table.make_room(0);
    CHECK(table.bytes() <= 4096);
    for (int round = 0; round < 8; ++round) {
        table.make_room(forever);
        fill();
    }
    CHECK(table.bytes() == 1024 * 1024);
    REQUIRE(table.find(7) != nullptr);
    CHECK(table.find(7)->score == 2.5);
    CHECK(table.find(0) == nullptr);
}

} // namespace
} // namespace dagor::test
