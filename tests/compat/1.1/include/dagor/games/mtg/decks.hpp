// The two deck lists, and the table of the cards in them. Both are public knowledge.
#pragma once

#include <dagor/core.hpp>
#include <dagor/games/mtg/card.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace dagor::mtg {

inline constexpr int max_deck_size = 120;

class Decks {
public:
    /// Every CardId is below this.
    static constexpr int max_cards = 2 * max_deck_size + 1;

    explicit Decks(std::array<std::string_view, 2> names) {
        cards_[no_card].name_bytes[0] = '?';
        for (const Seat seat : {0, 1}) {
            names[seat].copy(names_[seat].data(), names_[seat].size() - 1);
            for (const Colour colour : colours) {
                cheapest_[seat][colour] = Mana::of(colour);
            }
            for (Mana& cost : cheapest_[seat]) {
                cost.total = INT8_MAX;
            }
        }
    }

    /// Adds a card to the table, with its number of copies in each deck. Between them, the calls
    /// give a deck at most max_deck_size cards, and each gives some deck a copy.
    void add(const Card& card, std::array<int, 2> copies) {
        const CardId id = ++last_;
        cards_[id] = card;
        for (const Seat seat : {0, 1}) {
            for (int copy = 0; copy < copies[seat]; ++copy) {
                lists_[seat].push_back(id);
            }
            if (copies[seat] > 0 && !card.is_land()) {
                note_cost(seat, card.cost);
            }
        }
    }

    const Card& operator[](CardId id) const { return cards_[id]; }

    /// The cards are numbered from 1 to this.
    CardId last() const { return last_; }

    /// A seat's deck, in the order of the table, with an entry for each copy.
    std::span<const CardId> list(Seat seat) const {
        return {lists_[seat].begin(), lists_[seat].end()};
    }

    /// A seat goes by the name of its deck.
    const char* name(Seat seat) const { return names_[seat].data(); }

    /// Whether this much mana could pay for any card of a seat's deck. It may err towards yes.
    bool might_afford(Seat seat, Mana mana) const {
        bool might = mana.land_plays > 0;
        for (const Mana cost : cheapest_[seat]) {
            might |= mana.covers(cost);
        }
        return might;
    }

private:
    /// For each colour, and for none: the least that a spell which needs it costs.
    using Cheapest = std::array<Mana, colours.size() + 1>;

    /// A spell of several colours counts as one of the first.
    void note_cost(Seat seat, Mana cost) {
        std::size_t colour = 0;
        while (colour < colours.size() && cost.coloured[colour] == 0) {
            ++colour;
        }
        Mana& least = cheapest_[seat][colour];
        least.total = std::min(least.total, cost.total);
    }

    std::array<Card, max_cards> cards_{};
    std::array<List<CardId, max_deck_size>, 2> lists_{};
    std::array<std::array<char, 32>, 2> names_{};
    std::array<Cheapest, 2> cheapest_{};
    CardId last_ = no_card;
    std::array<std::uint8_t, 65> reserved_{};
    static_assert(sizeof(reserved_) == 65); // Counts as a use: g++ 11 warns of [[maybe_unused]].
};

/// Tells a card's first copy from its later ones.
class CardSet {
public:
    /// Whether it is new.
    bool insert(CardId id) {
        const std::uint64_t bit = std::uint64_t{1} << (id % 64);
        const bool is_new = (words_[id / 64] & bit) == 0;
        words_[id / 64] |= bit;
        return is_new;
    }

private:
    std::array<std::uint64_t, 4> words_{};
};

} // namespace dagor::mtg
