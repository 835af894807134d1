// Carries out a card's effects, one after another, and stops wherever somebody has to decide.
// Nobody can respond to a spell, so its targets are chosen as each effect comes up.
#pragma once

#include <dagor/games/mtg/board.hpp>
#include <dagor/games/mtg/choices.hpp>

#include <algorithm>
#include <cstdint>

namespace dagor::mtg {

/// The decision with which an effect begins, or Step::Running if it needs none.
inline Step first_step(const Effect& effect) {
    switch (effect.kind) {
    case EffectKind::Return:
        return Step::Return;
    case EffectKind::Fetch:
        return Step::Fetch;
    case EffectKind::PutLand:
        return Step::PutLand;
    default:
        if (effect.has_target()) {
            return Step::Target;
        }
        return effect.optional != 0 ? Step::Confirm : Step::Running;
    }
}

template <class Listener> class Resolution {
public:
    using enum Event::Kind;

    explicit Resolution(Board<Listener>& board)
        : board_(board), state_(board.state), resolving_(state_.resolving), seat_(resolving_.seat) {
    }

    /// Begins the next effect. After the last, puts the card away and checks for deaths.
    void advance() {
        const auto& effects = board_.decks[resolving_.card].effects;
        resolving_.left = state_.cursor = 0;
        while (resolving_.begun < effects.size()) {
            const Effect& effect = effects[resolving_.begun++];
            if (effect.trigger == resolving_.trigger) {
                return begin(effect);
            }
        }
        if (resolving_.holds_card()) {
            own().zones.put(Zone::Graveyard, resolving_.card);
        }
        resolving_ = {};
        board_.bury_the_dead();
        board_.check_the_end();
    }

    void decide(Step step, Action action) {
        const Effect& effect = current_effect(board_.decks, state_);
        if (step == Step::Target) {
            aim(effect, action);
        } else if (action.verb == Verb::Accept) {
            act_untargeted(effect);
        } else if (action.verb == Verb::Pick) {
            pick(step, effect, action.card);
        }
        if (step == Step::Fetch) {
            board_.tell({Shuffles, seat_});
            board_.shuffle(seat_);
        }
    }

private:
    Side& own() { return board_.side(seat_); }

    void begin(const Effect& effect) {
        const Step step = first_step(effect);
        resolving_.left = effect.targets;
        if (step == Step::Running) {
            act_untargeted(effect);
        } else if (step != Step::PutLand || own().hand_size() > 0) {
            board_.ask(step, seat_);
        }
    }

    void act_untargeted(const Effect& effect) {
        for (const Seat seat : {seat_, other(seat_)}) {
            if (effect.aim == Aim::BothPlayers ||
                effect.aim == (seat == seat_ ? Aim::You : Aim::Opponent)) {
                act_on_player(effect, seat);
            }
            for (int index = board_.side(seat).creatures.size() - 1; index >= 0; --index) {
                if (reaches(effect.aim, board_.side(seat).creatures[index])) {
                    act_on_creature(effect, Spot::at(seat, index));
                }
            }
        }
    }

    void aim(const Effect& effect, Action action) {
        switch (action.verb) {
        case Verb::TargetPlayer:
            return act_on_player(effect, action.spot.seat);
        case Verb::TargetLand:
            return board_.destroy_land(action.spot.seat, action.card);
        case Verb::TargetAura:
            return board_.destroy_aura(action.spot.seat, action.spot.index);
        case Verb::TargetCreature:
            state_[action.spot].status.add(Status::Chosen);
            act_on_creature(effect, action.spot);
            if (--resolving_.left > 0) {
                return board_.ask(Step::Target, seat_);
            }
            [[fallthrough]];
        default:
            for (Side& side : state_.sides) {
                for (Creature& creature : side.creatures) {
                    creature.status.remove(Status::Chosen);
                }
            }
        }
    }

    void act_on_creature(const Effect& effect, Spot spot) {
        Creature& creature = state_[spot];
        switch (effect.kind) {
        case EffectKind::Damage:
            return board_.hurt_creature(spot, effect.amount, resolving_.card);
        case EffectKind::Destroy:
            return board_.destroy_creature(spot);
        case EffectKind::Boost:
            board_.tell({Boosts, seat_, resolving_.card, 0, spot});
            creature.gained |= static_cast<std::uint8_t>(effect.keywords.bits);
            return creature.change(effect);
        default:
            board_.tell({Enchants, seat_, resolving_.card, 0, spot});
            own().auras.push_back({resolving_.card, spot});
            resolving_.trigger = Trigger::Enters;
            creature.status.add(Status::Enchanted);
            return creature.change(effect);
        }
    }

    void act_on_player(const Effect& effect, Seat seat) {
        switch (effect.kind) {
        case EffectKind::Damage:
            return board_.hurt_player(seat, effect.amount, seat_, resolving_.card);
        case EffectKind::Life:
            board_.tell({ChangesLife, seat, resolving_.card, effect.amount});
            return board_.change_life(seat, effect.amount);
        case EffectKind::Draw:
            for (int drawn = 0; drawn < effect.amount && board_.side(seat).decked == 0; ++drawn) {
                board_.draw(seat);
            }
            return;
        case EffectKind::Discard:
            return ask_discard(seat, effect.amount);
        case EffectKind::Coerce:
            board_.side(seat).zones.show_hand();
            board_.tell({ShowsHand, seat});
            return board_.ask(Step::Coerce, seat_);
        default:
            return look(std::min<int>(effect.amount, own().zones.size(Zone::Library)));
        }
    }

    /// A seat that has to discard its whole hand is not asked.
    void ask_discard(Seat seat, int count) {
        Side& victim = board_.side(seat);
        resolving_.left = static_cast<std::uint8_t>(count);
        if (victim.hand_size() <= count) {
            victim.zones.show_hand();
            while (victim.hand_size() > 0) {
                board_.discard(seat, victim.zones.hand().back());
            }
        } else if (count > 0) {
            board_.ask(Step::Discard, seat);
        }
    }

    void look(int count) {
        board_.tell({Looks, seat_, no_card, count});
        resolving_.left = static_cast<std::uint8_t>(count);
        own().known_top = std::max(own().known_top, resolving_.left);
        if (count > 1) {
            board_.ask(Step::Reorder, seat_);
        }
    }

    void pick(Step step, const Effect& effect, CardId card) {
        switch (step) {
        case Step::Discard:
            board_.discard(state_.mover, card);
            return ask_discard(state_.mover, resolving_.left - 1);
        case Step::Coerce:
            return board_.discard(other(seat_), card);
        case Step::Return:
            board_.tell({Returns, seat_, card});
            own().zones.take(Zone::Graveyard, card);
            return own().zones.put(Zone::ShownHand, card);
        case Step::Reorder:
            return stack(card);
        case Step::Fetch:
            own().zones.take(Zone::Library, card);
            break;
        default:
            own().zones.take_from_hand(card);
        }
        board_.tell({PutsLand, seat_, card, effect.tapped});
        board_.add_land(seat_, card, effect.tapped != 0);
    }

    /// The cards are placed from the top down.
    void stack(CardId card) {
        board_.tell({Stacks, seat_, card, state_.cursor});
        const auto next = own().zones[Zone::Library].rbegin() + state_.cursor++;
        std::iter_swap(next, std::find(next, next + resolving_.left, card));
        if (--resolving_.left > 1) {
            board_.ask(Step::Reorder, seat_);
        }
    }

    Board<Listener>& board_;
    State& state_;
    Resolving& resolving_;
    Seat seat_;
};

} // namespace dagor::mtg
