// Boards and their cells. On a board of up to 10 by 10, cells have numbers too, and sets of them
// are bits.
#pragma once

#include <dagor/core.hpp>
#include <dagor/random.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <stdexcept>
#include <string>

namespace dagor {

/// Rows and columns count from 0, from the top left. Cells are ordered as one reads, and << writes
/// one as `(1, 2)`.
struct Cell {
    int row = 0;
    int column = 0;

    /// The cell's number is its row and column as two digits: row 1, column 2 is 12. On any board
    /// of up to 10 by 10, that is its place in a Bitboard.
    constexpr int number() const { return row * 10 + column; }
    static constexpr Cell numbered(int number) { return {number / 10, number % 10}; }

    friend constexpr bool operator==(Cell, Cell) = default;
    DAGOR_DETAIL_OPERATORS(Cell, left.row != right.row ? left.row < right.row
                                                       : left.column < right.column)
};

template <> struct detail::ValueTraits<Cell> {
    static std::string text(Cell cell) {
        return std::string("(") + std::to_string(cell.row) + ", " + std::to_string(cell.column) +
               ")";
    }
    static std::uint64_t hash(Cell cell) {
        return dagor_mix(static_cast<std::uint64_t>(cell.row) << 32 ^
                         static_cast<std::uint32_t>(cell.column));
    }
};

/// The cell that a move goes to, in a game that writes its moves as two digits. The positions of
/// other games have their own functions for this.
constexpr Cell cell_of(Move move) { return Cell::numbered(static_cast<int>(move.value)); }
constexpr Move move_to(Cell cell) { return Move{cell.number()}; }

/// A letter for the column, and then the row from 1 at the top: row 2, column 3 is `d3`.
/// It is a template so that a call still finds a player's own function of this name.
template <class = void> std::string cell_name(Cell cell) {
    return static_cast<char>('a' + cell.column) + std::to_string(cell.row + 1);
}

namespace detail {

/// A move on a grid as the games write it, with two digits at least.
inline std::string grid_move_text(Move move) {
    std::array<char, 24> text{}; // Every player has this function, and snprintf compiles soonest.
    std::snprintf(text.data(), text.size(), "%02u", static_cast<unsigned>(move.value));
    return text.data();
}

} // namespace detail

/// A set of cell numbers, from 0 to 127.
struct Bitboard {
    std::array<std::uint64_t, 2> words{};

    static constexpr Bitboard of(unsigned number) {
        const std::uint64_t bit = std::uint64_t{1} << (number % 64);
        const std::uint64_t high = 0 - std::uint64_t{number / 64}; // A mask, in place of a branch.
        return {{bit & ~high, bit & high}};
    }

    constexpr bool has(unsigned number) const {
        return ((words[number / 64] >> (number % 64)) & 1U) != 0;
    }
    constexpr void add(unsigned number) { words[number / 64] |= std::uint64_t{1} << (number % 64); }
    constexpr bool empty() const { return (words[0] | words[1]) == 0; }
    constexpr int count() const { return std::popcount(words[0]) + std::popcount(words[1]); }

    /// As `count() > 1`, and cheaper.
    constexpr bool has_many() const {
        const std::uint64_t folded = words[0] | words[1];
        return ((folded & (folded - 1)) | (words[0] & words[1])) != 0;
    }

    /// Calls `visit` with each number in the set, lowest first.
    template <class Visit> constexpr void for_each(Visit&& visit) const {
        for (std::uint64_t rest = words[0]; rest != 0; rest &= rest - 1) {
            visit(std::countr_zero(rest));
        }
        for (std::uint64_t rest = words[1]; rest != 0; rest &= rest - 1) {
            visit(64 + std::countr_zero(rest));
        }
    }

    friend constexpr Bitboard operator&(Bitboard left, Bitboard right) {
        return {{left.words[0] & right.words[0], left.words[1] & right.words[1]}};
    }
    friend constexpr Bitboard operator|(Bitboard left, Bitboard right) {
        return {{left.words[0] | right.words[0], left.words[1] | right.words[1]}};
    }
    friend constexpr Bitboard operator~(Bitboard set) { return {{~set.words[0], ~set.words[1]}}; }

    /// Shifts are by 1 to 127 places.
    friend constexpr Bitboard operator<<(Bitboard set, unsigned places) {
        if (places >= 64) {
            return {{0, set.words[0] << (places - 64)}};
        }
        return {{set.words[0] << places, set.words[1] << places | set.words[0] >> (64 - places)}};
    }
    friend constexpr Bitboard operator>>(Bitboard set, unsigned places) {
        if (places >= 64) {
            return {{set.words[1] >> (places - 64), 0}};
        }
        return {{set.words[0] >> places | set.words[1] << (64 - places), set.words[1] >> places}};
    }

    friend constexpr bool operator==(const Bitboard&, const Bitboard&) = default;
};

/// The size of a board.
struct Grid {
    static constexpr int max_side = 10;
    static constexpr int max_cells = max_side * max_side;

    std::int32_t rows = 0;
    std::int32_t columns = 0;

    constexpr int count() const { return rows * columns; }

    constexpr bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < rows && cell.column >= 0 && cell.column < columns;
    }

    /// Throws for a cell that is off the board, and says which.
    void require(Cell cell) const {
        if (!contains(cell)) {
            throw std::out_of_range("row " + std::to_string(cell.row) + ", column " +
                                    std::to_string(cell.column) + " is off the board");
        }
    }

    /// A cell's number. It throws for a cell that is off the board.
    int number_of(Cell cell) const {
        require(cell);
        return cell.number();
    }

    /// The cell at a place in reading order, from 0 to count() - 1.
    constexpr Cell nth(int place) const { return {place / columns, place % columns}; }

    constexpr Bitboard cells() const {
        Bitboard all;
        for (int place = 0; place < count(); ++place) {
            all.add(nth(place).number());
        }
        return all;
    }

    friend constexpr bool operator==(Grid, Grid) = default;
};

/// The seat whose set holds a cell.
inline std::optional<Seat> owner_among(const std::array<Bitboard, 2>& sets, Grid grid, Cell cell) {
    const int number = grid.number_of(cell);
    for (const Seat seat : {0, 1}) {
        if (sets[seat].has(number)) {
            return seat;
        }
    }
    return std::nullopt;
}

/// The numbers of `Count` different cells, every choice of them as likely as any other.
template <std::size_t Count>
std::array<std::uint8_t, Count> random_cells(Grid grid, Random& random) {
    std::array<std::uint8_t, Count> cells{};
    Bitboard chosen;
    for (std::uint8_t& cell : cells) {
        do {
            cell =
                static_cast<std::uint8_t>(grid.nth(random.between(0, grid.count() - 1)).number());
        } while (chosen.has(cell));
        chosen.add(cell);
    }
    return cells;
}

} // namespace dagor
