#include "class_grading.hpp"

#include "base/file_store.hpp"
#include "base/text.hpp"
#include "plugin/installation.hpp"
#include "probes.hpp"
#include "similarity.hpp"
#include "summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// The shipped players, and the submissions that staff gave for comparison.
std::vector<Submission> read_earlier_work(const GradingSetup& setup, unsigned jobs) {
    std::vector<Submission> earlier;
    for (const fs::path& player : list_folder(Installation().player_sources())) {
        earlier.push_back(
            {.name = "Dagor's " + text_of(player.filename()), .sources = source_files_in(player)});
    }
    const Conditions& conditions = setup.rubric.tests[0].conditions;
    for (const std::string& folder : setup.compare_with) {
        const Scratch scratch(setup.kept());
        const IntakeRequest request{.operands = {folder},
                                    .keep_in = scratch.path(),
                                    .jobs = jobs,
                                    .depth = IntakeRequest::Depth::Files,
                                    .keeps_sources = true};
        for (Submission& submission :
             take_in(request, setup.catalog, conditions.game, {conditions.limits})) {
            submission.name = printable_line(fmt::format("{} (in {})", submission.name, folder));
            earlier.push_back(std::move(submission));
        }
    }
    return earlier;
}

std::vector<SourceSet> sources_of(const std::vector<Submission>& submissions) {
    std::vector<SourceSet> sets;
    sets.reserve(submissions.size());
    for (const Submission& submission : submissions) {
        sets.push_back({submission.name, submission.sources});
    }
    return sets;
}

/// Adds the flags, and writes the page of similar source.
void compare(Gradebook& book, const ClassIntake& intake, const GradingSetup& setup, double chance) {
    const std::vector<SourceSet> current = sources_of(intake.submissions);
    const std::vector<SourceSet> earlier = sources_of(intake.earlier);
    Files given = source_files_in(Installation().starters());
    given.insert(setup.rubric.handed_out_texts.begin(), setup.rubric.handed_out_texts.end());
    const std::vector<SourcePair> pairs = similar_pairs(current, earlier, given);
    book.flags =
        flag_identical_files(book.grades, intake.earlier, setup.rubric.player_rules.handed_out);
    std::ranges::move(flag_similar_source(pairs, book.flags), std::back_inserter(book.flags));
    std::ranges::move(flag_same_moves(book.grades, chance), std::back_inserter(book.flags));
    if (book.matching) {
        std::erase_if(book.flags,
                      [&](const Flag& flag) { return book.matching->are_one_teams(flag.names); });
    }
    FileStore(setup.out).keep(setup.out / "copies.html", copies_page(pairs));
}

/// An earlier run's file must not pass for this one's.
void write_for_import(const Gradebook& book, const GradingSetup& setup) {
    const fs::path file = setup.out / "gradebook.csv";
    if (setup.column) {
        FileStore(setup.out).keep(file, filled_gradebook(book, *setup.column));
    } else if (is_there(file)) {
        fs::rename(file, setup.out / "gradebook.outdated.csv");
    }
}

} // namespace

Adjustment GradingSetup::adjustment_of(const Submission& submission) const {
    Override own = overrides.of(submission);
    if (const auto extension = extensions.find(submission.name); extension != extensions.end()) {
        own.deadline = extension->second;
    }
    return adjustment_for(submission, rubric, own);
}

IntakeRequest by_rubric(IntakeRequest request, const Rubric& rubric) {
    request.rules = rubric.player_rules;
    request.time = rubric.tests[0].conditions.time;
    request.all_conditions = rubric.all_conditions();
    return request;
}

ClassIntake take_in_class(IntakeRequest request, GradingSetup& setup) {
    ClassIntake intake;
    request.keeps_sources = true;
    request.named_file = [&](const Submission& submission) {
        return setup.overrides.of(submission).player;
    };
    request.on_passed_over = [&, report = request.on_passed_over](const PassedOver& one) {
        intake.unclaimed.push_back(one);
        if (report) {
            report(one);
        }
    };
    const Conditions& conditions = setup.rubric.tests[0].conditions;
    intake.submissions = take_in(by_rubric(request, setup.rubric), setup.catalog, conditions.game,
                                 {conditions.limits});
    if (setup.roster) {
        intake.matching =
            match_students(*setup.roster, setup.teams, intake.submissions,
                           setup.overrides.chosen_students(intake.submissions, *setup.roster));
    }
    Matching* const matching = intake.matching ? &*intake.matching : nullptr;
    setup.overrides.resolve(intake.submissions, matching);
    for (const Submission& one : intake.submissions) {
        intake.standings[one.name] = standing_of(one, setup.adjustment_of(one), matching);
    }
    if (request.depth == IntakeRequest::Depth::Players) {
        intake.earlier = read_earlier_work(setup, request.jobs);
    }
    return intake;
}

Gradebook grade_class(const ClassIntake& intake, const GradingSetup& setup, const GradingRun& run) {
    Gradebook book{.rubric = run.rubric,
                   .grades = grade_all(intake.submissions, run),
                   .matching = intake.matching,
                   .student_changes = setup.overrides.of_students()};
    for (Grade& grade : book.grades) {
        grade.adjustment = setup.adjustment_of(*grade.submission);
    }
    try {
        compare(book, intake, setup, probe_all(book.grades, run));
        book.finished = book.grades.size() == intake.submissions.size();
    } catch (const Abandoned&) {
        book.finished = false;
    }
    write_gradebook(book, setup.out);
    FileStore(setup.out).keep(
        setup.out / "intake.txt",
        intake_report(intake.submissions, intake.unclaimed, intake.standings, false));
    if (book.finished) {
        write_for_import(book, setup);
    }
    return book;
}

} // namespace dagor::host
