#include "overrides.hpp"

#include "base/text.hpp"
#include "names.hpp"
#include "section.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {
namespace {

Override override_from(const Section& section) {
    section.allow_only({"name", "reason", "points", "adjust", "player", "deadline", "submitted"});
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
    if (own.name.empty()) {
        section.refuse(R"(this submission has no name; add a line such as name = "lopezana")");
    }
    if (own.reason.empty() && (own.points || own.adjust != 0)) {
        section.refuse(
            R"(a changed grade needs a reason; add a line such as reason = "Regraded by hand")");
    }
    if (own.points && own.adjust != 0) {
        section.refuse("give points or adjust, and not both");
    }
    return own;
}

bool is_about(const Override& own, const Submission& submission) {
    const auto is_student = [&](const Student& student) {
        return own.name == student.id || is_same_person(own.name, student.name);
    };
    return same_name(own.name, submission.name) ||
           is_student({submission.name, submission.origin.student.id}) ||
           std::ranges::any_of(submission.origin.members, is_student);
}

} // namespace

Overrides::Overrides(const fs::path& file) : file_(file) {
    const std::string text = read_text_file(file, mebibyte);
    try {
        const Section top = parse_toml(text);
        top.allow_only({"submission"});
        if (const Section* list = top.find("submission")) {
            std::ranges::transform(list->items(), std::back_inserter(all_), override_from);
        }
    } catch (const Refusal& refusal) {
        throw Refusal("overrides " + in_quotes(text_of(file), 400) + ": " + refusal.what());
    }
}

void Overrides::require_match(std::span<const Submission> submissions) const {
    std::vector<std::string> known;
    std::ranges::transform(submissions, std::back_inserter(known), &Submission::name);
    std::set<std::string> taken;
    for (const Override& own : all_) {
        std::vector<std::string> names;
        for (const Submission& submission : submissions) {
            names.insert(names.end(), is_about(own, submission) ? 1 : 0, submission.name);
        }
        const std::string problem =
            names.empty()      ? "no submission is called that; " + suggest(own.name, known)
            : names.size() > 1 ? "it could be " + join(names, " or ") + "; give the id"
            : taken.insert(names[0]).second
                ? ""
                : "an earlier entry is about " + names[0] + " too; join the two";
        if (!problem.empty()) {
            throw Refusal(fmt::format("overrides {}: line {}: {}: {}",
                                      in_quotes(text_of(file_), 400), own.line, in_quotes(own.name),
                                      problem));
        }
    }
}

Override Overrides::of(const Submission& submission) const {
    const auto found =
        std::ranges::find_if(all_, [&](const Override& own) { return is_about(own, submission); });
    return found != all_.end() ? *found : Override();
}

Adjustment adjustment_for(const Submission& submission, const Rubric& rubric, const Override& own) {
    Adjustment adjustment{.points = own.points, .added = own.adjust, .reason = own.reason};
    const Origin& origin = submission.origin;
    const std::optional<Moment> deadline = own.deadline ? own.deadline : rubric.deadline;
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
    } else if (origin.late && !own.deadline) {
        adjustment.days_late = 1;
        adjustment.is_lateness_guessed = true;
    }
    adjustment.penalty = std::min(1.0, adjustment.days_late * rubric.late_penalty);
    return adjustment;
}

} // namespace dagor::host
