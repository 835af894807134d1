// What a tournament's file holds, summed up. It depends on which games were played, and not on
// when, where or in what order.
#pragma once

#include "plugin/fault.hpp"
#include "plugin/settings.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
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

struct Score {
    std::uint64_t wins = 0;
    std::uint64_t draws = 0;
    std::uint64_t losses = 0;

    std::uint64_t games() const { return wins + draws + losses; }
    double points() const { return static_cast<double>(wins) + static_cast<double>(draws) / 2; }
    /// As the opponent sees it.
    Score reversed() const { return {losses, draws, wins}; }

    Score& operator+=(const Score& more) {
        return *this = {wins + more.wins, draws + more.draws, losses + more.losses};
    }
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
    std::map<Encounter, Score> scores;                  ///< Each is the first player's.
    std::vector<std::map<Reason, StoredFaults>> faults; ///< By player.

    Score score(const Encounter& encounter) const {
        const auto found = scores.find(encounter);
        return found != scores.end() ? found->second : Score();
    }
};

} // namespace dagor::host
