// Some games of one match, for the runner to play.
#pragma once

#include "match/table.hpp"

#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

namespace dagor::host {

/// The indexes of some games, in rising order.
class GameIndexes {
public:
    /// `count` games in a row.
    GameIndexes(std::uint64_t first, std::uint64_t count) : first_(first), count_(count) {}
    explicit GameIndexes(std::vector<std::uint64_t> list)
        : count_(list.size()), list_(std::move(list)) {}

    std::uint64_t size() const { return count_; }
    std::uint64_t operator[](std::uint64_t place) const {
        return list_.empty() ? first_ + place : list_[place];
    }

private:
    std::uint64_t first_ = 0;
    std::uint64_t count_;
    std::vector<std::uint64_t> list_;
};

/// Takes a result. It gives false to cancel the job.
using ResultSink = std::function<bool(GameResult&)>;

/// No worker serves two jobs, so no player carries anything from one to the next.
struct Job {
    std::shared_ptr<const MatchSpec> spec;
    GameIndexes games{0, 1};
    Extras extras;
    int priority = 0;       ///< A job gets a table only while no higher one can use it.
    bool one_table = false; ///< Its games are played one after another, by the same players.

    // These three are called on a table's thread, and may be empty.

    /// Drives one game, in place of Table::play.
    std::function<GameResult(Table&, std::uint64_t index)> play;
    /// Whether the job ends with this result. No later game is then started, or handed over.
    std::function<bool(const GameResult&)> is_last;
    /// Gets a failure that would otherwise stop the runner, Ctrl-C among them. Only this job is
    /// then cancelled. It comes from each table that fails, once that table's workers have ended.
    std::function<void(const std::exception_ptr&)> on_error;

    // These two are called on the thread of Runner::run, and may be empty.

    /// Gets the results in the order of the games.
    ResultSink on_result;
    /// Comes after the last result, unless the job was cancelled.
    std::function<void()> on_end;
};

} // namespace dagor::host
