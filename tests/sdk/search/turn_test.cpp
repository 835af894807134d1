// The one-line searches in a turn, with a clock that the test turns by itself.
#include "tests/sdk/search/toys.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

#include <dagor/games/orugas.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <thread>
#include <utility>
#include <vector>

namespace dagor::test {
namespace {

using search::forever;

/// Stands in for the referee: a game so far, a clock, and the last report.
class FakeHost {
public:
    explicit FakeHost(const std::string& name, const std::string& options = "",
                      const std::string& position = "")
        : game_(load_game(name, options, position)),
          start_(position.empty() ? game_.rules().start(1) : game_.parse_position(position)),
          state_(start_) {
        raw.clock = forever;
        host_.context = this;
        host_.time_left = [](void* context) {
            return static_cast<FakeHost*>(context)->read_clock();
        };
        host_.report = [](void* context, const dagor_report* found) {
            static_cast<FakeHost*>(context)->report = *found;
        };
    }

    void play(std::initializer_list<const char*> moves) {
        for (const char* text : moves) {
            history_.push_back(game_.parse_move(state_, text));
            game_.rules().apply(state_, history_.back());
        }
    }

    template <Rules G = AnyGame> Turn<G> turn() {
        moves_ = legal_moves(game_.rules(), state_);
        raw.seat = game_.rules().to_move(state_);
        raw.state = state_.data();
        raw.moves = dagor::detail::as_numbers(moves_.data());
        raw.move_count = static_cast<std::uint32_t>(moves_.size());
        raw.moves_played = static_cast<std::uint32_t>(history_.size());
        raw.start = start_.data();
        raw.history = dagor::detail::as_numbers(history_.data());
        return {raw, host_, game_.rules(), random_};
    }

    dagor_turn raw{};
    dagor_report report{};
    double left = forever;
    double per_reading = 0; ///< What passes between two looks at the clock.

private:
    double read_clock() { return std::exchange(left, left - per_reading); }

    host::ConfiguredGame game_;
    AnyState start_;
    AnyState state_;
    Moves<AnyGame> moves_;
    std::vector<Move> history_;
    dagor_host host_{};
    Random random_;
};

double freedom(const Position<Orugas>& position, Seat me) {
    return position.exits(me) - position.exits(other(me));
}

/// Far more work than any clock here allows.
template <class H> Move search_without_end(int way, const Turn<Orugas>& turn, H&& heuristic) {
    if (way == 0) {
        return minimax(turn, heuristic, 30);
    }
    return way == 1 ? alphabeta(turn, heuristic, {.depth = 100})
                    : mcts(turn, heuristic, {.seconds = forever});
}

TEST_CASE("One line searches with a student's heuristic, and reports to the record") {
    FakeHost fake("orugas", "size=10x10");
    const Turn<Orugas> turn = fake.turn<Orugas>();

    minimax(turn, freedom, 2);
    CHECK(fake.report.depth == 2);
    CHECK(fake.report.nodes == perft(turn.game(), turn.position().state(), 2) + 4);

    alphabeta(turn, [&](const auto& position) { return position.exits(turn.me()); }, {.depth = 5});
    CHECK(fake.report.depth == 5);
    CHECK(fake.report.score == 3);

    mcts(turn, {.nodes = 123});
    CHECK(fake.report.nodes == 123);
    CHECK(fake.report.flags == 0);
}

TEST_CASE("Every search stops with time in hand, and still has a legal move") {
    const int way = GENERATE(0, 1, 2);
    const double seconds = GENERATE(0.02, 0.1);
    FakeHost fake("orugas", "size=10x10");
    fake.left = seconds;
    fake.per_reading = 0.001;
    const Turn<Orugas> turn = fake.turn<Orugas>();
    const Move move = search_without_end(way, turn, freedom);
    CHECK(std::count(turn.moves().begin(), turn.moves().end(), move) == 1);
    CHECK(fake.left > 0.006);
    CHECK(fake.left < 0.013);
}

TEST_CASE("A search with no time at all gives a legal move and a finite score") {
    FakeHost fake("orugas", "size=10x10");
    fake.left = GENERATE(0.0, -1.0);
    const Turn<Orugas> turn = fake.turn<Orugas>();
    const Move move = search_without_end(GENERATE(0, 1, 2), turn, freedom);
    CHECK(std::count(turn.moves().begin(), turn.moves().end(), move) == 1);
    CHECK(std::isfinite(fake.report.score));
}

TEST_CASE("A heuristic that is slow does not carry a search past its clock") {
    FakeHost fake("orugas", "size=10x10");
    fake.left = 0.1;
    search_without_end(GENERATE(0, 1, 2), fake.turn<Orugas>(), [&](const auto& /*position*/) {
        std::this_thread::sleep_for(std::chrono::microseconds(200));
        fake.left -= 0.015;
        return 0;
    });
    CHECK(fake.left > 0);
    CHECK(fake.left < 0.1);
}

TEST_CASE("A search ends by itself when the clock is stuck, or there is none") {
    FakeHost fake("orugas", "size=10x10");
    fake.left = GENERATE(0.004, forever);
    alphabeta(fake.turn<Orugas>(), freedom, {.seconds = forever});
    CHECK(fake.report.nodes > 0);
    CHECK(fake.report.flags == 0);
}

TEST_CASE("On a clock for the whole game a move takes its share, and more with an increment") {
    const auto seconds_used = [](double increment, std::uint32_t move_limit) {
        FakeHost fake("orugas", "size=10x10");
        fake.left = fake.raw.clock = 3;
        fake.raw.increment = increment;
        fake.raw.move_limit = move_limit;
        fake.per_reading = 0.002;
        mcts(fake.turn());
        return 3 - fake.left;
    };
    CHECK_THAT(seconds_used(0, 0), near(0.1, 0.01));
    CHECK_THAT(seconds_used(0.5, 0), near(0.5, 0.01));
    CHECK_THAT(seconds_used(0, 19), near(0.3, 0.01));
    CHECK(seconds_used(60, 0) < 3);
}

TEST_CASE("A forced move takes no time, unless the work was set by amount") {
    FakeHost fake("orugas", "", "bB......../bb......../........../.....N..../.n........ B");
    REQUIRE(fake.turn().moves().size() == 1);
    fake.left = 2;
    fake.per_reading = 0.001;
    alphabeta(fake.turn<Orugas>(), freedom);
    mcts(fake.turn());
    CHECK(fake.left > 1.99);
    alphabeta(fake.turn<Orugas>(), freedom, {.depth = 4});
    CHECK(fake.report.depth == 4);
}

TEST_CASE("A win on the last allowed move is a win, and one move later is a draw") {
    const auto [limit, sign] = GENERATE(std::pair(7U, 1), std::pair(6U, 0));
    FakeHost fake("d10");
    fake.raw.move_limit = limit;
    fake.play({"1", "1"});
    const auto blind = [](const auto& /*position*/) { return 0; };

    minimax(fake.turn(), blind, 8);
    CHECK(fake.report.score == sign * (search::win - 5));
    alphabeta(fake.turn(), blind, {.depth = 20});
    CHECK(fake.report.score == sign * (search::win - 5));
    mcts(fake.turn(), {.nodes = 1000});
    CHECK(fake.report.score == sign);
    CHECK(fake.report.flags == DAGOR_REPORT_EXACT);
}

TEST_CASE("A side that is behind takes the third repetition, and not the second") {
    FakeHost fake("checkers", "", "W:WK29:BK4,K3");
    const search::Evaluation material(fake.turn().game());
    fake.play({"29-25"});
    for (const double score : {-5.0, 0.0}) {
        fake.play({"4-8", "25-22", "8-4"});
        minimax(fake.turn(), material, 1);
        CHECK(fake.report.score == score);
        alphabeta(fake.turn(), material, {.depth = 1});
        CHECK(fake.report.score == score);
        fake.play({"22-25"});
    }
}

} // namespace
} // namespace dagor::test
