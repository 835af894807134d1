// The bounds that search has proved. Keys are kept whole, so no two positions are ever confused.
#pragma once

#include <dagor/solve/outlook.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <new>
#include <utility>
#include <vector>

namespace dagor::solve::detail {

struct Key {
    const std::uint64_t* words;
    std::uint64_t hash;
};

/// It starts empty, and grows a shard at a time: no pause is long, and no copy doubles its memory.
/// Once it is full, what took the least work to prove gives way.
class Table {
public:
    Table(std::size_t key_words, std::size_t most_bytes)
        : key_words_(key_words), bucket_words_(ways * (1 + key_words)),
          most_buckets_(std::max<std::size_t>(1, most_bytes / (shards + 1) / bucket_words_ / 8)) {}

    Key key(const std::uint64_t* words) const {
        std::uint64_t hash = 0;
        for (std::size_t index = 0; index < key_words_; ++index) {
            hash = (hash ^ words[index]) * 0x9E3779B97F4A7C15U;
            hash ^= hash >> 32;
        }
        return {words, hash * 0xD6E8FEB86659FD93U};
    }

    /// Has the key's bucket on its way to the cache while other work is done.
    void prefetch([[maybe_unused]] Key key) const {
#if defined(__GNUC__)
        const Shard& shard = shards_[key.hash >> shard_shift];
        const std::uint64_t* bucket = shard.words.data() + place(shard, key);
        __builtin_prefetch(bucket);
        __builtin_prefetch(bucket + (shard.buckets > 0 ? bucket_words_ - 1 : 0));
#endif
    }

    Bounds find(Key key) const {
        const Shard& shard = shards_[key.hash >> shard_shift];
        if (shard.buckets == 0) {
            return {};
        }
        const std::uint64_t* bucket = shard.words.data() + place(shard, key);
        const std::uint64_t word = key_words_ == 1   ? note_in(bucket, key, 1)
                                   : key_words_ == 2 ? note_in(bucket, key, 2)
                                                     : note_in(bucket, key, key_words_);
        return Note::read(word != 0 ? word : Note{}.word()).bounds;
    }

    /// `nodes` is the work that the bounds took.
    void store(Key key, Bounds bounds, std::uint64_t nodes) {
        Shard& shard = shards_[key.hash >> shard_shift];
        // A small table that forgets a few cheap proofs is faster than one that is half empty.
        if (8 * shard.used >= 7 * ways * shard.buckets && shard.buckets < most_buckets_) {
            grow(shard);
        }
        const auto work = static_cast<std::uint8_t>(std::bit_width(nodes));
        put(shard, key, {bounds, work, static_cast<std::uint8_t>(turnovers_)});
        if (++stores_ >= shards * ways * most_buckets_) {
            stores_ = 0;
            ++turnovers_;
        }
    }

    std::size_t bytes() const { return buckets_ * bucket_words_ * 8; }

    /// How many times it has been given as many entries as it can ever hold.
    std::uint64_t turnovers() const { return turnovers_; }

private:
    static constexpr std::size_t ways = 4;
    static constexpr std::size_t line_words = 8;
    static constexpr std::size_t shards = 64;
    static constexpr unsigned shard_shift = 58;

    /// The word before an entry's key, which is 0 while the entry is free.
    struct Note {
        static constexpr Score bias = 1 << 23;
        static constexpr std::uint64_t field = (1U << 24) - 1;

        Bounds bounds;
        std::uint8_t work = 0; ///< In doublings.
        std::uint8_t born = 0; ///< In turnovers.

        static Note read(std::uint64_t word) {
            return {{static_cast<Score>(word & field) - bias,
                     static_cast<Score>(word >> 24 & field) - bias},
                    static_cast<std::uint8_t>(word >> 48),
                    static_cast<std::uint8_t>(word >> 56)};
        }

        std::uint64_t word() const {
            return static_cast<std::uint64_t>(bounds.lower + bias) |
                   static_cast<std::uint64_t>(bounds.upper + bias) << 24 |
                   std::uint64_t{work} << 48 | std::uint64_t{born} << 56;
        }
    };

    struct Shard {
        std::vector<std::uint64_t> words;
        std::size_t first = 0; ///< The first of the words that starts a cache line.
        std::size_t buckets = 0;
        std::size_t used = 0;
    };

    std::size_t place(const Shard& shard, Key key) const {
        return shard.first + ((key.hash >> 26 & 0xFFFFFFFFU) * shard.buckets >> 32) * bucket_words_;
    }

    /// The key's note, or 0. It does not branch on what it reads, which nothing could predict.
    static std::uint64_t note_in(const std::uint64_t* entry, Key key, std::size_t key_words) {
        std::uint64_t word = 0;
        for (std::size_t way = 0; way < ways; ++way, entry += 1 + key_words) {
            std::uint64_t differences = 0;
            for (std::size_t index = 0; index < key_words; ++index) {
                differences |= entry[1 + index] ^ key.words[index];
            }
            word |= *entry & (0 - static_cast<std::uint64_t>(differences == 0));
        }
        return word;
    }

    bool holds(const std::uint64_t* entry, Key key) const {
        for (std::size_t index = 0; index < key_words_; ++index) {
            if (entry[1 + index] != key.words[index]) {
                return false;
            }
        }
        return *entry != 0;
    }

    /// An entry loses half of its worth with each turnover.
    int worth(std::uint64_t word) const {
        const Note note = Note::read(word);
        return note.work - static_cast<std::uint8_t>(turnovers_ - note.born);
    }

    void put(Shard& shard, Key key, Note note) {
        if (shard.buckets == 0) {
            return;
        }
        std::uint64_t* entry = shard.words.data() + place(shard, key);
        std::uint64_t* chosen = entry;
        for (std::size_t way = 0; way < ways; ++way, entry += 1 + key_words_) {
            if (*entry == 0) {
                chosen = entry;
                ++shard.used;
                break;
            }
            if (holds(entry, key)) {
                chosen = entry;
                note.bounds &= Note::read(*entry).bounds;
                note.work = std::max(note.work, Note::read(*entry).work);
                break;
            }
            chosen = worth(*entry) < worth(*chosen) ? entry : chosen;
        }
        *chosen = note.word();
        std::copy_n(key.words, key_words_, chosen + 1);
    }

    void grow(Shard& shard) {
        Shard other;
        other.buckets = std::min(std::max<std::size_t>(4, 2 * shard.buckets), most_buckets_);
        try {
            other.words.resize(other.buckets * bucket_words_ + line_words - 1);
        } catch (const std::bad_alloc&) {
            most_buckets_ = shard.buckets; // Under a limit on memory, a smaller table will do.
            return;
        }
        other.first = (0 - reinterpret_cast<std::uintptr_t>(other.words.data()) / 8) % line_words;
        buckets_ += other.buckets - shard.buckets;
        std::swap(shard, other);
        const std::size_t end = other.first + other.buckets * bucket_words_;
        for (std::size_t at = other.first; at < end; at += 1 + key_words_) {
            if (other.words[at] != 0) {
                put(shard, key(&other.words[at + 1]), Note::read(other.words[at]));
            }
        }
    }

    std::size_t key_words_;
    std::size_t bucket_words_;
    std::size_t most_buckets_; ///< In a shard.
    std::size_t buckets_ = 0;
    std::uint64_t stores_ = 0;
    std::uint64_t turnovers_ = 0;
    std::array<Shard, shards> shards_;
};

} // namespace dagor::solve::detail
