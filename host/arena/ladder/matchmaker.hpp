// Keeps the runner's tables busy with the games that matter most.
//
// Nothing of its plans is stored. They follow from the store: which versions count, which bosses
// they have met, which challenges are open. So after a kill it goes on where it was.
#pragma once

#include "base/stopwatch.hpp"
#include "ladder/backoff.hpp"
#include "ladder/checker.hpp"
#include "ladder/fair_share.hpp"
#include "ladder/player_cache.hpp"
#include "ladder/scoring.hpp"
#include "ladder/season.hpp"
#include "runner/runner.hpp"

#include <array>
#include <cstdint>
#include <deque>
#include <exception>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <stop_token>
#include <utility>
#include <vector>

namespace dagor::host {

/// What the ladder is doing, for the pages.
struct Activity {
    enum class State : std::uint8_t { Playing, Resting, Paused, Grading };

    State state = State::Playing;
    std::set<Id> placing;         ///< Versions that have bosses to meet.
    std::map<Id, double> scoring; ///< How far the visible tests of each version are, from 0 to 1.
};

class Matchmaker {
public:
    /// All three outlive it.
    Matchmaker(Arena& arena, PlayerCache& players, const Checker& checker);

    /// Plays until no game is wanted, or until it is stopped. One thread calls it, again and again.
    void play(const std::stop_token& stop);

    // Any thread may call these two.
    std::shared_ptr<const LadderRatings> ratings() const { return ratings_.get(); }
    std::shared_ptr<const Activity> activity() const { return activity_.get(); }

private:
    /// One short job for a table.
    struct Task {
        enum class Kind : std::uint8_t {
            Placing,   ///< A pair of games between a new version and a boss.
            Challenge, ///< A pair of a challenge's games.
            Scoring,   ///< A part of a version's visible tests.
            Anchoring, ///< A pair of games between two bosses, to fix the rating of one.
            Rating,    ///< A pair of games that the fit has asked for.
        };
        using Key = std::array<Id, 3>;

        Kind kind = Kind::Rating;
        Id account = 0;           ///< Whose share of the tables it comes from. Most are a team's.
        ArenaEncounter encounter; ///< For every kind but Scoring.
        Id version = 0;           ///< For Scoring.
        double began = 0;

        Urgency urgency() const;
        /// Two tasks with the same key are never under way at once.
        Key key() const;
    };

    /// Throws nothing: a failure pauses the ladder, and staff are told.
    void tend();
    void fill_tables();
    /// Reads from the store what there is to do.
    void survey();
    void publish_activity();
    void refit();
    std::optional<Task> next_task();
    bool is_free(const Task& task) const;
    void start(Task task);
    Job pair_job(const Task& task);
    Job scoring_job(const Task& task);
    /// Says whether `work` ended well. If not, it sets the task aside for a while, and tells staff.
    bool attempt(const Task& task, const std::function<void()>& work);
    void finish(const Task& task);

    Arena* arena_;
    PlayerCache* players_;
    const Checker* checker_;
    std::shared_ptr<ArenaStore> store_;
    Stopwatch clock_;
    std::stop_token stop_;

    // As the last survey found them.
    std::shared_ptr<const Course> course_;
    std::vector<Contender> contenders_;
    std::vector<ArenaEncounter> challenges_;
    std::map<Id, Id> challengers_; ///< The team of each challenge.
    std::optional<Activity::State> pause_;
    double next_survey_ = 0;

    Season season_;
    std::deque<std::array<Id, 2>> pairings_;
    bool is_fit_stale_ = true;
    double next_fit_ = 0;
    std::map<Id, Scoring> scorings_; ///< By version.

    FairShare shares_;
    std::set<Task::Key> under_way_;
    std::map<Task::Key, Backoff> set_aside_;
    std::mutex failures_mutex_;
    std::vector<std::pair<Task, std::exception_ptr>> failures_; ///< From the tables' threads.

    Latest<LadderRatings> ratings_{{}};
    Latest<Activity> activity_{{}};
    Runner runner_; ///< It ends first, since its jobs use the rest.
};

} // namespace dagor::host
