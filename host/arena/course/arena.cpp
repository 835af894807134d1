#include "course/arena.hpp"

#include "base/file_store.hpp"
#include "base/hash.hpp"
#include "course/enrolment.hpp"
#include "course/file_state.hpp"
#include "course/links.hpp"
#include "grade/roster.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <exception>
#include <filesystem>
#include <initializer_list>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// It differs whenever the files do, also when one cannot be read.
std::string state_of(std::initializer_list<fs::path> files) {
    std::string state;
    for (const fs::path& file : files) {
        try {
            state += sha256(read_file(file, Roster::max_size));
        } catch (const std::exception& error) {
            state += error.what();
        }
    }
    return state;
}

/// It differs whenever a file that the rubric names does. Python's packages are too large to watch,
/// but grading reads them, so it also differs after a grading run that found anything changed.
std::string state_of_supplied(const Course& course, const ArenaStore& store) {
    std::string state = store.note("graded").value_or("");
    for (const fs::path& path : course.supplied_files) {
        state += sizes_and_times(path);
    }
    return state;
}

CourseFolder confined_course_folder(const fs::path& folder) {
    CourseFolder course = course_folder(folder);
    if (!os::available_protections().complete()) {
        throw Refusal("an arena runs strangers' code, and this machine cannot confine it fully. It "
                      "needs Linux 5.13 or later, with Landlock and seccomp, which some containers "
                      "hide");
    }
    return course;
}

} // namespace

CourseFolder course_folder(const fs::path& folder) {
    if (!is_there(CourseFolder{folder}.settings())) {
        throw Refusal(in_quotes(text_of(folder), 400) +
                      " has no arena.toml; `dagor-host new DIR --kind arena --game GAME` makes a "
                      "course's folder");
    }
    return {fs::canonical(folder)};
}

Arena::Arena(const fs::path& folder, Catalog catalog, unsigned jobs, Notices::Printer print)
    : folder_(confined_course_folder(folder)), catalog_(std::move(catalog)), jobs_(jobs),
      notices_(std::move(print)), course_files_{state_of({folder_.settings(), folder_.rubric()})},
      roster_file_{state_of({folder_.roster()})}, course_(load_course()) {
    course_files_.in_force += state_of_supplied(*course(), *store());
    load_roster();
    for (const fs::path& own : {folder_.submissions(), folder_.builds(), folder_.graded()}) {
        const FileStore made_and_tidied(own);
        fs::permissions(own, fs::perms::owner_all);
    }
    make_folder(folder_.inbox());
}

std::shared_ptr<ArenaStore> Arena::store() {
    std::unique_ptr<ArenaStore> store;
    if (const std::lock_guard lock(stores_mutex_); !idle_stores_.empty()) {
        store = std::move(idle_stores_.back());
        idle_stores_.pop_back();
    }
    store = store ? std::move(store) : std::make_unique<ArenaStore>(folder_.database());
    return {store.release(), [this](ArenaStore* used) {
                const std::lock_guard lock(stores_mutex_);
                idle_stores_.emplace_back(used);
            }};
}

Course Arena::load_course() { return read_course(folder_, catalog_, *store()); }

void Arena::load_roster() {
    const std::vector<ListedTeam> teams = read_class_list(folder_.roster());
    const std::shared_ptr<ArenaStore> own = store();
    own->change([&] {
        try {
            enrol_teams(*own, teams);
        } catch (const Refusal& refusal) {
            throw Refusal(in_quotes(text_of(folder_.roster()), 400) + ": " + refusal.what());
        }
    });
}

void Arena::follow_edits() {
    const std::lock_guard lock(edits_mutex_);
    const auto follow = [&](const char* topic, Watched& files, const std::string& state,
                            auto&& load) {
        if (std::exchange(files.last_seen, state) != state) {
            files.calls_to_skip = 0;
        } else if (state != files.in_force && files.calls_to_skip-- == 0) {
            const bool is_done = notices_.attempt(
                topic, "An edit is not in force, so the arena goes on as before", [&] {
                    load();
                    write_links();
                });
            // It tries again later, since the cause may lie in another file, or in the disk.
            files = {is_done ? state : "", state, is_done ? 0U : 25U};
        }
    };
    follow("course", course_files_,
           state_of({folder_.settings(), folder_.rubric()}) +
               state_of_supplied(*course(), *store()),
           [&] { course_.set(load_course()); });
    follow("roster", roster_file_, state_of({folder_.roster()}), [&] { load_roster(); });
}

void Arena::reload() {
    const std::lock_guard lock(edits_mutex_);
    course_.set(load_course());
    load_roster();
}

void Arena::set_deadline(const std::optional<Moment>& deadline) {
    const std::lock_guard lock(edits_mutex_);
    Course course = load_course();
    course.settings.deadline = deadline;
    const fs::perms permissions = fs::status(folder_.settings()).permissions();
    write_private_file(folder_.settings(),
                       with_deadline(read_text_file(folder_.settings(), mebibyte), deadline));
    fs::permissions(folder_.settings(), permissions);
    course_.set(std::move(course));
}

std::string Arena::write_links(Id replaced) {
    const std::shared_ptr<ArenaStore> own = store();
    const std::string url = course()->settings.url;
    const std::optional<std::string> address = url.empty() ? own->note("address") : url;
    if (!address) {
        throw Refusal("this arena has no links yet; start it once");
    }
    return host::write_links(*own, folder_.links(), *address, replaced);
}

bool Arena::has_room() {
    const std::uint64_t wanted = course()->settings.free_disk_mib;
    std::error_code unknown;
    if (fs::space(folder_.root, unknown).available / mebibyte >= wanted) {
        notices_.clear("disk");
        return true;
    }
    notices_.post("disk",
                  fmt::format("Games and checks are paused, since the disk has less than {} "
                              "MiB free. Uploads are still taken. Make room, and they go on.",
                              wanted));
    return false;
}

} // namespace dagor::host
