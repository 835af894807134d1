// The course of a game: the deal, mulligans, and turns. A move runs on to the next real decision.
//
// A decision with one option is skipped only where the opponent could tell that it has just one.
// Skipping any other would give away something about a hand or a library.
#pragma once

#include <dagor/games/mtg/combat.hpp>
#include <dagor/games/mtg/payment.hpp>
#include <dagor/games/mtg/resolution.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

namespace dagor::mtg {

/// Sets each creature to what its card and its auras make it: damage and boosts wear off.
inline void refresh_creatures(const Decks& decks, State& state) {
    for (Side& side : state.sides) {
        for (Creature& creature : side.creatures) {
            creature = Creature::of(creature.card, decks[creature.card], creature.status);
            creature.status.remove(Status::Sick);
        }
    }
    for (const Side& side : state.sides) {
        for (const Aura& aura : side.auras) {
            state[aura.host].change(decks[aura.card].effects[0]);
        }
    }
}

template <class Listener> class Flow {
public:
    using enum Event::Kind;

    Flow(const Decks& decks, State& state, Listener listener = {})
        : board_{decks, state, listener}, state_(state) {}

    /// Sets up a state that is as new.
    void deal(std::uint64_t seed) {
        Random random(seed);
        state_.active = static_cast<std::uint8_t>(random.below(2));
        for (const Seat seat : {0, 1}) {
            Side& side = board_.side(seat);
            side.random = Random(random.next());
            side.keeps = 0;
            side.zones = Zones(board_.decks.list(seat));
            deal_hand(seat);
        }
        board_.ask(Step::Mulligan, state_.active);
    }

    void apply(Move move) {
        for (std::optional<Move> next = move; next; next = forced_move()) {
            decide(std::exchange(state_.step, Step::Running), Action::of(*next));
            while (state_.step == Step::Running) {
                advance();
            }
        }
    }

private:
    Side& active() { return board_.side(state_.active); }

    /// The only move of a decision among things that both seats see.
    std::optional<Move> forced_move() const {
        const Step step = state_.step;
        if (step != Step::Target && step != Step::Order && step != Step::Return &&
            step != Step::Coerce) {
            return std::nullopt;
        }
        const MoveList<max_choices> moves(
            [&](MoveSink& sink) { list_moves(board_.decks, state_, sink); });
        return moves.size() == 1 ? std::optional(moves[0]) : std::nullopt;
    }

    void decide(Step step, Action action) {
        switch (step) {
        case Step::Main:
            if (action.verb == Verb::Play) {
                return play(action.card);
            }
            if (action.verb == Verb::Pass) {
                return end_turn();
            }
            [[fallthrough]];
        case Step::Attack:
            return Combat(board_).attack(action);
        case Step::Block:
            return Combat(board_).block(action);
        case Step::Order:
            return Combat(board_).order(action);
        case Step::Cleanup:
            board_.discard(state_.active, action.card);
            return end_turn();
        case Step::Mulligan:
            return mulligan(state_.mover, action.verb == Verb::Keep);
        case Step::Bottom:
            return bottom(state_.mover, action.card);
        default:
            return Resolution(board_).decide(step, action);
        }
    }

    /// Does the next thing that needs no decision, or asks for one.
    void advance() {
        if (state_.resolving.card != no_card) {
            return Resolution(board_).advance();
        }
        // Effects that wait together go on the stack active seat first, and so resolve last.
        for (const Seat seat : {other(state_.active), Seat{state_.active}}) {
            if (Zones& zones = board_.side(seat).zones; zones.size(Zone::Dying) > 0) {
                const CardId card = zones[Zone::Dying].back();
                board_.tell({Triggers, seat, card});
                zones.take(Zone::Dying, card);
                return resolve(card, seat, Trigger::Dies);
            }
        }
        if (might_play() || (state_.fought == 0 && Combat(board_).can_attack())) {
            return board_.ask(Step::Main, state_.active);
        }
        end_turn();
    }

    /// Whether the active seat could play a card, for all that its opponent knows.
    bool might_play() {
        return active().hand_size() > 0 &&
               board_.decks.might_afford(state_.active, active().unspent);
    }

    void resolve(CardId card, Seat seat, Trigger trigger) {
        state_.resolving = {card, static_cast<std::uint8_t>(seat), trigger};
    }

    void play(CardId id) {
        const Card& card = board_.decks[id];
        Side& side = active();
        board_.tell({Plays, state_.active, id});
        side.zones.take_from_hand(id);
        ++side.cards_played;
        if (card.is_land()) {
            side.unspent = side.unspent - card.cost;
            return board_.add_land(state_.active, id, false);
        }
        side.unspent = after_paying(board_.decks, side, card.cost);
        if (!card.is_creature()) {
            return resolve(id, state_.active, Trigger::Cast);
        }
        side.creatures.push_back(Creature::of(id, card, Status::Sick));
        if (!card.effects.empty() || card.toughness <= 0) {
            resolve(id, state_.active, Trigger::Enters);
        }
    }

    void end_turn() {
        if (active().hand_size() > full_hand) {
            return board_.ask(Step::Cleanup, state_.active);
        }
        refresh_creatures(board_.decks, state_);
        if (!state_.sides[0].auras.empty() || !state_.sides[1].auras.empty()) {
            board_.bury_the_dead(); // A boost may have been all that kept one alive.
        }
        state_.active ^= 1U;
        state_.fought = 0;
        begin_turn();
        board_.draw(state_.active);
        board_.check_the_end();
    }

    void begin_turn() {
        Side& side = active();
        ++side.turns;
        board_.tell({BeginsTurn, state_.active});
        side.unspent = side.lands + land_play;
        for (Creature& creature : side.creatures) {
            if (!creature.has(Keyword::NoUntap)) {
                creature.status.remove(Status::Tapped);
            }
        }
    }

    void deal_hand(Seat seat) {
        Zones& zones = board_.side(seat).zones;
        zones.return_hand();
        board_.shuffle(seat);
        for (int left = std::min(full_hand, zones.size(Zone::Library)); left > 0; --left) {
            zones.draw();
        }
    }

    /// The seats take turns to decide, until both keep.
    void mulligan(Seat seat, bool keep) {
        Side& side = board_.side(seat);
        board_.tell({keep ? Keeps : Mulligans, seat});
        if (!keep) {
            ++side.mulligans;
            deal_hand(seat);
        }
        side.keeps = keep || side.mulligans >= full_hand ? 1 : 0;
        for (const Seat next : {other(seat), seat}) {
            if (board_.side(next).keeps == 0) {
                return board_.ask(Step::Mulligan, next);
            }
        }
        ask_bottom();
    }

    void bottom(Seat seat, CardId card) {
        Side& side = board_.side(seat);
        board_.tell({Bottoms, seat, card});
        side.zones.take_from_hand(card);
        side.zones.put(Zone::Library, card);
        const auto library = side.zones[Zone::Library];
        std::rotate(library.begin(), library.end() - 1, library.end());
        ++side.known_bottom;
        ask_bottom();
    }

    /// Each mulligan costs a card. Then comes the first turn, which has no draw.
    void ask_bottom() {
        for (const Seat seat : {Seat{state_.active}, other(state_.active)}) {
            const Side& side = board_.side(seat);
            if (side.known_bottom < side.mulligans && side.hand_size() > 0) {
                return board_.ask(Step::Bottom, seat);
            }
        }
        begin_turn();
    }

    Board<Listener> board_;
    State& state_;
};

} // namespace dagor::mtg
