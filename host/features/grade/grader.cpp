#include "grader.hpp"

#include "base/hash.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "runner/runner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// The text for staff, after the opponent's fault in a game of this match.
std::string blame_opponent(const RubricTest& test, const MatchSpec& match, Reason reason,
                           const FaultCount& fault) {
    return printable(fmt::format("in the test {}, the opponent {} faulted ({})\nIn game {}, it "
                                 "{}\nTo play that game again:\n  {}",
                                 in_quotes(test.name), test.opponent.name, name_of(reason),
                                 fault.first_index + 1, trim(fault.first_message),
                                 command_for_game(match, fault.first_index)));
}

/// Games that are to be solved keep all their records, and others only those of losses.
MatchKey key_of(const RubricTest& test, const Entrant& player) {
    return {identity_of(test.match_for(player)) + (test.luck_free ? " solved" : "")};
}

/// What the luck-free measures of one test need, whoever is measured.
struct PerfectBaseline {
    PerfectBaseline(const RubricTest& test, unsigned jobs)
        : scorer(test.conditions, 0, test.games) {
        const MatchSpec match = test.match_for({.name = "perfect", .target = "perfect"});
        const std::optional<Tally> tally = perfect_baseline(match, {0, test.games}, jobs);
        if (!tally) {
            throw Abandoned();
        }
        score = tally->score().share();
        if (const auto& faults = tally->player(1).faults; !faults.empty()) {
            staff_problem =
                blame_opponent(test, match, faults.begin()->first, faults.begin()->second);
        }
    }

    AccuracyScorer scorer;
    double score = 0;
    std::string staff_problem;
};

/// One submission in one test.
struct Attempt {
    const Submission* submission = nullptr;
    const RubricTest* test = nullptr;
    MatchKey key;
    std::optional<TestResult> result; ///< Once it is known.

    std::string accuracy_note() const {
        return fmt::format("accuracy {} {}", key.first, test->games);
    }
};

using Attempts = std::vector<Attempt*>;

class Grader {
public:
    explicit Grader(const GradingRun& run) : run_(run) {}

    void add(const Submission& submission) {
        for (const RubricTest& test : run_.rubric.tests) {
            attempts_.push_back({&submission, &test, key_of(test, *submission.entrant)});
        }
    }

    /// Gives each attempt a result, unless Ctrl-C comes first.
    void run() {
        for (const Attempt& attempt : attempts_) {
            prepare_baseline(attempt);
        }
        // Tests that differ only in their marking, or their number of games, share one match.
        std::map<std::string, Attempts> by_match;
        for (Attempt& attempt : attempts_) {
            by_match[attempt.key.first].push_back(&attempt);
        }
        Runner runner(run_.jobs);
        for (const Attempt& attempt : attempts_) {
            if (const Attempts& sharing = by_match[attempt.key.first];
                sharing.front() == &attempt) {
                runner.submit(job_for(sharing));
            }
        }
        runner.run([&] { run_.store.flush(); });
    }

    std::span<Attempt> attempts() { return attempts_; }

private:
    void prepare_baseline(const Attempt& attempt) {
        const RubricTest& test = *attempt.test;
        try {
            if (test.luck_free && !run_.store.note(attempt.accuracy_note())) {
                baselines_.try_emplace(&test, test, run_.jobs);
            }
        } catch (const Refusal& refusal) {
            throw Refusal("the test " + in_quotes(test.name) + ": " + refusal.what());
        }
    }

    Job job_for(const Attempts& sharing) {
        const Attempt& attempt =
            *std::ranges::max(sharing, {}, [](auto* one) { return one->test->games; });
        const Entrant& player = *attempt.submission->entrant;
        Job job = job_for_test(*attempt.test, player, run_.store, attempt.test->games);
        games_due_ += job.games.size();
        job.on_result = [this, &sharing, &player, keep = job.on_result](GameResult& game) {
            if (keep(game)) {
                run_.on_game(++games_played_, games_due_, *sharing.front()->submission);
                return true;
            }
            for (Attempt* one : sharing) {
                one->result = {.staff_problem = blame_opponent(
                                   *one->test, one->test->match_for(player), game.reason,
                                   {1, game.index, game.details->fault})};
            }
            return false;
        };
        job.on_end = [this, &sharing] {
            for (Attempt* one : sharing) {
                sum_up(*one);
            }
        };
        return job;
    }

    void sum_up(Attempt& attempt) {
        run_.store.flush();
        TestResult result;
        std::vector<StoredGame> games = run_.store.games_of(attempt.key);
        // An earlier rubric may have had more.
        std::erase_if(games,
                      [&](const StoredGame& game) { return game.number >= attempt.test->games; });
        if (games.size() < attempt.test->games) {
            throw Refusal("another run with --afresh has dropped this one's games; use one run at "
                          "a time for each --out");
        }
        std::set<Reason> ways_lost;
        for (const StoredGame& game : games) {
            result.tally.add(game.result(game.number));
            if (game.half_points == 0 && ways_lost.insert(game.reason).second) {
                result.first_losses.push_back(record_of(attempt, game));
            }
        }
        if (attempt.test->luck_free) {
            add_accuracy(attempt, games, result);
        }
        attempt.result = std::move(result);
    }

    void add_accuracy(const Attempt& attempt, std::span<const StoredGame> games,
                      TestResult& result) {
        const RubricTest& test = *attempt.test;
        if (!run_.store.note(attempt.accuracy_note())) {
            PerfectBaseline& baseline = baselines_.at(&test);
            if (result.staff_problem = baseline.staff_problem; !result.is_graded()) {
                return;
            }
            MatchAccuracy accuracy;
            for (const StoredGame& game : games) {
                baseline.scorer.add(record_of(attempt, game), game.seat, accuracy);
            }
            if (os::interrupted()) { // Some games were then left unjudged.
                throw Abandoned();
            }
            const Json note = Json::array(
                {accuracy_json(accuracy.players[0]), accuracy.unjudged, baseline.score});
            run_.store.change(
                [&] { run_.store.set_note(attempt.accuracy_note(), format_json(note)); });
        }
        const Json note = parse_json(run_.store.note(attempt.accuracy_note()).value());
        result.accuracy = {{accuracy_from(note.at(0)), {}}, note.at(1), note.at(2).get<double>()};
        if (test.marking.measure == Measure::Converted &&
            result.accuracy->players[0].won_starts == 0) {
            throw Refusal("the test " + in_quotes(test.name) +
                          R"( has no won start to convert; try measure = "kept")");
        }
        if (test.marking.measure == Measure::OfPerfect && result.accuracy->perfect_score == 0) {
            throw Refusal("in the test " + in_quotes(test.name) +
                          " even perfect scores nothing; give it more games");
        }
    }

    Record record_of(const Attempt& attempt, const StoredGame& game) const {
        return parse_record(run_.store.record_of(attempt.key, game.number));
    }

    const GradingRun& run_;
    std::vector<Attempt> attempts_;
    std::map<const RubricTest*, PerfectBaseline> baselines_;
    std::uint64_t games_due_ = 0;
    std::uint64_t games_played_ = 0;
};

} // namespace

fs::path grading_store_in(const fs::path& folder) { return folder / "games.db"; }

std::uint64_t stored_seed(GameStore& store, const fs::path& folder, bool afresh) {
    std::optional<std::uint64_t> seed;
    store.change([&] {
        const fs::path earlier = folder / "results" / "seed"; // Where Dagor 1.0 kept it.
        seed = parse_integer<std::uint64_t>(store.note("seed").value_or(
            !afresh && is_there(earlier) ? read_file(earlier, mebibyte) : ""));
        seed = seed ? seed : fresh_seed();
        store.set_note("seed", std::to_string(*seed));
    });
    return seed.value();
}

Job job_for_test(const RubricTest& test, const Entrant& player, GameStore& store,
                 std::uint64_t most) {
    const MatchKey key = key_of(test, player);
    const std::vector<StoredGame> stored = store.games_of(key);
    std::vector<std::uint64_t> missing;
    for (std::uint64_t index = 0; index < test.games && missing.size() < most; ++index) {
        if (!std::ranges::binary_search(stored, index, {}, &StoredGame::number)) {
            missing.push_back(index);
        }
    }
    return {.spec = std::make_shared<const MatchSpec>(test.match_for(player)),
            .games = GameIndexes(std::move(missing)),
            .extras = {.records = true, .drawings = {true, false}},
            .is_last = [](const GameResult& game) { return game.culprit() == 1; },
            .on_result =
                [&test, &store, key](const GameResult& game) {
                    if (game.culprit() == 1) {
                        return false;
                    }
                    StoredGame kept = StoredGame::of(game);
                    if (game.winner() == 1 || test.luck_free) {
                        kept.record = format_record(*game.details->record);
                    }
                    store.add_later(key, std::move(kept));
                    return true;
                }};
}

std::uint64_t games_stored(const RubricTest& test, const Entrant& player, const GameStore& store) {
    return std::ranges::count_if(store.games_of(key_of(test, player)),
                                 [&](const StoredGame& game) { return game.number < test.games; });
}

std::vector<Grade> grade_all(std::span<const Submission> submissions, const GradingRun& run) {
    Grader grader(run);
    for (const Submission& submission : submissions) {
        if (submission.entrant) {
            grader.add(submission);
        }
    }
    try {
        grader.run();
    } catch (const Abandoned&) {
        run.store.flush();
    }

    std::vector<Grade> grades;
    auto attempt = grader.attempts().begin();
    for (const Submission& submission : submissions) {
        Grade grade{&submission};
        const std::size_t tests = submission.entrant ? run.rubric.tests.size() : 0;
        for (std::size_t test = 0; test < tests; ++test, ++attempt) {
            if (attempt->result) {
                grade.results.push_back(std::move(*attempt->result));
            }
        }
        if (grade.results.size() == tests) {
            grades.push_back(std::move(grade));
        }
    }
    return grades;
}

} // namespace dagor::host
