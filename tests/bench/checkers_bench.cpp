// Checkers through the C ABI, on one core: the long perft counts, and speed.
#include "tests/bench/measure.hpp"
#include "tests/bench/peers.hpp"
#include "tests/games/checkers/board_fixture.hpp"
#include "tests/support/catch.hpp"

namespace dagor::bench {
namespace {

using test::CheckersBoard;

/// Plays from the start to the end, by `play(state, random)`, and gives the number of games.
template <class Play> int play_out(const CheckersBoard& board, Play&& play) {
    constexpr int games = 200'000;
    Random random(1);
    int finished = 0;
    for (int game = 0; game < games; ++game) {
        AnyState state = board.state();
        finished += play(state, random) != Outcome::Ongoing ? 1 : 0;
    }
    REQUIRE(finished == games);
    return games;
}

} // namespace

TEST_CASE("Checkers gives every published perft count up to 500 million", "[checkers]") {
    const int checked = test::check_published_perft(500'000'000);
    figure("checkers: published perft counts checked", checked, "rows");
}

TEST_CASE("Bulk perft of checkers", "[checkers][peers]") {
    const auto perft = [](const char* variant, unsigned depth) {
        return [board = CheckersBoard(variant), depth] {
            return board.rules().perft(board.state(), depth);
        };
    };
    beside_peer("english-perft", "checkers: bulk perft, English", perft("english", 12));
    beside_peer("international-perft", "checkers: bulk perft, international",
                perft("international", 10));
    const OneCore pinned;
    figure("checkers: bulk perft, Russian", rate_of(perft("russian", 11)), "leaves/s");
}

TEST_CASE("Random playouts of English checkers", "[checkers][peers]") {
    const OneCore pinned;
    const CheckersBoard board("english");
    const AnyGame& rules = board.rules();
    constexpr unsigned most_moves = 10'000;
    const auto whole = [&](AnyState& state, Random& random) {
        return rules.playout(state, random, most_moves);
    };
    const auto stepwise = [&](AnyState& state, Random& random) {
        return plain::playout(rules, state, random, most_moves);
    };
    beside_peer("checkers-playouts", "checkers: English playouts, one call a game",
                [&] { return play_out(board, whole); });
    figure("checkers: English playouts, move by move",
           rate_of([&] { return play_out(board, stepwise); }), "games/s");
}

} // namespace dagor::bench
