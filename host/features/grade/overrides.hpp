// What staff decide about single submissions. docs/grading.md has the file's format.
#pragma once

#include "grade.hpp"

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {

struct Override {
    unsigned line = 0;
    std::string name; ///< Of the submission or of a member, or an id.
    std::string reason;
    std::optional<double> points;
    double adjust = 0;
    std::string player;
    std::optional<Moment> deadline;
    std::optional<Moment> submitted;
};

class Overrides {
public:
    Overrides() = default;
    /// Throws a Refusal that names the line.
    explicit Overrides(const fs::path& file);

    /// Throws a Refusal unless each names just one submission, and no two name the same.
    void require_match(std::span<const Submission> submissions) const;

    /// An empty one if there is none.
    Override of(const Submission& submission) const;

private:
    fs::path file_;
    std::vector<Override> all_;
};

/// Throws a Refusal if the deadline cannot be compared with the time that the platform gives.
Adjustment adjustment_for(const Submission& submission, const Rubric& rubric, const Override& own);

} // namespace dagor::host
