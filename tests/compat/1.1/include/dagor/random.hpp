// A seeded generator that gives the same numbers on every platform.
#pragma once

#include <dagor/random.h>

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

namespace dagor {

class Random {
public:
    constexpr Random() = default;
    constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() { return dagor_random(&state_); }

    /// From 0 to count - 1.
    std::size_t below(std::size_t count) {
        return dagor_random_below(&state_, static_cast<std::uint32_t>(count));
    }

    /// From low to high, both included.
    int between(int low, int high) {
        return static_cast<int>(low + static_cast<std::int64_t>(below(
                                          static_cast<std::size_t>(std::int64_t{high} - low + 1))));
    }

    /// From 0 up to, but not including, 1.
    double real() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    bool chance(double probability) { return real() < probability; }

    /// One element of a list that is not empty.
    template <class List> auto pick(const List& list) { return list[below(std::size(list))]; }

    template <class List> void shuffle(List&& list) {
        constexpr bool can_change = requires { std::swap(list[below(1)], list[below(1)]); };
        static_assert(can_change, "This list cannot be changed. Shuffle a copy of it: std::vector "
                                  "moves(turn.moves().begin(), turn.moves().end());");
        if constexpr (can_change) {
            for (std::size_t left = std::size(list); left > 1; --left) {
                std::swap(list[left - 1], list[below(left)]);
            }
        }
    }

    // For std::shuffle and the distributions of <random>, whose results differ between libraries.
    using result_type = std::uint64_t; // NOLINT(readability-identifier-naming)
    static constexpr result_type(min)() { return 0; }
    static constexpr result_type(max)() { return ~result_type{0}; }
    result_type operator()() { return next(); }

    /// All there is to the generator: `Random{state()}` goes on where this one stands.
    constexpr std::uint64_t state() const { return state_; }

    friend constexpr bool operator==(Random, Random) = default;

private:
    std::uint64_t state_ = 0;
};

} // namespace dagor
