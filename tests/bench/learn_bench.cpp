// dagor.learn's batches. Each step from Python makes a move, and the next array and mask.
#include "tests/bench/measure.hpp"
#include "tests/games/checkers/board_fixture.hpp"
#include "tests/host/runtime/python/python.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/needs.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdint>

namespace dagor::bench {
namespace {

using namespace test;

/// `arguments` are the game, the batch's size, and perhaps an opponent.
double batch_rate(const Words& arguments) {
    const auto run =
        run_python(Words{source_path("tests/bench/programs/batch_steps.py")} + arguments).json();
    REQUIRE(run["games"].get<int>() > 0);
    return run["steps"].get<double>() / run["seconds"].get<double>();
}

/// Moves a second, with one call for each game. The same games, move by move, count the moves.
double playout_rate(const CheckersBoard& board) {
    constexpr int games = 200'000;
    const AnyGame& rules = board.rules();
    Random counting(1);
    std::uint64_t moves = 0;
    for (int game = 0; game < games; ++game) {
        AnyState state = board.state();
        while (rules.outcome(state) == Outcome::Ongoing && !rules.stalled(state)) {
            rules.apply(state, counting.pick(legal_moves(rules, state)));
            ++moves;
        }
    }
    return rate_once([&] {
        Random random(1);
        for (int game = 0; game < games; ++game) {
            AnyState state = board.state();
            rules.playout(state, random, 10'000);
        }
        REQUIRE(random == counting);
        return moves;
    });
}

TEST_CASE("Batched steps from Python, beside native playouts", "[learn]") {
    NEEDS_PYTHON();
    SKIP_UNLESS(run_python({"-c", "import numpy"}).status == 0, Installable, "there is no NumPy");
    const OneCore core;
    const CheckersBoard board("english");
    double native = 0;
    double batched = 0;
    for (int round = 0; round < 3; ++round) {
        native = std::max(native, playout_rate(board));
        batched = std::max(batched, batch_rate({"checkers", "256"}));
    }
    figure("checkers: English playouts, native", native, "moves/s");
    figure("checkers: a batch of 256 from Python", batched, "steps/s");
    at_least("checkers: batched steps, as a share of native", 100 * batched / native, "%", 5);
    figure("checkers: a batch of 1 from Python", batch_rate({"checkers", "1"}), "steps/s");
    figure("checkers: a batch of 256 against random", batch_rate({"checkers", "256", "random"}),
           "steps/s");
    figure("Orugas: a batch of 256 against random", batch_rate({"orugas", "256", "random"}),
           "steps/s");
    figure("Magic: a batch of 256", batch_rate({"mtg", "256"}), "steps/s");
}

} // namespace
} // namespace dagor::bench
