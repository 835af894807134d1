// Ties the roster's students to the rows of the gradebook that gets their grades.
#pragma once

#include "course/course.hpp"
#include "grade/class_grading.hpp"

#include <span>
#include <string>
#include <vector>

namespace dagor::host {

/// Gives `setup` the platform's gradebook, or else one that is made of the roster. A member of
/// `teams` who could be taken for somebody else there is renamed, so as to match nobody. Gives a
/// sentence for each match that staff should look at.
std::vector<std::string> find_students(const Course& course, const CourseFolder& folder,
                                       std::span<Team> teams, GradingSetup& setup);

} // namespace dagor::host
