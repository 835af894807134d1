#include "grader.hpp"

#include "base/text.hpp"
#include "match/match.hpp"
#include "os/terminal.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

std::string key_for(const Entrant& entrant, const RubricTest& test) {
    return Ledger::key_for(test.conditions, {&entrant, &test.opponent}, test.games) +
           (test.luck_free ? ".solved" : "");
}

/// What the luck-free measures of one test need, whoever is measured.
struct Yardstick {
    Yardstick(const RubricTest& test, unsigned jobs) : scorer(test.conditions, 0, test.games) {
        perfect =
            perfect_score(test.conditions, test.opponent, {.games = test.games, .jobs = jobs});
        if (!perfect) {
            throw Abandoned();
        }
    }

    AccuracyScorer scorer;
    std::optional<double> perfect;
};

/// By test, for those that have games to solve.
using Yardsticks = std::map<const RubricTest*, Yardstick>;

Yardsticks yardsticks_for(std::span<const Submission> submissions, const GradingRun& run) {
    Yardsticks yardsticks;
    for (const RubricTest& test : run.rubric.tests) {
        const auto is_due = [&](const Submission& submission) {
            return submission.entrant &&
                   !run.ledger.find_result(key_for(*submission.entrant, test));
        };
        try {
            if (test.luck_free && std::ranges::any_of(submissions, is_due)) {
                yardsticks.try_emplace(&test, test, run.jobs);
            }
        } catch (const Refusal& refusal) {
            throw Refusal("the test " + in_quotes(test.name) + ": " + refusal.what());
        }
    }
    return yardsticks;
}

void add_totals(TestResult& result, const Tally& tally) {
    result.wins = tally.player(0).wins;
    result.draws = tally.draws();
    result.losses = tally.player(1).wins;
    result.interval = tally.interval();
    result.slowest_move = tally.player(0).timing.slowest;
    for (const auto& [reason, faults] : tally.player(0).faults) {
        result.faults[reason] = faults.count;
    }
    for (const auto& [reason, faults] : tally.player(1).faults) {
        result.opponent_faults += faults.count;
    }
}

/// Throws Abandoned after Ctrl-C.
TestResult play_test(const Entrant& entrant, const RubricTest& test, unsigned jobs,
                     Yardstick* yardstick, const std::function<void()>& on_game) {
    TestResult result;
    if (yardstick != nullptr) {
        result.accuracy = {.perfect_score = yardstick->perfect};
    }
    Tally tally;
    const MatchPlan plan{.games = test.games, .jobs = jobs, .extras = {.records = true}};
    const auto add = [&](GameResult& game) {
        tally.add(game);
        if (yardstick != nullptr) {
            yardstick->scorer.add(game, *result.accuracy);
        }
        std::vector<Record>& losses = result.first_losses;
        if (game.winner() == 1 &&
            std::ranges::find(losses, game.reason, &Record::reason) == losses.end()) {
            losses.push_back(std::move(*game.details->record));
        }
        on_game();
        return true;
    };
    if (!play_match(test.conditions, {&entrant, &test.opponent}, plan, add) || os::interrupted()) {
        throw Abandoned();
    }
    if (test.marking.measure == Measure::Converted && result.accuracy->players[0].won_starts == 0) {
        throw Refusal("the test " + in_quotes(test.name) +
                      R"( has no won start to convert; try measure = "kept")");
    }
    add_totals(result, tally);
    return result;
}

Grade grade_one(const Submission& submission, const GradingRun& run, Yardsticks& yardsticks,
                std::uint64_t& played) {
    Grade grade{&submission};
    if (!submission.entrant) {
        return grade;
    }
    for (const RubricTest& test : run.rubric.tests) {
        const std::string key = key_for(*submission.entrant, test);
        std::optional<TestResult> result = run.ledger.find_result(key);
        if (!result) {
            Yardstick* const yardstick = test.luck_free ? &yardsticks.at(&test) : nullptr;
            result = play_test(*submission.entrant, test, run.jobs, yardstick, [&] {
                if (run.on_game) {
                    run.on_game(++played, submission);
                }
            });
            run.ledger.keep(key, *result);
        }
        grade.results.push_back(std::move(*result));
    }
    return grade;
}

} // namespace

std::uint64_t games_to_play(std::span<const Submission> submissions, const GradingRun& run) {
    std::uint64_t games = 0;
    for (const Submission& submission : submissions) {
        for (const RubricTest& test : run.rubric.tests) {
            if (submission.entrant && !run.ledger.find_result(key_for(*submission.entrant, test))) {
                games += test.games;
            }
        }
    }
    return games;
}

std::vector<Grade> grade_all(std::span<const Submission> submissions, const GradingRun& run) {
    std::vector<Grade> grades;
    std::uint64_t played = 0;
    try {
        Yardsticks yardsticks = yardsticks_for(submissions, run);
        for (const Submission& submission : submissions) {
            grades.push_back(grade_one(submission, run, yardsticks, played));
        }
    } catch (const Abandoned&) {
        return grades;
    }
    return grades;
}

} // namespace dagor::host
