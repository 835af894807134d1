// Measures of play that do not depend on the luck of the starts. docs/students/analysis.md has the
// method.
#pragma once

#include "analysis/judge.hpp"
#include "match/tally.hpp"
#include "runner/job.hpp"

#include <nlohmann/json_fwd.hpp>

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace dagor::host {

/// What one player made of its chances.
struct Accuracy {
    std::uint64_t won_starts = 0;
    std::uint64_t converted = 0; ///< The won starts that it went on to win.
    /// Its turns with more than one move, in a position that was not lost. A fault counts as one.
    std::uint64_t choices = 0;
    std::uint64_t kept = 0; ///< The choices that kept the position's value.
};

struct MatchAccuracy {
    std::array<Accuracy, 2> players{}; ///< --p1, then --p2.
    std::uint64_t unjudged = 0;        ///< Games that could not be solved, which count in neither.
    std::optional<double> perfect_score;
};

/// Solves the games of one match.
class AccuracyScorer {
public:
    /// Tries the first few starts of these games. Throws a Refusal if they cannot be solved.
    AccuracyScorer(const Conditions& conditions, std::uint64_t first, std::uint64_t games);

    /// After Ctrl-C, a game counts as unjudged.
    void add(const Record& record, Seat p1_seat, MatchAccuracy& accuracy);

private:
    std::optional<Value> start_value(const AnyState& start);
    bool judge(const Record& record, Seat p1_seat, MatchAccuracy& accuracy);

    ConfiguredGame game_;
    unsigned move_limit_;
    Judge judge_;
    std::map<std::string, std::optional<Value>> starts_; ///< For seat 0, by position.
};

/// The same games, with the player `perfect` as --p1. Nothing after Ctrl-C.
std::optional<Tally> perfect_baseline(MatchSpec spec, GameIndexes games, unsigned tables);

/// Goes on from the player's name: "converted 48 of 50 won starts, and ...".
std::string accuracy_in_words(const Accuracy& player);

nlohmann::ordered_json accuracy_json(const Accuracy& player);
Accuracy accuracy_from(const nlohmann::ordered_json& json);

} // namespace dagor::host
