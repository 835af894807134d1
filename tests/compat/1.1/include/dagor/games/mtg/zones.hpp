// A seat's cards that have no state of their own: all but its creatures and auras in play.
#pragma once

#include <dagor/games/mtg/decks.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <span>

namespace dagor::mtg {

enum class Zone : std::uint8_t {
    Library,    ///< From the bottom to the top.
    HiddenHand, ///< Cards in hand that the opponent has not seen.
    ShownHand,  ///< Those that it has.
    Lands,      ///< In play.
    Dying,      ///< Dead creatures whose effects are still to come.
    Graveyard,
};

/// The zones lie end to end in one array, which keeps a state small whatever their sizes are.
/// Only the library keeps its order.
class Zones {
public:
    Zones() = default;

    explicit Zones(std::span<const CardId> library) {
        std::copy(library.begin(), library.end(), cards_.begin());
        ends_.fill(static_cast<std::uint8_t>(library.size()));
    }

    std::span<const CardId> operator[](Zone zone) const { return between(zone, zone); }
    std::span<CardId> operator[](Zone zone) {
        return {cards_.data() + start(zone), cards_.data() + end(zone)};
    }

    std::span<const CardId> hand() const { return between(Zone::HiddenHand, Zone::ShownHand); }
    std::span<const CardId> all() const { return between(Zone::Library, Zone::Graveyard); }
    int size(Zone zone) const { return end(zone) - start(zone); }

    /// Each later zone makes room by moving its first card to its end.
    void put(Zone zone, CardId card) {
        const auto ends = ends_; // A write to a card could alias them, as far as a compiler knows.
        for (int later = count - 1; later > static_cast<int>(zone); --later) {
            cards_[ends[later]] = cards_[ends[later - 1]];
            ends_[later] = static_cast<std::uint8_t>(ends[later] + 1);
        }
        cards_[ends_[static_cast<int>(zone)]++] = card;
    }

    /// Takes out one copy, if there is any. This disturbs the order of a library.
    bool take(Zone zone, CardId card) {
        const auto cards = (*this)[zone];
        auto* gap = static_cast<CardId*>(
            cards.empty() ? nullptr : std::memchr(cards.data(), card, cards.size()));
        if (gap == nullptr) {
            return false;
        }
        for (int later = static_cast<int>(zone); later < count; ++later) {
            CardId* last = &cards_[--ends_[later]];
            *gap = *last;
            gap = last;
        }
        *gap = no_card;
        return true;
    }

    /// The opponent cannot tell two copies apart, so the one that it knew of is the one that goes.
    void take_from_hand(CardId card) {
        if (!take(Zone::ShownHand, card)) {
            take(Zone::HiddenHand, card);
        }
    }

    /// The library must not be empty.
    CardId draw() { return cards_[--ends_[0]]; }

    /// Puts the hidden hand on top of the library.
    void return_hand() { ends_[0] = ends_[1]; }

    /// Sorts it too, for the order in which it was drawn is still a secret.
    void show_hand() {
        ends_[1] = ends_[0];
        const auto shown = (*this)[Zone::ShownHand];
        std::sort(shown.begin(), shown.end());
    }

    friend bool operator==(const Zones&, const Zones&) = default;

private:
    static constexpr int count = 6;

    int start(Zone zone) const {
        return zone == Zone::Library ? 0 : ends_[static_cast<int>(zone) - 1];
    }
    int end(Zone zone) const { return ends_[static_cast<int>(zone)]; }

    std::span<const CardId> between(Zone first, Zone last) const {
        return {cards_.data() + start(first), cards_.data() + end(last)};
    }

    std::array<CardId, max_deck_size> cards_{};
    std::array<std::uint8_t, count> ends_{};
};

} // namespace dagor::mtg
