// What a seat may know, and guesses at the rest.
//
// The secrets are the hidden hands, the order of the libraries, and the generators. A seat knows
// its own hand, and the cards that it has seen at either end of its own library.
#pragma once

#include <dagor/games/mtg/state.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

namespace dagor::mtg {

/// Calls `visit` with each of a seat's cards, wherever it is.
template <class Visit> void for_each_card(const State& state, Seat seat, Visit visit) {
    const Side& side = state.sides[seat];
    for (const CardId card : side.zones.all()) {
        visit(card);
    }
    for (const Creature& creature : side.creatures) {
        visit(creature.card);
    }
    for (const Aura& aura : side.auras) {
        visit(aura.card);
    }
    if (state.resolving.holds_card() && state.resolving.seat == seat) {
        visit(state.resolving.card);
    }
}

/// Turns a state into a seat's view of it.
inline void erase_secrets(State& state, Seat seat) {
    Side& own = state.sides[seat];
    Side& opponent = state.sides[other(seat)];
    own.random = opponent.random = {};
    const auto library = own.zones[Zone::Library];
    const int unknown = static_cast<int>(library.size()) - own.known_top - own.known_bottom;
    std::fill_n(library.data() + own.known_bottom, unknown, no_card);
    std::fill_n(opponent.zones[Zone::Library].data(),
                opponent.zones.size(Zone::Library) + opponent.zones.size(Zone::HiddenHand),
                no_card);
}

/// The cards of a seat's deck that a view does not show, in the order of the table.
inline List<CardId, max_deck_size> unseen_cards(const Decks& decks, const State& view, Seat seat) {
    std::array<std::uint8_t, Decks::max_cards> seen{};
    for_each_card(view, seat, [&](CardId card) { ++seen[card]; });
    List<CardId, max_deck_size> unseen;
    for (const CardId card : decks.list(seat)) {
        if (seen[card] > 0) {
            --seen[card];
        } else {
            unseen.push_back(card);
        }
    }
    return unseen;
}

/// Turns a view into a whole state, by dealing each deck's unseen cards into its blanks.
inline void invent_secrets(const Decks& decks, State& view, std::uint64_t seed) {
    Random random(seed);
    for (const Seat seat : {0, 1}) {
        auto unseen = unseen_cards(decks, view, seat);
        random.shuffle(std::span(unseen.begin(), unseen.end()));
        Side& side = view.sides[seat];
        side.random = Random(random.next());
        int dealt = 0;
        for (const Zone zone : {Zone::Library, Zone::HiddenHand}) {
            for (CardId& card : side.zones[zone]) {
                card = card == no_card ? unseen[dealt++] : card;
            }
        }
    }
}

} // namespace dagor::mtg
