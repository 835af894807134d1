// The network of checkers' champion, its trainer, and the player with the shipped weights.
#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"
#include "training/learner.hpp"
#include "training/training.hpp"

#include <nlohmann/json.hpp>

#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

#if defined(__x86_64__)
#define NEEDS_TRAINER()                                                                            \
    SKIP_UNLESS(__builtin_cpu_supports("avx2"), Unavailable, "the trainer needs AVX2")
#else
#define NEEDS_TRAINER()
#endif

namespace dagor::test {
namespace {

using checkers::Variant;

/// Each has the value of its mover's lead in pieces.
std::vector<training::Sample> random_samples(const Checkers& game, int count, Random& random) {
    std::vector<training::Sample> samples;
    while (std::ssize(samples) < count) {
        checkers::State state = game.start(0);
        if (game.playout(state, random, random.between(10, 50)) == Outcome::Ongoing) {
            const Position position(game, state);
            const auto pieces = [&](Seat seat) {
                return position.men(seat) + position.kings(seat);
            };
            const int lead = pieces(state.to_move) - pieces(other(state.to_move));
            samples.push_back({state, training::value_of(static_cast<float>(lead) / 4)});
        }
    }
    return samples;
}

TEST_CASE("The champion's rounded network gives the values that the learner was taught") {
    NEEDS_TRAINER();
    const Checkers game(GENERATE(Variant::English, Variant::International));
    Random random(1);
    training::Learner learner(game.rules(), random);
    for (int step = 0; step < 200; ++step) {
        learner.learn(random_samples(game, 50, random), 0.002F);
    }
    const auto weights = learner.weights();
    champion::Network network(game.rules(), *weights);
    const std::vector<training::Sample> unseen = random_samples(game, 200, random);
    double errors = 0;
    double errors_of_guessing_even = 0;
    for (const auto& [state, value] : unseen) {
        const double output = network({game, state}, state.to_move);
        // Its sums were changed step by step, and must be those of a fresh start.
        REQUIRE(champion::Network(game.rules(), *weights)({game, state}, other(state.to_move)) ==
                -output);
        errors += std::pow(training::value_of(output) - value, 2);
        errors_of_guessing_even += value * value;
    }
    CHECK(errors < errors_of_guessing_even / 5);
    CHECK_THAT(errors / 200, near(learner.learn(unseen, 0), 0.002));
}

TEST_CASE("A seed fixes the weights that training gives") {
    NEEDS_TRAINER();
    const auto trained = [](std::uint64_t seed) {
        const training::Plan plan{Variant::Russian, 2, seed, 100};
        return training::format_weights(*training::train(plan, [](int, double) {}), {});
    };
    const std::string first = trained(1);
    CHECK((trained(1) == first));
    CHECK((trained(2) != first));
}

TEST_CASE("The trainer refuses a call that it cannot read") {
    for (const std::string call : {"", "polish 1 1", "english 0 1", "english 1 1x"}) {
        const Run run = run_shell("'" TRAIN_CHECKERS "' " + call);
        CAPTURE(call);
        CHECK(run.status == 2);
        CHECK_THAT(run.err, contains("Usage"));
    }
}

TEST_CASE("In every variant champion beats an alphabeta that visits as many positions") {
    const std::string variant = GENERATE("english", "brazilian", "russian", "international");
    const nlohmann::json summary =
        run_host({"--game", "checkers", "-o", "variant=" + variant, "--p1", "champion:nodes=500",
                  "--p2", "alphabeta:nodes=500", "--games", "10", "--random-plies", "2", "--seed",
                  "1", "--move-time", "0", "--jobs", "1", "--json"})
            .json();
    CAPTURE(variant);
    CHECK(summary["score"] >= 0.8);
}

} // namespace
} // namespace dagor::test
