#include "evaluation.hpp"

#include "runner/runner.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host::tune {
namespace {

/// Keeps the earliest of the faults that it is shown, in whichever order they come.
struct FirstFault {
    std::uint64_t index = std::numeric_limits<std::uint64_t>::max();
    std::optional<FaultReport> report;
};

/// One candidate's games.
struct CandidateGames {
    const Entrant* candidate = nullptr;
    /// By index. They are summed at the end, since a sum's last digits depend on its order.
    std::vector<Marks> marks;
    std::array<FirstFault, 2> faults; ///< By player of the match.
};

Job job_for(CandidateGames& games, std::size_t opponent, const EvaluationSet& set,
            const Tuning& tuning, const Listener& listener) {
    const std::uint64_t first = set.games * opponent / set.opponents.size();
    const std::uint64_t end = set.games * (opponent + 1) / set.opponents.size();
    const auto match =
        match_of(set.conditions, *games.candidate, set.side, set.opponents[opponent]);
    const auto note = [&, match, end](const GameResult& result) {
        games.marks[result.index] = marks_of(result, set.side, tuning.fitness);
        if (const auto culprit = result.culprit();
            culprit && result.index < games.faults[*culprit].index) {
            games.faults[*culprit] = {result.index, fault_report_of(result, *match)};
        }
        listener.on_games(result.culprit() == set.side ? end - result.index : 1);
        return true;
    };
    return {
        .spec = match,
        .games = {first, end - first},
        .is_last = [side = set.side](const GameResult& result) { return result.culprit() == side; },
        .on_result = note};
}

} // namespace

std::vector<Assessment> assess(std::span<const Entrant> candidates, const EvaluationSet& set,
                               const Tuning& tuning, const Listener& listener) {
    std::vector<CandidateGames> distinct;
    std::vector<std::size_t> place_of;
    std::map<std::string, std::size_t> by_settings;
    for (const Entrant& candidate : candidates) {
        const auto [entry, is_new] =
            by_settings.emplace(format_assignments(candidate.settings), distinct.size());
        if (is_new) {
            distinct.push_back({&candidate, std::vector<Marks>(set.games)});
        }
        place_of.push_back(entry->second);
    }

    Runner runner(tuning.jobs);
    for (std::size_t opponent = 0; opponent < set.opponents.size(); ++opponent) {
        for (CandidateGames& games : distinct) {
            runner.submit(job_for(games, opponent, set, tuning, listener));
        }
    }
    if (!runner.run()) {
        throw Abandoned();
    }
    listener.on_games((candidates.size() - distinct.size()) * set.games);

    std::vector<Assessment> assessments;
    for (const std::size_t place : place_of) {
        auto& [candidate, marks, faults] = distinct[place];
        Assessment& assessment = assessments.emplace_back();
        if (faults[set.side].index < set.games) {
            assessment.fault = std::exchange(faults[set.side].report, std::nullopt);
        } else {
            assessment.marks = mean_of(marks);
            assessment.opponent_fault = std::exchange(faults[other(set.side)].report, std::nullopt);
        }
    }
    return assessments;
}

} // namespace dagor::host::tune
