// The legal moves. They depend only on what the mover may know; identical ones are listed once.
#pragma once

#include <dagor/games/mtg/action.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

namespace dagor::mtg {

/// A choice among the lands of both decks is the longest.
inline constexpr std::size_t max_choices = 256;

/// The keywords that limit who may block a creature.
inline constexpr Keywords evasion{Keyword::Flying,       Keyword::Fear,       Keyword::Unblockable,
                                  Keyword::Plainswalk,   Keyword::Islandwalk, Keyword::Swampwalk,
                                  Keyword::Mountainwalk, Keyword::Forestwalk};

/// Whether evasion lets the one block the other, for a defender with these lands.
inline bool can_stop(const Decks& decks, const Creature& blocker, const Creature& attacker,
                     Mana lands) {
    if (!attacker.has(evasion)) {
        return true;
    }
    const Card& card = decks[blocker.card];
    const auto walks = [&](Colour colour) {
        return attacker.has(landwalk(colour)) && lands.coloured[colour] > 0;
    };
    return !attacker.has(Keyword::Unblockable) &&
           (!attacker.has(Keyword::Flying) || blocker.has({Keyword::Flying, Keyword::Reach})) &&
           (!attacker.has(Keyword::Fear) || card.artifact != 0 || card.cost.coloured[Black] > 0) &&
           std::none_of(colours.begin(), colours.end(), walks);
}

/// Whether an effect with this aim may act on a creature.
inline bool reaches(Aim aim, const Creature& creature) {
    switch (aim) {
    case Aim::EveryCreature:
    case Aim::ChosenCreature:
    case Aim::ChosenCreatureOrPlayer:
        return !creature.is(Status::Chosen);
    case Aim::EveryGroundCreature:
        return !creature.has(Keyword::Flying);
    case Aim::ChosenTappedCreature:
        return creature.is(Status::Tapped) && !creature.is(Status::Chosen);
    default:
        return false;
    }
}

/// Whether a side has anything that an effect with this aim could act on.
inline bool offers_target(const Side& side, Aim aim) {
    switch (aim) {
    case Aim::ChosenLand:
        return side.lands.total > 0;
    case Aim::ChosenAura:
        return !side.auras.empty();
    case Aim::ChosenCreature:
    case Aim::ChosenTappedCreature:
        return std::any_of(side.creatures.begin(), side.creatures.end(),
                           [&](const Creature& one) { return reaches(aim, one); });
    default:
        return true;
    }
}

/// Whether a seat's effect has the target that it needs, if it needs any.
inline bool finds_target(const Decks& decks, const State& state, Seat seat, const Effect& effect) {
    if (effect.kind == EffectKind::Return) {
        const auto dead = state.sides[seat].zones[Zone::Graveyard];
        return std::any_of(dead.begin(), dead.end(),
                           [&](CardId id) { return decks[id].is_creature(); });
    }
    return offers_target(state.sides[0], effect.aim) || offers_target(state.sides[1], effect.aim);
}

/// Whether a card has the room and the targets that it needs. Its cost is another matter.
inline bool can_resolve(const Decks& decks, const State& state, Seat seat, const Card& card) {
    const Side& side = state.sides[seat];
    if (card.type <= Type::Creature) {
        return !side.creatures.full() || card.is_land();
    }
    return (card.type != Type::Aura || !side.auras.full()) &&
           std::all_of(card.effects.begin(), card.effects.end(), [&](const Effect& effect) {
               return effect.optional != 0 || effect.trigger != Trigger::Cast ||
                      finds_target(decks, state, seat, effect);
           });
}

/// The first of a seat's creatures that is the same as this one: the one that moves name.
inline int first_twin(const Creatures& creatures, int index) {
    int first = index;
    for (int earlier = index - 1; earlier >= 0; --earlier) {
        first = creatures[earlier].same_as(creatures[index]) ? earlier : first;
    }
    return first;
}

namespace detail {

/// Lists the legal moves of one state.
class Choices {
public:
    Choices(const Decks& decks, const State& state, MoveSink& moves)
        : decks_(decks), state_(state), side_(state.sides[state.mover]), moves_(moves) {}

    void list() {
        switch (state_.step) {
        case Step::Main:
            plays();
            [[fallthrough]];
        case Step::Attack:
            attacks();
            return moves_.add(pass);
        case Step::Block:
            blocks();
            return moves_.add(pass);
        case Step::Order:
            return orders();
        case Step::Mulligan:
            moves_.add(Action{Verb::Keep}.move());
            return moves_.add(Action{Verb::Mulligan}.move());
        case Step::Cleanup:
        case Step::Bottom:
            return picks(side_.zones.hand());
        case Step::Over:
        case Step::Running:
            return;
        default:
            return within(current_effect(decks_, state_));
        }
    }

private:
    /// Most of a hand cannot be paid for, so that is tested first, and with no branch.
    void plays() {
        std::array<CardId, max_deck_size + 1> affordable;
        std::size_t count = 0;
        const Mana mana = side_.unspent;
        for (const CardId id : side_.zones.hand()) {
            affordable[count] = id;
            count += mana.covers(decks_[id].cost) ? 1 : 0;
        }
        CardSet listed;
        for (const CardId id : std::span(affordable.data(), count)) {
            const bool possible = can_resolve(decks_, state_, state_.mover, decks_[id]);
            moves_.add_if(listed.insert(id) && possible, Action{Verb::Play, id}.move());
        }
    }

    void attacks() {
        if (state_.fought != 0) {
            return;
        }
        const int able = creatures(Verb::Attack, state_.mover,
                                   [](const Creature& one) { return one.can_attack(); });
        moves_.add_if(able > 1, Action{Verb::AttackAll}.move());
    }

    void blocks() {
        const Creature& blocker = side_.creatures[state_.cursor];
        creatures(Verb::Block, state_.active, [&](const Creature& one) {
            return one.is(Status::Attacking) && can_stop(decks_, blocker, one, side_.lands);
        });
    }

    void orders() {
        const Seat defender = other(state_.active);
        const Block* first = &state_.blocks[state_.cursor];
        const auto blocker = [&](const Block& block) { return Spot::at(defender, block.blocker); };
        for (const Block* next = first;
             next != state_.blocks.end() && next->attacker == first->attacker; ++next) {
            const Creature& creature = state_[blocker(*next)];
            const bool is_new = std::none_of(first, next, [&](const Block& earlier) {
                return state_[blocker(earlier)].same_as(creature);
            });
            moves_.add_if(is_new, Action{Verb::Order, creature.card, blocker(*next)}.move());
        }
    }

    /// An effect that has nothing to act on is passed over.
    void within(const Effect& effect) {
        const std::size_t before = moves_.size();
        const auto fits = [&](const Card& card) {
            return card.is_land() && (effect.lands >> card.land_colour & 1) != 0;
        };
        bool optional = effect.optional != 0;
        switch (state_.step) {
        case Step::Target:
            targets(effect.aim);
            break;
        case Step::Confirm:
            moves_.add(Action{Verb::Accept}.move());
            break;
        case Step::Return:
            picks(side_.zones[Zone::Graveyard],
                  [](const Card& card) { return card.is_creature(); });
            break;
        case Step::PutLand:
            picks(side_.zones.hand(), fits);
            break;
        case Step::Fetch:
            // In the order of the table, for that of the library is a secret.
            picks(side_.zones[Zone::Library], fits);
            std::sort(moves_.begin() + before, moves_.end(),
                      [](Move one, Move another) { return one.value < another.value; });
            optional = true; // A search of a hidden zone may always fail to find.
            break;
        default:
            picks(cards_to_pick());
            optional = false; // It was accepted before it came to this.
        }
        moves_.add_if(optional || moves_.size() == before, pass);
    }

    std::span<const CardId> cards_to_pick() const {
        if (state_.step == Step::Reorder) {
            const auto library = side_.zones[Zone::Library];
            return library.first(library.size() - state_.cursor).last(state_.resolving.left);
        }
        return state_.sides[state_.step == Step::Coerce ? other(state_.mover) : state_.mover]
            .zones.hand();
    }

    void targets(Aim aim) {
        for (const Seat seat : {other(state_.mover), Seat{state_.mover}}) {
            const Side& side = state_.sides[seat];
            creatures(Verb::TargetCreature, seat,
                      [&](const Creature& one) { return reaches(aim, one); });
            if (aim == Aim::ChosenPlayer || aim == Aim::ChosenCreatureOrPlayer) {
                moves_.add(Action{Verb::TargetPlayer, no_card, Spot::at(seat, 0)}.move());
            } else if (aim == Aim::ChosenLand) {
                CardSet listed;
                for (const CardId id : side.zones[Zone::Lands]) {
                    moves_.add_if(listed.insert(id),
                                  Action{Verb::TargetLand, id, Spot::at(seat, 0)}.move());
                }
            } else if (aim == Aim::ChosenAura) {
                for (int index = 0; index < side.auras.size(); ++index) {
                    const Aura& aura = side.auras[index];
                    moves_.add_if(
                        std::find(side.auras.begin(), &aura, aura) == &aura,
                        Action{Verb::TargetAura, aura.card, Spot::at(seat, index)}.move());
                }
            }
        }
    }

    /// Lists the creatures that fit, and counts them with their twins.
    template <class Fits> int creatures(Verb verb, Seat seat, Fits fits) {
        const Creatures& all = state_.sides[seat].creatures;
        int count = 0;
        for (int index = 0; index < all.size(); ++index) {
            if (fits(all[index])) {
                ++count;
                moves_.add_if(first_twin(all, index) == index,
                              Action{verb, all[index].card, Spot::at(seat, index)}.move());
            }
        }
        return count;
    }

    template <class Fits> void picks(std::span<const CardId> cards, Fits fits) {
        CardSet listed;
        for (const CardId id : cards) {
            moves_.add_if(listed.insert(id) && fits(decks_[id]), Action{Verb::Pick, id}.move());
        }
    }

    void picks(std::span<const CardId> cards) {
        picks(cards, [](const Card& /*card*/) { return true; });
    }

    const Decks& decks_;
    const State& state_;
    const Side& side_;
    MoveSink& moves_;
};

} // namespace detail

inline void list_moves(const Decks& decks, const State& state, MoveSink& moves) {
    detail::Choices(decks, state, moves).list();
}

} // namespace dagor::mtg
