// Magic: The Gathering at sorcery speed. A turn is many small moves, and mtg::Action::of(move)
// says what each one does. The headers under mtg/ hold the cards, the state and the rules.
#pragma once

#include <dagor/games/mtg/flow.hpp>
#include <dagor/games/mtg/secrets.hpp>
#include <dagor/games/mtg/tactics.hpp>
#include <dagor/position.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

namespace dagor {

class Mtg {
public:
    static constexpr const char* layout = "dagor.mtg/1";
    static constexpr std::size_t max_moves = mtg::max_choices;

    using State = mtg::State;
    class Accessors;

    explicit Mtg(const mtg::Decks& decks) : decks_(decks) {}

    const mtg::Decks& decks() const { return decks_; }

    State start(std::uint64_t seed) const {
        State state;
        mtg::Flow<mtg::Silence>(decks_, state).deal(seed);
        return state;
    }

    /// A move's verb and its card. The game's own text needs the position.
    std::string move_text(Move move) const {
        constexpr std::array verbs{"pass",          "keep",   "mulligan", "play",   "attack",
                                   "attack-all",    "block",  "damage",   "accept", "pick",
                                   "target-player", "target", "target",   "target"};
        static_assert(verbs.size() == static_cast<std::size_t>(mtg::Verb::TargetAura) + 1);
        const mtg::Action action = mtg::Action::of(move);
        const auto verb = static_cast<std::size_t>(action.verb);
        std::string text = verb < verbs.size() ? verbs[verb] : "?";
        if (action.card != mtg::no_card && action.card < mtg::Decks::max_cards) {
            text.append(":").append(decks_[action.card].name());
        }
        return text;
    }

    static Seat to_move(const State& state) { return state.mover; }

    void legal_moves(const State& state, MoveSink& moves) const {
        mtg::list_moves(decks_, state, moves);
    }

    void apply(State& state, Move move) const {
        mtg::Flow<mtg::Silence>(decks_, state).apply(move);
    }

    static Outcome outcome(const State& state) {
        if (state.step != mtg::Step::Over) {
            return Outcome::Ongoing;
        }
        if (!state.sides[0].has_lost()) {
            return win_for(0);
        }
        return state.sides[1].has_lost() ? Outcome::Draw : win_for(1);
    }

    static State observe(const State& state, Seat seat) {
        State view = state;
        if (seat != spectator) {
            mtg::erase_secrets(view, seat);
        }
        return view;
    }

    State sample(const State& view, std::uint64_t seed) const {
        State state = view;
        mtg::invent_secrets(decks_, state, seed);
        return state;
    }

    static constexpr std::array<dagor_weight, 5> material_weights{{
        {"life", "each point of life", 1, 0, 10},
        {"power", "each point of power in play", 1.5, 0, 10},
        {"toughness", "each point of toughness in play", 1, 0, 10},
        {"lands", "each land in play", 2, 0, 10},
        {"cards", "each card in hand", 1, 0, 10},
    }};
    static constexpr std::array<dagor_evaluation, 1> all_evaluations{{
        {"material", "life, creatures, lands and cards in hand, less the opponent's",
         material_weights.data(), material_weights.size()},
    }};

    static constexpr std::span<const dagor_evaluation> evaluations() { return all_evaluations; }

    static double evaluate(const State& state, Seat seat, std::size_t /*index*/,
                           const double* weights) {
        return material(state.sides[seat], weights) - material(state.sides[other(seat)], weights);
    }

private:
    static double material(const mtg::Side& side, const double* weights) {
        int power = 0;
        int toughness = 0;
        for (const mtg::Creature& creature : side.creatures) {
            power += creature.has(mtg::Keyword::NoAttack) ? 0 : creature.strength();
            toughness += creature.toughness;
        }
        return weights[0] * side.life + weights[1] * power + weights[2] * toughness +
               weights[3] * side.lands.total + weights[4] * side.hand_size();
    }

    mtg::Decks decks_;
};

/// What a Position<Mtg> tells. In a view, a card that the seat may not see is mtg::no_card.
class Mtg::Accessors : public StateOf<Mtg> {
public:
    using StateOf::StateOf;
    using Cards = std::span<const mtg::CardId>;

    /// A card's name, cost, body and effects.
    const mtg::Card& card(mtg::CardId id) const { return game().decks()[id]; }

    // The turn.

    /// What is being decided.
    mtg::Step step() const { return state().step; }
    /// From 1, counting both seats' turns; 0 during mulligans.
    int turn() const { return state().turn(); }
    /// The seat whose turn it is. The other one decides blocks and its own discards.
    Seat active() const { return state().active; }
    bool after_combat() const { return state().fought != 0; }

    /// The effect that the decision belongs to, or null.
    const mtg::Effect* effect() const {
        return step() >= mtg::Step::Target ? &current_effect(game().decks(), state()) : nullptr;
    }

    // Each seat's cards.

    int life(Seat seat) const { return side(seat).life; }
    Cards hand(Seat seat) const { return side(seat).zones.hand(); }
    /// From the bottom to the top.
    Cards library(Seat seat) const { return side(seat).zones[mtg::Zone::Library]; }
    Cards graveyard(Seat seat) const { return side(seat).zones[mtg::Zone::Graveyard]; }
    Cards lands(Seat seat) const { return side(seat).zones[mtg::Zone::Lands]; }
    Cards deck(Seat seat) const { return game().decks().list(seat); }
    /// The cards of its deck that this view does not show.
    auto unseen(Seat seat) const { return unseen_cards(game().decks(), state(), seat); }
    /// What it has left to spend: `mana(seat).covers(card.cost)`.
    mtg::Mana mana(Seat seat) const { return side(seat).unspent; }

    const mtg::Creatures& creatures(Seat seat) const { return side(seat).creatures; }
    const mtg::Creature& creature(mtg::Spot spot) const { return state()[spot]; }
    const auto& auras(Seat seat) const { return side(seat).auras; }

    /// All of the above, and the seat's counters.
    const mtg::Side& side(Seat seat) const { return state().sides[seat]; }

    // Combat.

    /// In Step::Block, the creature that may block now.
    const mtg::Creature& blocker() const { return creatures(other(active()))[state().cursor]; }
    /// The blocks declared so far.
    const auto& blocks() const { return state().blocks; }

    /// Whether a creature of the seat `defender` could block an attacker, if it were untapped.
    bool can_stop(Seat defender, const mtg::Creature& blocker,
                  const mtg::Creature& attacker) const {
        return !blocker.has(mtg::Keyword::NoBlock) &&
               mtg::can_stop(game().decks(), blocker, attacker, side(defender).lands);
    }
};

} // namespace dagor
