#include "host/analysis/merit.hpp"

#include "host/base/format.hpp"
#include "host/base/json.hpp"
#include "host/match/tally.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace dagor::host {
namespace {

/// Several times what the hardest start of Orugas at 5x8 takes.
constexpr std::uint64_t nodes_for_a_position = 20'000'000;

std::string part_of(std::uint64_t part, std::uint64_t whole, std::string_view noun) {
    return fmt::format("{} of {} ({:.1f}%)", part, count_of(whole, noun),
                       100 * static_cast<double>(part) / static_cast<double>(whole));
}

} // namespace

Assessor::Assessor(const Conditions& conditions, std::uint64_t first, std::uint64_t games)
    : game_(conditions.game), move_limit_(conditions.move_limit),
      judge_(game_, nodes_for_a_position) {
    constexpr std::uint64_t tried = 12;
    for (std::uint64_t index = first; index < first + std::min(games, tried); ++index) {
        if (!start_value(opening_of(conditions, index).start)) {
            throw Refusal(game_.title() + " is too large to solve, so it has no luck-free "
                                          "measures; `analyze` can still estimate its mistakes");
        }
    }
}

std::optional<Value> Assessor::start_value(const AnyState& start) {
    constexpr std::size_t most_kept = 100'000;
    std::string position = game_.rules().format_state(start);
    if (const auto known = starts_.find(position); known != starts_.end()) {
        return known->second;
    }
    if (starts_.size() == most_kept) {
        starts_.clear();
    }
    const std::optional<Value> value = judge_.value(Situation::opening(start, move_limit_));
    return starts_[std::move(position)] = value;
}

void Assessor::add(const GameResult& result, Merits& merits) {
    try {
        merits.unjudged += judge(result, merits) ? 0 : 1;
    } catch (const Abandoned&) {
        ++merits.unjudged;
    }
}

bool Assessor::judge(const GameResult& result, Merits& merits) {
    const Replay replay = replay_record(game_, result.details->record.value());
    const std::optional<Value> start = start_value(*replay.start);
    const Course course(replay);
    const Values values = start ? judge_.values(course, start) : Values(1);
    if (std::ranges::count(values, std::optional<Value>()) > 0) {
        return false;
    }
    const std::optional<Seat> winner = winner_of(result.outcome);
    for (const Seat seat : {0, 1}) {
        Merit& merit = merits.players[result.swap_seat(seat)];
        const auto value_at = [&](std::size_t ply) { return for_seat(*values[ply], seat); };
        if (value_at(0) == Value::Win) {
            ++merit.won_starts;
            merit.converted += winner == seat ? 1 : 0;
        }
        for (std::size_t ply = 0; ply < course.size(); ++ply) {
            if (course.mover(ply) == seat && !course.was_forced(ply) &&
                value_at(ply) != Value::Loss) {
                ++merit.choices;
                merit.kept += value_at(ply + 1) == value_at(ply) ? 1 : 0;
            }
        }
        const bool faulted = is_fault(result.reason) && winner != seat;
        merit.choices += faulted && value_at(course.size()) != Value::Loss ? 1 : 0;
    }
    return true;
}

std::optional<double> perfect_score(const Conditions& conditions, const Entrant& opponent,
                                    const MatchPlan& plan) {
    const Entrant perfect = admit(Catalog().resolve(PluginKind::Player, "perfect"), {},
                                  conditions.game, {conditions.limits});
    Tally tally;
    const bool finished =
        play_match(conditions, {&perfect, &opponent}, plan, [&](const GameResult& result) {
            tally.add(result);
            return true;
        });
    return finished ? tally.score() : std::nullopt;
}

std::string merit_in_words(const Merit& merit) {
    return (merit.won_starts > 0
                ? "converted " + part_of(merit.converted, merit.won_starts, "won start")
                : "had no won start") +
           (merit.choices > 0
                ? ", and kept the value in " + part_of(merit.kept, merit.choices, "choice")
                : ", and had no choice that mattered");
}

Json merit_json(const Merit& merit) {
    return {{"won_starts", merit.won_starts},
            {"converted", merit.converted},
            {"choices", merit.choices},
            {"kept", merit.kept}};
}

Merit merit_from(const Json& json) {
    return {json.at("won_starts"), json.at("converted"), json.at("choices"), json.at("kept")};
}

} // namespace dagor::host
