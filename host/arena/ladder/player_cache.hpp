// The versions that are in play, ready to be seated.
#pragma once

#include "course/arena.hpp"
#include "submissions/intake.hpp"

#include <chrono>
#include <map>
#include <mutex>
#include <string>

namespace dagor::host {

/// As games show it: "Linces v3", or a boss's own name.
std::string label_of(const Team& team, const Version& version);

/// Any thread may call it.
class PlayerCache {
public:
    explicit PlayerCache(Arena& arena) : arena_(&arena) {}

    /// Under its team's name, as the rubric's tests have it. It builds the version again if need
    /// be. Throws a Refusal if it cannot play any more.
    Entrant entrant(const Course& course, const Team& team, const Version& version);

    /// The same for any version, under its label.
    Entrant labelled(const Course& course, Id version);

private:
    using Clock = std::chrono::steady_clock;

    /// Each holds a copy of its plugin in memory, so one that is not used is let go.
    static constexpr std::chrono::minutes patience{5};

    struct Cached {
        Submission submission; ///< Also one that cannot play, so that it is not built each time.
        std::string stamp;
        Clock::time_point used;
    };

    Arena* arena_;
    std::mutex mutex_;
    std::map<Id, Cached> cached_;
};

} // namespace dagor::host
