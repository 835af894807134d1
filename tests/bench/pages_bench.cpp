// What a replay's page costs for a long game, and what drawing costs a player.
#include "replay/replay.hpp"
#include "tests/bench/measure.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/program.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace dagor::bench {
namespace {

/// A game that goes on for this many moves, past any draw, as an imported one may. Each seat makes
/// a move and takes it back.
host::Replay long_game(const host::ConfiguredGame& game, const std::string& position,
                       std::size_t moves) {
    const AnyGame& rules = game.rules();
    const AnyState start = position.empty() ? rules.start(1) : game.parse_position(position);
    Random random(1);
    std::vector<std::string> round;
    for (AnyState state = start; round.size() < 4 || rules.hash(state) != rules.hash(start);) {
        const auto legal = legal_moves(rules, state);
        if (round.size() == 4 || legal.empty()) {
            round.clear();
            state = start;
            continue;
        }
        const Move move = random.pick(legal);
        round.push_back(rules.format_move(state, move));
        rules.apply(state, move);
    }
    Transcript transcript{.start = rules.format_state(start)};
    for (std::size_t place = 0; place < moves; ++place) {
        transcript.moves.push_back(round[place % round.size()]);
    }
    host::Replay replay = replay_transcript(game, transcript);
    REQUIRE(replay.moves.size() == moves);
    return replay;
}

/// In the game's own format if it has one, where no rule for draws ends it.
std::string file_text(host::Replay replay) {
    if (replay.game.exchange() != nullptr) {
        return export_game(replay);
    }
    replay.record.outcome = Outcome::Draw;
    replay.record.reason = host::Reason::MoveLimit;
    return format_record(replay.record);
}

TEST_CASE("The page of a long game", "[.pages]") {
    const test::TempFolder folder;
    for (const auto& [name, position] : {std::pair("caballos", ""), {"checkers", "B:WK32:BK1"}}) {
        const host::ConfiguredGame game = test::load_game(name);
        const std::array files{
            folder.write("shorter", file_text(long_game(game, position, 10'000))),
            folder.write("longer", file_text(long_game(game, position, 29'000)))};
        const auto seconds_for_page = [&](const std::string& file) {
            return time_of([&] {
                const test::Run run =
                    test::run_host({"replay", file, "--game", game.name(), "--html",
                                    folder / "page.html", "--analyze", "0"});
                INFO(run.out << run.err);
                REQUIRE(run.status == 0);
            });
        };
        double shorter = 1e9;
        double longer = 1e9;
        for (int turn = 0; turn < 5; ++turn) {
            shorter = std::min(shorter, seconds_for_page(files[0]));
            longer = std::min(longer, seconds_for_page(files[1]));
        }
        figure(std::string("The page of 10,000 moves of ") + name, 1000 * shorter, "ms");
        figure("  of 29,000", 1000 * longer, "ms");
        at_most("  the time for each move grows", longer / shorter / 2.9, "times", 1.2);
    }
}

TEST_CASE("A player that draws", "[.pages]") {
    using test::operator+;
    const OneCore one_core;
    const test::TempFolder folder;
    const auto rate = [](const std::string& act, const test::Words& more) {
        return rate_once([&] {
            const test::Words match{
                "--game", "orugas", "--size",  "10x10",  "--games",
                "3000",   "--seed", "1",       "--jobs", "1",
                "--json", "--p2",   "uniform", "--p1",   test::fixture("artist") + ":act=" + act};
            return test::run_host(match + more).json()["games"].get<double>();
        });
    };
    for (const test::Words& record :
         {test::Words{}, test::Words{"--record", folder / "games.jsonl"}}) {
        std::array<double, 2> best{};
        for (int turn = 0; turn < 10; ++turn) {
            best[turn % 2] =
                std::max(best[turn % 2], rate(turn % 2 == 0 ? "nothing" : "each", record));
        }
        figure(record.empty() ? "With no record, not drawing" : "Recorded, not drawing", best[0],
               "games/s");
        figure("  drawing six items a move", best[1], "games/s");
    }
}

} // namespace
} // namespace dagor::bench
