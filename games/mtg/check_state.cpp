// What the rules take for granted in a state, and a typed position might not give them.
#include "texts.hpp"

#include <dagor/games/mtg/resolution.hpp>

#include <algorithm>

namespace dagor::mtg {
namespace {

void require(bool holds, const char* rule) {
    if (!holds) {
        throw Refusal(rule);
    }
}

void check_side(const State& state, Seat seat) {
    const Side& side = state.sides[seat];
    const bool resolving = state.resolving.card != no_card;
    const bool in_combat =
        state.step == Step::Attack || state.step == Step::Block || state.step == Step::Order;
    require(std::max(side.known_top, side.known_bottom) <= side.zones.size(Zone::Library),
            "a seat cannot know more cards than its library has");
    require(side.keeps <= 1 && side.decked <= 1 && side.unspent.land_plays <= 1,
            "keeps, decked and land-plays are 0 or 1");
    require(side.mulligans < full_hand + side.keeps, "a seat keeps after seven mulligans");
    require(side.keeps == 1 || state.step == Step::Mulligan, "keeps=0 needs step=mulligan");
    require(!side.has_lost() || resolving || state.step == Step::Over,
            "a seat has lost, so it needs step=over");
    require(side.zones.size(Zone::Dying) == 0 || resolving || state.step == Step::Over,
            "dying creatures wait only while a card resolves");
    for (const Creature& creature : side.creatures) {
        require(creature.health() > 0 || resolving, "a dead creature belongs in the graveyard");
        require(!creature.is(Status::Attacking) || (in_combat && seat == state.active),
                "only the active seat attacks, in the steps attack, block and order");
        require(!creature.is(Status::Chosen) || state.step == Step::Target,
                "a chosen creature needs step=target");
    }
}

void check_combat(const State& state) {
    const Creatures& attackers = state.sides[state.active].creatures;
    const Creatures& blockers = state.sides[other(state.active)].creatures;
    require(state.fought == 0, "a turn has one combat");
    require(std::any_of(attackers.begin(), attackers.end(),
                        [](const Creature& one) { return one.is(Status::Attacking); }),
            "combat needs an attacking creature");
    for (const Block& block : state.blocks) {
        require(attackers[block.attacker].is(Status::Attacking), "only an attacker can be blocked");
        require(state.step != Step::Block || block.blocker < state.cursor,
                "the blockers so far come before the cursor");
        for (const Block* earlier = state.blocks.begin(); earlier != &block; ++earlier) {
            require(earlier->blocker != block.blocker, "a creature blocks only once");
            require(earlier->attacker <= block.attacker, "blocks go in the order of attackers");
        }
    }
    if (state.step == Step::Block) {
        require(state.cursor < blockers.size() && blockers[state.cursor].can_block(),
                "the cursor must be the place of a creature that can block");
    } else if (state.step == Step::Order) {
        require(state.cursor < state.blocks.size(), "the cursor must be a place among the blocks");
    }
}

void check_effect(const Effect& effect, const State& state) {
    const Resolving& now = state.resolving;
    const Side& own = state.sides[now.seat];
    require(effect.trigger == now.trigger, "that effect has another trigger");
    require(state.mover == now.seat || state.step == Step::Discard,
            "the mover must be the seat whose card resolves");
    switch (state.step) {
    case Step::Discard:
        return require(effect.kind == EffectKind::Discard && now.left > 0 &&
                           now.left < state.sides[state.mover].hand_size(),
                       "step=discard needs an effect that discards some of the mover's hand");
    case Step::Coerce:
        return require(effect.kind == EffectKind::Coerce &&
                           state.sides[other(now.seat)].zones.size(Zone::HiddenHand) == 0,
                       "step=coerce needs such an effect, and the whole hand shown");
    case Step::Reorder:
        return require(effect.kind == EffectKind::Reorder && now.left > 1 &&
                           state.cursor + now.left <= own.known_top,
                       "step=reorder needs such an effect, and two known cards left to place");
    default:
        require(state.step == first_step(effect), "that effect does not ask for this step");
        require(state.step != Step::Target || (now.left > 0 && now.left <= effect.targets),
                "that effect does not have so many targets left");
        require(effect.kind != EffectKind::Enchant || !own.auras.full(),
                "there is no room for another aura");
    }
}

void check_step(const State& state) {
    const Side& mover = state.sides[state.mover];
    switch (state.step) {
    case Step::Mulligan:
        return require(mover.keeps == 0, "step=mulligan needs a mover with keeps=0");
    case Step::Bottom:
        return require(mover.hand_size() > 0 && mover.known_bottom < mover.mulligans,
                       "step=bottom needs a mover with a card to pay for a mulligan");
    case Step::Cleanup:
        require(mover.hand_size() > full_hand, "step=cleanup needs more than seven cards in hand");
        break;
    case Step::Over:
        require(state.sides[0].has_lost() || state.sides[1].has_lost(),
                "step=over needs a seat that has lost");
        break;
    case Step::Attack:
    case Step::Block:
    case Step::Order:
        check_combat(state);
        break;
    default:
        break;
    }
    require((state.mover != state.active) == (state.step == Step::Block),
            "the active seat is the mover, except for blocks");
}

} // namespace

void check_state(const Decks& decks, const State& state) {
    const Step step = state.step;
    check_side(state, 0);
    check_side(state, 1);
    require(state.blocks.empty() || step == Step::Block || step == Step::Order,
            "blocks need step=block or step=order");
    require(state.cursor == 0 || step == Step::Block || step == Step::Order ||
                step == Step::Reorder,
            "this step has no cursor");
    require((state.resolving.card != no_card) == (step >= Step::Target),
            "a card resolves in the steps from target to reorder, and only in them");
    if (step >= Step::Target) {
        check_effect(current_effect(decks, state), state);
    } else {
        check_step(state);
    }
}

} // namespace dagor::mtg
