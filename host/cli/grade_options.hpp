// The options of `grade`, and the files that they name.
#pragma once

#include "command.hpp"
#include "grade/class_grading.hpp"

#include <filesystem>
#include <vector>

namespace dagor::host {

std::vector<Option> grade_options();

/// The file of --rubric, with the seed and the limits that the command line gives in its place.
Rubric read_rubric_option(const Arguments& arguments, const Catalog& catalog, const Limits& limits);

GradingSetup read_grading_setup(const Arguments& arguments, const fs::path& out);

/// So that a later run with the same --out reads the same file without being told.
void remember_overrides(const GradingSetup& setup);

/// Whether each folder is one team's, and not a class's.
bool takes_teams(const Arguments& arguments);

} // namespace dagor::host
