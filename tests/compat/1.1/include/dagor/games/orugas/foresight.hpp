// Orugas, with what a solver can be told about it: abi/solving.h has the contract.
#pragma once

#include <dagor/bit_instructions.hpp>
#include <dagor/games/orugas/paths.hpp>
#include <dagor/games/orugas/small_set.hpp>
#include <dagor/solve/outlook.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace dagor::orugas {

/// Whether neither head can reach a cell that the other can. The territories are the mover's first.
template <class Set>
bool walled_apart(const TorusOf<Set>& torus, const TerritoriesOf<Set>& territories,
                  unsigned waiting) {
    return (torus.spread(territories.cells[1] | Set::of(waiting)) & territories.cells[0]).empty();
}

/// Whether a half turn of the board swaps the heads, and pairs off all of these cells. The side
/// that waits then answers each move with its image, and so always has one.
template <class Set>
bool mirrored(const TorusOf<Set>& torus, Set cells, std::array<std::uint8_t, 2> heads) {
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
template <class Set>
solve::Bounds race(const Orugas& game, const TorusOf<Set>& torus, std::array<unsigned, 2> heads,
                   const TerritoriesOf<Set>& rooms, solve::Score goal) {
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

namespace detail {

/// A position as it looks from the mover's head: the open cells, and where the other head is.
template <class Set> struct Surroundings {
    Set open;
    Cell other_head;
};

/// The same for all of the positions that differ by a slide or a reflection of the board. A board
/// with few open cells is only slid, since it is hardly ever met again as its mirror image.
template <class Set>
Surroundings<Set> surroundings(const TorusOf<Set>& torus, Set open, Cell head, Cell other_head) {
    const auto [rows, columns] = torus.grid();
    const auto wrapped = [](int offset, int size) { return offset + (offset < 0 ? size : 0); };
    const int down = wrapped(other_head.row - head.row, rows);
    const int right = wrapped(other_head.column - head.column, columns);
    open = torus.seen_from(head, open);
    if (2 * open.count() < rows * columns) {
        return {open, {down, right}};
    }
    open = 2 * down > rows ? torus.upside_down(open) : open;
    open = 2 * right > columns ? torus.left_to_right(open) : open;
    // A reflection that leaves the other head where it is gives a choice.
    const auto least = [](Set one, Set other) {
        return Bitboard(one).words < Bitboard(other).words ? one : other;
    };
    const auto upright = [&](Set cells) {
        return down == 0 || 2 * down == rows ? least(cells, torus.upside_down(cells)) : cells;
    };
    const bool on_axis = right == 0 || 2 * right == columns;
    return {on_axis ? least(upright(open), upright(torus.left_to_right(open))) : upright(open),
            {std::min(down, rows - down), std::min(right, columns - right)}};
}

} // namespace detail

/// The same rules, in the same bytes.
struct Foreseeing : Orugas {
    using Orugas::Orugas;

    /// The cells that either head can still reach, and the other head, as the mover sees them.
    static constexpr std::size_t key_words = 2;

    std::size_t used_key_words() const { return fits_a_word() ? 1 : key_words; }

    solve::Outlook foresee(const State& state, solve::Score goal, std::uint64_t* key) const {
        return grid().rows <= detail::SmallSet::max_rows ? look<detail::SmallSet>(state, goal, key)
                                                         : look<Bitboard>(state, goal, key);
    }

private:
    /// In a key, the other head's number lies in the top bits of the last word that is used.
    static constexpr int head_shift = 57;

    bool fits_a_word() const {
        return Cell{grid().rows - 1, grid().columns - 1}.number() < head_shift;
    }

    template <class Set>
    solve::Outlook look(const State& state, solve::Score goal, std::uint64_t* key) const {
        const TorusOf<Set> torus(grid());
        const unsigned own = state.heads[state.to_move];
        const unsigned others = state.heads[other(state.to_move)];
        const std::array near{Set(around(own)), Set(around(others))};
        const TerritoriesOf<Set> lands = torus.territories(near, ~Set(taken(state)));
        const Set live = lands.cells[0] | lands.cells[1];

        solve::Bounds bounds{solve::loss_in(2 * lands.depths[0]),
                             solve::win_in(2 * lands.depths[1] + 1)};
        if (bounds.settle(goal)) {
            return {bounds};
        }
        if (walled_apart(torus, lands, others)) {
            bounds = race(*this, torus, {own, others}, lands, goal);
        } else if (live.count() % 2 == 0 && (near[0] & live).count() == (near[1] & live).count() &&
                   mirrored(torus, live, state.heads)) {
            bounds.upper = solve::loss_in(live.count());
        }
        if (bounds.settle(goal)) {
            return {bounds};
        }

        const detail::Surroundings<Set> seen =
            detail::surroundings(torus, live, Cell::numbered(static_cast<int>(own)),
                                 Cell::numbered(static_cast<int>(others)));
        std::ranges::copy(Bitboard(seen.open).words, key);
        key[used_key_words() - 1] |= static_cast<std::uint64_t>(seen.other_head.number())
                                     << head_shift;
        // Cells that touch many others are worth more: a path is less likely to leave them out.
        const auto worth = [&](Set cells) { return cells.count() + 2 * torus.edges(cells); };
        return {bounds, worth(lands.cells[0]) - worth(lands.cells[1])};
    }
};

} // namespace dagor::orugas
