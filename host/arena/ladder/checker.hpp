// Builds and checks uploads, as `grade` would take them in.
#pragma once

#include "course/arena.hpp"
#include "ladder/player_cache.hpp"

#include <chrono>
#include <map>
#include <mutex>
#include <optional>
#include <set>

namespace dagor::host {

/// Makes a version that waits ready or failed. It throws what is not the team's fault, and the
/// version then still waits.
void check_version(Arena& arena, const Course& course, const Version& version);

/// Works through the queue. Several threads may call it, and each takes another team's upload.
class Checker {
public:
    Checker(Arena& arena, PlayerCache& players) : arena_(&arena), players_(&players) {}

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
    PlayerCache* players_;
    mutable std::mutex mutex_;
    std::set<Id> busy_teams_;
    std::map<Id, Retry> retries_; ///< By version.
};

} // namespace dagor::host
