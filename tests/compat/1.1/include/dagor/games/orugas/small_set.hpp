// A Bitboard for boards of up to six rows, whose cells all lie in its first word.
#pragma once

#include <dagor/grid.hpp>

#include <array>
#include <bit>
#include <cstdint>

namespace dagor::orugas::detail {

/// It has Bitboard's functions, at less than half of their cost.
struct SmallSet {
    static constexpr int max_rows = 6;

    std::uint64_t word = 0;

    constexpr SmallSet() = default;
    constexpr explicit SmallSet(std::uint64_t bits) : word(bits) {}
    constexpr explicit SmallSet(Bitboard cells) : word(cells.words[0]) {}
    constexpr explicit operator Bitboard() const { return {{word, 0}}; }

    static constexpr SmallSet of(unsigned number) { return SmallSet(std::uint64_t{1} << number); }

    constexpr bool has(unsigned number) const { return (word >> number & 1U) != 0; }
    constexpr void add(unsigned number) { word |= of(number).word; }
    constexpr bool empty() const { return word == 0; }
    constexpr int count() const { return std::popcount(word); }
    constexpr bool has_many() const { return (word & (word - 1)) != 0; }

    template <class Visit> constexpr void for_each(Visit&& visit) const {
        for (std::uint64_t rest = word; rest != 0; rest &= rest - 1) {
            visit(std::countr_zero(rest));
        }
    }

    constexpr SmallSet operator&(SmallSet more) const { return SmallSet(word & more.word); }
    constexpr SmallSet operator|(SmallSet more) const { return SmallSet(word | more.word); }
    constexpr SmallSet operator~() const { return SmallSet(~word); }
    constexpr SmallSet operator<<(unsigned places) const { return SmallSet(word << places); }
    constexpr SmallSet operator>>(unsigned places) const { return SmallSet(word >> places); }
};

} // namespace dagor::orugas::detail
