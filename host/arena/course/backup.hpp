#pragma once

#include "course/folder.hpp"

#include <filesystem>

namespace dagor::host {

/// Copies a course into a new or an empty folder, in which an arena can be started as it is. The
/// arena may be running. Nothing is there until all of it is.
void back_up(const CourseFolder& course, const fs::path& folder);

} // namespace dagor::host
