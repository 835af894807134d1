// Builds and checks uploads, as `grade` would take them in.
#pragma once

#include "course/arena.hpp"
#include "submissions/intake.hpp"

#include <chrono>
#include <map>
#include <mutex>
#include <optional>
#include <set>

namespace dagor::host {

/// Under its team's name, with the team's members and the time of the upload.
HandIn hand_in_of(const CourseFolder& folder, const Team& team, const Version& version);

/// Builds it, unless that is done already. It throws what is not the team's fault.
Submission take_in_version(Arena& arena, const Course& course, const Team& team,
                           const Version& version);

/// Makes a version that waits ready or failed. It throws what is not the team's fault, and the
/// version then still waits.
void check_version(Arena& arena, const Version& version);

/// Works through the queue. Several threads may call it, and each takes another team's upload.
class Checker {
public:
    explicit Checker(Arena& arena) : arena_(&arena) {}

    /// Checks the upload whose turn it is. False if there is none.
    bool check_next();

    /// How many are being checked.
    unsigned busy() const;

    /// Whether the machine, or something of staff's, keeps this upload from being checked.
    bool is_held_up(Id version) const;

private:
    using Clock = std::chrono::steady_clock;

    /// An upload that the machine failed on waits ever longer. It may be the cause, so others go
    /// on.
    struct Retry {
        std::chrono::seconds wait{1};
        Clock::time_point due;
    };

    std::optional<Version> claim();

    Arena* arena_;
    mutable std::mutex mutex_;
    std::set<Id> busy_teams_;
    std::map<Id, Retry> retries_; ///< By version.
};

} // namespace dagor::host
