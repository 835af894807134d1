// How much of a territory one path can use. A territory falls into chambers at the cells that alone
// join its parts. A path that has passed such a cell cannot come back, so of all the chambers only
// the best chain counts.
#pragma once

#include <dagor/games/orugas.hpp>

#include <algorithm>
#include <array>
#include <cstdint>

namespace dagor::champion {

/// One depth-first walk, which finds the cutting cells as Hopcroft and Tarjan do.
class Chambers {
public:
    /// A cell is worth 1, and `per_edge` more for each of its neighbours in the territory.
    Chambers(const Orugas& game, Bitboard territory, double per_edge)
        : game_(&game), territory_(territory), per_edge_(per_edge) {}

    /// The worth of the best chain that starts next to a head.
    double best_from(unsigned head) {
        double best = 0;
        for (const unsigned cell : game_->neighbours(head)) {
            if (territory_.has(cell) && order_[cell] == 0) {
                const Branch branch = visit(cell);
                best = std::max(best, branch.chamber + branch.beyond);
            }
        }
        return best;
    }

private:
    /// The cells that the walk first reached through one cell.
    struct Branch {
        double chamber = 1; ///< The worth of those in that cell's own chamber.
        double beyond = 0;  ///< The best chain of further chambers.
        int earliest = 0;   ///< The first place in the walk that any of them touches.
    };

    Branch visit(unsigned cell) {
        const int place = order_[cell] = ++visited_;
        Branch branch{.earliest = place};
        for (const unsigned next : game_->neighbours(cell)) {
            if (!territory_.has(next)) {
                continue;
            }
            branch.chamber += per_edge_;
            if (order_[next] != 0) {
                branch.earliest = std::min<int>(branch.earliest, order_[next]);
                continue;
            }
            const Branch more = visit(next);
            const bool cut_off = more.earliest >= place;
            branch.chamber += cut_off ? 0 : more.chamber;
            branch.beyond = std::max(branch.beyond, more.beyond + (cut_off ? more.chamber : 0));
            branch.earliest = std::min(branch.earliest, more.earliest);
        }
        return branch;
    }

    const Orugas* game_;
    Bitboard territory_;
    double per_edge_;
    std::array<std::uint8_t, Grid::max_cells> order_{}; ///< From 1. 0 is not yet visited.
    std::uint8_t visited_ = 0;
};

} // namespace dagor::champion
