#include "ladder/checker.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "check/trial.hpp"
#include "grade/feedback.hpp"
#include "runner/runner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// The faults that a player made before it first got through a trial.
struct TrialFaults {
    std::map<Reason, std::string> messages;
    bool got_through = false;
};

/// Only a player that faults every time is turned away: one that faults now and then may still be a
/// team's best. It gets a chance under the conditions of each test that students see.
TrialFaults try_out(const Course& course, const Entrant& player) {
    constexpr std::size_t fewest_trials = 8;
    constexpr double seconds = 1;
    std::vector<Conditions> all = course.visible.all_conditions();
    all.push_back(course.conditions);
    TrialFaults faults;
    for (std::size_t number = 0; number < std::max(fewest_trials, all.size()); ++number) {
        Trial trial{
            {all[number % all.size()], {player, course.bosses.front().entrant}}, number, 1, 1};
        trial.board.conditions.seed = 1; // Its messages could show the starts of the grading seed.
        TrialClock clock{.last_start = unlimited, .share = seconds};
        TrialResult result;
        Job job = job_for(trial, clock, result);
        job.on_result = [&](const GameResult& game) {
            if (game.culprit() == 0) {
                faults.messages.emplace(game.reason,
                                        printable("in a trial game, it " + game.details->fault));
            }
            return true;
        };
        if (!run_job(std::move(job), 1)) {
            throw Abandoned();
        }
        if (!result.fault) {
            faults.got_through = true;
            break;
        }
    }
    return faults;
}

/// What a compiler or the referee says is in English alone.
Json verdict_on(const Course& course, const Submission& submission) {
    Json verdict{{"file", printable_line(submission.choice.file)},
                 {"problems", Json::array()},
                 {"remarks", Json::array()}};
    if (!submission.entrant) {
        const std::string& problem = submission.problem;
        verdict["problems"].push_back({{"message", problem},
                                       {"advice",
                                        {{"en", advice_for_problem(problem, false)},
                                         {"es", advice_for_problem(problem, true)}}}});
        return verdict;
    }
    const TrialFaults faults = try_out(course, *submission.entrant);
    for (const auto& [reason, message] : faults.messages) {
        verdict[faults.got_through ? "remarks" : "problems"].push_back(
            {{"message", message}, {"fault", name_of(reason)}});
    }
    if (const std::string remarks = remarks_on(submission, false); !remarks.empty()) {
        verdict["remarks"].push_back(
            {{"message", printable(remarks)}, {"es", printable(remarks_on(submission, true))}});
    }
    return verdict;
}

std::string topic_of_check(Id version) { return fmt::format("check {}", version); }

} // namespace

void check_version(Arena& arena, const Course& course, const Version& version) {
    const std::shared_ptr<ArenaStore> store = arena.store();
    const std::optional<Team> team = store->team(version.team);
    if (!team) {
        return; // It has left the roster.
    }
    const Json verdict = verdict_on(course, take_in_version(arena, course, *team, version));
    if (os::interrupted()) { // The signal may have reached the compiler or the player first.
        throw Abandoned();
    }
    const Status status = verdict.at("problems").empty() ? Status::Ready : Status::Failed;
    store->change([&] {
        store->run("UPDATE versions SET status = ?, verdict = ?, checked_under = ?, recheck = 0 "
                   "WHERE id = ? AND (status < 2 OR recheck)",
                   static_cast<int>(status), format_json(verdict), course.check_stamp, version.id);
    });
}

std::optional<Version> Checker::claim(bool takes_rechecks) {
    const std::vector<Version> queue = arena_->store()->queue();
    const std::lock_guard lock(mutex_);
    std::erase_if(retries_, [&](const auto& retry) {
        const bool is_over = std::ranges::count(queue, retry.first, &Version::id) == 0;
        if (is_over) {
            arena_->notices().clear(topic_of_check(retry.first));
        }
        return is_over;
    });
    if (const std::shared_ptr<const Course> course = arena_->course(); course != course_) {
        course_ = course;
        for (auto& [version, backoff] : retries_) { // The edit may have fixed the cause.
            backoff = {};
        }
    }
    for (const Version& version : queue) {
        const auto retry = retries_.find(version.id);
        if ((takes_rechecks || version.status < Status::Ready) &&
            (retry == retries_.end() || retry->second.is_due()) &&
            busy_teams_.insert(version.team).second) {
            return version;
        }
    }
    return std::nullopt;
}

bool Checker::check_next(bool takes_rechecks) {
    const std::optional<Version> version =
        arena_->has_room() ? claim(takes_rechecks) : std::nullopt;
    if (!version) {
        return false;
    }
    const auto set_status = [&](Status status) {
        const std::shared_ptr<ArenaStore> store = arena_->store();
        store->change([&] {
            store->run("UPDATE versions SET status = ? WHERE id = ? AND status < 2",
                       static_cast<int>(status), version->id);
            store->run("UPDATE teams SET last_turn = (SELECT max(last_turn) + 1 FROM teams) "
                       "WHERE id = ?",
                       version->team);
        });
    };
    const bool is_done = arena_->notices().attempt(
        topic_of_check(version->id),
        fmt::format("Upload {} waits in the queue, and is tried again by itself", version->id),
        [&] {
            set_status(Status::Checking);
            players_->trim_builds(version->team);
            check_version(*arena_, *arena_->course(), *version);
        });
    {
        const std::lock_guard lock(mutex_);
        busy_teams_.erase(version->team);
        if (is_done) {
            retries_.erase(version->id);
            return true;
        }
        retries_[version->id].note_failure();
    }
    set_status(Status::Queued);
    return true;
}

unsigned Checker::busy() const {
    const std::lock_guard lock(mutex_);
    return static_cast<unsigned>(busy_teams_.size());
}

bool Checker::is_held_up(Id version) const {
    const std::lock_guard lock(mutex_);
    return retries_.contains(version);
}

} // namespace dagor::host
