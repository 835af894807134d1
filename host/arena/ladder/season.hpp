// The ladder's games under one set of conditions, summed up, and the ratings that follow.
#pragma once

#include "course/course.hpp"
#include "ladder/encounters.hpp"
#include "ratings/joint_fit.hpp"
#include "ratings/start_record.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {

/// A version plays each boss this often, from the weakest, until it meets one that it does not
/// beat.
inline constexpr std::uint64_t boss_games = 10;

inline bool beats_boss(const Score& score) {
    return score.games() >= boss_games && score.share() >= 0.6;
}

struct RatedVersion {
    std::optional<Rating> rating;
    Score score;
    std::map<Id, Score> against_bosses; ///< By the boss's version.
};

struct LadderRatings {
    std::map<Id, RatedVersion> by_version;
    bool starts_decide = false; ///< Most pairs went to a seat, and not to a player.

    /// An empty one for a version that has not played.
    const RatedVersion& of(Id version) const;
};

/// The best first, and those with no rating last.
std::vector<Contender> ranked(std::vector<Contender> contenders, const LadderRatings& ratings);

/// For one thread.
class Season {
public:
    /// The weakest boss's rating. Each other boss is fixed for good once it has played this many
    /// games against the one below.
    static constexpr double lowest_anchor = 1000;
    static constexpr std::uint64_t anchoring_games = 40;

    Season(const ArenaStore& store, const Course& course);

    const std::string& name() const { return name_; }

    std::uint64_t pairs() const { return pairs_; }
    std::uint64_t pairs_won_by_seat() const { return pairs_won_by_seat_; }

    /// It has no id if the two have not met.
    ArenaEncounter encounter(Id one, Id another) const;
    Score score(Id version, Id opponent) const;

    /// Stores a pair of games that were played from this start.
    void add_pair(ArenaStore& store, const ArenaEncounter& encounter, std::uint64_t start,
                  std::span<const PlayedGame> games);

    /// The number of a start for an encounter's next pair: one that tells players apart.
    std::uint64_t next_start(const Course& course, const ArenaEncounter& encounter) const;

    /// The next boss that a version has to play. Nothing once it is placed.
    std::optional<Id> boss_for(const Course& course, Id version) const;

    /// Fixes the ratings of the bosses that have played enough. Says whether it fixed any.
    bool anchor_bosses(ArenaStore& store, const Course& course);

    /// Two neighbours among the bosses: one whose rating is not fixed yet, and one whose rating is.
    std::optional<std::array<Id, 2>> bosses_to_anchor(const Course& course) const;

    struct Fit {
        LadderRatings ratings;
        std::vector<std::array<Id, 2>> pairings; ///< The games that would teach the most.
    };

    Fit fit(const Course& course, std::span<const Contender> contenders) const;

private:
    struct Totals {
        Id encounter = 0;
        Score score;
    };

    std::string name_;
    std::map<std::array<Id, 2>, Totals> totals_;
    std::map<Id, double> anchors_; ///< By version.
    StartRecord starts_;
    std::uint64_t pairs_ = 0;
    std::uint64_t pairs_won_by_seat_ = 0;
};

} // namespace dagor::host
