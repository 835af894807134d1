// All that staff have set, as it stood at one moment. It never changes: an edit makes a new one.
#pragma once

#include "course/arena_settings.hpp"
#include "course/arena_store.hpp"
#include "grade/rubric.hpp"

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {

struct Boss {
    Entrant entrant;
    Version version;
};

/// A team, with its version that counts.
struct Contender {
    Team team;
    Version version;
};

struct Course {
    ArenaSettings settings;
    Rubric rubric;  ///< With the grading seed.
    Rubric visible; ///< The same with just the tests that students see, which may be none.
    /// Of the ladder, challenges and the final: the top of the rubric, with a seed of their own.
    Conditions conditions;
    std::vector<Boss> bosses; ///< From the weakest.

    /// The game's plugin, the opponents and the headers that staff supply.
    std::vector<fs::path> supplied_files;

    /// Changes with everything that decides whether a version can play.
    std::string check_stamp;
    /// Changes with that, and with anything else in the rubric. A score that was stored under
    /// another stamp is out of date.
    std::string stamp;
    /// Changes with `conditions`. Only the games of the current season are rated.
    std::string season;

    /// After this, an upload does not count. It is arena.toml's deadline; or the rubric's, unless
    /// the rubric takes late work at a penalty.
    std::optional<Moment> deadline() const;
    /// With its extension. Only a team of the roster has one.
    std::optional<Moment> deadline_for(const Team& team) const;
    /// After this, the rubric's penalty for late work begins. Nothing if it has none.
    std::optional<Moment> penalty_from(const Team& team) const;
    bool is_late(const Team& team, Instant instant) const;

    /// Whether the version lacks an up-to-date score on the visible tests.
    bool needs_score(const Version& version) const {
        return version.scored_under != stamp && !visible.tests.empty();
    }

    std::optional<Version> counting_version(const ArenaStore& store, const Team& team) const;
    /// The same for each of these teams.
    VersionOfEach counting_versions(const ArenaStore& store, std::span<const Team> teams) const;
    /// The versions that were checked under another rubric and have to be checked again: each one
    /// that counts, and each failed one that would count if it could play.
    std::vector<Id> outdated_versions(const ArenaStore& store) const;
    /// The teams and guests that are on the ladder.
    std::vector<Contender> contenders(const ArenaStore& store) const;
};

/// Throws a Refusal that names the file and the line.
Course read_course(const CourseFolder& folder, const Catalog& catalog, ArenaStore& store);

} // namespace dagor::host
