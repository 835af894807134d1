// The last few moves of Othello, searched to the end with no table.
#pragma once

#include <dagor/games/othello/board.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>

namespace dagor::othello::detail {

/// The empty cells that lie in a quarter of the board with an odd number of them. Whoever plays
/// there first is likely to play there last.
constexpr Bits in_odd_quarters(Bits empty) {
    Bits parity = empty ^ empty >> 1;
    parity ^= parity >> 2;
    parity ^= parity >> 8;
    parity ^= parity >> 16;
    return empty & (parity & 0x0000001100000011) * 0x0F0F0F0F;
}

/// Each level of the search is a function of its own, for its number of empty cells.
class EndgameSearch {
public:
    static constexpr int most_empty = 8;

    /// The board, as the side to move sees it.
    struct Discs {
        Bits own;
        Bits others;
        Bits empty;

        Discs after(int square, Bits turned) const {
            return {others ^ turned, own | turned | bit(square), empty ^ bit(square)};
        }
    };

    explicit EndgameSearch(int side) : corners_(corners_of(side)) {}

    /// A bound on the mover's margin: a lower one if it is at least `goal`, or else an upper one.
    /// From 1 to `Most` cells are empty.
    template <int Most = most_empty> int search(Discs discs, int goal) {
        if constexpr (Most > 1) {
            if (std::popcount(discs.empty) < Most) {
                return search<Most - 1>(discs, goal);
            }
        }
        return bound<Most>(discs, goal);
    }

    std::uint32_t nodes() const { return nodes_; }

private:
    static constexpr int no_move = -100;

    /// With fewer empty cells than this, sorting the moves costs more than it saves.
    static constexpr int least_empty_to_sort = 6;

    template <int Empty> int bound(Discs discs, int goal) {
        ++nodes_;
        if constexpr (Empty == 0) {
            return std::popcount(discs.own) - std::popcount(discs.others);
        } else {
            for (int sign = 1; sign >= -1;
                 sign -= 2) { // The second time round, the mover has passed.
                int best = no_move;
                if constexpr (Empty < least_empty_to_sort) {
                    best = odd_quarters_first<Empty>(discs, goal);
                } else {
                    best = fewest_replies_first<Empty>(discs, goal);
                }
                if (best != no_move) {
                    return sign * best;
                }
                std::swap(discs.own, discs.others);
                goal = 1 - goal;
            }
            return final_margin(discs.own, discs.others, discs.empty);
        }
    }

    template <int Empty> int odd_quarters_first(Discs discs, int goal) {
        Bits rest = Empty > 3 ? placements(discs.own, discs.others, discs.empty) : discs.empty;
        const Bits odd = Empty > 2 ? in_odd_quarters(discs.empty) : 0;
        int best = no_move;
        while (rest != 0 && best < goal) {
            const int square = std::countr_zero((rest & odd) != 0 ? rest & odd : rest);
            rest ^= bit(square);
            if (const Bits turned = flips(discs.own, discs.others, square); turned != 0) {
                best = std::max(best, -bound<Empty - 1>(discs.after(square, turned), 1 - goal));
            }
        }
        return best;
    }

    template <int Empty> int fewest_replies_first(Discs discs, int goal) {
        std::array<Discs, Empty> nexts;
        std::array<int, Empty> order; // A move's cost, times Empty, and its place in `nexts`.
        const Bits odd = in_odd_quarters(discs.empty);
        int count = 0;
        for (Bits rest = placements(discs.own, discs.others, discs.empty); rest != 0;
             rest &= rest - 1, ++count) {
            const int square = std::countr_zero(rest);
            const Discs next = discs.after(square, flips(discs.own, discs.others, square));
            const Bits replies = placements(next.own, next.others, next.empty);
            const int cost =
                4 * (std::popcount(replies) + std::popcount(replies & corners_)) +
                3 * (std::popcount(bit(square) & ~odd) + std::popcount(bit(square) & ~corners_));
            nexts[count] = next;
            order[count] = cost * Empty + count;
        }
        int best = no_move;
        for (int* place = order.data(); place != order.data() + count && best < goal; ++place) {
            std::iter_swap(place, std::min_element(place, order.data() + count));
            best = std::max(best, -bound<Empty - 1>(nexts[*place % Empty], 1 - goal));
        }
        return best;
    }

    Bits corners_;
    std::uint32_t nodes_ = 0;
};

} // namespace dagor::othello::detail
