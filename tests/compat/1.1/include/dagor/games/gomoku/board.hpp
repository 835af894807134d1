// A Gomoku board as bits. On any size of board, the cell in a row and a column is bit
// 20 * row + column. Column 19 is always empty, so no line runs from one row into the next.
#pragma once

#include <dagor/grid.hpp>

#include <array>
#include <bit>
#include <cstdint>

namespace dagor::gomoku {

inline constexpr int line_length = 5;
inline constexpr int max_side = 19;
inline constexpr int stride = max_side + 1;

/// From a point to the next one: right, down, and along the two diagonals.
inline constexpr std::array<int, 4> steps{1, stride, stride - 1, stride + 1};

/// A point is the number of a cell's bit.
constexpr int point_of(Cell cell) { return stride * cell.row + cell.column; }
constexpr Cell cell_at(int point) { return {point / stride, point % stride}; }

/// A set of points.
struct Points {
    /// Those that can hold a point. Two more words of zeros let a line be read past the board.
    static constexpr int used_words = 6;
    static constexpr int limit = 64 * used_words;

    std::array<std::uint64_t, used_words + 2> words{};

    static constexpr Points all_of(Grid grid) {
        Points all;
        for (int place = 0; place < grid.count(); ++place) {
            all.add(point_of(grid.nth(place)));
        }
        return all;
    }

    /// False for any number that is off the board.
    constexpr bool has(int point) const {
        const auto number = static_cast<unsigned>(point);
        return number < limit && (words[number / 64] >> number % 64 & 1U) != 0;
    }

    constexpr void add(int point) {
        const auto number = static_cast<unsigned>(point);
        words[number / 64] |= std::uint64_t{1} << number % 64;
    }

    /// One word of the set, as it would be with each point `offset` lower: less than 128.
    constexpr std::uint64_t shifted(int word, int offset) const {
        const int low = word + offset / 64;
        const int rest = offset % 64;
        return rest == 0 ? words[low] : words[low] >> rest | words[low + 1] << (64 - rest);
    }

    constexpr int count() const {
        int total = 0;
        for (int word = 0; word < used_words; ++word) {
            total += std::popcount(words[word]);
        }
        return total;
    }

    /// Calls `visit` with each point, lowest first.
    template <class Visit> constexpr void for_each(const Visit& visit) const {
        for (int word = 0; word < used_words; ++word) {
            for (std::uint64_t rest = words[word]; rest != 0; rest &= rest - 1) {
                visit(64 * word + std::countr_zero(rest));
            }
        }
    }

    constexpr Points without(const Points& others) const {
        Points rest;
        for (int word = 0; word < used_words; ++word) {
            rest.words[word] = words[word] & ~others.words[word];
        }
        return rest;
    }

    friend constexpr bool operator==(const Points&, const Points&) = default;
};

/// The length of the longest line that one more of these stones, on `point`, would be part of.
constexpr int longest_line(const Points& stones, int point) {
    int longest = 1;
    for (const int step : steps) {
        int length = 1;
        for (const int way : {step, -step}) {
            for (int next = point + way; stones.has(next); next += way) {
                ++length;
            }
        }
        longest = length > longest ? length : longest;
    }
    return longest;
}

} // namespace dagor::gomoku
