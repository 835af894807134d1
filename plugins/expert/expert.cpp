// The expert of the OpenMTG.ai paper: it scores each candidate play by its genes, and takes the
// best.
#include "appraisal.hpp"
#include "skirmish.hpp"

#include <dagor/player.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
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

class Expert {
public:
    static constexpr const char* summary =
        "Magic: scores plays, attacks and blocks by nine parameters";

    explicit Expert(Parameters& parameters) : genes_(Genes::read(parameters)) {}

    void on_start(Turn<Mtg>& /*turn*/) {
        attackers_ = 0;
        blocks_turn_ = -1;
    }

    Move choose(Turn<Mtg>& turn) {
        const View& view = turn.position();
        const auto moves = turn.moves();
        if (moves.size() == 1) {
            return moves[0];
        }
        switch (view.step()) {
        case Step::Mulligan:
            return Action{keeps(view) ? Verb::Keep : Verb::Mulligan}.move();
        case Step::Main:
            return main_move(view, Action::of(moves[0]).verb == Verb::Play);
        case Step::Attack:
            return next_attacker(view);
        case Step::Block:
            return block(view);
        default:
            return best_move(moves, [&](Action action) { return score(view, action); });
        }
    }

private:
    /// Nobody can respond to anything, so it plays its cards first, and then attacks.
    Move main_move(const View& view, bool can_play) {
        if (const CardId card = can_play ? best_card(view) : no_card; card != no_card) {
            return Action{Verb::Play, card}.move();
        }
        attackers_ = view.after_combat() ? 0 : plan_attack(view, Concerns::of(genes_));
        return next_attacker(view);
    }

    CardId best_card(const View& view) const {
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

    Move next_attacker(const View& view) {
        if (attackers_ == 0) {
            return pass;
        }
        const Creatures& own = view.creatures(view.active());
        const auto able = std::count_if(own.begin(), own.end(),
                                        [](const Creature& one) { return one.can_attack(); });
        if (able > 1 && able == std::popcount(attackers_)) {
            return Action{Verb::AttackAll}.move();
        }
        const int index = first_twin(own, std::countr_zero(attackers_));
        attackers_ &= attackers_ - 1;
        return Action{Verb::Attack, own[index].card, Spot::at(view.active(), index)}.move();
    }

    Move block(const View& view) {
        if (std::exchange(blocks_turn_, view.turn()) != view.turn()) {
            blocks_ = plan_blocks(view, Concerns::of(genes_));
        }
        const std::int8_t planned = blocks_[view.state().cursor];
        if (planned < 0) {
            return pass;
        }
        // A move names the first of identical attackers, so the two change places in the plan.
        const Creatures& attackers = view.creatures(view.active());
        const auto named = static_cast<std::int8_t>(first_twin(attackers, planned));
        for (std::int8_t& attacker : blocks_) {
            if (attacker == planned || attacker == named) {
                attacker = attacker == planned ? named : planned;
            }
        }
        return Action{Verb::Block, attackers[named].card, Spot::at(view.active(), named)}.move();
    }

    /// For the decisions that need no plan.
    double score(const View& view, Action action) const {
        const Appraisal appraisal(view, genes_);
        const Seat me = view.to_move();
        switch (view.step()) {
        case Step::Order: {
            const Creature& attacker =
                view.creatures(me)[view.blocks()[view.state().cursor].attacker];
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

    Genes genes_;
    Squad attackers_ = 0; ///< Those of the plan that are still to be declared.
    Blocks blocks_{};
    int blocks_turn_ = -1; ///< The turn that `blocks_` was planned for.
};

} // namespace
} // namespace dagor::mtg

DAGOR_PLAYER(dagor::mtg::Expert, dagor::Mtg)
