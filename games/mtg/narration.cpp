// A move in words: the rules play it on a copy of the state, and each event becomes a line.
#include "card_sentences.hpp"
#include "texts.hpp"
#include "words.hpp"

#include <dagor/games/mtg/flow.hpp>

#include <cstdlib>
#include <string>
#include <vector>

namespace dagor::mtg {
namespace {

struct Narrator {
    using enum Event::Kind;

    const Decks& decks;
    const State& state;
    Seat viewer;
    std::string& text;

    void operator()(const Event& event) const {
        const bool is_indented = state.turn() > 0 && event.kind != BeginsTurn && event.kind != Ends;
        text += (is_indented ? "  " : "") + sentence(event) + ".\n";
    }

    std::string name(Seat seat) const { return decks.name(seat); }
    std::string card(const Event& event) const { return std::string(decks[event.card].name()); }

    bool may_see(const Event& event) const { return viewer == spectator || viewer == event.seat; }
    std::string secret_card(const Event& event) const {
        return may_see(event) ? card(event) : "a card";
    }

    std::string creature(Spot spot) const {
        return name(spot.seat) + "'s " + creature_name(decks, state, spot);
    }

    std::string sentence(const Event& event) const {
        const std::string attacker_of_event =
            event.kind == Blocks || event.kind == Orders
                ? creature_name(decks, state, Spot::at(state.active, event.amount))
                : "";
        const std::string damage = " deals " + std::to_string(event.amount) + " damage to ";
        switch (event.kind) {
        case BeginsTurn:
            return "Turn " + std::to_string(state.turn()) + ": " + name(event.seat) + " has " +
                   life(event.seat, 0) + ", and " + name(other(event.seat)) + " " +
                   std::to_string(state.sides[other(event.seat)].life);
        case Triggers:
            return "The death of " + name(event.seat) + "'s " + card(event) + " takes effect";
        case Blocks:
            return creature(event.spot) + " blocks " + attacker_of_event;
        case Orders:
            return attacker_of_event + " will damage " + creature(event.spot) + " next";
        case HurtsPlayer:
            return card(event) + damage + name(event.seat) + ", who has " +
                   life(event.seat, -event.amount);
        case HurtsCreature:
            return card(event) + damage + creature(event.spot);
        case Boosts:
            return "For this turn, " + creature(event.spot) + " " +
                   change_phrase(current_effect(decks, state));
        case Enchants:
            return card(event) + " enchants " + creature(event.spot);
        case Dies:
            return creature(event.spot) + " dies";
        case Loses:
            return name(event.seat) + "'s " + card(event) + " goes to the graveyard";
        case Ends:
            return ending();
        default:
            return name(event.seat) + " " + deed(event);
        }
    }

    /// What a seat does.
    std::string deed(const Event& event) const {
        const Zones& zones = state.sides[event.seat].zones;
        switch (event.kind) {
        case Keeps:
            return "keeps";
        case Mulligans:
            return "takes a mulligan";
        case Bottoms:
            return "puts " + secret_card(event) + " under the library";
        case Draws:
            return event.card == no_card ? "has no card to draw" : "draws " + secret_card(event);
        case Plays:
            return (decks[event.card].is_land() ? "plays " : "casts ") + card(event);
        case Attacks:
            return "attacks with " + creature_name(decks, state, event.spot);
        case ChangesLife:
            return (event.amount < 0 ? "loses " : "gains ") +
                   std::to_string(std::abs(event.amount)) + ", and has " +
                   life(event.seat, event.amount);
        case Discards:
            return "discards " + card(event);
        case ShowsHand:
            return "shows " +
                   (zones.hand().empty() ? "an empty hand" : card_names(decks, zones.hand()));
        case Returns:
            return "takes " + card(event) + " back from the graveyard";
        case PutsLand:
            return "puts " + card(event) + " into play" + (event.amount != 0 ? ", tapped" : "");
        case Looks:
            return "looks at the top " + counted(event.amount, "card") + " of the library" +
                   (may_see(event) && event.amount > 0
                        ? ": " + card_names(decks, zones[Zone::Library].last(event.amount))
                        : "");
        case Stacks:
            return "puts " + secret_card(event) + " back, as card " +
                   std::to_string(event.amount + 1) + " from the top";
        default:
            return "shuffles the library";
        }
    }

    std::string life(Seat seat, int change) const {
        return std::to_string(state.sides[seat].life + change) + " life";
    }

    std::string ending() const {
        std::vector<std::string> losses;
        for (const Seat seat : {0, 1}) {
            if (const Side& side = state.sides[seat]; side.has_lost()) {
                losses.push_back(name(seat) + " is out of " + (side.life <= 0 ? "life" : "cards"));
            }
        }
        return joined(losses, ", and ");
    }
};

} // namespace

std::string narrate(const Decks& decks, const State& state, Move move, Seat viewer) {
    std::string text;
    State next = state;
    Flow<Narrator>(decks, next, {decks, next, viewer, text}).apply(move);
    return text;
}

} // namespace dagor::mtg
