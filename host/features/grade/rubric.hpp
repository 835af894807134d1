// What a submission has to do for its points. docs/staff/grading.md has the file's format.
#pragma once

#include "deadline.hpp"
#include "match/spec.hpp"
#include "submissions/candidates.hpp"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace dagor::host {

/// What a test's thresholds apply to. All but the first need its games solved.
enum class Measure : std::uint8_t { Score, Converted, Kept, OfPerfect };

/// How a test's games become points.
struct Marking {
    Measure measure = Measure::Score;
    double points = 0;
    double min_score = 0; ///< Earns all the points.
    /// Earns none, and the points rise evenly from there. Without it, it is all or nothing.
    std::optional<double> partial_from;
    std::optional<std::uint64_t> max_faults; ///< More earn nothing.

    bool forgives(std::uint64_t faults) const { return faults <= max_faults.value_or(faults); }
    bool is_passed(double score, std::uint64_t faults) const {
        constexpr double rounding_error = 1e-12; // 0.6 / 0.75 comes out a little under 0.8.
        return forgives(faults) && score >= min_score - rounding_error;
    }
    /// Not rounded: only a submission's total is.
    double points_for(double score, std::uint64_t faults) const;
};

struct RubricTest {
    std::string name;
    Conditions conditions;
    Entrant opponent;
    std::uint64_t games = 100;
    Marking marking;
    bool luck_free = false;             ///< Its games are solved.
    std::string visibility = "visible"; ///< In Gradescope's words.

    /// Its name for a student. One that is named after its opponent is translated.
    std::string title(bool in_spanish) const;
    MatchSpec match_for(const Entrant& player) const { return {conditions, {player, opponent}}; }
};

struct Rubric {
    static constexpr std::size_t max_size = std::size_t{64} * 1024;

    std::optional<std::uint64_t> seed; ///< The tests have none until set_seed().
    std::vector<RubricTest> tests;     ///< At least one.

    /// How many positions the players are compared on.
    std::size_t probes = 100;
    Files handed_out_texts; ///< Of the files that staff handed out, by their names.

    PlayerRules player_rules;
    bool in_spanish = false; ///< The language of the feedback.
    std::optional<Moment> deadline;
    double late_penalty = 0; ///< The share of its points that a submission loses for each day.

    void set_seed(std::uint64_t value);
    /// Sets each test's Conditions::readable_hash, as a run that stores games must.
    void hash_readable_files();
    double max_points() const;
    std::vector<Conditions> all_conditions() const;
};

double to_hundredths(double points);
/// Points that are not rounded yet, to up to four decimals.
std::string format_points(double points);

/// Loads the game and the opponents too, so that all that is wrong shows before any game is played.
/// A file that it names is looked for beside it first. Throws a Refusal that names the line.
Rubric read_rubric(const fs::path& path, const Catalog& catalog, const Limits& limits);

/// The conditions that the top of a rubric gives, before any test changes them. They have no seed.
Conditions read_shared_conditions(const fs::path& path, const Catalog& catalog,
                                  const Limits& limits);

} // namespace dagor::host
