#include <dagor/games/mtg.hpp>
#include <dagor/player.hpp>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace dagor::mtg {
namespace {

using View = Position<Mtg>;

Seat victim_of(const Effect& effect, Seat me) { return is_harmful(effect) ? other(me) : me; }

/// Whether a spell's targets can be on the side where they belong.
bool is_sensible(const View& view, const Card& card) {
    return std::all_of(card.effects.begin(), card.effects.end(), [&](const Effect& effect) {
        return card.is_creature() || !effect.has_target() ||
               offers_target(view.side(victim_of(effect, view.to_move())), effect.aim);
    });
}

Move attack_move(std::span<const Move> moves) {
    return best_move(moves, [](Action action) {
        return std::array{action.verb == Verb::AttackAll, action.verb == Verb::Attack,
                          action.verb == Verb::Pass};
    });
}

/// A land, then the spells that cost the most together, then an attack with everything.
Move main_move(const View& view, std::span<const Move> moves) {
    const Seat me = view.to_move();
    const Decks& decks = view.game().decks();
    Shortlist spells;
    for (const CardId id : view.hand(me)) {
        const Card& card = decks[id];
        if (!card.is_land() && can_resolve(decks, view.state(), me, card) &&
            is_sensible(view, card)) {
            spells.add(id, card.cost, card.cost.total + 0.01);
        }
    }
    CardId card = best_land(decks, view.side(me), spells);
    card = card != no_card ? card : spells.best(view.mana(me)).first;
    if (card != no_card) {
        return Action{Verb::Play, card}.move();
    }
    return attack_move(moves);
}

/// Above 0 if the block kills, and less for one that needs help from the blockers still to come.
int kill_score(const View& view, Action action) {
    if (action.verb == Verb::Pass) {
        return 0;
    }
    const Seat me = view.to_move();
    const Creature& attacker = view.creature(action.spot);
    int health = attacker.health();
    for (const Block block : view.blocks()) {
        health -=
            block.attacker == action.spot.index ? view.creatures(me)[block.blocker].strength() : 0;
    }
    int help = 0;
    for (const Creature* later = &view.blocker() + 1; later != view.creatures(me).end(); ++later) {
        help += later->can_block() && view.can_stop(me, *later, attacker) ? later->strength() : 0;
    }
    const int own = view.blocker().strength();
    if (health <= 0 || own == 0 || own + help < health) {
        return -1;
    }
    constexpr int sure = 1000;
    return 1 + attacker.strength() + (own >= health ? sure : 0);
}

/// The right side first; on it, the dearest thing that the effect is enough for.
std::pair<int, int> target_score(const View& view, Action action) {
    if (action.verb == Verb::Pass) {
        return {0, 0};
    }
    const Effect& effect = *view.effect();
    const bool survives = action.verb == Verb::TargetCreature &&
                          effect.kind == EffectKind::Damage &&
                          view.creature(action.spot).health() > effect.amount;
    return {action.spot.seat == victim_of(effect, view.to_move()) ? 1 : -1,
            survives ? -1 : view.card(action.card).cost.total};
}

struct Greedy {
    static constexpr const char* summary =
        "Magic: spends the most mana it can, attacks with everything, and blocks to kill";

    static Move choose(Turn<Mtg>& turn) {
        const View& view = turn.position();
        const auto moves = turn.moves();
        switch (view.step()) {
        case Step::Main:
            return moves.size() == 1 ? moves[0] : main_move(view, moves);
        case Step::Attack:
            return attack_move(moves);
        case Step::Block:
            return best_move(moves, [&](Action action) { return kill_score(view, action); });
        case Step::Order:
            return best_move(moves,
                             [&](Action action) { return -view.creature(action.spot).health(); });
        case Step::Target:
            return best_move(moves, [&](Action action) { return target_score(view, action); });
        default: // It keeps any hand, declines nothing, and picks the dearest card.
            return best_move(moves,
                             [&](Action action) { return view.card(action.card).cost.total; });
        }
    }
};

} // namespace
} // namespace dagor::mtg

DAGOR_PLAYER(dagor::mtg::Greedy, dagor::Mtg)
