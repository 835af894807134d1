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
        points.insert(points.end(), grade.is_graded() ? 1 : 0, grade.points(book.rubric));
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

} // namespace

std::vector<std::string> members_of(const Submission& submission) {
    std::vector<std::string> names;
    for (const Student& member : submission.origin.members) {
        names.push_back(printable_line(member.name.empty() ? member.id : member.name));
    }
    return names;
}

std::vector<std::string> reasons_to_look(const Grade& grade) {
    const Submission& submission = *grade.submission;
    std::vector<std::string> reasons;
    const auto add = [&](bool holds, const std::string& reason) {
        reasons.insert(reasons.end(), holds ? 1 : 0, printable_line(reason));
    };
    add(!submission.entrant, "could not play: " + first_line(submission.problem));
    add(!grade.is_graded(), "has no grade: " + first_line(grade.staff_problem()));
    add(!submission.choice.others.empty() &&
            submission.choice.reason != PlayerChoice::Reason::Named,
        "holds several players. " + choice_in_words(submission.choice, false));
    add(grade.adjustment.is_lateness_guessed && grade.adjustment.penalty > 0,
        "is late, and the download does not say by how much; it counts as one day");
    return reasons;
}

std::string class_summary(const Gradebook& book) {
    std::string looks;
    for (const Grade& grade : book.grades) {
        for (const std::string& reason : reasons_to_look(grade)) {
            looks += fmt::format("  {} {}\n", grade.submission->name, reason);
        }
    }
    for (const Flag& flag : book.flags) {
        looks += fmt::format("  {}: {} ({})\n", join(flag.names, ", "), flag.kind, flag.evidence);
    }
    return spread_of(book) + faults_of(book) +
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

std::string intake_report(std::span<const Submission> submissions,
                          std::span<const PassedOver> unclaimed, bool is_dry_run) {
    std::string text = count_of(submissions.size(), "submission") + "\n";
    for (const Submission& submission : submissions) {
        const Student& student = submission.origin.student;
        const PlayerChoice& choice = submission.choice;
        text += fmt::format(
            "\n{}{}{}\n", submission.name, student.id.empty() ? "" : ", id " + student.id,
            submission.origin.members.size() > 1 ? ": " + join(members_of(submission), ", ") : "");
        if (!submission.problem.empty()) {
            text += "  It cannot play: " + first_line(submission.problem) + "\n";
        } else if (is_dry_run && choice.reason == PlayerChoice::Reason::ShortMatch) {
            text += fmt::format("  A short match chooses among those that load: {}, {}\n",
                                choice.file, join(choice.others, ", "));
        } else if (choice.others.empty()) {
            text += fmt::format("  {} plays, as the only player.\n",
                                choice.file.empty() ? submission.own_target : choice.file);
        } else {
            text += "  " + choice_in_words(choice, false) + "\n";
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
