#include "appraisal.hpp"

#include "skirmish.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>

namespace dagor::mtg {
namespace {

// The sizes of effects, where they have no figure of their own.
constexpr double destroying_a_creature = 6;
constexpr double destroying_a_permanent = 3;
constexpr double a_land = 2;
constexpr double a_card = 2.5;
constexpr double a_look = 0.2;

/// The stature of a creature whose removal is worth just the size of the effect.
constexpr double usual_stature = 6;

/// What each mana that is left unspent counts against a play.
constexpr double idle_mana = 0.1;

/// For a target that is not worth the spell. It is still better than harm to oneself.
constexpr double waste = -0.01;

Creature after(const Effect& effect, Creature creature) {
    if (effect.kind == EffectKind::Damage) {
        creature.damage = saturated<std::uint8_t>(creature.damage + effect.amount);
    } else if (effect.kind == EffectKind::Destroy) {
        creature.toughness = 0;
    } else {
        creature.change(effect);
    }
    return creature;
}

int total_power(const Creatures& creatures, bool ready_only) {
    int power = 0;
    for (const Creature& one : creatures) {
        power += (ready_only ? one.can_attack() : !one.has(Keyword::NoAttack)) ? one.strength() : 0;
    }
    return power;
}

} // namespace

double Appraisal::of_casting(CardId id) const {
    const Card& card = view_.card(id);
    double value = card.is_creature() ? of_body(Creature::of(id, card, {})) - waste : 0;
    for (const Effect& effect : card.effects) {
        if (effect.trigger != Trigger::Dies) {
            const double worth = of_effect(effect);
            if (effect.has_target() && !card.is_creature() && worth <= 0) {
                return 0;
            }
            value += worth;
        }
    }
    return value > 0 ? value + idle_mana * card.cost.total : 0;
}

double Appraisal::of_effect(const Effect& effect) const {
    double value = 0;
    switch (effect.aim) {
    case Aim::You:
    case Aim::Opponent:
        value = on_player(effect, effect.aim == Aim::You ? me_ : other(me_));
        break;
    case Aim::BothPlayers: // A draw is not worth having.
        value = on_player(effect, me_);
        value += value > -decisive ? on_player(effect, other(me_)) : 0;
        break;
    case Aim::ChosenPlayer:
        value = std::max(on_player(effect, 0), on_player(effect, 1));
        break;
    case Aim::ChosenCreatureOrPlayer: {
        // Damage that could kill a creature goes to the face only for the last few points.
        const bool is_close = view_.life(other(me_)) <= 2 * effect.amount;
        value = std::max(on_creatures(effect), is_close ? on_player(effect, other(me_)) : waste);
        break;
    }
    case Aim::ChosenLand:
    case Aim::ChosenAura:
        value = of_permanents(effect.aim);
        break;
    default:
        value = on_creatures(effect);
    }
    return effect.optional != 0 ? std::max(value, 0.0) : value;
}

double Appraisal::of_target(const Effect& effect, Action target) const {
    const double side = target.spot.seat == me_ ? -1 : 1;
    switch (target.verb) {
    case Verb::TargetPlayer: {
        const double value = on_player(effect, target.spot.seat);
        // It was cast for a creature, unless it wins: see of_effect.
        return effect.aim == Aim::ChosenCreatureOrPlayer && value > 0 && value < decisive ? -waste
                                                                                          : value;
    }
    case Verb::TargetCreature:
        return on_creature(effect, target.spot);
    case Verb::TargetLand: // The colour that there is least of hurts most.
        return side /
               view_.side(target.spot.seat).lands.coloured[view_.card(target.card).land_colour];
    case Verb::TargetAura: {
        const Aura aura = view_.auras(target.spot.seat)[target.spot.index];
        const bool helps_me =
            (aura.host.seat == me_) != is_harmful(view_.card(aura.card).effects[0]);
        return (helps_me ? -1 : 1) * (1.0 + view_.card(aura.card).cost.total);
    }
    default:
        return 0;
    }
}

double Appraisal::of_holding(Seat seat, CardId id) const {
    Mana sources = view_.side(seat).lands;
    for (const CardId held : view_.hand(seat)) {
        if (view_.card(held).is_land()) {
            sources = sources + Mana::of(view_.card(held).land_colour);
        }
    }
    const Card& card = view_.card(id);
    if (card.is_land()) {
        return 11.0 - 1.5 * sources.total - 0.5 * sources.coloured[card.land_colour];
    }
    const int lacking = std::max(card.cost.total - sources.total, 0);
    return (card.is_creature() ? 3 : 2) + 0.5 * card.cost.total - 1.2 * lacking;
}

double Appraisal::of_body(const Creature& creature) const {
    const double attack = stature(creature) - creature.toughness;
    return std::max(attack, 0.0) * concerns_.their_life + creature.toughness * concerns_.own_life;
}

double Appraisal::on_player(const Effect& effect, Seat seat) const {
    const Side& side = view_.side(seat);
    const double gift = (seat == me_ ? 1 : -1) * concerns_.overall();
    switch (effect.kind) {
    case EffectKind::Damage:
        return of_life(seat, -effect.amount);
    case EffectKind::Life:
        return of_life(seat, effect.amount);
    case EffectKind::Draw:
        if (effect.amount > side.zones.size(Zone::Library)) {
            return seat == me_ ? -decisive : decisive;
        }
        return gift * a_card * effect.amount;
    case EffectKind::Discard:
        return -gift * a_card * std::min<int>(effect.amount, side.hand_size()) + waste;
    case EffectKind::Coerce:
        return side.hand_size() > 0 ? -gift * (a_card + 1) : 0;
    case EffectKind::Return:
        return finds_target(view_.game().decks(), view_.state(), seat, effect) ? gift * (a_card + 1)
                                                                               : 0;
    case EffectKind::Reorder:
        return side.known_top == 0 ? gift * a_look * effect.amount : 0;
    default:
        return gift * a_land;
    }
}

double Appraisal::of_life(Seat seat, int change) const {
    if (view_.life(seat) + change <= 0) {
        return seat == me_ ? -decisive : decisive;
    }
    return change * (seat == me_ ? concerns_.defence() : -concerns_.attack());
}

/// The best of the creatures if one is chosen, and else the sum over all that are reached.
double Appraisal::on_creatures(const Effect& effect) const {
    std::optional<double> value;
    for (const Seat seat : {0, 1}) {
        for (int index = 0; index < view_.creatures(seat).size(); ++index) {
            if (reaches(effect.aim, view_.creatures(seat)[index])) {
                const double one = on_creature(effect, Spot::at(seat, index));
                value = effect.has_target() ? std::max(value.value_or(one), one)
                                            : value.value_or(0) + one;
            }
        }
    }
    return value.value_or(0);
}

double Appraisal::on_creature(const Effect& effect, Spot spot) const {
    const Creature& before = view_.creature(spot);
    const Creature changed = after(effect, before);
    const bool dies = changed.health() <= 0;
    if (spot.seat == me_ && is_harmful(effect)) {
        return 2 * waste -
               (dies || effect.has_target() ? stature(before) * concerns_.defence() : 0);
    }
    if (dies || (effect.kind == EffectKind::Enchant && is_harmful(effect))) {
        return of_removal(effect, spot);
    }
    if (effect.kind == EffectKind::Enchant) {
        const bool is_new = (changed.keywords != before.keywords);
        const double gain =
            of_body(changed) - of_body(before) + (is_new ? 0.1 * before.strength() : 0);
        return (spot.seat == me_ ? 1 : -1) * gain * (1 + 0.05 * stature(before));
    }
    return effect.kind == EffectKind::Boost ? of_boost(effect, spot) : waste;
}

/// The three thresholds keep removal for the creatures that deserve it, until there is no time.
double Appraisal::of_removal(const Effect& effect, Spot spot) const {
    const Creature& victim = view_.creature(spot);
    const bool deserves = view_.card(victim.card).cost.total >= genes_.costmin &&
                          (victim.power >= genes_.powmin || victim.toughness >= genes_.toughmin);
    if (victim.has(Keyword::NoUntap) || (effect.has_target() && !deserves && !in_danger())) {
        return waste;
    }
    const double size =
        effect.kind == EffectKind::Damage ? effect.amount + 1 : destroying_a_creature;
    const double lean =
        effect.kind == EffectKind::Damage ? concerns_.attack() : concerns_.defence();
    return (size * lean - waste) * stature(victim) / usual_stature;
}

/// A change that lasts a turn is worth something only before an attack.
double Appraisal::of_boost(const Effect& effect, Spot spot) const {
    const Creature& creature = view_.creature(spot);
    const int ready = view_.after_combat() ? 0 : total_power(view_.creatures(me_), true);
    if (spot.seat == me_) {
        const double size = effect.amount + (effect.keywords.empty() ? 0 : 1);
        return ready > 0 && creature.can_attack()
                   ? size * concerns_.attack() + 0.01 * stature(creature)
                   : waste;
    }
    const bool clears_the_way = effect.keywords.has(Keyword::NoBlock) && creature.can_block() &&
                                2 * ready >= view_.life(spot.seat);
    return clears_the_way ? (ready + 0.1 * stature(creature)) * concerns_.attack() : 2 * waste;
}

double Appraisal::of_permanents(Aim aim) const {
    if (offers_target(view_.side(other(me_)), aim)) {
        return destroying_a_permanent * concerns_.overall();
    }
    return offers_target(view_.side(me_), aim) ? -destroying_a_permanent * concerns_.overall() : 0;
}

/// Whether two unblocked attacks would finish it.
bool Appraisal::in_danger() const {
    return 2 * total_power(view_.creatures(other(me_)), false) >= view_.life(me_);
}

} // namespace dagor::mtg
