#include "grade_options.hpp"

#include "base/file_store.hpp"
#include "shared_options.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <filesystem>
#include <limits>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

namespace dagor::host {
namespace {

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

void read_roster(const Arguments& arguments, GradingSetup& setup) {
    if (!arguments.has("gradebook")) {
        if (arguments.has("column") || arguments.has("teams")) {
            throw Refusal("--column and --teams need --gradebook, with the CSV file that your "
                          "platform exported");
        }
        return;
    }
    const fs::path file =
        path_of(arguments.required("gradebook", "give the CSV file that your platform exported"));
    if (std::error_code error; fs::equivalent(file, setup.out / "gradebook.csv", error)) {
        throw Refusal(
            "--gradebook is the file that this run would write; keep the export outside --out");
    }
    const Roster& roster = setup.roster.emplace(file);
    if (arguments.has("column")) {
        setup.column =
            roster.column_titled(arguments.required("column", "give the assignment's title"));
        if (const auto most = roster.points_possible(*setup.column);
            most && *most != setup.rubric.max_points()) {
            warn(fmt::format("that column is out of {} points, and the rubric out of {}",
                             format_number(*most), format_number(setup.rubric.max_points())));
        }
    }
    const std::optional<std::string> teams = arguments.text("teams");
    setup.teams = teams ? read_teams(path_of(*teams), roster) : teams_in(roster);
}

constexpr const char* overrides_note = "overrides-file";

fs::path overrides_file_for(const Arguments& arguments, const GradingSetup& setup) {
    const fs::path usual = setup.out / "overrides.toml";
    const fs::path note = setup.kept() / overrides_note;
    fs::path named = arguments.has("overrides")
                         ? path_of(arguments.required("overrides", "give a TOML file"))
                     : is_there(note) ? path_of(read_file(note, mebibyte))
                                      : fs::path();
    if (named.empty()) {
        return is_there(usual) ? usual : fs::path();
    }
    if (std::error_code error; is_there(usual) && !fs::equivalent(named, usual, error)) {
        throw Refusal(fmt::format("there are two overrides files, {} and {}; join them, and name "
                                  "the one that stays with --overrides",
                                  in_quotes(text_of(named), 400), in_quotes(text_of(usual), 400)));
    }
    if (!arguments.has("overrides") && !is_there(named)) {
        throw Refusal("the last run had the overrides " + in_quotes(text_of(named), 400) +
                      ", which are gone; name the file with --overrides");
    }
    return named;
}

} // namespace

std::vector<Option> grade_options() {
    return options_of({
        {{"rubric", "FILE", "The tests and their points, in TOML"},
         {"out", "DIR", "For grades.csv and feedback/. The same command resumes"},
         {"dry-run", "", "Only show who was found, what will play, and what is passed over"},
         {"gradebook", "FILE", "The CSV file that your platform exported; it is the roster too"},
         {"column", "TITLE", "Fill in this column of it, and write gradebook.csv"},
         {"teams", "FILE", "A CSV file of teams, whose members each get the team's grade"},
         {"overrides", "FILE", "Changed grades and extensions; default overrides.toml in --out"},
         {"compare-with", "DIR", "Earlier submissions, to look for copies of; may be repeated", "",
          true},
         {"one", "", "Take each DIR as one team's folder, and not as a class's"},
         {"gradescope", "FILE", "Take DIR as one submission, and write its results.json"},
         {"seed", "N", "Use this seed, and not the rubric's"},
         {"afresh", "", "Play again the games that an earlier run has played"},
         {"plugin-dir", "DIR", "Also look here for the rubric's game and opponents", "", true},
         jobs_option(),
         json_option()},
        limit_options(),
        {allow_unconfined_option()},
    });
}

Rubric read_rubric_option(const Arguments& arguments, const Catalog& catalog,
                          const Limits& limits) {
    const std::string file =
        arguments.required("rubric", "give a TOML file, as docs/staff/grading.md has it");
    Rubric rubric = read_rubric(path_of(file), catalog, limits);
    if (const auto seed = arguments.whole("seed", 0, std::numeric_limits<std::uint64_t>::max())) {
        rubric.seed = seed;
    }
    for (RubricTest& test : rubric.tests) {
        read_part(test.conditions.limits, given_in(arguments, {FieldGroup::Resources}));
    }
    return rubric;
}

void remember_overrides(const GradingSetup& setup) {
    const fs::path note = setup.kept() / overrides_note;
    if (setup.overrides_file == setup.out / "overrides.toml") {
        fs::remove(note);
    } else if (!setup.overrides_file.empty()) {
        FileStore(setup.kept()).keep(note, text_of(fs::absolute(setup.overrides_file)));
    }
}

bool takes_teams(const Arguments& arguments) {
    return arguments.has("gradescope") || arguments.has("one");
}

GradingSetup read_grading_setup(const Arguments& arguments, const fs::path& out) {
    const Limits limits = read_limits(arguments);
    require_confinement(arguments, limits);
    require_apart(arguments, out, limits);
    GradingSetup setup{out, read_catalog(arguments)};
    setup.rubric = read_rubric_option(arguments, setup.catalog, limits);
    setup.rubric.hash_readable_files();
    setup.compare_with = arguments.all("compare-with");
    setup.overrides_file = overrides_file_for(arguments, setup);
    if (!setup.overrides_file.empty()) {
        setup.overrides = Overrides(setup.overrides_file);
    }
    read_roster(arguments, setup);
    return setup;
}

} // namespace dagor::host
