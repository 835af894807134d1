// A version's score on the rubric's visible tests. These are the very games that its grade will
// rest on, so a student is told their results, and is never shown one.
#pragma once

#include "course/arena.hpp"
#include "ratings/score.hpp"
#include "runner/job.hpp"

#include <nlohmann/json_fwd.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>

namespace dagor::host {

/// The members `wins`, `draws` and `losses`.
nlohmann::ordered_json score_json(const Score& score);

/// Cuts one version's tests into short jobs, so that a slow player holds up nobody. For one thread.
class Scoring {
public:
    Scoring(std::shared_ptr<const Course> course, Id version, Entrant player);

    /// The next few games, which `store` holds back until it is flushed. When none is missing, the
    /// job sums them up, and stores the score.
    Job next_job(Arena& arena, ArenaStore& store);

    /// Told how long that job took, once its games are stored.
    void note_job(const ArenaStore& store, double seconds);

    bool is_for(const Course& course) const { return course.stamp == course_->stamp; }
    /// From 0 to 1.
    double progress() const { return progress_; }
    /// Whether the job that sums up has been made.
    bool is_over() const { return is_over_; }

private:
    std::shared_ptr<const Course> course_;
    Id version_;
    Entrant player_;
    std::size_t test_ = 0;
    std::uint64_t games_at_once_ = 2;
    double progress_ = 0;
    bool is_over_ = false;
    /// The job that sums up then plays that game again, and tells staff.
    std::shared_ptr<bool> has_opponent_failed_ = std::make_shared<bool>();
};

} // namespace dagor::host
