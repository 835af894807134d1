#include "ladder/matchmaker.hpp"

#include "base/hash.hpp"
#include "os/file_lock.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

constexpr double survey_seconds = 0.25;

/// A task that failed, and has not been tried this long after it was due, is not wanted any more.
constexpr std::chrono::seconds forgotten_after{30};

/// The shares of the tables for the games that are no team's.
constexpr Id rating_account = 0;
constexpr Id anchoring_account = -1;

/// Drawings take much room, so a version keeps them only in its first games and its challenges.
constexpr std::uint64_t games_with_drawings = 100;

std::vector<Id> versions_in(const std::vector<Contender>& contenders) {
    std::vector<Id> versions;
    versions.reserve(contenders.size());
    for (const Contender& contender : contenders) {
        versions.push_back(contender.version.id);
    }
    return versions;
}

} // namespace

Urgency Matchmaker::Task::urgency() const {
    constexpr std::array by_kind{Urgency::Placing, Urgency::Challenge, Urgency::Scoring,
                                 Urgency::Scoring, Urgency::Rating};
    return by_kind.at(static_cast<std::size_t>(kind));
}

Matchmaker::Task::Key Matchmaker::Task::key() const {
    if (kind == Kind::Scoring) {
        return {version, 0, 0};
    }
    // Two versions have one encounter on the ladder, which has no id until it is stored.
    return {encounter.versions[0], encounter.versions[1],
            kind == Kind::Challenge ? encounter.id : 0};
}

Matchmaker::Matchmaker(Arena& arena, PlayerCache& players, const Checker& checker)
    : arena_(&arena), players_(&players), checker_(&checker), store_(arena.store()),
      course_(arena.course()), season_(*store_, *course_), runner_(arena.jobs()) {
    // A loss of power may then take the last games, which are simply played again.
    store_->database().execute("PRAGMA synchronous = NORMAL");
    survey();
}

void Matchmaker::play(const std::stop_token& stop) {
    stop_ = stop;
    tend();
    runner_.run([&] { tend(); });
}

void Matchmaker::tend() {
    arena_->notices().attempt("ladder", "The ladder is paused", [&] { fill_tables(); });
}

void Matchmaker::fill_tables() {
    std::unique_lock lock(failures_mutex_);
    const auto failures = std::exchange(failures_, {});
    lock.unlock();
    for (const auto& failure : failures) {
        attempt(failure.first, [&] { std::rethrow_exception(failure.second); });
        finish(failure.first);
    }
    if (clock_.seconds() >= next_survey_) {
        survey();
    }
    if (pairings_.empty()) {
        refit();
    }
    // Checks come first, but they never take the last table.
    const unsigned tables = arena_->jobs() - std::min(checker_->busy(), arena_->jobs() - 1);
    while (!pause_ && !stop_.stop_requested() && !os::interrupted() && under_way_.size() < tables) {
        const std::optional<Task> task = next_task();
        if (!task) {
            break;
        }
        attempt(*task, [&] { start(*task); });
    }
}

void Matchmaker::survey() {
    pause_ = Activity::State::Paused; // It stays so if this fails.
    next_survey_ = clock_.seconds() + survey_seconds;
    const std::vector<Id> before = versions_in(contenders_);
    const std::shared_ptr<const Course> course = arena_->course();
    if (course->season != season_.name()) {
        season_ = Season(*store_, *course);
    }
    contenders_ = course->contenders(*store_);
    const bool is_edited = std::exchange(course_, course) != course;
    if (is_edited || versions_in(contenders_) != before) {
        pairings_.clear();
        is_fit_stale_ = true;
    }
    if (season_.anchor_bosses(*store_, *course_)) {
        is_fit_stale_ = true;
    }
    challenges_ = open_challenges(*store_);
    challengers_.clear();
    for (const ArenaEncounter& challenge : challenges_) {
        challengers_[challenge.id] = store_->version(challenge.versions[0]).value().team;
    }
    refit();
    // An edit of the course may have fixed the cause of a failure.
    std::erase_if(set_aside_, [&](const auto& aside) {
        return is_edited || aside.second.is_due(forgotten_after);
    });
    if (set_aside_.empty()) {
        arena_->notices().clear("games");
    }

    using enum Activity::State;
    // Whoever grades holds this lock, and has the machine alone.
    pause_ = os::FileLock(arena_->folder().graded()).is_taken() ? std::optional(Grading)
             : !arena_->has_room()                              ? std::optional(Paused)
                                                                : std::nullopt;
    publish_activity();
}

/// It also drops the scorings that are not wanted any more.
void Matchmaker::publish_activity() {
    using enum Activity::State;
    Activity activity;
    std::map<Id, Scoring> scorings;
    for (const auto& [team, version] : contenders_) {
        if (season_.boss_for(*course_, version.id)) {
            activity.placing.insert(version.id);
        }
        if (course_->needs_score(version)) {
            auto own = scorings_.extract(version.id);
            activity.scoring[version.id] = own ? own.mapped().progress() : 0;
            if (own && own.mapped().is_for(*course_)) {
                scorings.insert(std::move(own));
            }
        }
    }
    scorings_ = std::move(scorings);
    activity.state = pause_.value_or(
        under_way_.empty() && pairings_.empty() && !is_fit_stale_ && !next_task() ? Resting
                                                                                  : Playing);
    activity_.set(std::move(activity));
}

/// It fits only if there are new games, and takes at most a tenth of this thread's time.
void Matchmaker::refit() {
    if (!is_fit_stale_ || clock_.seconds() < next_fit_) {
        return;
    }
    const Stopwatch stopwatch;
    Season::Fit fit = season_.fit(*course_, contenders_);
    ratings_.set(std::move(fit.ratings));
    pairings_.assign(fit.pairings.begin(), fit.pairings.end());
    is_fit_stale_ = false;
    next_fit_ = clock_.seconds() + 9 * stopwatch.seconds();
}

bool Matchmaker::is_free(const Task& task) const {
    const auto aside = set_aside_.find(task.key());
    return !under_way_.contains(task.key()) &&
           (aside == set_aside_.end() || aside->second.is_due());
}

std::optional<Matchmaker::Task> Matchmaker::next_task() {
    const double now = clock_.seconds();
    std::optional<Task> best;
    double lowest = unlimited;
    const auto offer = [&](const Task& task) {
        const double cost = shares_.cost(task.account, task.urgency(), now);
        if (cost < lowest && is_free(task)) {
            best = task;
            lowest = cost;
        }
    };
    for (const auto& [team, version] : contenders_) {
        if (const std::optional<Id> boss = season_.boss_for(*course_, version.id)) {
            offer({Task::Kind::Placing, team.id, season_.encounter(version.id, *boss)});
        }
        if (course_->needs_score(version)) {
            offer({.kind = Task::Kind::Scoring, .account = team.id, .version = version.id});
        }
    }
    for (const ArenaEncounter& challenge : challenges_) {
        if (challenge.score.games() < challenge.due) {
            offer({Task::Kind::Challenge, challengers_.at(challenge.id), challenge});
        }
    }
    if (const std::optional<std::array<Id, 2>> bosses = season_.bosses_to_anchor(*course_)) {
        const ArenaEncounter encounter = season_.encounter(bosses->front(), bosses->back());
        if (encounter.score.games() < Season::anchoring_games) {
            offer({Task::Kind::Anchoring, anchoring_account, encounter});
        }
    }
    while (!pairings_.empty()) {
        const Task task{Task::Kind::Rating, rating_account,
                        season_.encounter(pairings_[0][0], pairings_[0][1])};
        if (is_free(task)) {
            offer(task);
            break;
        }
        pairings_.pop_front();
    }
    return best;
}

void Matchmaker::start(Task task) {
    if (task.kind == Task::Kind::Rating) {
        pairings_.pop_front();
    }
    task.began = clock_.seconds();
    Job job = task.kind == Task::Kind::Scoring ? scoring_job(task) : pair_job(task);
    job.one_table = true;
    job.on_end = [this, task, store = job.on_end] {
        if (attempt(task, store)) {
            set_aside_.erase(task.key());
        }
        finish(task);
        tend(); // So that the table does not wait for the runner's next pause.
    };
    job.on_error = [this, task](const std::exception_ptr& error) {
        const std::lock_guard lock(failures_mutex_);
        failures_.emplace_back(task, error);
    };
    runner_.submit(std::move(job));
    under_way_.insert(task.key());
    shares_.begin(task.account);
}

Job Matchmaker::pair_job(const Task& task) {
    const ArenaEncounter& encounter = task.encounter;
    const std::uint64_t start = season_.next_start(*course_, encounter);
    MatchSpec spec{course_->conditions};
    spec.conditions.player_seed = fresh_seed();
    Extras extras{.records = true, .logs = true};
    const bool is_challenge = task.kind == Task::Kind::Challenge;
    for (const int player : {0, 1}) {
        const Id version = encounter.versions[player];
        spec.players[player] = players_->labelled(*course_, version);
        extras.drawings[player] =
            is_challenge || ratings()->of(version).score.games() < games_with_drawings;
    }
    const auto results = std::make_shared<std::vector<GameResult>>();
    const auto shared = std::make_shared<const MatchSpec>(std::move(spec));
    const auto store = [this, encounter, start, results, shared] {
        std::vector<PlayedGame> games;
        for (GameResult& result : *results) {
            if (const std::optional<int> culprit = result.culprit();
                culprit && shared->players[*culprit].level) {
                throw StaffError(fmt::format("the boss {} {}", shared->players[*culprit].name,
                                             result.details->fault));
            }
            games.push_back({StoredGame::of(result), std::move(result.details->logs)});
            games.back().game.record = format_record(result.details->record.value());
        }
        season_.add_pair(*store_, encounter, start, games);
        is_fit_stale_ = is_fit_stale_ || encounter.kind == ArenaEncounter::Kind::Ladder;
        if (const auto open = std::ranges::find(challenges_, encounter.id, &ArenaEncounter::id);
            open != challenges_.end()) {
            for (const PlayedGame& played : games) {
                open->score.add(played.game.half_points);
            }
        }
    };
    return {.spec = shared,
            .games = {2 * start, 2},
            .extras = extras,
            .on_result =
                [results](GameResult& result) {
                    results->push_back(std::move(result));
                    return true;
                },
            .on_end = store};
}

Job Matchmaker::scoring_job(const Task& task) {
    const Id id = task.version;
    if (!scorings_.contains(id)) {
        const auto& [team, version] = *std::ranges::find(
            contenders_, id, [](const Contender& one) { return one.version.id; });
        scorings_.emplace(id, Scoring(course_, id, players_->entrant(*course_, team, version)));
    }
    Job job = scorings_.at(id).next_job(*arena_, *store_);
    job.on_end = [this, id, began = task.began] {
        store_->flush();
        const auto scoring = scorings_.find(id);
        if (scoring == scorings_.end()) {
            return;
        }
        if (scoring->second.is_over()) {
            scorings_.erase(scoring);
            next_survey_ = 0; // So that the next task is chosen knowing that it has its score.
        } else {
            scoring->second.note_job(*store_, clock_.seconds() - began);
        }
    };
    return job;
}

bool Matchmaker::attempt(const Task& task, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::exception& error) {
        if (!os::interrupted()) {
            arena_->notices().post(
                "games",
                std::string("Some games wait, and are tried again by themselves: ") + error.what());
        }
        set_aside_[task.key()].note_failure();
        if (task.kind == Task::Kind::Scoring) {
            scorings_.erase(task.version);
        }
        return false;
    }
}

void Matchmaker::finish(const Task& task) {
    under_way_.erase(task.key());
    shares_.end(task.account, task.began, clock_.seconds());
}

} // namespace dagor::host
