// Mana: what lands give, and what cards cost.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace dagor::mtg {

enum Colour : std::uint8_t { White, Blue, Black, Red, Green };

inline constexpr std::array<Colour, 5> colours{White, Blue, Black, Red, Green};

/// What a seat has left to spend this turn, or what a card costs. The turn's one land counts as a
/// resource too, so one test says whether any card can be paid for. No count passes 127, which lets
/// all of them be added or compared as one word.
struct Mana {
    std::array<std::uint8_t, 5> coloured{}; ///< By Colour.
    std::uint8_t total = 0;                 ///< With a cost's generic part.
    std::uint8_t land_plays = 0;
    std::uint8_t reserved = 0;

    /// What one land gives.
    static constexpr Mana of(Colour colour) {
        Mana mana{.total = 1};
        mana.coloured[colour] = 1;
        return mana;
    }

    /// The part of a cost that any colour pays.
    constexpr int generic() const {
        return total - coloured[White] - coloured[Blue] - coloured[Black] - coloured[Red] -
               coloured[Green];
    }

    constexpr bool covers(Mana cost) const {
        constexpr std::uint64_t borrow = 0x8080808080808080U;
        return (((word() | borrow) - cost.word()) & borrow) == borrow;
    }

    constexpr Mana operator+(Mana more) const { return std::bit_cast<Mana>(word() + more.word()); }

    /// It must cover the cost. The colours that pay for the generic part are left open: the total
    /// falls and they do not, so the result still covers exactly what could be paid for as well.
    constexpr Mana operator-(Mana cost) const { return std::bit_cast<Mana>(word() - cost.word()); }

    friend constexpr bool operator==(Mana, Mana) = default;

private:
    constexpr std::uint64_t word() const { return std::bit_cast<std::uint64_t>(*this); }
};

inline constexpr Mana land_play{.land_plays = 1};

} // namespace dagor::mtg
