#include "analysis/accuracy.hpp"

#include "base/format.hpp"
#include "base/json.hpp"
#include "runner/runner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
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

AccuracyScorer::AccuracyScorer(const Conditions& conditions, std::uint64_t first,
                               std::uint64_t games)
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

std::optional<Value> AccuracyScorer::start_value(const AnyState& start) {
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

void AccuracyScorer::add(const Record& record, Seat p1_seat, MatchAccuracy& accuracy) {
    try {
        accuracy.unjudged += judge(record, p1_seat, accuracy) ? 0 : 1;
    } catch (const Abandoned&) {
        ++accuracy.unjudged;
    }
}

bool AccuracyScorer::judge(const Record& record, Seat p1_seat, MatchAccuracy& accuracy) {
    const Replay replay = replay_record(game_, record);
    const std::optional<Value> start = start_value(*replay.start);
    const GameTrace trace(replay);
    const Values values = start ? judge_.values(trace, start) : Values(1);
    if (std::ranges::count(values, std::optional<Value>()) > 0) {
        return false;
    }
    const std::optional<Seat> winner = winner_of(record.outcome);
    for (const Seat seat : {0, 1}) {
        Accuracy& player = accuracy.players[seat ^ p1_seat];
        const auto value_at = [&](std::size_t ply) { return for_seat(*values[ply], seat); };
        if (value_at(0) == Value::Win) {
            ++player.won_starts;
            player.converted += winner == seat ? 1 : 0;
        }
        for (std::size_t ply = 0; ply < trace.size(); ++ply) {
            if (trace.mover(ply) == seat && !trace.was_forced(ply) &&
                value_at(ply) != Value::Loss) {
                ++player.choices;
                player.kept += value_at(ply + 1) == value_at(ply) ? 1 : 0;
            }
        }
        const bool faulted = is_fault(record.reason) && winner != seat;
        player.choices += faulted && value_at(trace.size()) != Value::Loss ? 1 : 0;
    }
    return true;
}

std::optional<Tally> perfect_baseline(MatchSpec spec, GameIndexes games, unsigned tables) {
    spec.players[0] = admit(Catalog().resolve(PluginKind::Player, "perfect"), {},
                            spec.conditions.game, {spec.conditions.limits});
    Tally tally;
    Job job{.spec = std::make_shared<MatchSpec>(std::move(spec)),
            .games = std::move(games),
            .on_result = [&](const GameResult& result) {
                tally.add(result);
                return true;
            }};
    return run_job(std::move(job), tables) ? std::optional(tally) : std::nullopt;
}

std::string accuracy_in_words(const Accuracy& player) {
    return (player.won_starts > 0
                ? "converted " + part_of(player.converted, player.won_starts, "won start")
                : "had no won start") +
           (player.choices > 0
                ? ", and kept the value in " + part_of(player.kept, player.choices, "choice")
                : ", and had no choice that mattered");
}

Json accuracy_json(const Accuracy& player) {
    return {{"won_starts", player.won_starts},
            {"converted", player.converted},
            {"choices", player.choices},
            {"kept", player.kept}};
}

Accuracy accuracy_from(const Json& json) {
    return {json.at("won_starts"), json.at("converted"), json.at("choices"), json.at("kept")};
}

} // namespace dagor::host
