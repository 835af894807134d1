// Sets and lists of plain bytes, which a state may hold.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace dagor::mtg {

/// A set of the values of an enum, each of which is one bit.
template <class Flag> struct Flags {
    using Bits = std::underlying_type_t<Flag>;

    constexpr Flags() = default;
    template <class... More>
    constexpr Flags(Flag flag, More... more)
        : bits(static_cast<Bits>((static_cast<Bits>(flag) | ... | static_cast<Bits>(more)))) {}

    /// Whether it has any of these.
    constexpr bool has(Flags flags) const { return (bits & flags.bits) != 0; }
    constexpr bool empty() const { return bits == 0; }
    constexpr void add(Flags flags) { bits |= flags.bits; }
    constexpr void remove(Flags flags) { bits &= static_cast<Bits>(~flags.bits); }

    friend constexpr bool operator==(Flags, Flags) = default;

    Bits bits = 0;
};

/// A list with a fixed capacity. Unused places are zero, so that equal lists are equal bytes.
template <class Item, int Capacity> class List {
public:
    static constexpr int capacity = Capacity;

    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool full() const { return size_ == Capacity; }

    Item& operator[](int index) { return items_[index]; }
    const Item& operator[](int index) const { return items_[index]; }
    Item* begin() { return items_.data(); }
    Item* end() { return begin() + size_; }
    const Item* begin() const { return items_.data(); }
    const Item* end() const { return begin() + size_; }

    void push_back(const Item& item) { items_[size_++] = item; }

    /// The later items move up.
    void erase(int index) {
        std::copy(begin() + index + 1, end(), begin() + index);
        items_[--size_] = {};
    }

    friend bool operator==(const List&, const List&) = default;

private:
    std::array<Item, Capacity> items_{};
    std::uint16_t size_ = 0;
};

/// A number that sticks at the ends of its type, where a cast would wrap round.
template <class Number> constexpr Number saturated(int value) {
    constexpr int most = (1 << (8 * sizeof(Number) - (std::is_signed_v<Number> ? 1 : 0))) - 1;
    return static_cast<Number>(std::clamp(value, std::is_signed_v<Number> ? -most : 0, most));
}

} // namespace dagor::mtg
