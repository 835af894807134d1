#include "closing/grading.hpp"

#include "base/csv.hpp"
#include "base/format.hpp"
#include "base/parallel_for.hpp"
#include "grade/class_grading.hpp"
#include "ladder/checker.hpp"
#include "os/file_lock.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <thread>
#include <vector>

namespace dagor::host {
namespace {

using Cells = std::vector<std::string>;

/// The ladder holds the lock for a moment whenever it looks at it.
std::unique_ptr<os::FileLock> lock_grading(const fs::path& folder) {
    make_folder(folder);
    for (int tries = 0; tries < 20; ++tries) {
        if (auto lock = std::make_unique<os::FileLock>(folder); !lock->is_taken()) {
            return lock;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(30));
    }
    throw Refusal("this course is being graded already; wait for that to end");
}

void check_those_in_time(Arena& arena, const Course& course, const ArenaStore& store) {
    std::vector<Version> waiting = store.queue();
    std::erase_if(waiting, [&](const Version& version) {
        const std::optional<Team> team = store.team(version.team);
        return !team || team->role != Role::Team || course.is_late(*team, version.received);
    });
    parallel_for(waiting.size(), arena.jobs(), [&](std::size_t place) {
        try {
            check_version(arena, waiting[place]);
        } catch (const Abandoned&) {
            throw;
        } catch (const std::exception& error) {
            throw MachineError(
                fmt::format("upload {} came in time and cannot be checked, so nobody "
                            "was graded. Mend the cause, or withdraw it: {}",
                            waiting[place].id, error.what()));
        }
    });
}

/// The platform's gradebook, or else one that is made of the roster.
void read_gradebook(const Course& course, const CourseFolder& folder, std::span<const Team> teams,
                    GradingSetup& setup) {
    if (const ArenaSettings& settings = course.settings; !settings.gradebook.empty()) {
        setup.column = setup.roster.emplace(folder.root / path_of(settings.gradebook))
                           .column_titled(settings.column);
        return;
    }
    std::string table = csv_row(Cells{"name", "id", "team", "grade"});
    for (const Team& team : teams) {
        for (const Student& member : team.members) {
            table += csv_row(Cells{member.name, member.id, team.name, ""});
        }
    }
    const fs::path file = setup.kept() / "roster.csv";
    FileStore(setup.kept()).keep(file, table);
    setup.column = setup.roster.emplace(file).column_titled("grade");
}

/// What may surprise staff about the version that is graded.
void add_remarks(const Course& course, const ArenaStore& store, const Team& team,
                 const std::optional<Version>& graded, Cells& remarks) {
    const std::vector<Version> versions = store.versions_of(team.id);
    if (versions.empty() || (graded && graded->id == versions.front().id)) {
        return;
    }
    const Version& last = versions.front();
    remarks.push_back(fmt::format(
        "{} {}. Its last upload, version {}, {}.", team.name,
        graded ? fmt::format("is graded on version {}", graded->number) : "has nothing to grade",
        last.number,
        last.is_withdrawn                     ? "was withdrawn"
        : course.is_late(team, last.received) ? "came after its deadline"
        : last.status != Status::Ready        ? "does not play"
                                              : "is not the one that was chosen"));
}

} // namespace

std::optional<Version> version_to_grade(const Course& course, const ArenaStore& store,
                                        const Team& team) {
    if (std::optional<Version> counting = course.counting_version(store, team)) {
        return counting;
    }
    for (const Version& version : store.versions_of(team.id)) {
        if (!version.is_withdrawn && !course.is_late(team, version.received)) {
            return version;
        }
    }
    return std::nullopt;
}

void grade_arena(Arena& arena, const GradingWatch& watch) {
    const CourseFolder& folder = arena.folder();
    const auto lock = lock_grading(folder.graded());
    arena.reload();
    const std::shared_ptr<const Course> course = arena.course();
    const std::shared_ptr<ArenaStore> store = arena.store();
    std::vector<Team> teams = store->teams();
    std::erase_if(teams, [](const Team& team) { return team.role != Role::Team; });
    for (Team& team : teams) {
        team.members.insert(team.members.end(), team.members.empty() ? 1 : 0, {team.name});
    }
    const auto open = std::ranges::count_if(
        teams, [&, now = this_instant()](const Team& team) { return !course->is_late(team, now); });

    GradingSetup setup{folder.graded(), arena.catalog(), course->rubric};
    if (const fs::path overrides = setup.out / "overrides.toml"; is_there(overrides)) {
        setup.overrides = Overrides(overrides);
    }
    check_those_in_time(arena, *course, *store);
    IntakeRequest request{.keep_in = setup.kept(), .jobs = arena.jobs()};
    Cells remarks;
    for (const Team& team : teams) {
        const std::optional<Version> version = version_to_grade(*course, *store, team);
        add_remarks(*course, *store, team, version, remarks);
        if (version) {
            request.hand_ins.push_back(hand_in_of(folder, team, *version));
        }
        if (const std::optional<Moment> own = course->penalty_from(team)) {
            setup.extensions[team.name] = *own;
        }
    }
    if (request.hand_ins.empty()) {
        throw Refusal("no team has handed in anything in time, so there is nothing to grade");
    }
    if (open > 0) {
        remarks.push_back(count_of(open, "team") +
                          " may still upload. Grade again after the last deadline.");
    }
    if (course->rubric.late_penalty == 0) { // The arena's own deadline has said what counts.
        setup.rubric.deadline.reset();
    }
    read_gradebook(*course, folder, teams, setup);

    const ClassIntake intake = take_in_class(request, setup);
    GradingRun run{setup.rubric, *store, arena.jobs()};
    run.on_game = [&](std::uint64_t played, std::uint64_t due, const Submission&) {
        watch.on_game(played, due);
    };
    watch.on_end(grade_class(intake, setup, run), remarks);
}

} // namespace dagor::host
