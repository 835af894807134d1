// The files that a run of `grade` leaves.
#pragma once

#include "grade.hpp"
#include "matching.hpp"
#include "overrides.hpp"

#include <nlohmann/json_fwd.hpp>

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace dagor::host {

struct Gradebook {
    const Rubric& rubric;
    std::vector<Grade> grades;
    std::vector<Flag> flags = {};
    bool finished = true;                  ///< No submission is missing, and all were compared.
    std::optional<Matching> matching = {}; ///< If there is a roster.
    std::map<std::size_t, Override> student_changes = {}; ///< By their place in the roster.
};

/// Writes feedback/, grades.csv, similarity.csv, summary.txt, and a zip of the feedback for Canvas
/// or Moodle. If the run is not finished it writes only the first, and grades.partial.csv, so that
/// part of a class never passes for all of it.
void write_gradebook(const Gradebook& book, const fs::path& folder);

/// The platform's own file, with each matched student's grade in this column.
std::string filled_gradebook(const Gradebook& book, std::size_t column);

nlohmann::ordered_json gradebook_json(const Gradebook& book);

/// Gradescope's results.json for one submission.
void write_gradescope(const fs::path& file, const Rubric& rubric, const Grade& grade);

/// A results.json with no score but 0, for a run that did not get as far as a grade.
void write_gradescope_failure(const fs::path& file, const std::string& message);

} // namespace dagor::host
