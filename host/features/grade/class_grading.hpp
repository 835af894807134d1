// Grades a whole class, from what was handed in to the files that staff read.
#pragma once

#include "gradebook.hpp"
#include "grader.hpp"

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace dagor::host {

/// All that staff supply. It is read before any long work, so that a mistake shows at once.
struct GradingSetup {
    fs::path out;
    Catalog catalog;
    Rubric rubric;
    fs::path overrides_file; ///< Empty if there is none.
    Overrides overrides;
    std::optional<Roster> roster;
    std::optional<std::size_t> column; ///< Of the roster, for the grades.
    Teams teams;
    std::vector<std::string> compare_with; ///< Folders of earlier submissions.
    /// An arena's deadline for each submission, by its name. It takes the place of the overrides'.
    std::map<std::string, Moment> extensions;

    fs::path kept() const { return (fs::absolute(out) / "kept").lexically_normal(); }
    Adjustment adjustment_of(const Submission& submission) const;
};

/// The submissions, and all else that is known before any game.
struct ClassIntake {
    std::vector<Submission> submissions;
    std::vector<PassedOver> unclaimed;
    std::optional<Matching> matching;
    std::map<std::string, std::string> standings; ///< Of each submission, by its name.
    std::vector<Submission> earlier;
};

/// `request`, with all that a rubric decides about how submissions are taken in.
IntakeRequest by_rubric(IntakeRequest request, const Rubric& rubric);

/// `request` says what was handed in, where builds are kept, and how far to go.
ClassIntake take_in_class(IntakeRequest request, GradingSetup& setup);

/// Plays the games, looks for copies, and writes every file. After Ctrl-C the book is not finished.
Gradebook grade_class(const ClassIntake& intake, const GradingSetup& setup, const GradingRun& run);

} // namespace dagor::host
