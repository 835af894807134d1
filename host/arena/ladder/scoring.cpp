#include "ladder/scoring.hpp"

#include "base/json.hpp"
#include "grade/grader.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

Json test_json(const Rubric& rubric, const Grade& grade, std::size_t index) {
    const RubricTest& test = rubric.tests[index];
    const TestResult& result = grade.results[index];
    Json json{{"name", test.name},
              {"opponent", test.opponent.name},
              {"points", Json()},
              {"max_points", test.marking.points},
              {"min_score", test.marking.min_score},
              {"max_faults", or_null(test.marking.max_faults)}};
    if (result.is_graded()) {
        json.update({{"points", to_hundredths(grade.points_in(rubric, index))},
                     {"score", result.by(test.marking.measure)},
                     {"faults", Json::object()}});
        json.update(score_json(result.tally.score()));
        for (const auto& [reason, faults] : result.tally.player(0).faults) {
            json["faults"][std::string(name_of(reason))] = faults.count;
        }
    }
    return json;
}

void store_score(Arena& arena, const Course& course, Id version, const Entrant& player) {
    const Rubric& rubric = course.visible;
    const std::shared_ptr<ArenaStore> store = arena.store();
    const Submission submission{.name = player.name, .entrant = player};
    const std::vector<Grade> grades = grade_all({&submission, 1}, {rubric, *store});
    if (grades.empty()) {
        throw Abandoned();
    }
    const Grade& grade = grades.front();
    Json json{{"points", grade.is_graded() ? Json(grade.points(rubric)) : Json()},
              {"max_points", rubric.max_points()},
              {"tests", Json::array()}};
    for (std::size_t test = 0; test < rubric.tests.size(); ++test) {
        json["tests"].push_back(test_json(rubric, grade, test));
    }
    store->change([&] {
        store->run("UPDATE versions SET score = ?, scored_under = ? WHERE id = ?",
                   format_json(json), course.stamp, version);
    });
    const std::string topic = "opponent of " + player.name;
    if (grade.is_graded()) {
        arena.notices().clear(topic);
    } else {
        arena.notices().post(topic, player.name + " has no score: " + grade.staff_problem());
    }
}

} // namespace

Json score_json(const Score& score) {
    return {{"wins", score.wins}, {"draws", score.draws}, {"losses", score.losses}};
}

Scoring::Scoring(std::shared_ptr<const Course> course, Id version, Entrant player)
    : course_(std::move(course)), version_(version), player_(std::move(player)) {}

Job Scoring::next_job(Arena& arena, ArenaStore& store) {
    const std::vector<RubricTest>& tests = course_->visible.tests;
    for (; test_ < tests.size() && !*has_opponent_failed_; ++test_, games_at_once_ = 2) {
        if (Job job = job_for_test(tests[test_], player_, store, games_at_once_);
            job.games.size() > 0) {
            // The job may outlive this object, and needs the course's test.
            job.on_result = [keep = job.on_result, has_failed = has_opponent_failed_,
                             course = course_](GameResult& game) {
                *has_failed = !keep(game);
                return true;
            };
            return job;
        }
    }
    is_over_ = true;
    // A test without luck has its games solved, which is work for a table too.
    return {.spec = std::make_shared<const MatchSpec>(tests.front().match_for(player_)),
            .play = [&arena, course = course_, version = version_,
                     player = player_](Table& /*table*/, std::uint64_t index) {
                store_score(arena, *course, version, player);
                return GameResult{.index = index};
            }};
}

void Scoring::note_job(const ArenaStore& store, double seconds) {
    games_at_once_ *= seconds < 0.5 ? 2 : 1;
    double played = 0;
    double due = 0;
    for (const RubricTest& test : course_->visible.tests) {
        played += static_cast<double>(games_stored(test, player_, store));
        due += static_cast<double>(test.games);
    }
    progress_ = played / due;
}

} // namespace dagor::host
