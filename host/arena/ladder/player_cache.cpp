#include "ladder/player_cache.hpp"

#include "course/blame.hpp"
#include "grade/class_grading.hpp"
#include "os/file_lock.hpp"
#include "submissions/importer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <shared_mutex>
#include <string>
#include <system_error>
#include <utility>

namespace dagor::host {
namespace {

std::uint64_t bytes_under(const fs::path& folder) {
    std::uint64_t bytes = 0;
    std::error_code error; // Another thread's scratch files come and go.
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code gone;
        const std::uintmax_t size = entry->is_symlink(gone) ? 0 : entry->file_size(gone);
        bytes += gone ? 0 : size;
    }
    return bytes;
}

} // namespace

HandIn hand_in_of(const CourseFolder& folder, const Team& team, const Version& version) {
    const fs::path files = folder.files_of(version.id);
    if (!is_there(files)) {
        throw MachineError(in_quotes(text_of(files), 400) + " is gone; restore it from a backup");
    }
    HandIn hand_in = team_folder(files);
    hand_in.name = hand_in.full_name = team.name;
    hand_in.keep_in = folder.builds_of(team.id);
    hand_in.origin.members = team.members;
    hand_in.origin.time = format_moment(moment_of(version.received));
    return hand_in;
}

Submission take_in_version(Arena& arena, const Course& course, const Team& team,
                           const Version& version) {
    const HandIn hand_in = hand_in_of(arena.folder(), team, version);
    const IntakeRequest request = by_rubric({.keep_in = hand_in.keep_in}, course.rubric);
    // It is let in if it starts under any test, as in `grade`. But if it starts under none, the
    // message is about these conditions, so they must not be a hidden test's.
    const Conditions& conditions =
        course.visible.tests.empty() ? course.conditions : course.visible.tests[0].conditions;
    const Admission admission{conditions.limits};
    Submission submission{.name = team.name};
    blaming_server(
        [&] { Importer(request, conditions.game, admission).take(hand_in, {}, submission); });
    return submission;
}

std::string label_of(const Team& team, const Version& version) {
    return team.role == Role::Boss ? team.name : fmt::format("{} v{}", team.name, version.number);
}

Entrant PlayerCache::entrant(const Course& course, const Team& team, const Version& version) {
    for (const Boss& boss : course.bosses) {
        if (boss.version.id == version.id) {
            return boss.entrant;
        }
    }
    if (team.role == Role::Boss) {
        throw Refusal(team.name + " is not one of the bosses any more");
    }
    std::unique_lock lock(mutex_);
    std::erase_if(cached_, [](auto& one) { return one.second.is_idle(); });
    if (const auto found = cached_.find(version.id); found == cached_.end() ||
                                                     found->second.stamp != course.stamp ||
                                                     found->second.submission.name != team.name) {
        lock.unlock();
        const std::shared_lock building(builds_mutex_);
        Cached fresh{take_in_version(*arena_, course, team, version), course.stamp, Clock::now()};
        lock.lock();
        cached_[version.id] = std::move(fresh);
    }
    Cached& cached = cached_.at(version.id);
    if (!cached.submission.entrant) {
        throw Refusal(label_of(team, version) +
                      " cannot play any more: " + cached.submission.problem);
    }
    cached.used = Clock::now();
    return *cached.submission.entrant;
}

Entrant PlayerCache::labelled(const Course& course, Id version) {
    const std::shared_ptr<ArenaStore> store = arena_->store();
    const Version own = store->version(version).value();
    const Team team = store->team_of(own);
    Entrant player = entrant(course, team, own);
    player.name = label_of(team, own);
    return player;
}

void PlayerCache::trim_builds(Id team) {
    const fs::path folder = arena_->folder().builds_of(team);
    if (bytes_under(folder) <= arena_->course()->settings.limits.storage_mib * mebibyte) {
        return;
    }
    // A player that lost its files would fault, so this never runs beside a build or beside
    // grading.
    const std::unique_lock no_building(builds_mutex_, std::try_to_lock);
    const os::FileLock no_grading(arena_->folder().graded());
    if (!no_building || !no_grading.is_mine()) {
        return;
    }
    const FileStore store(folder);
    const std::lock_guard lock(mutex_);
    for (const fs::path& build : list_folder(folder)) {
        const auto is_its_build = [&](const auto& one) {
            return store.folder_for(one.second.submission.hash) == build;
        };
        if (build.filename() != "choices" && std::ranges::none_of(cached_, is_its_build)) {
            fs::remove_all(build);
        }
    }
}

} // namespace dagor::host
