#include "base/file_store.hpp"
#include "base/json.hpp"
#include "commands.hpp"
#include "grade/probes.hpp"
#include "grade/similarity.hpp"
#include "grade/summary.hpp"
#include "grade_options.hpp"
#include "grade_summary.hpp"
#include "os/terminal.hpp"
#include "output_files.hpp"
#include "plugin/installation.hpp"
#include "progress.hpp"
#include "shared_options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <filesystem>
#include <iterator>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// The submissions, and all else that is known before any game.
struct Intake {
    std::vector<Submission> submissions;
    std::vector<PassedOver> unclaimed;
    std::optional<Matching> matching;
    std::map<std::string, std::string> standings; ///< Of each submission, by its name.
    std::vector<Submission> earlier;
};

/// The shipped players, and the submissions under --compare-with.
std::vector<Submission> read_earlier_work(const Arguments& arguments, const GradingSetup& setup) {
    std::vector<Submission> earlier;
    for (const fs::path& player : list_folder(Installation().player_sources())) {
        earlier.push_back(
            {.name = "Dagor's " + text_of(player.filename()), .sources = source_files_in(player)});
    }
    const Conditions& conditions = setup.rubric.tests[0].conditions;
    for (const std::string& folder : arguments.all("compare-with")) {
        const Scratch scratch(setup.kept());
        const IntakeRequest request{.operands = {folder},
                                    .keep_in = scratch.path(),
                                    .jobs = read_jobs(arguments),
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

Intake take_in_class(const Arguments& arguments, GradingSetup& setup) {
    const Conditions& conditions = setup.rubric.tests[0].conditions;
    const bool is_dry_run = arguments.has("dry-run");
    Intake intake;
    std::optional<Progress> progress;
    IntakeRequest request{.operands = arguments.operands(),
                          .keep_in = setup.kept(),
                          .jobs = read_jobs(arguments),
                          .folders_are_teams = takes_teams(arguments),
                          .rules = setup.rubric.player_rules,
                          .time = conditions.time,
                          .all_conditions = setup.rubric.all_conditions(),
                          .depth = is_dry_run ? IntakeRequest::Depth::Candidates
                                              : IntakeRequest::Depth::Players,
                          .keeps_sources = true};
    request.named_file = [&](const Submission& submission) {
        return setup.overrides.of(submission).player;
    };
    request.on_passed_over = [&](const PassedOver& one) {
        intake.unclaimed.push_back(one);
        if (!is_dry_run) {
            warn("passed over " + in_quotes(one.file, 400) + ": " + one.reason);
        }
    };
    request.on_progress = [&](std::size_t done, std::size_t total) {
        (progress ? *progress : progress.emplace(total)).update(done, [] { return "submissions"; });
    };
    intake.submissions = take_in(request, setup.catalog, conditions.game, {conditions.limits});
    if (setup.roster) {
        intake.matching =
            match_students(*setup.roster, setup.teams, intake.submissions,
                           setup.overrides.chosen_students(intake.submissions, *setup.roster));
    }
    Matching* const matching = intake.matching ? &*intake.matching : nullptr;
    setup.overrides.resolve(intake.submissions, matching);
    for (const Submission& one : intake.submissions) {
        intake.standings[one.name] =
            standing_of(one, adjustment_for(one, setup.rubric, setup.overrides.of(one)), matching);
    }
    const auto is_untimed = [](const Submission& one) {
        return one.origin.time.empty() && one.origin.platform != Platform::Canvas;
    };
    if (setup.rubric.deadline && std::ranges::any_of(intake.submissions, is_untimed)) {
        warn("the download does not say when each submission came, so the deadline applies only to "
             "those with `submitted` in the overrides file");
    }
    intake.earlier = is_dry_run ? std::vector<Submission>() : read_earlier_work(arguments, setup);
    return intake;
}

void print_dry_run(const Intake& intake, bool as_json, const Console& console) {
    if (!as_json) {
        console.print("{}{}",
                      intake_report(intake.submissions, intake.unclaimed, intake.standings, true),
                      intake.matching ? "\n" + matching_summary(*intake.matching) : "");
        return;
    }
    const auto passed_over = [](const std::vector<PassedOver>& files) {
        Json list = Json::array();
        for (const auto& [file, reason] : files) {
            list.push_back({{"file", file}, {"reason", reason}});
        }
        return list;
    };
    Json json{{"submissions", Json::array()}, {"passed_over", passed_over(intake.unclaimed)}};
    for (const Submission& one : intake.submissions) {
        json["submissions"].push_back(
            {{"name", one.name},
             {"id", one.origin.student.id},
             {"members", members_of(one)},
             {"problem", one.problem.empty() ? Json() : Json(one.problem)},
             {"player", one.choice.file},
             {"other_players", one.choice.others},
             {"passed_over", passed_over(one.passed_over)}});
    }
    console.print_json(json);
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
void compare(Gradebook& book, const Intake& intake, const GradingSetup& setup, double chance) {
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

Gradebook make_gradebook(const Intake& intake, const GradingSetup& setup, GradingRun run) {
    std::optional<Progress> progress;
    run.on_game = [&](std::uint64_t played, std::uint64_t due, const Submission& submission) {
        (progress ? *progress : progress.emplace(due)).update(played, [&] {
            return submission.name;
        });
    };
    Gradebook book{.rubric = run.rubric,
                   .grades = grade_all(intake.submissions, run),
                   .matching = intake.matching,
                   .student_changes = setup.overrides.of_students()};
    for (Grade& grade : book.grades) {
        grade.adjustment =
            adjustment_for(*grade.submission, run.rubric, setup.overrides.of(*grade.submission));
    }
    try {
        compare(book, intake, setup, probe_all(book.grades, run));
        book.finished = book.grades.size() == intake.submissions.size();
    } catch (const Abandoned&) {
        book.finished = false;
    }
    return book;
}

/// An earlier run's file must not pass for this one's.
void write_for_import(const Gradebook& book, const GradingSetup& setup) {
    const fs::path file = setup.out / "gradebook.csv";
    if (setup.column) {
        FileStore(setup.out).keep(file, filled_gradebook(book, *setup.column));
    } else if (is_there(file)) {
        fs::rename(file, setup.out / "gradebook.outdated.csv");
        warn("gradebook.csv was of an earlier run, and is now gradebook.outdated.csv; for a new "
             "one, give --gradebook and --column");
    }
}

Exit grade(const Arguments& arguments, const fs::path& out, const Console& console) {
    GradingSetup setup = read_grading_setup(arguments, out);
    const Intake intake = take_in_class(arguments, setup);
    if (arguments.has("dry-run")) {
        print_dry_run(intake, arguments.has("json"), console);
        return Exit::Done;
    }
    setup.remember_overrides();
    Rubric& rubric = setup.rubric;
    GameStore store(grading_store_in(setup.kept()), Database::Mode::Create);
    const bool afresh = arguments.has("afresh");
    if (afresh) {
        store.change([&] { store.clear(); });
    }
    rubric.set_seed(rubric.seed ? *rubric.seed : stored_seed(store, setup.kept(), afresh));

    const os::Interruptible until_written;
    const Gradebook book = make_gradebook(intake, setup, {rubric, store, read_jobs(arguments)});
    write_gradebook(book, out);
    FileStore(out).keep(out / "intake.txt", intake_report(intake.submissions, intake.unclaimed,
                                                          intake.standings, false));
    if (book.finished) {
        write_for_import(book, setup);
    }
    if (const auto file = arguments.text("gradescope"); file && book.finished) {
        write_gradescope(path_of(*file), rubric, book.grades.at(0));
    }
    warn_of_tests(book);
    if (arguments.has("json")) {
        console.print_json(gradebook_json(book));
    } else {
        print_grades(book, console);
        console.print("{}", class_summary(book));
        if (!book.finished) {
            console.print("Stopped early. The same command goes on from here.\n");
        } else if (arguments.has("out")) {
            console.print("The grades are in {}, and the feedback is in {}\n",
                          text_of(out / (setup.column ? "gradebook.csv" : "grades.csv")),
                          text_of(out / "feedback"));
        }
    }
    return std::ranges::all_of(book.grades, &Grade::is_graded) ? Exit::Done : Exit::No;
}

/// Gradescope needs its file whatever happens, even if this process is killed.
Exit grade_for_gradescope(const Arguments& arguments, const fs::path& file,
                          const Console& console) {
    write_gradescope_failure(file, "Grading did not finish: the autograder crashed, or ran out of "
                                   "time or memory. Tell the course staff.");
    try {
        if (arguments.operands().size() > 1) {
            throw Refusal("--gradescope grades one submission; give just its folder");
        }
        const Scratch scratch(temporary_folder());
        return grade(arguments, path_of(arguments.text("out").value_or(text_of(scratch.path()))),
                     console);
    } catch (const Abandoned&) {
        throw;
    } catch (const std::exception& error) {
        write_gradescope_failure(
            file, std::string("The autograder failed; tell the course staff: ") + error.what());
        throw;
    }
}

Exit run_grade(const Arguments& arguments, const Console& console) {
    if (const std::optional<fs::path> file =
            read_output(arguments, "gradescope", OutputKind::JsonFile);
        file && !arguments.has("dry-run")) {
        return grade_for_gradescope(arguments, *file, console);
    }
    if (arguments.has("dry-run") && !arguments.has("out")) {
        return grade(arguments, Scratch(temporary_folder()).path(), console);
    }
    return grade(arguments, path_of(arguments.required("out", "give a folder for the grades")),
                 console);
}

} // namespace

Command grade_command() {
    return {
        .name = "grade",
        .summary = "Grade a folder of submissions by a rubric",
        .usage = "DIR|ZIP|PLAYER... --rubric FILE --out DIR [OPTION]...",
        .min_operands = 1,
        .max_operands = std::numeric_limits<std::size_t>::max(),
        .options = grade_options(),
        .examples =
            {"grade submissions --rubric rubric.toml --out graded",
             "grade download.zip --rubric rubric.toml --dry-run",
             "grade class.zip --rubric rubric.toml --out graded --gradebook export.csv --column P2",
             "grade mybot.cpp minimax:depth=2 random --rubric rubric.toml --out trial",
             "grade /autograder/submission --rubric rubric.toml --gradescope results.json"},
        .run = run_grade,
    };
}

} // namespace dagor::host
