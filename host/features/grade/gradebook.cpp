#include "gradebook.hpp"

#include "base/csv.hpp"
#include "base/file_store.hpp"
#include "base/text.hpp"
#include "feedback.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace dagor::host {
namespace {

using Row = std::vector<std::string>;

/// A name that is one plain file's on any platform.
std::string file_name_for(std::string_view name) {
    constexpr std::size_t longest = 120;
    std::size_t size = std::min(name.size(), longest);
    while (size < name.size() && (static_cast<unsigned char>(name[size]) & 0xC0U) == 0x80) {
        ++size; // Not within a character.
    }
    std::string text(name.substr(0, size));
    const auto forbidden = [](char letter) {
        return std::string_view(R"(/\:*?"<>|)").find(letter) != std::string_view::npos;
    };
    std::ranges::replace_if(text, forbidden, '_');
    return text.find_first_of(".-") == 0 ? "_" + text : text;
}

/// For each grade, without an ending. Names that needed no change keep theirs.
std::vector<std::string> file_names_for(std::span<const Grade> grades) {
    std::vector<std::string> names;
    for (const Grade& grade : grades) {
        const std::string& name = grade.submission->name;
        const std::string plain = file_name_for(name);
        const auto mark = static_cast<std::uint32_t>(hash_bytes(name.data(), name.size()));
        names.push_back(plain == name ? plain : fmt::format("{}-{:08x}", plain, mark));
    }
    return names;
}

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
    row.insert(row.end(), {"id", "late", "feedback", "source", "hash"});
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
        row.push_back(grade.is_graded_in(test) ? format_number(grade.points_in(book.rubric, test))
                                               : "");
        row.insert(row.end(), scores.begin(), scores.end());
    }
    row.insert(row.end(), {printable_line(submission.id), submission.late ? "late" : "", feedback,
                           printable_line(text_of(submission.source)), submission.hash});
    return row;
}

std::string similarity_table(std::span<const Flag> flags) {
    std::string table = std::string(csv_start) + csv_row(Row{"kind", "names", "evidence"});
    for (const Flag& flag : flags) {
        table += csv_row(Row{flag.kind, join(flag.names, ", "), flag.evidence});
    }
    return table;
}

} // namespace

void write_gradebook(const Gradebook& book, const fs::path& folder) {
    const FileStore out(folder);
    std::error_code ignored;
    const std::vector<std::string> names = file_names_for(book.grades);
    std::string table = std::string(csv_start) + csv_row(heading_of(book.rubric));
    for (std::size_t index = 0; index < names.size(); ++index) {
        const Grade& grade = book.grades[index];
        const std::string feedback = "feedback/" + names[index] + ".txt";
        const std::string losses = names[index] + ".losses";
        const fs::path records = folder / "feedback" / path_of(losses + ".jsonl");
        const fs::path page = folder / "feedback" / path_of(losses + ".html");
        out.keep(folder / path_of(feedback), full_feedback(book.rubric, grade, losses));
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
        fs::remove(folder / "grades.partial.csv", ignored);
    }
}

} // namespace dagor::host
