// The referee, the openings and the totals.
#include "match/conditions.hpp"
#include "match/referee.hpp"
#include "match/tally.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

#include <dagor/text.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>

namespace dagor::test {

using namespace host;

namespace {

Referee after_moves(const ConfiguredGame& game, Rulings rulings, const std::string& position,
                    std::string_view moves) {
    Referee referee(game.rules(), rulings);
    referee.start(game.parse_position(position));
    for (const std::string_view move : words(moves)) {
        REQUIRE(referee.play(game.parse_move(referee.state(), std::string(move))));
    }
    return referee;
}

/// Each letter is --p1's result in the next game. `varied` makes each game differ from the rest.
Tally tally_of(std::string_view results, bool varied) {
    Tally tally;
    for (std::uint64_t index = 0; index < results.size(); ++index) {
        const auto seat = static_cast<Seat>(index % 2);
        const char letter = results[index];
        tally.add(
            {.index = index,
             .p1_seat = seat,
             .outcome = letter == 'd' ? Outcome::Draw : win_for(letter == 'w' ? seat : other(seat)),
             .fingerprint = 1 + (varied ? index : index % 2)});
    }
    return tally;
}

} // namespace

TEST_CASE("The referee refuses a move that is not on its list") {
    const auto game = load_game("gato");
    Referee referee = after_moves(game, {}, ".../.../... o", "11");
    const AnyState before = referee.state();
    CHECK_FALSE(referee.play(Move{11}));
    CHECK_FALSE(referee.play(Move{99}));
    CHECK(referee.state() == before);
}

TEST_CASE("A win on the last allowed move is a win, and anything else there a draw") {
    const auto game = load_game("d10");
    CHECK(after_moves(game, {2}, "6 A", "2 2").outcome() == Outcome::Seat1Wins);
    const Referee drawn = after_moves(game, {2}, "6 A", "2 1");
    CHECK(drawn.outcome() == Outcome::Draw);
    CHECK(drawn.reason() == Reason::MoveLimit);
    CHECK(drawn.legal().empty());
}

TEST_CASE("A third repetition is a draw only in a game that asks for it") {
    const auto checkers = load_game("checkers");
    const std::string nearly = "1-5 32-28 5-1 28-32 1-5 32-28 5-1";
    CHECK_FALSE(after_moves(checkers, {}, "B:WK32:BK1", nearly).over());
    CHECK(after_moves(checkers, {}, "B:WK32:BK1", nearly + " 28-32").outcome() == Outcome::Draw);
    CHECK_FALSE(after_moves(checkers, {.draws = false}, "B:WK32:BK1", nearly + " 28-32").over());

    const auto caballos = load_game("caballos");
    CHECK_FALSE(after_moves(caballos, {}, "5x8 rB40 rN47 cB00 cN07 B", "12 15 00 07 12 15 00 07 12")
                    .over());
}

TEST_CASE("Games come in pairs with one start, unless the seats are fixed") {
    Conditions conditions{.game = load_game("orugas", "size=10x10"), .seed = 5};
    CHECK(opening_of(conditions, 2).start == opening_of(conditions, 3).start);
    CHECK(opening_of(conditions, 1).start != opening_of(conditions, 2).start);
    CHECK(opening_of(conditions, 2).p1_seat == 0);
    CHECK(opening_of(conditions, 3).p1_seat == 1);
    std::set<std::uint64_t> seeds{conditions.seed, opening_of(conditions, 0).seed};
    for (const std::uint64_t index : {0, 1}) {
        seeds.insert(opening_of(conditions, index).player_seeds[0]);
        seeds.insert(opening_of(conditions, index).player_seeds[1]);
    }
    CHECK(seeds.size() == 6);

    conditions.fixed_seats = true;
    CHECK(opening_of(conditions, 2).start != opening_of(conditions, 3).start);
    CHECK(opening_of(conditions, 3).p1_seat == 0);
}

TEST_CASE("From a position the first player has the side to move") {
    const auto game = load_game("d10");
    const Conditions conditions{.game = game, .position = game.parse_position("3 B")};
    CHECK(opening_of(conditions, 0).p1_seat == 1);
    CHECK(opening_of(conditions, 1).p1_seat == 0);
}

TEST_CASE("Random opening moves vary a fixed start, and never end the game") {
    Conditions conditions{.game = load_game("gato")};
    CHECK(has_fixed_start(conditions));
    conditions.random_plies = 20;
    CHECK_FALSE(has_fixed_start(conditions));
    for (std::uint64_t index = 0; index < 200; ++index) {
        CHECK(conditions.game.rules().outcome(opening_of(conditions, index).start) ==
              Outcome::Ongoing);
    }
}

TEST_CASE("A score has an interval unless every pair was the same") {
    const Tally mixed = tally_of("wwwlwdllww", true);
    CHECK(mixed.share() == 0.65);
    CHECK(mixed.pairs().counts == std::array<std::uint64_t, 5>{1, 0, 1, 1, 2});

    // Wilson's interval for nothing but successes, in 10 * 10 / 12 trials.
    const Interval perfect = tally_of(std::string(20, 'w'), true).interval().value();
    CHECK_THAT(perfect.low, near(0.6845, 1e-4));
    CHECK(perfect.high == 1);

    const Tally repeated = tally_of("wlwlwl", false);
    CHECK(repeated.every_pair_the_same());
    CHECK_FALSE(repeated.interval());
    CHECK_FALSE(tally_of("", true).share());
}

TEST_CASE("A tally counts by seat, for either player") {
    const Tally tally = tally_of("wlwlwd", true);
    CHECK(tally.score_in(0, 0).wins == 3);
    CHECK(tally.score_in(0, 1).losses == 2);
    CHECK(tally.score_in(1, 0).wins == 2);
    CHECK(tally.score(1).points() == 2.5);
}

TEST_CASE("Between equal players, at most 6% of matches call the first 95% likely to be stronger") {
    const std::size_t games = GENERATE(2, 4, 6, 10, 20, 50, 200);
    const double draws = GENERATE(0.0, 0.3);
    const double first_seat_wins = GENERATE(0.5, 0.8);
    Random random(1);
    constexpr int matches = 6000;
    int called = 0;
    int stories_differ = 0;
    for (int match = 0; match < matches; ++match) {
        std::string results;
        while (results.size() < games) {
            const bool won = random.chance(first_seat_wins) == (results.size() % 2 == 0);
            results += random.chance(draws) ? 'd' : won ? 'w' : 'l';
        }
        const Tally tally = tally_of(results, true);
        const double likelihood = tally.elo().superiority.value_or(0);
        called += likelihood >= 0.95 ? 1 : 0;
        stories_differ +=
            (likelihood > 0.975) != (tally.interval().value_or(Interval()).low > 0.5) ? 1 : 0;
    }
    CAPTURE(games, draws, first_seat_wins);
    CHECK(called <= 0.06 * matches);
    CHECK(stories_differ == 0);
}

TEST_CASE("The interval holds the true score in about 95 matches of 100") {
    const double chance = GENERATE(0.5, 0.75, 0.95);
    Random random(1);
    int held = 0;
    for (int match = 0; match < 2000; ++match) {
        std::string results(100, 'l');
        std::ranges::generate(results, [&] { return random.chance(chance) ? 'w' : 'l'; });
        const Interval interval = tally_of(results, true).interval().value();
        held += interval.low <= chance && chance <= interval.high ? 1 : 0;
    }
    CHECK_THAT(held / 2000.0, near(0.96, 0.03));
}

} // namespace dagor::test
