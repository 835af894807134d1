// How fast Magic plays on one core, and how well its two players do.
#include "tests/bench/measure.hpp"
#include "tests/bench/peers.hpp"
#include "tests/bench/play.hpp"
#include "tests/support/games.hpp"

#include <cstdint>
#include <string>

namespace dagor::bench {
namespace {

/// Gold against Silver.
nlohmann::json match(const std::string& p1, const std::string& p2, int games) {
    return play(p1, p2, games, {"--game", "mtg", "--jobs", "1"});
}

int self_play(const std::string& player, int games) {
    return match(player, player, games)["games"];
}

TEST_CASE("Games of Magic a second", "[mtg][peers]") {
    const OneCore core;
    const auto game = test::load_game("mtg");
    beside_peer("magic-games", "Magic, random playouts through the ABI", [&] {
        constexpr std::uint64_t games = 100'000;
        Random random(1);
        std::uint64_t ended = 0;
        for (std::uint64_t seed = 0; seed < games; ++seed) {
            AnyState state = game.rules().start(seed);
            ended += playout(game.rules(), state, random, 10'000) != Outcome::Ongoing ? 1 : 0;
        }
        CHECK(ended == games);
        return games;
    });
    beside_peer("magic-games", "Magic, a match of random players",
                [] { return self_play("random", 50'000); });
    // The target is 50 times OpenMTG.ai's rate on the same hardware.
    at_least("Magic, a match of experts", rate_of([] { return self_play("expert", 20'000); }),
             "games/s", 17'000);
}

TEST_CASE("Magic's players over 2,000 paired games", "[mtg]") {
    at_least("greedy against random, mtg", percent(match("greedy", "random", 2000)), "%", 80);
    at_least("expert against greedy, mtg", percent(match("expert", "greedy", 2000)), "%", 60);
}

} // namespace
} // namespace dagor::bench
