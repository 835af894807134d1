#include "analysis/analysis.hpp"
#include "tests/host/services/analysis/games.hpp"
#include "tests/sdk/solve/oracle.hpp"
#include "tests/support/catch.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace dagor::test {
namespace {

using host::Value;
using host::Verdict;
using Texts = std::vector<std::string>;

/// By plain minimax, for `seat`, when the game is drawn after `moves_left` more moves.
solve::Score plain_score(const AnyGame& game, const AnyState& state, Seat seat, int moves_left) {
    const solve::Score score = Oracle(game, moves_left).score(state);
    return game.to_move(state) == seat ? score : -score;
}

Value sign_of(solve::Score score) { return static_cast<Value>(std::clamp(score, -1, 1)); }

void check_worth(const host::Worth& worth, solve::Score score) {
    CHECK(worth.proved);
    CHECK(worth.value == sign_of(score));
    CHECK(worth.plies == (score != 0 ? std::optional(solve::distance_of(score)) : std::nullopt));
}

/// Gives how many mistakes there were.
int check_against_minimax(const host::Replay& replay) {
    const AnyGame& game = replay.game.rules();
    const std::vector<Verdict> verdicts = host::Analyzer().analyze(replay);
    REQUIRE(verdicts.size() == replay.moves.size());
    AnyState state = *replay.start;
    int left = static_cast<int>(replay.record.move_limit);
    int mistakes = 0;
    for (std::size_t ply = 0; ply < verdicts.size(); ++ply, --left) {
        INFO(game.format_state(state) << " with " << left << " moves left");
        const Verdict& verdict = verdicts[ply];
        const Seat seat = game.to_move(state);
        CHECK((verdict.seat == seat && verdict.move == replay.record.moves[ply]));
        check_worth(verdict.before, plain_score(game, state, seat, left));
        Texts keepers;
        for (const Move move : legal_moves(game, state)) {
            if (verdict.is_mistake() && sign_of(plain_score(game, after(game, state, move), seat,
                                                            left - 1)) == verdict.before.value) {
                keepers.push_back(game.format_move(state, move));
            }
        }
        CHECK(verdict.better == keepers);
        game.apply(state, replay.moves[ply]);
        check_worth(verdict.after, plain_score(game, state, seat, left - 1));
        mistakes += verdict.is_mistake() ? 1 : 0;
    }
    return mistakes;
}

} // namespace

TEST_CASE("Verdicts on random games are those of plain minimax, under any move limit") {
    const auto [name, options, limit] = GENERATE(table<std::string, std::string, unsigned>({
        {"d10", "", 20},
        {"d10", "", 7},
        {"gato", "", 9},
        {"gato", "", 6},
        {"orugas", "size=4x4", 16},
        {"caballos", "size=5x5", 12},
        {"caballos", "size=5x6", 5},
    }));
    const host::ConfiguredGame game = load_game(name, options);
    int mistakes = 0;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        mistakes += check_against_minimax(random_game(game, seed, limit));
    }
    CHECK(mistakes > 0);
}

TEST_CASE("A mistake is put in words, with the moves that would have kept the value") {
    // In D10, whoever leaves 1, 4 or 7 wins.
    const auto verdicts = host::Analyzer().analyze(typed_game("d10", "0 A", "2 2 1 2 1 2"));
    CHECK(host::worth_in_words(verdicts[0].before) == "win in 7");
    CHECK(host::worth_in_words(verdicts[0].after) == "loss in 5");
    CHECK(host::mistake_in_words(verdicts[0]) == "threw away a win; 1 would have kept it");
    CHECK(host::mistake_in_words(verdicts[1]).empty());
    CHECK(host::worth_in_words(verdicts[5].after) == "won");
    const Verdict several{
        .before = {Value::Draw}, .after = {Value::Loss}, .better = {"a", "b", "c"}};
    CHECK(host::mistake_in_words(several) == "threw away a draw; a, b or c would have kept it");
}

TEST_CASE("A game that was broken off is judged as far as its moves are legal") {
    const auto verdicts = host::Analyzer().analyze(typed_game("d10", "0 A", "1 1 7 2"));
    REQUIRE(verdicts.size() == 2);
    CHECK(host::worth_in_words(verdicts[1].after) == "loss in 5");
}

TEST_CASE("Where a position is too large, the verdict is an estimate, and says so") {
    // 14-18 gives a man away, to 22x15 or 23x14.
    const host::ConfiguredGame game = load_game("checkers");
    const std::string start = game.rules().format_state(game.rules().start(0));
    const auto verdicts =
        host::Analyzer(500'000).analyze(typed_game("checkers", start, "9-14 24-20 14-18"));
    CHECK(std::ranges::all_of(verdicts, &Verdict::is_estimate));
    CHECK((!verdicts[0].is_mistake() && !verdicts[1].is_mistake()));
    CHECK(host::worth_in_words(verdicts[2].after).starts_with("behind (-"));
    CHECK_THAT(host::mistake_in_words(verdicts[2]),
               contains("fell behind, by an estimate; search prefers "));
}

TEST_CASE("With too few nodes to solve it all, what is called proved is still true") {
    const host::ConfiguredGame game = load_game("orugas", "size=5x5");
    int estimates = 0;
    int proofs = 0;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const host::Replay replay = random_game(game, seed, 200);
        const std::vector<Verdict> exact = host::Analyzer().analyze(replay);
        const std::vector<Verdict> rough = host::Analyzer(100).analyze(replay);
        for (std::size_t ply = 0; ply < exact.size(); ++ply) {
            const Verdict& verdict = rough[ply];
            REQUIRE(!exact[ply].is_estimate());
            CHECK((!verdict.before.proved || verdict.before.value == exact[ply].before.value));
            CHECK((!verdict.after.proved || verdict.after.value == exact[ply].after.value));
            CHECK(verdict.after.value <= verdict.before.value);
            ++(verdict.is_estimate() ? estimates : proofs);
        }
    }
    CHECK((estimates > 10 && proofs > 10));
}

TEST_CASE("An analyzer keeps its proofs for the next game, unless that is of another kind") {
    const auto in_words = [](const std::vector<Verdict>& verdicts) {
        Texts texts;
        for (const Verdict& verdict : verdicts) {
            texts.push_back(host::worth_in_words(verdict.before) + host::mistake_in_words(verdict));
        }
        return texts;
    };
    host::Analyzer kept;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const host::Replay replay =
            random_game(load_game("orugas", seed % 6 < 3 ? "size=4x5" : "size=5x4"), seed);
        CHECK(in_words(kept.analyze(replay)) == in_words(host::Analyzer().analyze(replay)));
    }

    // Too few nodes for the game at one go are enough after a few more.
    const host::Replay hard = random_game(load_game("orugas", "size=5x6"), 1);
    host::Analyzer slow(2000);
    const auto estimates = [&] {
        return std::ranges::count_if(slow.analyze(hard), &Verdict::is_estimate);
    };
    const auto at_first = estimates();
    for (int again = 0; again < 5; ++again) {
        estimates();
    }
    CHECK(estimates() < at_first);
}

TEST_CASE("In Othello a verdict has the margin, for the seat that moved") {
    const host::Replay replay = typed_game("othello", "..../.OX./.XO./.... X", "b1");
    const Verdict verdict = host::Analyzer().analyze(replay).at(0);
    CHECK(verdict.before.margin == -10);
    CHECK(!verdict.before.plies);
    CHECK(host::worth_in_words(verdict.after) == "loss by 10");

    // The move limit comes before the end.
    const host::Replay cut = typed_game("othello", "..../.OX./.XO./.... X", "b1", 4);
    CHECK(host::worth_in_words(host::Analyzer().analyze(cut).at(0).before) == "draw");
}

TEST_CASE("A game with secrets is refused") {
    CHECK_THROWS_WITH(host::Analyzer().analyze(random_game(load_game("mtg"), 1, 4)),
                      contains("hidden cards"));
}

} // namespace dagor::test
