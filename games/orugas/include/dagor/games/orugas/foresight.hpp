// Orugas, with what a solver can be told about it: abi/solving.h has the contract.
#pragma once

#include <dagor/bit_instructions.hpp>
#include <dagor/games/orugas/paths.hpp>
#include <dagor/solve/outlook.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace dagor::orugas {

/// Whether neither head can reach a cell that the other can. The territories are the mover's first.
inline bool walled_apart(const Torus& torus, const Territories& territories, unsigned waiting) {
    return (torus.spread(territories.cells[1] | Bitboard::of(waiting)) & territories.cells[0])
        .empty();
}

/// Whether a half turn of the board swaps the heads, and pairs off all of these cells. The side
/// that waits then answers each move with its image, and so always has one.
inline bool mirrored(const Torus& torus, Bitboard cells, std::array<std::uint8_t, 2> heads) {
    bool paired = true;
    cells.for_each([&](int cell) {
        if (paired) {
            const Cell image = torus.turned(Cell::numbered(cell), Cell::numbered(heads[0]),
                                            Cell::numbered(heads[1]));
            paired = image.number() != cell && cells.has(image.number());
        }
    });
    return paired;
}

/// The score of a race in which the mover has so many moves, and the other side so many.
constexpr solve::Score race_score(int own, int others) {
    return own > others ? solve::win_in(2 * others + 1) : solve::loss_in(2 * own);
}

/// Bounds for the mover when the two are walled apart. Both arrays have the mover first.
inline solve::Bounds race(const Orugas& game, const Torus& torus, std::array<unsigned, 2> heads,
                          const Territories& rooms, solve::Score goal) {
    std::array<Length, 2> lengths{Length{rooms.depths[0], rooms.cells[0].count()},
                                  Length{rooms.depths[1], rooms.cells[1].count()}};
    const auto bounds = [&] {
        return solve::Bounds{race_score(lengths[0].least, lengths[1].most),
                             race_score(lengths[0].most, lengths[1].least)};
    };
    const std::size_t smaller = lengths[0].most <= lengths[1].most ? 0 : 1;
    int forks = 20; // What takes more is left to the solver, which has a table.
    PathFinder finder(game, torus, [&] { return forks-- > 0; });
    for (const std::size_t side : {smaller, 1 - smaller}) {
        if (!bounds().settle(goal)) {
            // It is enough to outlast the other side.
            const Length others = lengths[1 - side];
            const int lead = side == 0 ? 1 : 0;
            lengths[side] = finder.longest(heads[side], rooms.cells[side], lengths[side],
                                           {0, others.most + lead});
        }
    }
    return bounds();
}

/// The same rules, in the same bytes.
struct Foreseeing : Orugas {
    using Orugas::Orugas;

    /// The cells that either head can still reach, and the heads, the mover's first.
    static constexpr std::size_t key_words = 2;

    solve::Outlook foresee(const State& state, solve::Score goal, std::uint64_t* key) const {
        return with_bit_instructions([&] { return look(state, goal, key); });
    }

private:
    solve::Outlook look(const State& state, solve::Score goal, std::uint64_t* key) const {
        const Torus torus(grid());
        const unsigned own = state.heads[state.to_move];
        const unsigned others = state.heads[other(state.to_move)];
        const Territories lands = torus.territories({around(own), around(others)}, ~taken(state));
        const Bitboard live = lands.cells[0] | lands.cells[1];
        key[0] = live.words[0];
        key[1] = live.words[1] | std::uint64_t{own} << 48 | std::uint64_t{others} << 56;

        solve::Bounds bounds{solve::loss_in(2 * lands.depths[0]),
                             solve::win_in(2 * lands.depths[1] + 1)};
        if (bounds.settle(goal)) {
            return {bounds};
        }
        if (walled_apart(torus, lands, others)) {
            bounds = race(*this, torus, {own, others}, lands, goal);
        } else if (mirrored(torus, live, state.heads)) {
            bounds.upper = solve::loss_in(live.count());
        }
        // Cells that touch many others are worth more: a path is less likely to leave them out.
        const auto worth = [&](Bitboard cells) { return cells.count() + 2 * torus.edges(cells); };
        return {bounds, worth(lands.cells[0]) - worth(lands.cells[1])};
    }
};

} // namespace dagor::orugas
