// Plays whatever a tournament's store still lacks, round by round.
#pragma once

#include "runner/runner.hpp"
#include "schedule.hpp"
#include "tournament_store.hpp"

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {

/// One of several runs that share the games: each takes every `count`th pair of them.
struct Shard {
    static constexpr unsigned max_count = 10'000;

    unsigned index = 0;
    unsigned count = 1;
};

class Tournament {
public:
    /// `store` has enrolled the entrants. The games in `whole`, if there is one, count as played.
    /// All that it is given outlives it.
    Tournament(TournamentStore& store, const Plan& plan, std::span<const Conditions> sizes,
               std::span<const Entrant> entrants, Shard shard = {},
               const GameStore* whole = nullptr);

    /// The games that this run has yet to play, as far as can be known.
    std::uint64_t games_left() const { return games_left_; }

    /// Goes on to the end, or until it is interrupted. `on_progress` is often told how many games
    /// this run has stored. Gives that count.
    std::uint64_t play(unsigned tables, const std::function<void(std::uint64_t)>& on_progress);

private:
    /// The games that are wanted of one encounter.
    struct Wanted {
        MatchKey match;
        std::vector<bool> games; ///< By number.
        unsigned earlier_games = 0;
    };

    void plan_round();
    std::vector<bool> share_of(const Fixture& fixture, std::uint64_t& pairs) const;
    void submit_more(Runner& runner);
    Job job_for(const Wanted& wanted, unsigned size, std::vector<unsigned> numbers);

    TournamentStore* store_;
    Plan plan_;
    std::span<const Conditions> sizes_;
    std::map<std::string, const Entrant*> entrants_;
    Shard shard_;
    const GameStore* whole_;
    std::deque<Wanted> wanted_;
    std::uint64_t games_submitted_ = 0; ///< Those of the jobs that have not ended.
    std::uint64_t games_left_ = 0;
};

} // namespace dagor::host
