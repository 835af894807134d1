// A transposition table: what alpha-beta has learnt about the positions that it may meet again.
#pragma once

#include <dagor/search/score.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <new>
#include <utility>
#include <vector>

namespace dagor::search {

/// It starts empty and grows with use, so that a small search never clears a large table.
class Table {
public:
    /// What the score says about the true value.
    enum class Bound : std::uint8_t { None, AtLeast, AtMost, Exactly };

    struct Entry {
        std::uint64_t key = 0;
        Score score = 0; ///< For the seat to move. A win counts its moves from this position.
        Move move{0};
        std::uint8_t depth = 0;
        Bound bound = Bound::None;
        bool proved = false; ///< No estimate went into the score, so it holds at any depth.
        std::uint8_t age = 0;

        /// Whether the score answers a search with this window.
        bool settles(Score score_here, Score alpha, Score beta) const {
            return bound == Bound::Exactly ||
                   (bound == Bound::AtLeast ? score_here >= beta : score_here <= alpha);
        }
    };

    /// With 0 MiB it keeps nothing.
    explicit Table(std::size_t most_mib)
        : most_buckets_(std::bit_floor(most_mib * 1024 * 1024 / sizeof(Bucket))) {}

    /// From now on, the entries that are there give way to new ones.
    void grow_older() { ++age_; }

    /// Makes room for the next, deeper search, as far as that can be done in `seconds`.
    void make_room(double seconds) {
        constexpr std::size_t fewest_buckets = 64;
        constexpr double seconds_per_bucket = 200e-9; // Mostly page faults, on a slow machine.
        std::size_t wanted = std::min(std::bit_ceil(fewest_buckets + 2 * used_), most_buckets_);
        while (wanted > fewest_buckets && wanted * seconds_per_bucket > seconds) {
            wanted /= 2;
        }
        if (wanted <= buckets_.size()) {
            return;
        }
        try {
            move_to(wanted);
        } catch (const std::bad_alloc&) {
            most_buckets_ = wanted / 2; // Under a limit on memory, a smaller table will do.
        }
    }

    const Entry* find(std::uint64_t key) const {
        if (!buckets_.empty()) {
            for (const Entry& entry : buckets_[key & (buckets_.size() - 1)].entries) {
                if (entry.key == key && entry.bound != Bound::None) {
                    return &entry;
                }
            }
        }
        return nullptr;
    }

    void store(Entry entry) {
        if (!buckets_.empty()) {
            entry.age = age_;
            place(entry);
        }
    }

    std::size_t bytes() const { return buckets_.size() * sizeof(Bucket); }

private:
    /// One cache line: the entry that cost the most to find, and the latest.
    struct alignas(64) Bucket {
        std::array<Entry, 2> entries;
    };

    void place(const Entry& entry) {
        auto& [deepest, latest] = buckets_[entry.key & (buckets_.size() - 1)].entries;
        used_ += deepest.key != entry.key && latest.bound == Bound::None ? 1 : 0;
        if (deepest.key == entry.key) {
            deepest = entry;
        } else if (entry.depth >= deepest.depth || deepest.age != age_) {
            latest = std::exchange(deepest, entry);
        } else {
            latest = entry;
        }
    }

    void move_to(std::size_t buckets) {
        const std::vector<Bucket> old = std::exchange(buckets_, std::vector<Bucket>(buckets));
        used_ = 0;
        for (const Bucket& bucket : old) {
            for (const Entry& entry : bucket.entries) {
                if (entry.bound != Bound::None) {
                    place(entry);
                }
            }
        }
    }

    std::size_t most_buckets_;
    std::vector<Bucket> buckets_;
    std::size_t used_ = 0;
    std::uint8_t age_ = 0;
};

} // namespace dagor::search
