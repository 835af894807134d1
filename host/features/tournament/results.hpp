// What a tournament's file holds, summed up. It depends on which games were played, and not on
// when, where or in what order.
#pragma once

#include "plugin/fault.hpp"
#include "plugin/settings.hpp"
#include "ratings/score.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {

/// A submission, as a tournament remembers it.
struct Entry {
    std::string name;
    std::string hash;        ///< Of what was handed in.
    std::string parameters;  ///< `key=value,key=value`.
    bool challenger = false; ///< In a gauntlet, it plays all who are not.
    std::string problem;     ///< Why it is excluded. Empty for one that plays.

    bool plays() const { return problem.empty(); }
};

/// Two players in one round. They are places in Results::players, and `first` is the lower.
struct Encounter {
    unsigned round = 0;
    unsigned first = 0;
    unsigned second = 0;

    static Encounter between(unsigned one, unsigned another, unsigned round = 0) {
        return {round, std::min(one, another), std::max(one, another)};
    }

    friend auto operator<=>(const Encounter&, const Encounter&) = default;
};

/// One kind of fault of one player's.
struct StoredFaults {
    std::uint64_t count = 0;
    std::pair<Encounter, unsigned> first; ///< With the game's number there.
};

struct Results {
    Assignments settings;
    std::vector<Entry> players; ///< Both are in the order of their names.
    std::vector<Entry> excluded;
    std::map<Encounter, Score> scores; ///< Each is the first player's.
    /// Those in which every pair was the same two games, and so only one pair is evidence. In
    /// an adaptive tournament, the two players' pairs in earlier rounds were the same too.
    std::set<Encounter> repeated;
    std::vector<std::map<Reason, StoredFaults>> faults; ///< By player.
    std::uint64_t pairs = 0; ///< Of games from one start, with the seats changed.
    /// Those in which the same seat won both games by the rules, whoever had it.
    std::uint64_t pairs_won_by_seat = 0;
    /// If it is set, a knockout takes the players in this order, the best first, and draws no lots.
    std::vector<unsigned> seeding;

    Score score(const Encounter& encounter) const {
        const auto found = scores.find(encounter);
        return found != scores.end() ? found->second : Score();
    }
};

} // namespace dagor::host
