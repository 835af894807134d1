// Wins, draws and losses.
#pragma once

#include <cstdint>

namespace dagor::host {

struct Score {
    std::uint64_t wins = 0;
    std::uint64_t draws = 0;
    std::uint64_t losses = 0;

    std::uint64_t games() const { return wins + draws + losses; }
    double points() const { return static_cast<double>(wins) + static_cast<double>(draws) / 2; }
    /// Wins and half the draws, over the games. It needs at least one.
    double share() const { return points() / static_cast<double>(games()); }

    /// 2 is a win, 1 a draw and 0 a loss.
    void add(int half_points) { ++(half_points == 2 ? wins : half_points == 1 ? draws : losses); }

    /// As the opponent sees it.
    Score reversed() const { return {losses, draws, wins}; }

    Score& operator+=(const Score& more) {
        return *this = {wins + more.wins, draws + more.draws, losses + more.losses};
    }
};

} // namespace dagor::host
