#include "base/file_store.hpp"
#include "base/json.hpp"
#include "commands.hpp"
#include "grade/summary.hpp"
#include "grade_options.hpp"
#include "grade_summary.hpp"
#include "os/terminal.hpp"
#include "output_files.hpp"
#include "progress.hpp"
#include "shared_options.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <filesystem>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace dagor::host {
namespace {

ClassIntake read_class(const Arguments& arguments, GradingSetup& setup) {
    const bool is_dry_run = arguments.has("dry-run");
    std::optional<Progress> progress;
    IntakeRequest request{.operands = arguments.operands(),
                          .keep_in = setup.kept(),
                          .jobs = read_jobs(arguments),
                          .folders_are_teams = takes_teams(arguments),
                          .depth = is_dry_run ? IntakeRequest::Depth::Candidates
                                              : IntakeRequest::Depth::Players};
    request.on_passed_over = [&](const PassedOver& one) {
        if (!is_dry_run) {
            warn("passed over " + in_quotes(one.file, 400) + ": " + one.reason);
        }
    };
    request.on_progress = [&](std::size_t done, std::size_t total) {
        (progress ? *progress : progress.emplace(total)).update(done, [] { return "submissions"; });
    };
    ClassIntake intake = take_in_class(request, setup);
    const auto is_untimed = [](const Submission& one) {
        return one.origin.time.empty() && one.origin.platform != Platform::Canvas;
    };
    if (setup.rubric.deadline && std::ranges::any_of(intake.submissions, is_untimed)) {
        warn("the download does not say when each submission came, so the deadline applies only to "
             "those with `submitted` in the overrides file");
    }
    return intake;
}

void print_dry_run(const ClassIntake& intake, bool as_json, const Console& console) {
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

Gradebook make_gradebook(const ClassIntake& intake, const GradingSetup& setup, GradingRun run) {
    std::optional<Progress> progress;
    run.on_game = [&](std::uint64_t played, std::uint64_t due, const Submission& submission) {
        (progress ? *progress : progress.emplace(due)).update(played, [&] {
            return submission.name;
        });
    };
    const bool had_gradebook = is_there(setup.out / "gradebook.csv");
    Gradebook book = grade_class(intake, setup, run);
    if (had_gradebook && book.finished && !setup.column) {
        warn("gradebook.csv was of an earlier run, and is now gradebook.outdated.csv; for a new "
             "one, give --gradebook and --column");
    }
    return book;
}

Exit grade(const Arguments& arguments, const fs::path& out, const Console& console) {
    GradingSetup setup = read_grading_setup(arguments, out);
    const ClassIntake intake = read_class(arguments, setup);
    if (arguments.has("dry-run")) {
        print_dry_run(intake, arguments.has("json"), console);
        return Exit::Done;
    }
    remember_overrides(setup);
    Rubric& rubric = setup.rubric;
    GameStore store(grading_store_in(setup.kept()), Database::Mode::Create);
    const bool afresh = arguments.has("afresh");
    if (afresh) {
        store.change([&] { store.clear(); });
    }
    rubric.set_seed(rubric.seed ? *rubric.seed : stored_seed(store, setup.kept(), afresh));

    const os::Interruptible until_written;
    const Gradebook book = make_gradebook(intake, setup, {rubric, store, read_jobs(arguments)});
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
