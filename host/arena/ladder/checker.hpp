// Builds and checks uploads, as `grade` would take them in.
#pragma once

#include "course/arena.hpp"
#include "ladder/backoff.hpp"
#include "ladder/player_cache.hpp"

#include <map>
#include <memory>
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

    /// Checks the upload whose turn it is. False if there is none. Without `takes_rechecks`, it
    /// leaves alone the versions that have a verdict already.
    bool check_next(bool takes_rechecks);

    /// How many are being checked.
    unsigned busy() const;

    /// Whether the machine, or something of staff's, keeps this upload from being checked.
    bool is_held_up(Id version) const;

private:
    std::optional<Version> claim(bool takes_rechecks);

    Arena* arena_;
    PlayerCache* players_;
    mutable std::mutex mutex_;
    std::set<Id> busy_teams_;
    /// By version. An upload on which the machine failed may be the cause, so the others go on.
    std::map<Id, Backoff> retries_;
    std::shared_ptr<const Course> course_; ///< As it was at the last claim.
};

} // namespace dagor::host
