#include "evidence.hpp"

#include <cmath>
#include <cstddef>
#include <map>
#include <optional>
#include <vector>

namespace dagor::host {

Evidence evidence_of(const Plan& plan, const Results& results, unsigned rounds) {
    struct Match {
        Score score;
        bool repeated = false;
    };
    std::map<Encounter, Match> matches;
    for (const auto& [encounter, score] : results.scores) {
        if (encounter.round < rounds) {
            const unsigned round = plan.format == Format::Adaptive ? 0 : encounter.round;
            Match& match = matches[{round, encounter.first, encounter.second}];
            match.score += score;
            match.repeated = results.repeated.contains(encounter);
        }
    }
    Evidence evidence;
    for (const auto& [encounter, match] : matches) {
        const auto& [score, repeated] = match;
        const auto games = static_cast<double>(repeated ? plan.games_per_pair() : score.games());
        evidence.meetings.push_back({encounter.first, encounter.second, games,
                                     repeated ? games * score.share() : score.points()});
        evidence.repeated.push_back(repeated);
    }
    return evidence;
}

std::vector<std::optional<Rating>> ratings_of(const Evidence& evidence, std::size_t players) {
    std::vector<std::optional<Rating>> ratings = fit_ratings(players, evidence.meetings);
    for (std::optional<Rating>& rating : ratings) {
        if (rating) {
            rating->elo = std::round(rating->elo * 100) / 100 + 0.0; // Adding 0 turns -0 into 0.
            rating->error = std::round(rating->error * 100) / 100;
        }
    }
    return ratings;
}

} // namespace dagor::host
