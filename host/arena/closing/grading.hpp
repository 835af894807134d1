// Grades the version of each team that counts, as `grade` does, into the folder graded/.
#pragma once

#include "course/arena.hpp"
#include "grade/gradebook.hpp"

#include <cstdint>
#include <functional>
#include <optional>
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
void grade_arena(Arena& arena, const GradingWatch& watch);

/// A team's version for its grade. If none plays it is the last that came in time, so that a zero
/// says why.
std::optional<Version> version_to_grade(const Course& course, const ArenaStore& store,
                                        const Team& team);

} // namespace dagor::host
