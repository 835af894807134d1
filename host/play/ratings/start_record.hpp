// Which starts tell players apart. Among strong players many are won by whoever has the better
// seat, and a pair of games from such a start always ends level.
#pragma once

#include <cstdint>
#include <map>

namespace dagor::host {

/// A start is a pair's number, in matches that all have the same seed.
class StartRecord {
public:
    /// `won_by_seat` is whether the same seat won both games of each of these pairs.
    void add(std::uint64_t start, bool won_by_seat, std::uint64_t pairs = 1) {
        Count& count = counts_[start];
        count.pairs += pairs;
        count.won_by_seat += won_by_seat ? pairs : 0;
    }

    /// True unless it has had six pairs or more, and the seat decided at least nine in ten. If
    /// every game were decided by a coin, about one good start in 60 would be rejected.
    bool tells_apart(std::uint64_t start) const {
        const auto found = counts_.find(start);
        return found == counts_.end() || found->second.pairs < 6 ||
               10 * found->second.won_by_seat < 9 * found->second.pairs;
    }

private:
    struct Count {
        std::uint64_t pairs = 0;
        std::uint64_t won_by_seat = 0;
    };

    std::map<std::uint64_t, Count> counts_;
};

} // namespace dagor::host
