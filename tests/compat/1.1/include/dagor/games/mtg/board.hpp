// The elementary changes to a state, of which turns, combat and effects are made.
#pragma once

#include <dagor/games/mtg/action.hpp>

#include <cstdint>

namespace dagor::mtg {

/// Something that happens during a move. It is told with its secrets, before it takes effect.
struct Event {
    enum class Kind : std::uint8_t {
        Keeps,
        Mulligans,
        Bottoms,
        BeginsTurn,
        Draws, ///< no_card from an empty library.
        Plays,
        Triggers,
        Attacks,
        Blocks, ///< `spot` blocks the attacker whose place is `amount`.
        Orders,
        HurtsPlayer, ///< `seat` is the victim.
        HurtsCreature,
        ChangesLife,
        Boosts,
        Enchants,
        Dies,
        Loses, ///< A land or an aura goes to the graveyard.
        Discards,
        ShowsHand,
        Returns,
        PutsLand, ///< Tapped, if `amount` is not 0.
        Shuffles,
        Looks,
        Stacks, ///< `card` goes `amount` cards below the top.
        Ends,
    };

    Kind kind{};
    Seat seat = 0;
    CardId card = no_card;
    int amount = 0;
    Spot spot{};
};

/// A listener that the compiler removes.
struct Silence {
    void operator()(const Event& /*event*/) const {}
};

/// A state that is being changed, with a listener that is told each Event.
template <class Listener> struct Board {
    using enum Event::Kind;

    const Decks& decks;
    State& state;
    Listener tell;

    Side& side(Seat seat) { return state.sides[seat]; }

    /// Makes the game wait for a decision.
    void ask(Step step, Seat seat) {
        state.step = step;
        state.mover = static_cast<std::uint8_t>(seat);
    }

    void shuffle(Seat seat) {
        Side& own = side(seat);
        Random random = own.random; // A local copy stays in a register.
        random.shuffle(own.zones[Zone::Library]);
        own.random = random;
        own.known_top = own.known_bottom = 0;
    }

    void draw(Seat seat) {
        Side& own = side(seat);
        const auto library = own.zones[Zone::Library];
        tell({Draws, seat, library.empty() ? no_card : library.back()});
        if (library.empty()) {
            own.decked = 1;
            return;
        }
        own.zones.draw();
        own.known_top -= own.known_top > 0 ? 1 : 0;
        own.known_bottom -= own.known_bottom == library.size() ? 1 : 0;
    }

    void discard(Seat seat, CardId card) {
        tell({Discards, seat, card});
        side(seat).zones.take_from_hand(card);
        side(seat).zones.put(Zone::Graveyard, card);
    }

    void change_life(Seat seat, int amount) {
        side(seat).life = saturated<std::int16_t>(side(seat).life + amount);
    }

    void hurt_player(Seat victim, int amount, Seat dealer, CardId source) {
        tell({HurtsPlayer, victim, source, amount});
        change_life(victim, -amount);
        if (dealer != victim) {
            side(dealer).damage_dealt =
                saturated<std::uint16_t>(side(dealer).damage_dealt + amount);
        }
    }

    void hurt_creature(Spot spot, int amount, CardId source) {
        tell({HurtsCreature, spot.seat, source, amount, spot});
        state[spot].damage = saturated<std::uint8_t>(state[spot].damage + amount);
    }

    void add_land(Seat seat, CardId card, bool tapped) {
        Side& own = side(seat);
        const Mana mana = Mana::of(decks[card].land_colour);
        own.zones.put(Zone::Lands, card);
        own.lands = own.lands + mana;
        own.unspent = tapped ? own.unspent : own.unspent + mana;
    }

    /// Takes a tapped copy if there is one. Only a seat that aims at its own land could care.
    void destroy_land(Seat seat, CardId card) {
        tell({Loses, seat, card});
        Side& own = side(seat);
        const Mana mana = Mana::of(decks[card].land_colour);
        own.zones.take(Zone::Lands, card);
        own.zones.put(Zone::Graveyard, card);
        own.lands = own.lands - mana;
        if (!(own.lands + land_play).covers(own.unspent)) {
            own.unspent = own.unspent - mana;
        }
    }

    void destroy_aura(Seat seat, int index) {
        const Aura aura = side(seat).auras[index];
        bury_aura(seat, index);
        Creature& host = state[aura.host];
        const Effect& lost = decks[aura.card].effects[0];
        host.change({.amount = static_cast<std::int8_t>(-lost.amount),
                     .toughness = static_cast<std::int8_t>(-lost.toughness)});
        host.keywords.bits = decks[host.card].keywords.bits | host.gained;
        host.status.remove(Status::Enchanted);
        for (const Side& owner : state.sides) {
            for (const Aura& staying : owner.auras) {
                if (staying.host == aura.host) {
                    host.keywords.add(decks[staying.card].effects[0].keywords);
                    host.status.add(Status::Enchanted);
                }
            }
        }
    }

    /// Its auras follow it, and the later creatures move up.
    void destroy_creature(Spot spot) {
        Side& own = side(spot.seat);
        const CardId card = state[spot].card;
        tell({Dies, spot.seat, card, 0, spot});
        own.zones.put(decks[card].has_effect(Trigger::Dies) ? Zone::Dying : Zone::Graveyard, card);
        own.creatures.erase(spot.index);
        ++own.creatures_lost;
        for (const Seat seat : {0, 1}) {
            for (int index = side(seat).auras.size() - 1; index >= 0; --index) {
                Spot& host = side(seat).auras[index].host;
                if (host == spot) {
                    bury_aura(seat, index);
                } else if (host.seat == spot.seat && host.index > spot.index) {
                    --host.index;
                }
            }
        }
    }

    void bury_the_dead() {
        for (const Seat seat : {0, 1}) {
            for (int index = side(seat).creatures.size() - 1; index >= 0; --index) {
                if (side(seat).creatures[index].health() <= 0) {
                    destroy_creature(Spot::at(seat, index));
                }
            }
        }
    }

    /// Ends the game if a seat has lost.
    void check_the_end() {
        if (side(0).has_lost() || side(1).has_lost()) {
            tell({Ends});
            ask(Step::Over, state.active);
        }
    }

private:
    void bury_aura(Seat seat, int index) {
        const CardId card = side(seat).auras[index].card;
        tell({Loses, seat, card});
        side(seat).auras.erase(index);
        side(seat).zones.put(Zone::Graveyard, card);
    }
};

} // namespace dagor::mtg
