// The options of `grade`, and the files that they name.
#pragma once

#include "command.hpp"
#include "grade/matching.hpp"
#include "grade/overrides.hpp"

#include <cstddef>
#include <filesystem>
#include <optional>
#include <vector>

namespace dagor::host {

std::vector<Option> grade_options();

/// The file of --rubric, with the seed and the limits that the command line gives in its place.
Rubric read_rubric_option(const Arguments& arguments, const Catalog& catalog, const Limits& limits);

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

    fs::path kept() const { return (fs::absolute(out) / "kept").lexically_normal(); }

    /// So that a later run with the same --out reads the same file without being told.
    void remember_overrides() const;
};

GradingSetup read_grading_setup(const Arguments& arguments, const fs::path& out);

/// Whether each folder is one team's, and not a class's.
bool takes_teams(const Arguments& arguments);

} // namespace dagor::host
