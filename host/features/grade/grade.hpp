// What comes of grading.
#pragma once

#include "analysis/accuracy.hpp"
#include "match/tally.hpp"
#include "rubric.hpp"
#include "submissions/intake.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace dagor::host {

/// One submission's games in one test. The rubric's marking has had no say in it yet.
struct TestResult {
    Tally tally; ///< The submission is --p1.
    /// The first game that was lost by the rules, and by each kind of fault, in the order of play.
    std::vector<Record> first_losses;
    /// If the games were solved. The submission is player 0.
    std::optional<MatchAccuracy> accuracy;

    /// Why the test has no grade: something of the staff's failed. Empty for one that has.
    std::string staff_problem;

    bool is_graded() const { return staff_problem.empty(); }
    /// From 0 to 1.
    double by(Measure measure) const;
    std::uint64_t fault_count() const { return tally.player(0).fault_count(); }
};

/// For each probe position, which of the legal moves a player chose, from 1, or no_answer.
using Answers = std::vector<std::uint64_t>;
inline constexpr std::uint64_t no_answer = 0;

/// What changes a grade after its games.
struct Adjustment {
    int days_late = 0;
    bool is_lateness_guessed = false; ///< The platform says that it is late, and not by how much.
    bool has_later_code = false;      ///< Some of its code came on a later day than its player.
    double penalty = 0;               ///< The share of its points that lateness costs.
    std::optional<double> points;     ///< Staff's, in place of all else.
    double added = 0;                 ///< By staff, after the penalty.
    std::string reason;
};

struct Grade {
    const Submission* submission = nullptr;
    /// In the rubric's order. There are none if the submission could not play.
    std::vector<TestResult> results;
    Answers answers;
    Adjustment adjustment;

    /// Why it has no grade yet. Empty if it has one; until then, its points mean nothing.
    std::string staff_problem() const;
    bool is_graded() const { return adjustment.points || staff_problem().empty(); }
    bool is_graded_in(std::size_t test) const {
        return test >= results.size() || results[test].is_graded();
    }

    double points_in(const Rubric& rubric, std::size_t test) const;
    /// In all its tests.
    double earned(const Rubric& rubric) const;
    /// The grade itself, which alone is rounded: to hundredths.
    double points(const Rubric& rubric) const;
    bool passes(const Rubric& rubric, std::size_t test) const;
    std::uint64_t fault_count() const;
};

/// Submissions that are alike, for a person to look at. It costs nobody a point.
struct Flag {
    std::string kind;               ///< "identical files", "similar source" or "same moves".
    std::vector<std::string> names; ///< At least two.
    std::string evidence;
};

} // namespace dagor::host
