// The gradebook's two forms in JSON: ours, and Gradescope's.
#include "base/file_store.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "feedback.hpp"
#include "gradebook.hpp"
#include "summary.hpp"

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>

namespace dagor::host {
namespace {

Json test_json(const Rubric& rubric, const Grade& grade, std::size_t index) {
    const TestResult& result = grade.results[index];
    if (!result.is_graded()) {
        return {{"name", rubric.tests[index].name},
                {"points", nullptr},
                {"problem", result.staff_problem}};
    }
    const Score score = result.tally.score();
    const std::optional<Interval> interval = result.tally.interval();
    Json json{{"name", rubric.tests[index].name},
              {"points", grade.points_in(rubric, index)},
              {"passed", grade.passes(rubric, index)},
              {"wins", score.wins},
              {"draws", score.draws},
              {"losses", score.losses},
              {"score", score.share()},
              {"low", interval ? Json(interval->low) : Json()},
              {"high", interval ? Json(interval->high) : Json()},
              {"faults", Json::object()}};
    if (result.accuracy) {
        json["luck_free"] = accuracy_json(result.accuracy->players[0]);
        json["perfect_score"] = or_null(result.accuracy->perfect_score);
        json["unjudged"] = result.accuracy->unjudged;
    }
    for (const auto& [reason, faults] : result.tally.player(0).faults) {
        json["faults"][std::string(name_of(reason))] = faults.count;
    }
    return json;
}

Json grade_json(const Rubric& rubric, const Grade& grade) {
    const Submission& submission = *grade.submission;
    Json json{{"name", submission.name},
              {"score", grade.is_graded() ? Json(grade.points(rubric)) : Json()},
              {"problem", submission.entrant ? Json() : Json(submission.problem)},
              {"tests", Json::array()},
              {"id", submission.origin.student.id},
              {"player", submission.choice.file},
              {"members", members_of(submission)},
              {"days_late", grade.adjustment.days_late},
              {"look", reasons_to_look(rubric, grade)}};
    if (!grade.is_graded()) {
        json["problem"] = "no grade: " + grade.staff_problem();
    }
    for (std::size_t index = 0; index < grade.results.size(); ++index) {
        json["tests"].push_back(test_json(rubric, grade, index));
    }
    return json;
}

/// Gradescope would take the output for HTML unless it is told otherwise.
Json gradescope_results(double score, const std::string& output) {
    return {{"score", score},          {"output", output},
            {"output_format", "text"}, {"test_name_format", "text"},
            {"tests", Json::array()},  {"leaderboard", Json::array()}};
}

void write_results(const fs::path& file, const Json& results) {
    make_folder(fs::absolute(file).parent_path());
    write_file(file, format_json(results) + "\n");
}

} // namespace

Json gradebook_json(const Gradebook& book) {
    Json json{{"seed", std::to_string(book.rubric.seed.value_or(0))},
              {"max_score", book.rubric.max_points()},
              {"finished", book.finished},
              {"submissions", Json::array()},
              {"flags", Json::array()}};
    for (const Grade& grade : book.grades) {
        json["submissions"].push_back(grade_json(book.rubric, grade));
    }
    if (book.matching) {
        json["absent"] = book.matching->absent;
        json["roster_problems"] = book.matching->problems;
    }
    for (const auto& [kind, names, evidence] : book.flags) {
        json["flags"].push_back({{"kind", kind}, {"names", names}, {"evidence", evidence}});
    }
    return json;
}

void write_gradescope(const fs::path& file, const Rubric& rubric, const Grade& grade) {
    if (!grade.is_graded()) {
        // The cause may give away a test that is not shown, so it goes only to the log.
        write_gradescope_failure(
            file, "There is no grade yet, because one of the course's own players failed. "
                  "That is not your fault; tell the course staff.");
        return;
    }
    // The total is left out of the words, since it would give away the tests that are not shown.
    const std::string& problem = grade.submission->problem;
    Json results = gradescope_results(
        grade.points(rubric), problem.empty() ? remarks_on(*grade.submission, rubric.in_spanish)
                                              : full_feedback(rubric, grade, "", false));
    for (std::size_t index = 0; index < rubric.tests.size(); ++index) {
        const RubricTest& test = rubric.tests[index];
        results["tests"].push_back({{"name", test.name},
                                    {"score", grade.points_in(rubric, index)},
                                    {"max_score", test.marking.points},
                                    {"status", grade.passes(rubric, index) ? "passed" : "failed"},
                                    {"output", test_feedback(rubric, grade, index, false)},
                                    {"output_format", "text"},
                                    {"visibility", test.visibility}});
        if (test.visibility == "visible") {
            const double score =
                index < grade.results.size() ? grade.results[index].by(test.marking.measure) : 0;
            results["leaderboard"].push_back(
                {{"name", test.name}, {"value", to_hundredths(100 * score)}, {"order", "desc"}});
        }
    }
    write_results(file, results);
}

void write_gradescope_failure(const fs::path& file, const std::string& message) {
    write_results(file, gradescope_results(0, printable(message)));
}

} // namespace dagor::host
