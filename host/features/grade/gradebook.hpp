// The files that a run of `grade` leaves.
#pragma once

#include "grade.hpp"

#include <nlohmann/json_fwd.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace dagor::host {

struct Gradebook {
    const Rubric& rubric;
    std::vector<Grade> grades;
    std::vector<Flag> flags = {};
    bool finished = true; ///< No submission is missing, and all were compared.
};

/// Writes grades.csv, similarity.csv and feedback/. If the run is not finished it writes
/// grades.partial.csv in place of the first two, so that part of a class never passes for all of
/// it.
void write_gradebook(const Gradebook& book, const fs::path& folder);

nlohmann::ordered_json gradebook_json(const Gradebook& book);

/// Gradescope's results.json for one submission.
void write_gradescope(const fs::path& file, const Rubric& rubric, const Grade& grade);

/// A results.json with no score but 0, for a run that did not get as far as a grade.
void write_gradescope_failure(const fs::path& file, const std::string& message);

} // namespace dagor::host
