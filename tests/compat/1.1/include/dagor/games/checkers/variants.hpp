// The four sets of rules, as data.
#pragma once

#include <dagor/games/checkers/board.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace dagor::checkers {

enum class Variant : std::uint8_t { English, Brazilian, Russian, International };

/// Black starts on the low numbers, at the top of the board.
enum class Colour : std::uint8_t { Black, White };

struct Ruleset {
    const char* name = "";
    int size = 8;                  ///< The rows of the board, and its columns.
    Colour starts = Colour::White; ///< The colour of seat 0.
    bool men_capture_backwards = true;
    bool kings_fly = true;
    bool must_capture_most = false;
    bool crowns_in_passing = false;  ///< A man that touches the far row captures on as a king.
    unsigned king_moves_to_draw = 0; ///< By each side, with no capture and no man moved.
    bool limits_endings = false;     ///< Against a lone king: see state.hpp.

    constexpr Colour colour_of(Seat seat) const {
        return static_cast<Colour>(static_cast<int>(starts) ^ seat);
    }
    constexpr Seat seat_of(Colour colour) const { return colour == starts ? 0 : 1; }

    /// The row that is `distance` rows from where a seat's men are crowned.
    constexpr int row_from_crown(Seat seat, int distance) const {
        return colour_of(seat) == Colour::White ? distance : size - 1 - distance;
    }

    constexpr int square_count() const { return size * size / 2; }
    constexpr int pieces_per_side() const { return (size / 2 - 1) * size / 2; }
};

/// In the order of Variant.
inline constexpr std::array<Ruleset, 4> rulesets{{
    // WCDF, Rules of Draughts.
    {.name = "english",
     .starts = Colour::Black,
     .men_capture_backwards = false,
     .kings_fly = false,
     .king_moves_to_draw = 40},
    // FMJD, rules of draughts-64.
    {.name = "brazilian", .must_capture_most = true, .king_moves_to_draw = 15},
    {.name = "russian", .crowns_in_passing = true, .king_moves_to_draw = 15},
    // FMJD, Annex 1.
    {.name = "international",
     .size = 10,
     .must_capture_most = true,
     .king_moves_to_draw = 25,
     .limits_endings = true},
}};

constexpr const Ruleset& rules_of(Variant variant) {
    return rulesets[static_cast<std::size_t>(variant)];
}

/// The sets of squares that a variant's rules speak of. Each pair is by seat.
struct Regions {
    Squares board = 0;
    std::array<Squares, 2> home{};    ///< Where the men start.
    std::array<Squares, 2> far_row{}; ///< Where they are crowned.
    /// A man that jumps a piece on one of these is crowned, wherever its move ends.
    std::array<Squares, 2> crowning_victims{};
    std::array<Squares, 3> rings{}; ///< The edge, the ring inside it, and the centre.

    constexpr explicit Regions(const Ruleset& rules) {
        const int last = rules.size - 1;
        const auto inside = [&](int margin) {
            return block({margin, margin}, {last - margin, last - margin});
        };
        board = inside(0);
        rings = {inside(0) & ~inside(1), inside(1) & ~inside(2), inside(2)};
        for (const Seat seat : {0, 1}) {
            const auto row = [&](int distance) {
                const int index = rules.row_from_crown(seat, distance);
                return block({index, 0}, {index, last});
            };
            far_row[seat] = row(0);
            crowning_victims[seat] = rules.crowns_in_passing ? row(1) : 0;
            for (int distance = rules.size / 2 + 1; distance <= last; ++distance) {
                home[seat] |= row(distance);
            }
        }
    }
};

inline constexpr std::array<Regions, 4> regions{Regions(rulesets[0]), Regions(rulesets[1]),
                                                Regions(rulesets[2]), Regions(rulesets[3])};

constexpr const Regions& regions_of(Variant variant) {
    return regions[static_cast<std::size_t>(variant)];
}

} // namespace dagor::checkers
