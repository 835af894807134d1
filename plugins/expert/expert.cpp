#include "expert.hpp"

#include "appraisal.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>

namespace dagor::mtg {
namespace {

using View = Position<Mtg>;

/// It takes up to two mulligans, of hands with hardly any lands or hardly anything else.
bool keeps(const View& view) {
    const auto hand = view.hand(view.to_move());
    const auto lands =
        std::count_if(hand.begin(), hand.end(), [&](CardId id) { return view.card(id).is_land(); });
    return view.side(view.to_move()).mulligans >= 2 || (lands >= 2 && lands <= 5);
}

} // namespace

Move Expert::choose(const View& view, std::span<const Move> moves) {
    if (moves.size() == 1) {
        return moves[0];
    }
    switch (view.step()) {
    case Step::Mulligan:
        return Action{keeps(view) ? Verb::Keep : Verb::Mulligan}.move();
    case Step::Main:
        return main_move(view, Action::of(moves[0]).verb == Verb::Play);
    case Step::Attack:
        if (!attackers_) {
            attackers_ = plan_attack(view, Concerns::of(genes_));
        }
        return next_attacker(view);
    case Step::Block:
        return block(view);
    default:
        return best_move(moves, [&](Action action) { return score(view, action); });
    }
}

/// Nobody can respond to anything, so it plays its cards first, and then attacks.
Move Expert::main_move(const View& view, bool can_play) {
    if (const CardId card = can_play ? best_card(view) : no_card; card != no_card) {
        return Action{Verb::Play, card}.move();
    }
    attackers_ = view.after_combat() ? 0 : plan_attack(view, Concerns::of(genes_));
    return next_attacker(view);
}

CardId Expert::best_card(const View& view) const {
    const Seat me = view.to_move();
    const Decks& decks = view.game().decks();
    const Mana mana = view.mana(me);
    const Appraisal appraisal(view, genes_);
    Shortlist spells;
    for (const CardId id : view.hand(me)) {
        const Card& card = decks[id];
        if (!card.is_land() && card.cost.total <= mana.total + mana.land_plays &&
            can_resolve(decks, view.state(), me, card)) {
            spells.add(id, card.cost, appraisal.of_casting(id));
        }
    }
    const CardId land = best_land(decks, view.side(me), spells);
    return land != no_card ? land : spells.best(mana).first;
}

Move Expert::next_attacker(const View& view) {
    Squad& planned = attackers_.value();
    if (planned == 0) {
        return pass;
    }
    const Creatures& own = view.creatures(view.active());
    const auto able =
        std::count_if(own.begin(), own.end(), [](const Creature& one) { return one.can_attack(); });
    if (able > 1 && able == std::popcount(planned)) {
        return Action{Verb::AttackAll}.move();
    }
    const int index = first_twin(own, std::countr_zero(planned));
    planned &= planned - 1;
    return Action{Verb::Attack, own[index].card, Spot::at(view.active(), index)}.move();
}

Move Expert::block(const View& view) {
    if (std::exchange(blocks_turn_, view.turn()) != view.turn()) {
        blocks_ = plan_blocks(view, Concerns::of(genes_));
        follow_blocks(view);
    }
    const std::int8_t planned = blocks_[view.state().cursor];
    const Creatures& attackers = view.creatures(view.active());
    if (planned < 0 || !view.can_stop(view.to_move(), view.blocker(), attackers[planned])) {
        return pass;
    }
    // A move names the first of identical attackers.
    const int named = first_twin(attackers, planned);
    exchange_attackers(planned, named);
    return Action{Verb::Block, attackers[named].card, Spot::at(view.active(), named)}.move();
}

/// Fits a new plan to the blocks that somebody else has already declared.
void Expert::follow_blocks(const View& view) {
    for (int blocker = 0; blocker < view.state().cursor; ++blocker) {
        for (const Block made : view.blocks()) {
            if (made.blocker == blocker && blocks_[blocker] >= 0) {
                exchange_attackers(blocks_[blocker], made.attacker);
            }
        }
    }
}

/// The two change places in the plan.
void Expert::exchange_attackers(int one, int another) {
    for (std::int8_t& attacker : blocks_) {
        if (attacker == one || attacker == another) {
            attacker = static_cast<std::int8_t>(attacker == one ? another : one);
        }
    }
}

/// For the decisions that need no plan.
double Expert::score(const View& view, Action action) const {
    const Appraisal appraisal(view, genes_);
    const Seat me = view.to_move();
    switch (view.step()) {
    case Step::Order: {
        const Creature& attacker = view.creatures(me)[view.blocks()[view.state().cursor].attacker];
        const Creature& blocker = view.creature(action.spot);
        return blocker.health() <= attacker.power ? stature(blocker) : -1;
    }
    case Step::Target:
        return appraisal.of_target(*view.effect(), action);
    case Step::Confirm:
        return action.verb == Verb::Accept ? appraisal.of_effect(*view.effect()) - 1e-9 : 0;
    case Step::Bottom:
    case Step::Cleanup:
    case Step::Discard:
        return -appraisal.of_holding(me, action.card);
    case Step::Coerce:
        return appraisal.of_holding(other(me), action.card);
    default:
        return action.verb == Verb::Pass ? -decisive : appraisal.of_holding(me, action.card);
    }
}

} // namespace dagor::mtg
