// Jobs, in the order of their priorities, with their results in the order of their games.
#include "base/errors.hpp"
#include "runner/live_table.hpp"
#include "runner/runner.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <memory>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

namespace dagor::test {
namespace {

using namespace host;

std::shared_ptr<const MatchSpec> random_match() {
    const ConfiguredGame game = load_game("gato");
    const Entrant player = admit(PlayerSpec{"uniform"}, Catalog(), game, {});
    return std::make_shared<MatchSpec>(MatchSpec{{game}, {player, player}});
}

ResultSink noting_in(std::vector<std::uint64_t>& indexes) {
    return [&indexes](const GameResult& result) {
        indexes.push_back(result.index);
        return true;
    };
}

TEST_CASE("Each job gets all its results in order, and then its end, on any number of tables") {
    Runner runner(GENERATE(1U, 2U, 7U));
    // The longest jobs have more games than the queue lets wait.
    std::array<std::vector<std::uint64_t>, 30> indexes;
    std::array<std::optional<std::size_t>, 30> counts_at_end;
    for (std::size_t job = 0; job < indexes.size(); ++job) {
        runner.submit({.spec = random_match(),
                       .games = {job, job * job * job},
                       .on_result = noting_in(indexes[job]),
                       .on_end = [&, job] { counts_at_end[job] = indexes[job].size(); }});
    }
    REQUIRE(runner.run());
    for (std::size_t job = 0; job < indexes.size(); ++job) {
        std::vector<std::uint64_t> expected(job * job * job);
        std::iota(expected.begin(), expected.end(), job);
        CHECK(indexes[job] == expected);
        CHECK(counts_at_end[job] == expected.size());
    }
}

TEST_CASE("A job that comes while the runner runs goes first if its priority is higher") {
    Runner runner(1);
    std::string events;
    WorkQueue::Ticket endless;
    const auto urgent_ends = [&] {
        events += "urgent ";
        runner.cancel(endless);
    };
    const auto submit_others = [&](const GameResult& result) {
        if (result.index == 0) {
            runner.submit(
                {.spec = random_match(), .games = {0, 10}, .on_end = [&] { events += "later "; }});
            runner.submit(
                {.spec = random_match(), .games = {0, 10}, .priority = 1, .on_end = urgent_ends});
        }
        return true;
    };
    endless = runner.submit({.spec = random_match(),
                             .games = {0, ~std::uint64_t{0}},
                             .on_result = submit_others,
                             .on_end = [&] { events += "endless "; }});
    REQUIRE(runner.run());
    CHECK(events == "urgent later ");
}

TEST_CASE("No result comes after a job's last one, however many tables were ahead") {
    std::vector<std::uint64_t> indexes;
    REQUIRE(
        run_job({.spec = random_match(),
                 .games = {0, 1'000'000},
                 .is_last = [](const GameResult& result) { return result.index % 5000 == 4999; },
                 .on_result = noting_in(indexes)},
                4));
    CHECK(indexes.size() == 5000);
    CHECK(indexes.back() == 4999);
}

TEST_CASE(
    "A game that the machine spoils gets one more try, and then the run stops with what it has") {
    const int failures = GENERATE(1, 2);
    int failed = 0;
    std::vector<std::uint64_t> indexes;
    const Job job{.spec = random_match(),
                  .games = GameIndexes({1, 4, 9, 16}),
                  .play =
                      [&](Table& table, std::uint64_t index) {
                          if (index == 9 && failed++ < failures) {
                              throw MachineError("out of order");
                          }
                          return table.play(index);
                      },
                  .on_result = noting_in(indexes)};
    if (failures == 1) {
        CHECK(run_job(job, 1));
        CHECK(indexes == std::vector<std::uint64_t>{1, 4, 9, 16});
    } else {
        CHECK_THROWS_AS(run_job(job, 1), MachineError);
        CHECK(indexes == std::vector<std::uint64_t>{1, 4});
    }
}

TEST_CASE("A job that takes its own errors fails alone") {
    Runner runner(1);
    std::exception_ptr error;
    std::vector<std::uint64_t> indexes;
    runner.submit({.spec = random_match(),
                   .games = {0, 5},
                   .play = [](Table&, std::uint64_t) -> GameResult { throw StaffError("broken"); },
                   .on_error = [&](const std::exception_ptr& given) { error = given; },
                   .on_end = [] { FAIL("a job that failed has no end"); }});
    runner.submit({.spec = random_match(), .games = {0, 3}, .on_result = noting_in(indexes)});
    REQUIRE(runner.run());
    CHECK(indexes.size() == 3);
    REQUIRE(error);
    CHECK_THROWS_AS(std::rethrow_exception(error), StaffError);
}

TEST_CASE("A live table is kept between calls, and is set up anew after a failure or a release") {
    Runner runner(1);
    int set_ups = 0;
    int failures = 0;
    std::size_t moves = 0;
    const auto set_up = [&](Table& table) {
        ++set_ups;
        table.begin(0);
    };
    LiveTable live(runner, random_match(), {}, set_up, std::chrono::hours(1));
    const auto step = [&](Table& table) {
        if (failures > 0) {
            --failures;
            throw MachineError("out of order");
        }
        table.step();
        moves = table.referee().history().size();
    };
    live.call(step);
    live.call(step);
    CHECK((set_ups == 1 && moves == 2));

    failures = 1;
    live.call(step);
    CHECK((set_ups == 2 && moves == 1));

    live.release();
    failures = 2;
    CHECK_THROWS_AS(live.call(step), MachineError);
    live.call(step);
    CHECK((set_ups == 5 && moves == 1));
}

} // namespace
} // namespace dagor::test
