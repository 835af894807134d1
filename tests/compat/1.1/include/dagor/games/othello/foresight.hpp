// Othello, with what a solver can be told about it: abi/solving.h has the contract.
#pragma once

#include <dagor/games/othello.hpp>
#include <dagor/games/othello/endgame.hpp>
#include <dagor/solve/outlook.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace dagor::othello {

/// Discs that can never turn over: along each of the four lines through it, such a disc has a full
/// line, the board's edge, or another such disc of its side next to it.
constexpr Bits stable(Bits discs, Bits empty, Bits cells) {
    const auto safe_along = [&](int step, Bits no_wrap_up, Bits no_wrap_down) {
        Bits up = empty;
        Bits down = empty;
        const Bits inside = (cells << step & no_wrap_up) & (cells >> step & no_wrap_down);
        for (int far = step; far <= 4 * step; far *= 2) {
            up |= up << far & no_wrap_up;
            down |= down >> far & no_wrap_down;
            no_wrap_up &= no_wrap_up << far;
            no_wrap_down &= no_wrap_down >> far;
        }
        return ~(up | down) | ~inside;
    };
    const Bits across = safe_along(1, ~left_column, ~right_column);
    const Bits falling = safe_along(9, ~left_column, ~right_column);
    const Bits rising = safe_along(7, ~right_column, ~left_column);
    const Bits upright = safe_along(8, ~Bits{0}, ~Bits{0});
    // A shift that wraps round comes to a cell on the edge, which is safe along that line anyway.
    for (Bits found = 0;;) {
        const Bits more = discs & (across | found << 1 | found >> 1) &
                          (rising | found << 7 | found >> 7) & (upright | found << 8 | found >> 8) &
                          (falling | found << 9 | found >> 9);
        if (more == found) {
            return found;
        }
        found = more;
    }
}

/// The same rules, in the same bytes. Scores are margins.
struct Foreseeing : Othello {
    using Othello::Othello;

    /// The mover's discs, and the other side's.
    static constexpr std::size_t key_words = 2;

    int final_margin(const State& state, Seat seat) const { return margin(state, seat); }

    solve::Outlook foresee(const State& state, solve::Score goal, std::uint64_t* key) const {
        const Bits own = key[0] = state.discs[state.to_move];
        const Bits others = key[1] = state.discs[other(state.to_move)];
        const Bits empty = empty_cells(state);
        const int all = grid().count();
        solve::Bounds bounds{-all, all};
        if (goal > all - 2 * std::popcount(others)) {
            bounds.upper -= 2 * std::popcount(stable(others, empty, cells()));
        } else if (goal <= 2 * std::popcount(own) - all) {
            bounds.lower += 2 * std::popcount(stable(own, empty, cells()));
        }
        return {bounds, promise(own, others, empty, state.placements)};
    }

    std::optional<solve::Endgame> search_endgame(const State& state, solve::Score goal) const {
        const Bits empty = empty_cells(state);
        if (std::popcount(empty) > detail::EndgameSearch::most_empty) {
            return std::nullopt;
        }
        detail::EndgameSearch search(grid().rows);
        const int bound = search.search(
            {state.discs[state.to_move], state.discs[other(state.to_move)], empty}, goal);
        const int all = grid().count();
        return solve::Endgame{
            bound >= goal ? solve::Bounds{bound, all} : solve::Bounds{-all, bound}, search.nodes()};
    }

private:
    /// A move that leaves few replies is quick to search, and most often good. Far from the end, a
    /// wrong order costs enough to look at both sides.
    int promise(Bits own, Bits others, Bits empty, Bits moves) const {
        constexpr int far_from_the_end = 14;
        const Bits corners = corners_of(grid().rows);
        const Bits risky = around(corners & empty);
        const auto freedom = [&](Bits placements) {
            return std::popcount(placements) + std::popcount(placements & corners);
        };
        const auto safety = [&](Bits discs) {
            return 4 * std::popcount(discs & corners) - 2 * std::popcount(discs & risky) -
                   std::popcount(around(discs) & empty);
        };
        int sum = 8 * freedom(moves) - safety(others);
        if (std::popcount(empty) >= far_from_the_end) {
            sum += safety(own) - 4 * freedom(othello::placements(others, own, empty)) +
                   std::popcount(stable(own, empty, cells())) -
                   std::popcount(stable(others, empty, cells()));
        }
        return sum;
    }
};

} // namespace dagor::othello
