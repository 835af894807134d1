#include "evaluation.hpp"

#include "base/parallel_for.hpp"
#include "os/system.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host::tune {
namespace {

/// The earliest of the faults that it is shown, in whichever order the tables find them.
struct FirstFault {
    std::uint64_t index = std::numeric_limits<std::uint64_t>::max();
    std::optional<FaultReport> report;
};

struct Sheet {
    const Entrant* candidate = nullptr;
    /// By index. They are summed at the end, since a sum's last digits depend on its order.
    std::vector<Marks> games;
    FirstFault own;
    FirstFault opponents;
};

/// A run of one candidate's games against one opponent, on one table.
struct Bout {
    Sheet* sheet;
    const Entrant* opponent;
    std::uint64_t first;
    std::uint64_t end;
};

/// Long enough to make up for starting workers, and short enough for the tables to end together.
std::vector<Bout> bouts_of(std::span<Sheet> sheets, const EvaluationSet& set, unsigned jobs) {
    constexpr std::uint64_t bouts_for_each_job = 16;
    const std::uint64_t longest = set.games * sheets.size() / (bouts_for_each_job * jobs) + 1;
    const std::size_t opponents = set.opponents.size();
    std::vector<Bout> bouts;
    for (std::size_t opponent = 0; opponent < opponents; ++opponent) {
        const std::uint64_t end = set.games * (opponent + 1) / opponents;
        for (auto first = set.games * opponent / opponents; first < end; first += longest) {
            for (Sheet& sheet : sheets) {
                bouts.push_back(
                    {&sheet, &set.opponents[opponent], first, std::min(first + longest, end)});
            }
        }
    }
    return bouts;
}

class Arena {
public:
    Arena(const EvaluationSet& set, const Tuning& tuning, const Listener& listener)
        : course_(set), tuning_(tuning), listener_(listener) {}

    void fill_in(std::span<Sheet> sheets) {
        const std::vector<Bout> bouts = bouts_of(sheets, course_, tuning_.jobs);
        parallel_for(bouts.size(), tuning_.jobs, [&](std::size_t bout) { play(bouts[bout]); });
        // A cluster signals the workers too, and their deaths are then no faults.
        if (os::interrupted()) {
            throw Abandoned();
        }
    }

private:
    void play(const Bout& bout) {
        Sheet& sheet = *bout.sheet;
        const Matchup matchup(*sheet.candidate, course_.side, *bout.opponent);
        Table table(course_.conditions, matchup.pairing());
        for (std::uint64_t index = bout.first; index < bout.end; ++index) {
            if (!begin(sheet, index)) {
                continue;
            }
            const GameResult result = table.play(index);
            sheet.games[index] = marks_of(result, course_.side, tuning_.fitness);
            if (is_fault(result.reason)) {
                const std::lock_guard lock(mutex_);
                FirstFault& first = result.winner() == course_.side ? sheet.opponents : sheet.own;
                if (index < first.index) {
                    first = {index, fault_report_of(result, course_.conditions, matchup.pairing())};
                }
            }
        }
    }

    /// Counts a game, and says whether it has to be played.
    bool begin(const Sheet& sheet, std::uint64_t index) {
        const std::lock_guard lock(mutex_);
        listener_.on_games(1);
        return index < sheet.own.index;
    }

    const EvaluationSet& course_;
    const Tuning& tuning_;
    const Listener& listener_;
    std::mutex mutex_; ///< For the listener, and the sheets' faults.
};

} // namespace

std::vector<Assessment> assess(std::span<const Entrant> candidates, const EvaluationSet& set,
                               const Tuning& tuning, const Listener& listener) {
    std::vector<Sheet> sheets;
    std::vector<std::size_t> sheet_of;
    std::map<std::string, std::size_t> by_settings;
    for (const Entrant& candidate : candidates) {
        const auto [entry, is_new] =
            by_settings.emplace(format_assignments(candidate.settings), sheets.size());
        if (is_new) {
            sheets.push_back({&candidate, std::vector<Marks>(set.games)});
        }
        sheet_of.push_back(entry->second);
    }
    Arena(set, tuning, listener).fill_in(sheets);
    listener.on_games((candidates.size() - sheets.size()) * set.games);

    std::vector<Assessment> assessments;
    for (const std::size_t place : sheet_of) {
        Sheet& sheet = sheets[place];
        Assessment& assessment = assessments.emplace_back();
        if (sheet.own.index < set.games) {
            assessment.fault = std::exchange(sheet.own.report, std::nullopt);
        } else {
            assessment.marks = mean_of(sheet.games);
            assessment.opponent_fault = std::exchange(sheet.opponents.report, std::nullopt);
        }
    }
    return assessments;
}

} // namespace dagor::host::tune
