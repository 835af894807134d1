#include "base/json.hpp"
#include "closing/export.hpp"
#include "closing/grading.hpp"
#include "commands.hpp"
#include "course/backup.hpp"
#include "grade/summary.hpp"
#include "grade_summary.hpp"
#include "os/terminal.hpp"
#include "progress.hpp"
#include "shared_options.hpp"
#include "web/server.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace dagor::host {
namespace {

Exit serve_arena(Arena& arena, const Arguments& arguments, const Console& console) {
    const std::optional<std::uint64_t> port = arguments.whole("port", 0, 65535);
    ArenaServer server(arena,
                       port ? std::optional(static_cast<std::uint16_t>(*port)) : std::nullopt);
    const std::string links = text_of(arena.folder().links());
    if (arguments.has("json")) {
        console.print_json({{"url", server.url()}, {"links", links}});
    } else {
        console.print("The arena is at {}\n\nEach team's link is in {}. The row with no team is "
                      "staff's own.\nCtrl-C stops the server.\n",
                      server.url(), links);
    }
    console.flush();
    server.run();
    return Exit::Done;
}

Exit grade_course(Arena& arena, bool afresh, bool as_json, const Console& console) {
    std::optional<Progress> progress;
    Exit status = Exit::Done;
    const auto on_game = [&](std::uint64_t played, std::uint64_t due) {
        (progress ? *progress : progress.emplace(due)).update(played, [] { return "games"; });
    };
    const auto on_end = [&](const Gradebook& book, const std::vector<std::string>& remarks) {
        progress.reset();
        status = std::ranges::all_of(book.grades, &Grade::is_graded) ? Exit::Done : Exit::No;
        warn_of_tests(book);
        std::ranges::for_each(remarks, warn);
        if (as_json) {
            return console.print_json(gradebook_json(book));
        }
        print_grades(book, console);
        console.print("{}{}\n", class_summary(book),
                      book.finished ? "The grades are in " +
                                          text_of(arena.folder().graded() / "gradebook.csv")
                                    : "Stopped early. The same command goes on from here.");
    };
    grade_arena(arena, {on_game, on_end}, afresh);
    return status;
}

void print_export(const Exported& exported, bool as_json, const Console& console) {
    if (as_json) {
        return console.print_json(export_json(exported));
    }
    console.print("Wrote {} and {}\n\nFor a tournament among those players:\n\n  {}\n",
                  text_of(exported.report), text_of(exported.players), exported.command);
}

/// The team of --new-link, or else staff.
Id read_link_owner(const Arguments& arguments, const ArenaStore& store) {
    const Role role = arguments.has("new-link") ? Role::Team : Role::Staff;
    const std::string name =
        role == Role::Team ? arguments.required("new-link", "name a team") : "";
    std::vector<std::string> names;
    for (const Team& team : store.teams()) {
        if (team.role == role) {
            if (key_of_team(team.name) == key_of_team(name)) {
                return team.id;
            }
            names.push_back(team.name);
        }
    }
    throw Refusal("the roster has no team " + in_quotes(name) + "; " + suggest(name, names));
}

Exit run_arena(const Arguments& arguments, const Console& console) {
    const std::array jobs{"grade", "export", "backup", "new-link", "new-staff-link"};
    if (std::ranges::count_if(jobs, [&](const char* job) { return arguments.has(job); }) > 1) {
        throw Refusal("give one of --grade, --export, --backup, --new-link and --new-staff-link");
    }
    if (arguments.has("afresh") && !arguments.has("grade")) {
        throw Refusal("--afresh goes with --grade; add that");
    }
    const fs::path folder = path_of(arguments.operands()[0]);
    const bool as_json = arguments.has("json");
    const auto print_result = [&](const char* key, const char* words, const std::string& text) {
        as_json ? console.print_json({{key, text}}) : console.print("{} {}\n", words, text);
        return Exit::Done;
    };
    if (arguments.has("backup")) { // It works even while staff's files have a mistake.
        const std::string copy = arguments.required("backup", "name a new folder");
        back_up(course_folder(folder), path_of(copy));
        return print_result("backup", "The backup is in", copy);
    }
    Arena arena(folder, read_catalog(arguments), read_jobs(arguments), warn);
    if (arguments.has("new-link") || arguments.has("new-staff-link")) {
        return print_result("link", "The old link no longer works. The new one is",
                            arena.write_links(read_link_owner(arguments, *arena.store())));
    }
    if (arguments.has("export")) {
        print_export(export_arena(arena), as_json, console);
        return Exit::Done;
    }
    const os::Interruptible until_stopped;
    return arguments.has("grade") ? grade_course(arena, arguments.has("afresh"), as_json, console)
                                  : serve_arena(arena, arguments, console);
}

} // namespace

Command arena_command() {
    return {
        .name = "arena",
        .summary = "Run a class's standing contest, which students use in a browser",
        .usage = "DIR [OPTION]...",
        .min_operands = 1,
        .max_operands = 1,
        .options = {{"port", "N", "Listen on this port, and not on the one in arena.toml"},
                    {"grade", "", "Grade the versions that count, into DIR/graded"},
                    {"afresh", "", "With --grade, check each version and play its games again"},
                    {"export", "",
                     "Write a report, and a folder for `tournament`, into DIR/export"},
                    {"backup", "COPY", "Copy the course into a new folder, also while it runs"},
                    {"new-link", "TEAM", "Replace a team's link"},
                    {"new-staff-link", "", "Replace staff's own link"},
                    {"plugin-dir", "DIR", "Also look here for the rubric's game and opponents", "",
                     true},
                    jobs_option(),
                    json_option()},
        .examples = {"arena course", "arena course --grade",
                     "arena course --backup backups/monday"},
        .run = run_arena,
    };
}

} // namespace dagor::host
