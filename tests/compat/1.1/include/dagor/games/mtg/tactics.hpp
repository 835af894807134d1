// Small tools for players that go by rules of thumb.
#pragma once

#include <dagor/games/mtg/action.hpp>

#include <array>
#include <cstddef>
#include <span>
#include <utility>

namespace dagor::mtg {

/// The first of the moves with the highest `score(Action)`.
template <class Score> Move best_move(std::span<const Move> moves, Score score) {
    Move best = moves[0];
    auto best_score = score(Action::of(best));
    for (const Move move : moves.subspan(1)) {
        if (const auto value = score(Action::of(move)); value > best_score) {
            best = move;
            best_score = value;
        }
    }
    return best;
}

/// Whether an effect is bad for what it acts on.
inline bool is_harmful(const Effect& effect) {
    switch (effect.kind) {
    case EffectKind::Damage:
    case EffectKind::Discard:
    case EffectKind::Coerce:
    case EffectKind::Destroy:
        return true;
    default:
        return effect.amount + effect.toughness < 0 ||
               effect.keywords.has({Keyword::NoAttack, Keyword::NoBlock, Keyword::NoUntap});
    }
}

/// Finds the set of spells that is worth the most for some mana.
class Shortlist {
public:
    struct Choice {
        double value = 0;       ///< Of the whole set.
        CardId first = no_card; ///< The spell in it that is worth the most, if there is any.
    };

    /// Offers one copy of a spell. Those past the twelfth are left for a later look.
    void add(CardId card, Mana cost, double value) {
        if (size_ < spells_.size()) {
            std::size_t at = size_++;
            for (; at > 0 && spells_[at - 1].value < value; --at) {
                spells_[at] = spells_[at - 1];
            }
            spells_[at] = {cost, static_cast<float>(value), card};
        }
    }

    Choice best(Mana mana) const { return best(mana, 0); }

private:
    struct Spell {
        Mana cost;
        float value = 0;
        CardId card = no_card;
    };

    Choice best(Mana mana, std::size_t from) const {
        Choice choice;
        for (std::size_t at = from; at < size_; ++at) {
            if (const Spell& spell = spells_[at]; mana.covers(spell.cost)) {
                const double value = spell.value + best(mana - spell.cost, at + 1).value;
                choice = value > choice.value ? Choice{value, spell.card} : choice;
            }
        }
        return choice;
    }

    std::array<Spell, 12> spells_;
    std::size_t size_ = 0;
};

/// The land that lets the most be cast now, or else one of the colour that is scarcest in play.
/// It is no_card if none can be played.
inline CardId best_land(const Decks& decks, const Side& side, const Shortlist& spells) {
    std::pair<double, int> best_score{-1, 0};
    CardId best = no_card;
    for (const CardId id : side.zones.hand()) {
        if (const Card& card = decks[id];
            card.is_land() && side.unspent.covers(card.cost) && id != best) {
            const std::pair<double, int> score{
                spells.best(side.unspent + Mana::of(card.land_colour)).value,
                -side.lands.coloured[card.land_colour]};
            if (score > best_score) {
                best = id;
                best_score = score;
            }
        }
    }
    return best;
}

} // namespace dagor::mtg
