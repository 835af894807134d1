// Connect Four, Othello, Kalah and Gomoku through the C ABI, on one core.
#include "tests/bench/measure.hpp"
#include "tests/games/classics/perft.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

#include <string>
#include <utility>

namespace dagor::bench {

TEST_CASE("The classic games give every known perft count", "[classics]") {
    figure("classics: known perft counts checked", test::check_classic_perft(500'000'000), "rows");
}

TEST_CASE("Perft and random playouts of the classic games", "[classics]") {
    const OneCore pinned;
    for (const auto& row :
         {std::pair{"connect4", 9U}, {"othello", 10U}, {"kalah", 11U}, {"gomoku", 3U}}) {
        const std::string name = row.first;
        const auto game = test::load_game(name);
        const AnyGame& rules = game.rules();
        const auto play_out = [&] {
            constexpr int games = 100'000;
            Random random(1);
            int finished = 0;
            for (int played = 0; played < games; ++played) {
                AnyState state = rules.start(0);
                finished += rules.playout(state, random, 10'000) != Outcome::Ongoing ? 1 : 0;
            }
            REQUIRE(finished == games);
            return games;
        };
        figure(name + ": bulk perft",
               rate_of([&] { return rules.perft(rules.start(0), row.second); }), "leaves/s");
        figure(name + ": random playouts", rate_of(play_out), "games/s");
    }
}

} // namespace dagor::bench
