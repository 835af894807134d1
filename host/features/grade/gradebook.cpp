#include "gradebook.hpp"

#include "base/csv.hpp"
#include "base/file_store.hpp"
#include "base/text.hpp"
#include "feedback.hpp"
#include "lost_games.hpp"
#include "names.hpp"
#include "submissions/archives.hpp"
#include "summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <system_error>
#include <vector>

namespace dagor::host {
namespace {

using Row = std::vector<std::string>;

/// The columns of one test, after its points.
Row columns_of(const RubricTest& test) {
    Row row{"score", "low", "high"};
    if (test.luck_free) {
        row.insert(row.end(), {"converted", "kept", "of_perfect"});
    }
    return row;
}

Row scores_of(const TestResult& result) {
    const auto share = [](double value) { return fmt::format("{:.4f}", value); };
    const std::optional<Interval> interval = result.tally.interval();
    Row row{share(result.by(Measure::Score)), interval ? share(interval->low) : "",
            interval ? share(interval->high) : ""};
    if (result.accuracy) {
        for (const Measure measure : {Measure::Converted, Measure::Kept, Measure::OfPerfect}) {
            row.push_back(share(result.by(measure)));
        }
    }
    return row;
}

std::string flags_for(const std::string& name, std::span<const Flag> flags) {
    std::vector<std::string> notes;
    for (const Flag& flag : flags) {
        if (std::vector<std::string> others = flag.names; std::erase(others, name) > 0) {
            notes.push_back(flag.kind + ": " + join(others, ", "));
        }
    }
    return join(notes, " | ");
}

Row heading_of(const Rubric& rubric) {
    Row row{"name", "score", "max_score", "problem", "faults", "flags"};
    for (const RubricTest& test : rubric.tests) {
        row.push_back(test.name + ": points");
        for (const std::string& part : columns_of(test)) {
            row.push_back(test.name + ": " + part);
        }
    }
    row.insert(row.end(), {"id", "late", "feedback", "source", "hash", "player", "members",
                           "days_late", "override", "look"});
    return row;
}

Row row_of(const Gradebook& book, const Grade& grade, const std::string& feedback) {
    const Submission& submission = *grade.submission;
    const std::string problem =
        grade.is_graded() ? submission.problem : "no grade: " + grade.staff_problem();
    Row row{submission.name,
            grade.is_graded() ? format_number(grade.points(book.rubric)) : "",
            format_number(book.rubric.max_points()),
            problem.substr(0, problem.find('\n')),
            std::to_string(grade.fault_count()),
            flags_for(submission.name, book.flags)};
    for (std::size_t test = 0; test < book.rubric.tests.size(); ++test) {
        const Row scores = test < grade.results.size() && grade.is_graded_in(test)
                               ? scores_of(grade.results[test])
                               : Row(columns_of(book.rubric.tests[test]).size());
        row.push_back(grade.is_graded_in(test) ? format_points(grade.points_in(book.rubric, test))
                                               : "");
        row.insert(row.end(), scores.begin(), scores.end());
    }
    row.insert(row.end(),
               {printable_line(submission.origin.student.id),
                submission.origin.late || grade.adjustment.days_late > 0 ? "late" : "", feedback,
                printable_line(text_of(submission.source)), submission.hash,
                printable_line(submission.choice.file), join(members_of(submission), " | "),
                std::to_string(grade.adjustment.days_late), grade.adjustment.reason,
                join(reasons_to_look(book.rubric, grade), " | ")});
    return row;
}

std::string similarity_table(std::span<const Flag> flags) {
    std::string table = std::string(csv_start) + csv_row(Row{"kind", "names", "evidence"});
    for (const Flag& flag : flags) {
        table += csv_row(Row{flag.kind, join(flag.names, ", "), flag.evidence});
    }
    return table;
}

/// What the names of a submission's files have to start with, for its platform to take them back.
/// Canvas reads the first two numbers in a name, and Moodle the second of its parts.
std::vector<std::string> upload_prefixes(const Origin& origin) {
    if (origin.platform == Platform::Canvas && !origin.file_id.empty()) {
        return {fmt::format("dagor_{}_{}_", origin.student.id, origin.file_id)};
    }
    std::vector<std::string> prefixes;
    for (const Student& student :
         origin.members.empty() ? std::vector{origin.student} : origin.members) {
        if (origin.platform == Platform::Moodle && !student.id.empty()) {
            prefixes.push_back(fmt::format("dagor_{}_assignsubmission_file{}/", student.id,
                                           origin.members.empty() ? "" : "_"));
        }
    }
    return prefixes;
}

Files feedback_for_upload(const Gradebook& book) {
    Files files;
    for (const Grade& grade : book.grades) {
        for (const std::string& prefix : upload_prefixes(grade.submission->origin)) {
            const std::string losses = prefix.substr(prefix.rfind('/') + 1) + "losses";
            files[prefix + "feedback.txt"] =
                std::string(csv_start) + full_feedback(book.rubric, grade, losses, false);
            if (!lost_games(grade).empty()) {
                files[prefix + "losses.html"] = lost_games_page(book.rubric, grade);
            }
        }
    }
    return files;
}

} // namespace

std::string filled_gradebook(const Gradebook& book, std::size_t column) {
    const Matching& matching = book.matching.value();
    std::map<std::size_t, double> points;
    for (const auto& [student, submission] : matching.by_student) {
        const auto grade = std::ranges::find(book.grades, submission, &Grade::submission);
        if (grade != book.grades.end() && grade->is_graded()) {
            points[student] = grade->points(book.rubric);
        }
    }
    for (const auto& [student, change] : book.student_changes) {
        if (change.points || points.contains(student)) {
            points[student] =
                change.points.value_or(std::max(0.0, points[student] + change.adjust));
        }
    }
    std::map<std::size_t, std::string> cells;
    for (const auto& [student, grade] : points) {
        cells[student] = format_number(to_hundredths(grade));
    }
    return matching.roster->filled_in(column, cells);
}

void write_gradebook(const Gradebook& book, const fs::path& folder) {
    const FileStore out(folder);
    std::error_code ignored;
    std::string table = std::string(csv_start) + csv_row(heading_of(book.rubric));
    for (const Grade& grade : book.grades) {
        const std::string name = file_name_for(grade.submission->name);
        const std::string feedback = "feedback/" + name + ".txt";
        const std::string losses = name + ".losses";
        const fs::path records = folder / "feedback" / path_of(losses + ".jsonl");
        const fs::path page = folder / "feedback" / path_of(losses + ".html");
        out.keep(folder / path_of(feedback), full_feedback(book.rubric, grade, losses, true));
        if (const std::string games = lost_games(grade); games.empty()) {
            fs::remove(records, ignored);
            fs::remove(page, ignored);
        } else {
            out.keep(records, games);
            out.keep(page, lost_games_page(book.rubric, grade));
        }
        table += csv_row(row_of(book, grade, feedback));
    }
    out.keep(folder / (book.finished ? "grades.csv" : "grades.partial.csv"), table);
    if (book.finished) {
        out.keep(folder / "similarity.csv", similarity_table(book.flags));
        out.keep(folder / "summary.txt", class_summary(book));
        if (const Files files = feedback_for_upload(book); !files.empty()) {
            out.keep(folder / "feedback.zip", make_zip(files, out));
        }
        fs::remove(folder / "grades.partial.csv", ignored);
    }
}

} // namespace dagor::host
