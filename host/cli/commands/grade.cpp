#include "base/file_store.hpp"
#include "base/hash_files.hpp"
#include "base/json.hpp"
#include "commands.hpp"
#include "grade/probes.hpp"
#include "grade/similarity.hpp"
#include "grade_summary.hpp"
#include "os/terminal.hpp"
#include "output_files.hpp"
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
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {
namespace {

bool takes_teams(const Arguments& arguments) {
    return arguments.has("gradescope") || arguments.has("one");
}

/// A run must not take its own output for a submission, nor let a player read either.
void require_apart(const Arguments& arguments, const fs::path& out, const Limits& limits) {
    std::vector<fs::path> secrets{out};
    for (const std::string& operand : arguments.operands()) {
        const fs::path folder = path_of(operand);
        if (holds(folder, out) && (takes_teams(arguments) || holds(out, folder))) {
            throw Refusal("--out would mix the grades with " + in_quotes(operand, 400) +
                          "; give a folder of their own");
        }
        if (is_there(folder)) {
            secrets.push_back(folder);
        }
    }
    for (const std::string& readable : limits.readable) {
        for (const fs::path& secret : secrets) {
            if (holds(path_of(readable), secret)) {
                throw Refusal(
                    fmt::format("--allow-read {} would let every player read {}; allow less",
                                in_quotes(readable, 400), in_quotes(text_of(secret), 400)));
            }
        }
    }
}

Rubric read_rubric(const Arguments& arguments, const Catalog& catalog, const Limits& limits) {
    const std::string file =
        arguments.required("rubric", "give a TOML file, as docs/grading.md has it");
    Rubric rubric = read_rubric(path_of(file), catalog, limits);
    if (const auto seed = arguments.whole("seed", 0, std::numeric_limits<std::uint64_t>::max())) {
        rubric.seed = seed;
    }
    const std::string readable_hash = hash_of_files(limits.readable);
    for (RubricTest& test : rubric.tests) {
        read_part(test.conditions.limits, given_in(arguments, {FieldGroup::Resources}));
        test.conditions.readable_hash = readable_hash;
    }
    return rubric;
}

std::vector<Submission> read_submissions(const Arguments& arguments, const Catalog& catalog,
                                         const Conditions& conditions, const fs::path& keep_in) {
    std::optional<Progress> progress;
    const IntakeRequest request{
        .operands = arguments.operands(),
        .keep_in = keep_in,
        .jobs = read_jobs(arguments),
        .folders_are_teams = takes_teams(arguments),
        .on_passed_over =
            [](const fs::path& file) { warn("passed over " + in_quotes(text_of(file), 400)); },
        .on_progress =
            [&](std::size_t done, std::size_t total) {
                (progress ? *progress : progress.emplace(total)).update(done, [] {
                    return "building";
                });
            }};
    return take_in(request, catalog, conditions.game, {conditions.limits});
}

Gradebook make_gradebook(std::span<const Submission> submissions, GradingRun run) {
    std::optional<Progress> progress;
    run.on_game = [&](std::uint64_t played, std::uint64_t due, const Submission& submission) {
        (progress ? *progress : progress.emplace(due)).update(played, [&] {
            return submission.name;
        });
    };
    Gradebook book{run.rubric, grade_all(submissions, run)};
    try {
        const double chance = probe_all(book.grades, run);
        book.flags = flag_identical_files(book.grades, run.rubric.handed_out);
        std::ranges::move(flag_same_moves(book.grades, chance), std::back_inserter(book.flags));
        book.finished = book.grades.size() == submissions.size();
    } catch (const Abandoned&) {
        book.finished = false;
    }
    return book;
}

Exit grade(const Arguments& arguments, const fs::path& out, const Console& console) {
    const Limits limits = read_limits(arguments);
    require_confinement(arguments, limits);
    require_apart(arguments, out, limits);
    const Catalog catalog = read_catalog(arguments);
    Rubric rubric = read_rubric(arguments, catalog, limits);
    const fs::path kept = (fs::absolute(out) / "kept").lexically_normal();
    const std::vector<Submission> submissions =
        read_submissions(arguments, catalog, rubric.tests[0].conditions, kept);
    make_folder(kept);
    GameStore store(grading_store_in(kept), Database::Mode::Create);
    const bool afresh = arguments.has("afresh");
    if (afresh) {
        store.change([&] { store.clear(); });
    }
    rubric.set_seed(rubric.seed ? *rubric.seed : stored_seed(store, kept, afresh));

    const os::Interruptible until_written;
    const Gradebook book = make_gradebook(submissions, {rubric, store, read_jobs(arguments)});
    write_gradebook(book, out);
    if (const auto file = arguments.text("gradescope"); file && book.finished) {
        write_gradescope(path_of(*file), rubric, book.grades.at(0));
    }
    warn_of_tests(book);
    const Exit status = std::ranges::all_of(book.grades, &Grade::is_graded) ? Exit::Done : Exit::No;
    if (arguments.has("json")) {
        console.print_json(gradebook_json(book));
        return status;
    }
    print_grades(book, console);
    print_notes(book, console);
    if (!book.finished) {
        console.print("Stopped early. The same command goes on from here.\n");
    } else if (arguments.has("out")) {
        console.print("The grades are in {}, and the feedback is in {}\n",
                      text_of(out / "grades.csv"), text_of(out / "feedback"));
    }
    return status;
}

/// Gradescope needs its file whatever happens, even if this process is killed.
Exit grade_for_gradescope(const Arguments& arguments, const fs::path& file,
                          const Console& console) {
    write_gradescope_failure(file,
                             "Grading did not finish. It may have run out of time or memory.");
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
            read_output(arguments, "gradescope", OutputKind::JsonFile)) {
        return grade_for_gradescope(arguments, *file, console);
    }
    return grade(arguments, path_of(arguments.required("out", "give a folder for the grades")),
                 console);
}

} // namespace

Command grade_command() {
    return {
        .name = "grade",
        .summary = "Grade a folder of submissions by a rubric",
        .usage = "DIR|PLAYER... --rubric FILE --out DIR [OPTION]...",
        .min_operands = 1,
        .max_operands = std::numeric_limits<std::size_t>::max(),
        .options = options_of({
            {{"rubric", "FILE", "The tests and their points, in TOML"},
             {"out", "DIR", "For grades.csv and feedback/. The same command resumes"},
             {"one", "", "Take each DIR as one team's folder, and not as a class's"},
             {"gradescope", "FILE", "Take DIR as one submission, and write its results.json"},
             {"seed", "N", "In place of the rubric's"},
             {"afresh", "", "Play again the games that an earlier run has played"},
             {"plugin-dir", "DIR", "Also look here for the rubric's game and opponents", "", true},
             jobs_option(),
             json_option()},
            limit_options(),
            {allow_unconfined_option()},
        }),
        .examples = {"grade submissions --rubric rubric.toml --out graded",
                     "grade mybot.cpp minimax:depth=2 random --rubric rubric.toml --out trial",
                     "grade /autograder/submission --rubric rubric.toml --gradescope results.json"},
        .run = run_grade,
    };
}

} // namespace dagor::host
