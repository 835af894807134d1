// Pairs the rounds of a Swiss tournament.
#pragma once

#include <cstddef>
#include <vector>

namespace dagor::host {

/// It remembers who has met, and who has had a bye.
class SwissPairer {
public:
    /// Players two by two. One that is left over at the end has the bye.
    using Order = std::vector<unsigned>;

    explicit SwissPairer(std::size_t players);

    /// `ranking` is all the players, best first. From the top, each meets the next that it has not
    /// met, as long as that lets the rest be paired too. The bye goes to the lowest who has had
    /// none. There is no rematch until the rounds exceed half the players.
    Order pair(const std::vector<unsigned>& ranking);

private:
    bool search(Order& order, std::size_t from);
    bool swap_out_a_rematch(Order& order) const;

    std::vector<std::vector<bool>> met_;
    std::vector<bool> had_bye_;
    int steps_left_ = 0;
};

} // namespace dagor::host
