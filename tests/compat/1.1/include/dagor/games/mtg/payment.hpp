// Chooses the lands that pay for a spell, so that the rest of the hand stays castable.
#pragma once

#include <dagor/games/mtg/state.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

namespace dagor::mtg {

namespace detail {

/// The lands to leave untapped, out of `open`: the total says how many, the colours of which kinds.
class Savings {
public:
    explicit Savings(Mana open) : open_(open) {}

    /// Saves the colours of a cost, if there is room for all of them that there are.
    void cover(Mana cost) {
        Mana more = saved_;
        for (const Colour colour : colours) {
            const int lacking =
                std::min(cost.coloured[colour], open_.coloured[colour]) - saved_.coloured[colour];
            save(more, colour, lacking);
        }
        saved_ = more.total <= open_.total ? more : saved_;
    }

    /// Saves up to `count` lands of a colour in all, as far as there is room.
    void top_up(Colour colour, int count) {
        const int lacking = std::min<int>(count, open_.coloured[colour]) - saved_.coloured[colour];
        save(saved_, colour, std::min(lacking, open_.total - saved_.total));
    }

    Mana saved() const { return saved_; }

private:
    static void save(Mana& mana, Colour colour, int count) {
        const auto lands = static_cast<std::uint8_t>(std::max(count, 0));
        mana.coloured[colour] += lands;
        mana.total += lands;
    }

    Mana open_;
    Mana saved_{.land_plays = open_.land_plays};
};

/// First each spell by itself, then all of them together, then those that need one more land.
inline void save_for(const Decks& decks, std::span<const CardId> hand, Mana open,
                     Savings& savings) {
    std::array<int, colours.size()> wanted{};
    for (const CardId id : hand) {
        if (const Mana cost = decks[id].cost; open.covers(cost) && cost.total > 0) {
            savings.cover(cost);
            for (const Colour colour : colours) {
                wanted[colour] += cost.coloured[colour];
            }
        }
    }
    for (const Colour colour : colours) {
        savings.top_up(colour, wanted[colour]);
    }
    for (const CardId id : open.land_plays > 0 ? hand : hand.first(0)) {
        if (const Mana cost = decks[id].cost; cost.total > 0 && cost.total <= open.total + 1) {
            savings.cover(cost);
        }
    }
}

} // namespace detail

/// What is left of a side's mana after a cost that it covers. The card has left the hand.
inline Mana after_paying(const Decks& decks, const Side& side, Mana cost) {
    const Mana open = side.unspent - cost;
    if (open.total == 0) {
        return {.land_plays = open.land_plays};
    }
    if (cost.generic() == 0) {
        return open;
    }
    detail::Savings savings(open);
    detail::save_for(decks, side.zones.hand(), open, savings);
    for (const Colour colour : colours) {
        savings.top_up(colour, open.total);
    }
    return savings.saved();
}

} // namespace dagor::mtg
