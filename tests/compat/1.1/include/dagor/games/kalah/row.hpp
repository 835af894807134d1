// One side's pits as 64 bits: a byte for each pit, lowest first, in the order of sowing. So one
// addition sows a seed into each of many pits.
#pragma once

#include <array>
#include <cstdint>

namespace dagor::kalah {

inline constexpr int max_pits = 8;

/// On the whole board. With so few, no byte carries into the next, and each count fits an array.
inline constexpr int max_total = 127;

using Row = std::uint64_t;

/// A row that has so many seeds in one pit.
constexpr Row row_with(int pit, int seeds) { return static_cast<Row>(seeds) << 8 * pit; }

/// For each count, a row with one seed in each of its first `count` pits.
inline constexpr std::array<Row, max_pits + 1> one_each = [] {
    std::array<Row, max_pits + 1> rows{};
    for (int count = 1; count <= max_pits; ++count) {
        rows[count] = rows[count - 1] + row_with(count - 1, 1);
    }
    return rows;
}();

constexpr int seeds_in(Row row, int pit) { return static_cast<int>(row >> 8 * pit & 0xFFU); }

/// The product's highest byte is the sum of all the row's bytes.
constexpr int total_of(Row row) { return seeds_in(row * one_each[max_pits], max_pits - 1); }

} // namespace dagor::kalah
