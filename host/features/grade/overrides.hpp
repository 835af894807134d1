// What staff decide about single submissions and students. docs/staff/gradebooks.md has the file's
// format.
#pragma once

#include "grade.hpp"
#include "matching.hpp"

#include <cstddef>
#include <filesystem>
#include <map>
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
    std::optional<std::vector<std::string>> students; ///< Whose it is.

    bool changes_points() const { return points || adjust != 0; }
};

/// All but `of` throw a Refusal that names the line.
class Overrides {
public:
    Overrides() = default;
    explicit Overrides(const fs::path& file);

    /// The students that staff have named for a submission, by its name.
    std::map<std::string, Students> chosen_students(std::span<const Submission> submissions,
                                                    const Roster& roster) const;

    /// Ties each entry to one submission or one student. With no roster, `matching` is null. An
    /// extension for somebody who has yet to hand in is only noted there.
    void resolve(std::span<const Submission> submissions, Matching* matching);

    /// Refuses an entry that has a deadline or a time of handing in, with this advice.
    void refuse_times(const std::string& advice) const;

    /// An empty one if there is none. Until `resolve`, it goes by the download's names alone.
    Override of(const Submission& submission) const;

    /// Changes to one student's cell of the gradebook, by their place in the roster.
    const std::map<std::size_t, Override>& of_students() const { return of_students_; }

private:
    const Submission* named_by(const Override& own, std::span<const Submission> submissions) const;
    const Submission* subject_of(const Override& own, std::span<const Submission> submissions,
                                 Matching* matching) const;
    std::size_t student_called(const std::string& name, const Override& own,
                               const Roster& roster) const;
    [[noreturn]] void refuse(const Override& own, const std::string& problem) const;

    fs::path file_;
    std::vector<Override> for_submissions_;
    std::vector<Override> for_students_;
    std::map<std::string, Override> of_submissions_;
    std::map<std::size_t, Override> of_students_;
};

/// Throws a Refusal if the deadline cannot be compared with the time that the platform gives.
Adjustment adjustment_for(const Submission& submission, const Rubric& rubric, const Override& own);

} // namespace dagor::host
