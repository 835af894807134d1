// What `match` prints at its end, in words or as JSON.
#pragma once

#include "analysis/accuracy.hpp"
#include "console.hpp"
#include "match/spec.hpp"
#include "match/tally.hpp"
#include "ratings/sprt.hpp"

#include <optional>

namespace dagor::host {

struct MatchSummary {
    const MatchSpec& spec;
    const Tally& tally;
    double seconds = 0;
    bool finished = true; ///< It was not abandoned.
    std::optional<Sprt> sprt;
    std::optional<MatchAccuracy> accuracy;
};

/// What the test says so far. It stays open while every pair has been the same two games, which
/// are evidence only once.
Sprt::Verdict verdict_of(const Sprt& sprt, const Tally& tally);

void print_summary(const MatchSummary& summary, const Console& console);

/// For each kind of fault: how often, the first one's message unless `already_shown`, and the
/// command that plays that game again.
void print_faults(const MatchSummary& summary, bool already_shown, const Console& console);

nlohmann::ordered_json summary_json(const MatchSummary& summary);

} // namespace dagor::host
