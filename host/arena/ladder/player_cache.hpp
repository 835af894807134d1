// The versions that are in play, ready to be seated.
#pragma once

#include "course/arena.hpp"
#include "submissions/intake.hpp"

#include <chrono>
#include <map>
#include <mutex>
#include <shared_mutex>
#include <string>

namespace dagor::host {

/// Under its team's name, with the team's members and the time of the upload.
HandIn hand_in_of(const CourseFolder& folder, const Team& team, const Version& version);

/// Builds it, unless that is done already. It throws what is not the team's fault.
Submission take_in_version(Arena& arena, const Course& course, const Team& team,
                           const Version& version);

/// As games show it: "Linces v3", or a boss's own name.
std::string label_of(const Team& team, const Version& version);

/// Any thread may call it.
class PlayerCache {
public:
    explicit PlayerCache(Arena& arena) : arena_(&arena) {}

    /// Under its team's name, as the rubric's tests have it. It builds the version again if need
    /// be. Throws a Refusal if it cannot play any more.
    Entrant entrant(const Course& course, const Team& team, const Version& version);

    /// The same for any version, even of a team that has just left the roster, under its label.
    Entrant labelled(const Course& course, Id version);

    /// If a team's builds take more than its storage, it removes those that are not in play. Call
    /// it only while none of the team's uploads is being checked.
    void trim_builds(Id team);

private:
    using Clock = std::chrono::steady_clock;

    /// Each holds a copy of its plugin in memory, so one that is not in use is dropped.
    static constexpr std::chrono::minutes patience{5};

    struct Cached {
        Submission submission; ///< Also one that cannot play, so that it is not built each time.
        std::string stamp;
        Clock::time_point used;

        /// A job may hold a copy of the entrant for a long time, and its files must stay.
        bool is_idle() const {
            return Clock::now() - used > patience &&
                   (!submission.entrant || submission.entrant->file.use_count() == 1);
        }
    };

    Arena* arena_;
    std::shared_mutex builds_mutex_;
    std::mutex mutex_;
    std::map<Id, Cached> cached_;
};

} // namespace dagor::host
