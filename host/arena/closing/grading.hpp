// Grades the version of each team that counts, as `grade` does, into the folder graded/.
#pragma once

#include "course/arena.hpp"
#include "grade/gradebook.hpp"

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {

struct GradingWatch {
    /// Told how many games have been played, and of how many.
    std::function<void(std::uint64_t, std::uint64_t)> on_game;
    /// Gets the result, and sentences about what the arena knows and the book does not.
    std::function<void(const Gradebook&, const std::vector<std::string>&)> on_end;
};

/// It first checks the uploads that came in time and are still in the queue. The ladder waits
/// meanwhile, also in another process. Throws a Refusal if grading is under way already.
/// With `afresh` it checks the versions that count again, and plays their games again.
void grade_arena(Arena& arena, const GradingWatch& watch, bool afresh = false);

/// Whether there are grades, and something that they rest on has changed since. `teams` has
/// at least all those of the roster, and `counting` has their versions that count.
bool is_gradebook_outdated(const Course& course, const CourseFolder& folder,
                           const ArenaStore& store, std::span<const Team> teams,
                           const VersionOfEach& counting);

} // namespace dagor::host
