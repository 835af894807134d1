#include "overrides.hpp"

#include "base/text.hpp"
#include "names.hpp"
#include "toml/section.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <iterator>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {
namespace {

Override override_from(const Section& section) {
    const auto text = [&](const char* key) {
        return section.find(key) != nullptr ? section.find(key)->text() : "";
    };
    const auto moment = [&](const char* key) {
        return section.find(key) != nullptr ? std::optional(read_moment(section.find(key)->typed()))
                                            : std::nullopt;
    };
    Override own{.line = section.line,
                 .name = text("name"),
                 .reason = printable_line(text("reason")),
                 .player = text("player"),
                 .deadline = moment("deadline"),
                 .submitted = moment("submitted")};
    if (const Section* points = section.find("points")) {
        own.points = points->number(0, 1e6);
    }
    if (const Section* adjust = section.find("adjust")) {
        own.adjust = adjust->number(-1e6, 1e6);
    }
    if (const Section* students = section.find("students")) {
        std::ranges::transform(students->items(), std::back_inserter(own.students.emplace()),
                               &Section::text);
    }
    if (own.name.empty()) {
        section.refuse(R"(this entry has no name; add a line such as name = "lopezana")");
    }
    if (own.reason.empty() && own.changes_points()) {
        section.refuse(
            R"(a changed grade needs a reason; add a line such as reason = "Regraded by hand")");
    }
    if (own.points && own.adjust != 0) {
        section.refuse("give points or adjust, and not both");
    }
    return own;
}

bool names_whole(const Override& own, const Submission& submission) {
    return same_name(own.name, submission.name) || is_same_person(own.name, submission.name);
}

bool is_about(const Override& own, const Submission& submission) {
    const auto is_student = [&](const Student& student) {
        return own.name == student.id || is_same_person(own.name, student.name);
    };
    return names_whole(own, submission) || is_student(submission.origin.student) ||
           std::ranges::any_of(submission.origin.members, is_student);
}

} // namespace

Overrides::Overrides(const fs::path& file) : file_(file) {
    const std::string text = read_text_file(file, mebibyte);
    try {
        const Section top = parse_toml(text);
        top.allow_only({"submission", "student"});
        for (const Section& list : top.parts) {
            const bool is_student = &list == top.find("student");
            std::vector<std::string> keys{"name", "reason", "points", "adjust"};
            if (!is_student) {
                keys.insert(keys.end(), {"player", "deadline", "submitted", "students"});
            }
            for (const Section& entry : list.items()) {
                entry.allow_only(keys);
                (is_student ? for_students_ : for_submissions_).push_back(override_from(entry));
            }
        }
    } catch (const Refusal& refusal) {
        throw Refusal("overrides " + in_quotes(text_of(file), 400) + ": " + refusal.what());
    }
}

void Overrides::refuse(const Override& own, const std::string& problem) const {
    throw Refusal(fmt::format("overrides {}: line {}: {}: {}", in_quotes(text_of(file_), 400),
                              own.line, in_quotes(own.name), problem));
}

/// By the download's names alone. Null if there is none.
const Submission* Overrides::named_by(const Override& own,
                                      std::span<const Submission> submissions) const {
    const Submission* found = nullptr;
    for (const Submission& submission : submissions) {
        if (own.name == submission.name) {
            return &submission;
        }
    }
    for (const Submission& submission : submissions) {
        if (is_about(own, submission) && found != nullptr) {
            refuse(own, "it could be " + found->name + " or " + submission.name + "; give the id");
        }
        found = is_about(own, submission) ? &submission : found;
    }
    return found;
}

std::size_t Overrides::student_called(const std::string& name, const Override& own,
                                      const Roster& roster) const {
    const std::vector<std::size_t> found = roster.find(name);
    if (found.size() != 1) {
        refuse(own, in_quotes(name) +
                        (found.empty() ? " is not in the gradebook"
                                       : " could be " + roster.names_of(found) + "; give the id"));
    }
    return found[0];
}

std::map<std::string, Students> Overrides::chosen_students(std::span<const Submission> submissions,
                                                           const Roster& roster) const {
    std::map<std::string, Students> chosen;
    for (const Override& own : for_submissions_) {
        if (const Submission* submission = named_by(own, submissions);
            submission != nullptr && own.students) {
            Students& students = chosen[submission->name];
            for (const std::string& name : *own.students) {
                students.insert(student_called(name, own, roster));
            }
        }
    }
    return chosen;
}

/// Null for an extension that nobody has used yet.
const Submission* Overrides::subject_of(const Override& own,
                                        std::span<const Submission> submissions,
                                        Matching* matching) const {
    const Submission* named = named_by(own, submissions);
    // The player and the students are needed before the roster is matched.
    const bool may_use_roster = matching != nullptr && own.player.empty() && !own.students &&
                                !matching->roster->find(own.name).empty();
    if (!may_use_roster) {
        if (named == nullptr) {
            std::vector<std::string> known;
            std::ranges::transform(submissions, std::back_inserter(known), &Submission::name);
            refuse(own, "no submission is called that; " + suggest(own.name, known));
        }
        return named;
    }
    if (named != nullptr && own.name == named->name) {
        return named;
    }
    const std::size_t student = student_called(own.name, own, *matching->roster);
    if (const auto found = matching->by_student.find(student);
        found != matching->by_student.end()) {
        // One student's number on the platform may be another's id in the gradebook.
        if (named != nullptr && !matching->students.at(named->name).empty() &&
            !matching->students.at(named->name).contains(student)) {
            refuse(own, fmt::format("it could be {} or {}; give the submission's name", named->name,
                                    found->second->name));
        }
        return found->second;
    }
    if (named == nullptr && own.changes_points()) {
        refuse(own, "no submission counts for this student; to fill their cell, start the entry "
                    "with [[student]]");
    }
    if (named == nullptr) {
        matching->problems.push_back(
            fmt::format("{} has an entry in the overrides file, and no submission yet.",
                        in_quotes(matching->roster->name(student))));
    }
    return named;
}

void Overrides::resolve(std::span<const Submission> submissions, Matching* matching) {
    for (const Override& own : for_submissions_) {
        const Submission* submission = subject_of(own, submissions, matching);
        if (submission == nullptr) {
            continue;
        }
        const std::size_t team_size = matching != nullptr
                                          ? matching->students.at(submission->name).size()
                                          : submission->origin.members.size();
        if (own.changes_points() && team_size > 1 && !names_whole(own, *submission)) {
            refuse(own, fmt::format("that is one of a team; for the whole team, give the name {}, "
                                    "and for this student alone, start the entry with [[student]]",
                                    in_quotes(submission->name)));
        }
        if (!of_submissions_.emplace(submission->name, own).second) {
            refuse(own, "an earlier entry is about " + submission->name + " too; join the two");
        }
        if (matching != nullptr && team_size > 0 && !matching->counts(*submission) &&
            (own.changes_points() || own.deadline || own.submitted)) {
            matching->problems.push_back(fmt::format("The overrides file has an entry for {}, but "
                                                     "no student gets that submission's grade.",
                                                     in_quotes(submission->name)));
        }
    }
    for_submissions_.clear();
    for (const Override& own : for_students_) {
        if (matching == nullptr) {
            refuse(own, "a [[student]] entry changes a cell of the gradebook, so give --gradebook");
        }
        const std::size_t student = student_called(own.name, own, *matching->roster);
        if (!own.points && (own.adjust == 0 || !matching->by_student.contains(student))) {
            refuse(own, "give points, or adjust for a student who has a submission");
        }
        if (!of_students_.emplace(student, own).second) {
            refuse(own, "an earlier entry is about this student too; join the two");
        }
        std::erase(matching->absent, matching->roster->name(student));
    }
}

void Overrides::refuse_times(const std::string& advice) const {
    for (const Override& own : for_submissions_) {
        if (own.deadline || own.submitted) {
            refuse(own, advice);
        }
    }
}

Override Overrides::of(const Submission& submission) const {
    if (const auto tied = of_submissions_.find(submission.name); tied != of_submissions_.end()) {
        return tied->second;
    }
    const auto found = std::ranges::find_if(
        for_submissions_, [&](const Override& own) { return is_about(own, submission); });
    return found != for_submissions_.end() ? *found : Override();
}

Adjustment adjustment_for(const Submission& submission, const Rubric& rubric, const Override& own) {
    Adjustment adjustment{.points = own.points, .added = own.adjust, .reason = own.reason};
    const Origin& origin = submission.origin;
    const std::optional<Moment> deadline = own.deadline ? own.deadline : rubric.deadline;
    const bool is_extended =
        own.deadline && (!rubric.deadline || days_late(*own.deadline, *rubric.deadline) > 0);
    std::optional<Moment> handed_in = own.submitted;
    if (deadline && !handed_in && !origin.time.empty()) {
        handed_in = read_moment({"the time of " + submission.name, origin.time});
        if (handed_in->zone && !deadline->zone) {
            throw Refusal(fmt::format("the platform gives times such as {}, so the deadline needs "
                                      "a time zone too, as in \"2026-03-01 23:59 -06:00\"",
                                      in_quotes(origin.time)));
        }
    }
    if (deadline && handed_in) {
        adjustment.days_late = days_late(*handed_in, *deadline);
        adjustment.has_later_code =
            !own.submitted && !origin.time_of_last_code.empty() &&
            days_late(read_moment({"the time of " + submission.name, origin.time_of_last_code}),
                      *deadline) > adjustment.days_late;
    } else if (origin.late && !is_extended) {
        adjustment.days_late = 1;
        adjustment.is_lateness_guessed = true;
    }
    adjustment.penalty = std::min(1.0, adjustment.days_late * rubric.late_penalty);
    return adjustment;
}

} // namespace dagor::host
