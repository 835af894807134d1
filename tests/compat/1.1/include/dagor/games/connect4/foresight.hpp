// Connect Four, with what a solver can be told about it: abi/solving.h has the contract.
#pragma once

#include <dagor/games/connect4.hpp>
#include <dagor/solve/outlook.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace dagor::connect4 {

namespace detail {

/// The same cells, with left and right swapped. The spare bits go along.
inline Bits mirrored(const Board& board, Bits cells) {
    const Bits first_column = (Bits{1} << board.stride()) - 1;
    Bits image = 0;
    for (int column = 0; column < board.grid().columns; ++column, cells >>= board.stride()) {
        image = image << board.stride() | (cells & first_column);
    }
    return image;
}

/// The most that the mover can score if an even number of cells is empty, and the other side just
/// answers each disc by playing on top of it. That side then gets every second cell, counted from
/// the top. The columns with an odd number of empty cells come in pairs, so a disc in one of them
/// is answered in another; the mover is taken to get the first cell of them all.
inline solve::Score against_follow_up(const Board& board, Bits own, Bits others, Bits threats) {
    const Bits empty = board.cells() & ~(own | others);
    const Bits rows = board.grid().rows % 2 == 0 ? ~board.odd_rows() : board.odd_rows();
    const Bits answers = empty & rows & ~board.landings(own | others);
    // The game ends before a column grows past an answer that makes a line.
    const Bits just_above = (threats & answers) << 1 & board.cells();
    const Bits out_of_reach = ~(board.cells() + just_above) | just_above;
    if (board.has_line(own | (empty & ~answers & ~out_of_reach))) {
        return solve::win_in(1);
    }
    return board.has_line(others | answers) ? solve::loss_in(std::popcount(empty)) : 0;
}

} // namespace detail

/// The same rules, in the same bytes.
struct Foreseeing : Connect4 {
    using Connect4::Connect4;

    /// The mover's discs, and a bit on top of each column.
    static constexpr std::size_t key_words = 1;

    solve::Outlook foresee(const State& state, solve::Score goal, std::uint64_t* key) const {
        const Bits filled = taken(state);
        const Bits own = state.discs[state.to_move];
        const Bits others = filled ^ own;
        const Bits landings = board().landings(filled);
        const Bits own_threats = board().threats(own, filled);
        if ((own_threats & landings) != 0) {
            return {solve::Bounds::exactly(solve::win_in(1))};
        }
        const Bits threats = board().threats(others, filled);
        const Bits forced = threats & landings;
        const Bits safe = (forced != 0 ? forced : landings) & ~(threats >> 1);
        if (safe == 0 || (forced & (forced - 1)) != 0) {
            return {solve::Bounds::exactly(solve::loss_in(2))};
        }

        const int discs = std::popcount(filled);
        const int empty = grid().count() - discs;
        solve::Bounds bounds{empty < 4 ? 0 : solve::loss_in(4), empty < 3 ? 0 : solve::win_in(3)};
        if (empty % 2 == 0 && !bounds.settle(goal)) {
            bounds.upper =
                std::min(bounds.upper, detail::against_follow_up(board(), own, others, threats));
        }

        // A fuller board is hardly ever met again as its mirror image.
        constexpr int most_discs_to_mirror = 14;
        *key = own + filled + board().bottom();
        if (discs <= most_discs_to_mirror) {
            *key = std::min(*key, detail::mirrored(board(), *key));
        }

        // The best moves make threats that last, and then lie near the centre.
        const int lasting =
            2 * std::popcount(threats & ~(own_threats << 1)) - (forced != 0 ? 1 : 0);
        return {bounds, -8 * lasting - centrality(others)};
    }

private:
    int centrality(Bits discs) const {
        Bits band = board().column((grid().columns - 1) / 2) | board().column(grid().columns / 2);
        int sum = 0;
        for (int width = 0; width < 3; ++width) {
            sum += std::popcount(discs & band);
            band |= band << board().stride() | band >> board().stride();
        }
        return sum;
    }
};

} // namespace dagor::connect4
