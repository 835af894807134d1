#include "summary.hpp"

#include "base/format.hpp"
#include "base/text.hpp"
#include "feedback.hpp"

#include <dagor/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <map>
#include <numeric>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {
namespace {

std::string first_line(const std::string& text) { return text.substr(0, text.find('\n')); }

std::string spread_of(const Gradebook& book) {
    std::vector<double> points;
    for (const Grade& grade : book.grades) {
        if (grade.is_graded()) {
            points.push_back(grade.points(book.rubric));
        }
    }
    if (points.size() < 2) {
        return "";
    }
    std::ranges::sort(points);
    const auto quantile = [&](double share) {
        const double place = share * static_cast<double>(points.size() - 1);
        const auto below = static_cast<std::size_t>(place);
        return format_number(
            to_hundredths(std::lerp(points[below], points[std::min(below + 1, points.size() - 1)],
                                    place - std::floor(place))));
    };
    return fmt::format(
        "Scores: lowest {}, first quartile {}, median {}, third quartile {}, highest {}; mean "
        "{}.\n",
        quantile(0), quantile(0.25), quantile(0.5), quantile(0.75), quantile(1),
        format_number(to_hundredths(std::accumulate(points.begin(), points.end(), 0.0) /
                                    static_cast<double>(points.size()))));
}

std::string faults_of(const Gradebook& book) {
    std::map<Reason, std::set<const Grade*>> by_kind;
    for (const Grade& grade : book.grades) {
        for (const TestResult& result : grade.results) {
            for (const auto& [reason, faults] : result.tally.player(0).faults) {
                by_kind[reason].insert(&grade);
            }
        }
    }
    std::multimap<std::size_t, Reason, std::greater<>> ranked;
    for (const auto& [reason, grades] : by_kind) {
        ranked.emplace(grades.size(), reason);
    }
    std::vector<std::string> parts;
    parts.reserve(ranked.size());
    for (const auto& [count, reason] : ranked) {
        parts.push_back(fmt::format("{} in {}", name_of(reason), count_of(count, "submission")));
    }
    return parts.empty() ? "" : "Faults: " + join(parts, ", ") + ".\n";
}

std::string change_in_words(const std::optional<double>& points, double added,
                            const std::string& reason) {
    return (points ? "Set to " + format_number(*points) : "Changed by " + format_number(added)) +
           ": " + reason;
}

std::vector<std::string> adjustments_in_words(const Adjustment& change) {
    std::vector<std::string> lines;
    if (change.days_late > 0 && !change.points) {
        lines.push_back(fmt::format("Late by {}, which costs {:.4g}%",
                                    count_of(change.days_late, "day"), 100 * change.penalty));
    }
    if (change.points || change.added != 0) {
        lines.push_back(change_in_words(change.points, change.added, change.reason));
    }
    return lines;
}

/// A line for a rubric that has only one of `deadline` and `late_penalty`.
std::string lateness_warning(const Gradebook& book) {
    const Rubric& rubric = book.rubric;
    if (rubric.deadline && rubric.late_penalty == 0) {
        return "The rubric has a deadline but no late_penalty, so late work gets all its points.\n";
    }
    // Canvas marks late work by itself, and an override may give a deadline.
    const auto needs_no_deadline = [](const Grade& grade) {
        return grade.submission->origin.platform == Platform::Canvas ||
               grade.adjustment.penalty > 0;
    };
    if (!rubric.deadline && rubric.late_penalty > 0 &&
        std::ranges::none_of(book.grades, needs_no_deadline)) {
        return "The rubric has a late_penalty but no deadline, so nobody loses points for "
               "lateness.\n";
    }
    return "";
}

std::string changes_of(const Gradebook& book) {
    std::string lines;
    for (const Grade& grade : book.grades) {
        for (const std::string& line : adjustments_in_words(grade.adjustment)) {
            lines += fmt::format("  {}. {}\n", grade.submission->name, line);
        }
    }
    for (const auto& [student, change] : book.student_changes) {
        lines += fmt::format("  {}, in the gradebook alone. {}\n",
                             book.matching.value().roster->name(student),
                             change_in_words(change.points, change.adjust, change.reason));
    }
    return lines.empty() ? "" : "These were late, or changed:\n" + lines;
}

} // namespace

std::vector<std::string> members_of(const Submission& submission) {
    std::vector<std::string> names;
    names.reserve(submission.origin.members.size());
    for (const Student& member : submission.origin.members) {
        names.push_back(printable_line(member.name.empty() ? member.id : member.name));
    }
    return names;
}

std::vector<std::string> reasons_to_look(const Rubric& rubric, const Grade& grade) {
    const Submission& submission = *grade.submission;
    std::vector<std::string> reasons;
    const auto add = [&](bool holds, const std::string& reason) {
        if (holds) {
            reasons.push_back(printable_line(reason));
        }
    };
    add(!submission.entrant, "could not play: " + first_line(submission.problem));
    add(!grade.is_graded(), "has no grade: " + first_line(grade.staff_problem()));
    add(!submission.choice.others.empty() &&
            submission.choice.reason != PlayerChoice::Reason::Named,
        "holds several players. " + choice_in_words(submission.choice, false));
    add(submission.choice.is_handed_out,
        "plays with " + submission.choice.file + ", which was handed out and is unchanged");
    add(!submission.choice.changed_header.empty(), "has its own copy of the game's header, " +
                                                       submission.choice.changed_header +
                                                       ", which was changed or is out of date");
    add(!submission.choice.left_out.empty(), "was built without " +
                                                 join(submission.choice.left_out, ", ") +
                                                 ", which would not compile or link with it");
    add(grade.adjustment.is_lateness_guessed && grade.adjustment.penalty > 0 &&
            !grade.adjustment.points,
        "is late, and the download does not say by how much; it counts as one day");
    add(grade.adjustment.has_later_code, "has code that came after its player, at " +
                                             submission.origin.time_of_last_code +
                                             "; that costs no lateness");
    for (std::size_t test = 0; test < grade.results.size(); ++test) {
        const Measure measure = rubric.tests[test].marking.measure;
        if (const std::optional<MatchAccuracy>& accuracy = grade.results[test].accuracy;
            accuracy && (measure == Measure::Converted || measure == Measure::Kept)) {
            add(accuracy->unjudged > 0,
                fmt::format("has {} that could not be solved in the test {}; only the others count",
                            count_of(accuracy->unjudged, "game"),
                            in_quotes(rubric.tests[test].name)));
        }
    }
    add(grade.points(rubric) > rubric.max_points(), "has more points than the rubric gives");
    return reasons;
}

std::string class_summary(const Gradebook& book) {
    std::string looks;
    for (const Grade& grade : book.grades) {
        for (const std::string& reason : reasons_to_look(book.rubric, grade)) {
            looks += fmt::format("  {} {}\n", grade.submission->name, reason);
        }
    }
    for (const Flag& flag : book.flags) {
        looks += fmt::format("  {}: {} ({})\n", join(flag.names, ", "), flag.kind, flag.evidence);
    }
    return spread_of(book) + faults_of(book) + lateness_warning(book) + changes_of(book) +
           (looks.empty() ? "" : "These need a look:\n" + looks) +
           (book.matching ? matching_summary(*book.matching) : "");
}

std::string matching_summary(const Matching& matching) {
    std::string text = fmt::format("In the gradebook, {} matched.\n",
                                   count_of(matching.by_student.size(), "student"));
    for (const std::string& problem : matching.problems) {
        text += "  " + problem + "\n";
    }
    return text + (matching.absent.empty()
                       ? ""
                       : "These handed in nothing, and their cells are left as they were:\n" +
                             indented(join(matching.absent, "\n"), "  "));
}

std::string standing_of(const Submission& submission, const Adjustment& adjustment,
                        const Matching* matching) {
    std::string text;
    if (matching != nullptr) {
        std::vector<std::string> names;
        for (const auto& [student, counted] : matching->by_student) {
            if (counted == &submission) {
                names.push_back(matching->roster->name(student));
            }
        }
        text = "  Its grade goes to " + (names.empty() ? "nobody" : join(names, "; ")) + "\n";
    }
    for (const std::string& line : adjustments_in_words(adjustment)) {
        text += "  " + line + "\n";
    }
    return text;
}

std::string intake_report(std::span<const Submission> submissions,
                          std::span<const PassedOver> unclaimed,
                          const std::map<std::string, std::string>& notes, bool is_dry_run) {
    std::string text = count_of(submissions.size(), "submission") + "\n";
    for (const Submission& submission : submissions) {
        const Student& student = submission.origin.student;
        const PlayerChoice& choice = submission.choice;
        text += fmt::format(
            "\n{}{}{}\n", submission.name, student.id.empty() ? "" : ", id " + student.id,
            submission.origin.members.size() > 1 ? ": " + join(members_of(submission), ", ") : "");
        text += notes.contains(submission.name) ? notes.at(submission.name) : "";
        if (!submission.problem.empty()) {
            text += "  It cannot play: " + first_line(submission.problem) + "\n";
        } else if (is_dry_run && choice.reason == PlayerChoice::Reason::ShortMatch) {
            text += fmt::format("  A short match chooses among those that load: {}, {}\n",
                                choice.file, join(choice.others, ", "));
        } else if (choice.others.empty()) {
            text += fmt::format("  {} plays{}, as the only player.\n",
                                choice.file.empty() ? submission.own_target : choice.file,
                                is_dry_run ? " if it loads" : "");
        } else {
            text += "  " + choice_in_words(choice, false) +
                    (is_dry_run ? " If it does not load, the others are tried.\n" : "\n");
        }
        for (const auto& [file, reason] : submission.passed_over) {
            text += fmt::format("  Passed over {}: {}\n", in_quotes(file, 400), reason);
        }
    }
    text += unclaimed.empty() ? "" : "\nIn no submission:\n";
    for (const auto& [file, reason] : unclaimed) {
        text += fmt::format("  Passed over {}: {}\n", in_quotes(file, 400), reason);
    }
    return printable(text);
}

} // namespace dagor::host
