#include "closing/grading.hpp"

#include "base/format.hpp"
#include "base/hash.hpp"
#include "base/parallel_for.hpp"
#include "closing/students.hpp"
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

/// The ladder holds the lock for a moment whenever it looks at it.
std::unique_ptr<os::FileLock> lock_grading(const fs::path& folder) {
    make_folder(folder);
    for (int tries = 0; tries < 150; ++tries) {
        if (auto lock = std::make_unique<os::FileLock>(folder); !lock->is_taken()) {
            return lock;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(30));
    }
    throw Refusal("this course is being graded already; wait for that to end");
}

/// Each team's version for its grade. If none counts it is the last that came in time, so that a
/// zero says why.
VersionOfEach versions_to_grade(const Course& course, const ArenaStore& store,
                                std::span<const Team> teams, VersionOfEach counting) {
    for (std::size_t place = 0; place < teams.size(); ++place) {
        if (counting[place]) {
            continue;
        }
        for (const Version& version : store.versions_of(teams[place].id)) {
            if (!version.is_withdrawn && !course.is_late(teams[place], version.received)) {
                counting[place] = version;
                break;
            }
        }
    }
    return counting;
}

/// Checks the uploads that came in time, and then gives the versions to grade. One verdict may put
/// another version in line to count, so it goes on until none waits.
VersionOfEach settle_versions(Arena& arena, const Course& course, ArenaStore& store,
                              std::span<const Team> teams) {
    while (true) {
        std::vector<Version> waiting;
        VersionOfEach versions;
        // A running server may have another rubric, so none of its verdicts may come in between.
        store.change([&] {
            store.requeue(course.outdated_versions(store));
            waiting = store.queue();
            versions =
                versions_to_grade(course, store, teams, course.counting_versions(store, teams));
        });
        std::erase_if(waiting, [&](const Version& version) {
            const auto team = std::ranges::find(teams, version.team, &Team::id);
            return team == teams.end() ||
                   (course.is_late(*team, version.received) && version.id != team->chosen);
        });
        if (waiting.empty()) {
            return versions;
        }
        parallel_for(waiting.size(), arena.jobs(), [&](std::size_t place) {
            try {
                check_version(arena, course, waiting[place]);
            } catch (const Abandoned&) {
                throw;
            } catch (const std::exception& error) {
                throw MachineError(
                    fmt::format("upload {} came in time and cannot be checked, so nobody "
                                "was graded. Fix the cause, or withdraw it: {}",
                                waiting[place].id, error.what()));
            }
        });
    }
}

fs::path overrides_in(const CourseFolder& folder) { return folder.graded() / "overrides.toml"; }

/// It changes with the two files that only grading reads: the overrides and the exported gradebook.
std::string stamp_of_files(const Course& course, const CourseFolder& folder) {
    std::string stamp;
    for (const fs::path& file :
         {overrides_in(folder), folder.root / path_of(course.settings.gradebook)}) {
        try {
            stamp += sha256(read_file(file, 64 * mebibyte));
        } catch (const Refusal&) {
            stamp += '-'; // There is none, or else grading will say what is wrong with it.
        }
    }
    return stamp;
}

/// It changes with anything else that would change the gradebook.
std::string grounds_of(const Course& course, std::span<const Team> teams,
                       const VersionOfEach& graded) {
    std::string all = course.stamp + course.settings.gradebook + course.settings.column;
    for (std::size_t place = 0; place < teams.size(); ++place) {
        if (const Team& team = teams[place]; team.role == Role::Team) {
            all += fmt::format("\n{} {} {}", team.name, graded[place].value_or(Version()).id,
                               format_moment(course.penalty_from(team).value_or(Moment())));
            for (const Student& member : team.members) {
                all += member.name + member.id;
            }
        }
    }
    return sha256(all);
}

void forget_test_games(ArenaStore& store) {
    store.change([&] {
        store.run("DELETE FROM matches WHERE id NOT IN (SELECT match FROM encounters WHERE match "
                  "NOT NULL)");
        store.run("DELETE FROM notes WHERE name LIKE 'accuracy %' OR name LIKE 'answers %'");
        store.run("UPDATE versions SET scored_under = '', checked_under = ''");
    });
}

/// What may surprise staff about the version that is graded.
void add_remarks(const Course& course, const ArenaStore& store, const Team& team,
                 const std::optional<Version>& graded, std::vector<std::string>& remarks) {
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
        : team.chosen == 0                    ? "would lose more for lateness, and was not chosen"
                                              : "is not the one that was chosen"));
}

} // namespace

bool is_gradebook_outdated(const Course& course, const CourseFolder& folder,
                           const ArenaStore& store, std::span<const Team> teams,
                           const VersionOfEach& counting) {
    const std::optional<std::string> graded = store.note("graded");
    return graded && *graded != stamp_of_files(course, folder) +
                                    grounds_of(course, teams,
                                               versions_to_grade(course, store, teams, counting));
}

void grade_arena(Arena& arena, const GradingWatch& watch, bool afresh) {
    const CourseFolder& folder = arena.folder();
    const auto lock = lock_grading(folder.graded());
    arena.reload();
    const std::shared_ptr<const Course> course = arena.course();
    const std::shared_ptr<ArenaStore> store = arena.store();
    std::vector<Team> teams = store->teams();
    std::erase_if(teams, [](const Team& team) { return team.role != Role::Team; });
    const auto open = std::ranges::count_if(
        teams, [&, now = this_instant()](const Team& team) { return !course->is_late(team, now); });

    const std::string files = stamp_of_files(*course, folder);
    GradingSetup setup{folder.graded(), arena.catalog(), course->rubric};
    if (const fs::path overrides = overrides_in(folder); is_there(overrides)) {
        setup.overrides = Overrides(overrides);
        setup.overrides.refuse_times(
            "in an arena, extend a deadline or choose a late version on staff's page");
    }
    std::vector<Team> matched = teams; // With their members as the gradebook is searched for them.
    std::vector<std::string> remarks;
    if (!teams.empty()) {
        remarks = find_students(*course, folder, matched, setup);
    }
    if (afresh) {
        forget_test_games(*store);
    }
    const VersionOfEach versions = settle_versions(arena, *course, *store, teams);
    IntakeRequest request{.keep_in = setup.kept(), .jobs = arena.jobs()};
    for (const Team& team : store->teams_ever_enrolled()) {
        if (!store->team(team.id) && !store->versions_of(team.id).empty()) {
            remarks.push_back(team.name +
                              " has uploads, but has left the roster, and is not graded.");
        }
    }
    for (std::size_t place = 0; place < teams.size(); ++place) {
        const Team& team = matched[place];
        const std::optional<Version>& version = versions[place];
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

    const ClassIntake intake = take_in_class(request, setup);
    GradingRun run{setup.rubric, *store, arena.jobs()};
    run.on_game = [&](std::uint64_t played, std::uint64_t due, const Submission&) {
        watch.on_game(played, due);
    };
    const Gradebook book = grade_class(intake, setup, run);
    if (book.finished) {
        store->change(
            [&] { store->set_note("graded", files + grounds_of(*course, teams, versions)); });
    }
    watch.on_end(book, remarks);
}

} // namespace dagor::host
