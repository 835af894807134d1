// Counts the shapes that a side's stones make, for 64 places on the board at once.
#pragma once

#include <dagor/games/gomoku/board.hpp>

#include <array>
#include <bit>
#include <cstdint>

namespace dagor::gomoku {

/// A window is five cells in a row that one side could still fill. Windows may overlap.
struct Shapes {
    std::array<int, line_length> windows{}; ///< By their number of stones, from 1 to 4.

    /// Six cells in a row with both ends empty, and two or three stones among the four between.
    /// One more stone makes such a three into a four that cannot be stopped.
    int open_twos = 0;
    int open_threes = 0;
    unsigned open_three_ways = 0; ///< A bit for each of the steps that has an open three.

    int winning_point = -1;     ///< An empty point that makes five, if there is one.
    bool wins_two_ways = false; ///< Whether there is another.
};

namespace detail {

/// Sums of up to three bits, in each of 64 places.
struct BitSum {
    std::uint64_t odd;
    std::uint64_t carry;
};

constexpr BitSum add_bits(std::uint64_t first, std::uint64_t second, std::uint64_t third = 0) {
    return {first ^ second ^ third, (first & second) | ((first ^ second) & third)};
}

/// `starts` has the first points of windows that hold four stones.
inline void note_fours(Shapes& shapes, const Points& own, int word, std::uint64_t starts,
                       int step) {
    for (; starts != 0; starts &= starts - 1) {
        int gap = 64 * word + std::countr_zero(starts);
        while (own.has(gap)) {
            gap += step;
        }
        ++shapes.windows[4];
        shapes.wins_two_ways |= shapes.winning_point >= 0 && shapes.winning_point != gap;
        shapes.winning_point = gap;
    }
}

/// Adds the shapes that begin in one word, and run along steps[Way]. `room` is every cell that the
/// other side does not hold.
template <int Way>
void add_shapes(Shapes& shapes, const Points& own, const Points& room, int word) {
    constexpr int step = steps[Way];
    const auto stone = [&](int index) { return own.shifted(word, index * step); };
    const auto free = [&](int index) { return room.shifted(word, index * step); };

    // The stones on cells 1 to 4 of each window, as the binary digits `ones`, `twos` and `fours`.
    const BitSum near = add_bits(stone(1), stone(2), stone(3));
    const BitSum low = add_bits(near.odd, stone(4));
    const BitSum high = add_bits(near.carry, low.carry);
    const std::uint64_t ones = low.odd;
    const std::uint64_t twos = high.odd;
    const std::uint64_t fours = high.carry;

    const std::uint64_t window = free(0) & free(1) & free(2) & free(3) & free(4);
    const std::uint64_t open = window & free(5) & ~(stone(0) | stone(5));
    shapes.open_twos += std::popcount(open & twos & ~ones);
    shapes.open_threes += std::popcount(open & twos & ones);
    shapes.open_three_ways |= (open & twos & ones) != 0 ? 1U << Way : 0U;

    // The same with cell 0. No window has five stones while the game goes on.
    const BitSum all_low = add_bits(ones, stone(0));
    const BitSum all_high = add_bits(twos, all_low.carry);
    shapes.windows[1] += std::popcount(window & all_low.odd & ~(all_high.odd | fours));
    shapes.windows[2] += std::popcount(window & all_high.odd & ~all_low.odd);
    shapes.windows[3] += std::popcount(window & all_high.odd & all_low.odd);
    note_fours(shapes, own, word, window & (fours | all_high.carry) & ~all_low.odd, step);
}

} // namespace detail

/// `cells` is the whole board.
inline Shapes shapes_of(const Points& own, const Points& others, const Points& cells) {
    const Points room = cells.without(others);
    Shapes shapes;
    for (int word = 0; word < Points::used_words; ++word) {
        if ((own.words[word] | own.words[word + 1] | own.words[word + 2]) != 0) {
            detail::add_shapes<0>(shapes, own, room, word);
            detail::add_shapes<1>(shapes, own, room, word);
            detail::add_shapes<2>(shapes, own, room, word);
            detail::add_shapes<3>(shapes, own, room, word);
        }
    }
    return shapes;
}

} // namespace dagor::gomoku
