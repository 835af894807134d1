// One moment of a game. A view is the same, with no_card in place of each card that is not known.
#pragma once

#include <dagor/games/mtg/zones.hpp>
#include <dagor/random.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace dagor::mtg {

inline constexpr int starting_life = 20;
inline constexpr int full_hand = 7;

/// A seat with this many creatures, or auras, in play cannot cast another.
inline constexpr int max_creatures = 24;
inline constexpr int max_auras = 12;

enum class Status : std::uint8_t {
    Tapped = 1U << 0,
    Sick = 1U << 1, ///< It entered this turn.
    Attacking = 1U << 2,
    Blocked = 1U << 3,
    Enchanted = 1U << 4,
    Chosen = 1U << 5, ///< Already a target of the effect that is being aimed.
};

/// A creature in play. Its power, toughness and keywords count its auras and this turn's boosts.
struct Creature {
    CardId card = no_card;
    Flags<Status> status;
    std::int8_t power = 0;
    std::int8_t toughness = 0;
    std::uint8_t damage = 0;
    std::uint8_t gained = 0; ///< The keywords that it has for this turn.
    Keywords keywords;

    static Creature of(CardId id, const Card& card, Flags<Status> status) {
        return {id, status, card.power, card.toughness, 0, 0, card.keywords};
    }

    bool is(Flags<Status> any) const { return status.has(any); }
    bool has(Keywords any) const { return keywords.has(any); }

    /// The damage that it deals in combat.
    int strength() const { return std::max<int>(power, 0); }
    /// The damage that would kill it.
    int health() const { return toughness - damage; }

    bool can_attack() const {
        return !is({Status::Tapped, Status::Attacking}) && !has(Keyword::NoAttack) &&
               (!is(Status::Sick) || has(Keyword::Haste));
    }

    bool can_block() const { return !is(Status::Tapped) && !has(Keyword::NoBlock); }

    /// Whether choosing the one is as good as choosing the other.
    bool same_as(const Creature& twin) const {
        return std::bit_cast<std::uint64_t>(*this) == std::bit_cast<std::uint64_t>(twin) &&
               !is({Status::Enchanted, Status::Blocked});
    }

    /// Applies a Boost or an Enchant.
    void change(const Effect& effect) {
        power = saturated<std::int8_t>(power + effect.amount);
        toughness = saturated<std::int8_t>(toughness + effect.toughness);
        keywords.add(effect.keywords);
    }

    friend bool operator==(const Creature&, const Creature&) = default;
};

using Creatures = List<Creature, max_creatures>;

/// Where a creature is: its seat, and its place among that seat's creatures.
struct Spot {
    std::uint8_t seat = 0;
    std::uint8_t index = 0;

    static Spot at(Seat seat, int index) {
        return {static_cast<std::uint8_t>(seat), static_cast<std::uint8_t>(index)};
    }

    friend bool operator==(Spot, Spot) = default;
};

struct Aura {
    CardId card = no_card;
    Spot host;

    friend bool operator==(Aura, Aura) = default;
};

/// All that belongs to one seat.
struct Side {
    Random random; ///< Its own, so that its shuffles do not depend on what the opponent does.
    Mana lands;
    Mana unspent = land_play; ///< Its untapped lands.
    Creatures creatures;
    Zones zones;
    List<Aura, max_auras> auras;
    std::int16_t life = starting_life;

    std::uint16_t turns = 0;
    std::uint16_t damage_dealt = 0; ///< To the opponent.
    std::uint16_t cards_played = 0;
    std::uint16_t creatures_lost = 0;

    /// How many cards its owner knows at each end of the library.
    std::uint8_t known_top = 0;
    std::uint8_t known_bottom = 0;
    std::uint8_t mulligans = 0;
    std::uint8_t keeps = 1;  ///< 0 until it has settled on a first hand.
    std::uint8_t decked = 0; ///< Not 0 once it has had to draw from an empty library.
    std::array<std::uint8_t, 3> reserved{};

    int hand_size() const { return static_cast<int>(zones.hand().size()); }
    bool has_lost() const { return life <= 0 || decked != 0; }

    friend bool operator==(const Side&, const Side&) = default;
};

/// The decision that the game waits for.
enum class Step : std::uint8_t {
    Main,     ///< Play a card, declare the first attacker, or end the turn.
    Attack,   ///< Declare one more attacker, or no more.
    Block,    ///< Block with the creature at `cursor`, or not.
    Order,    ///< Pick the blocker that takes an attacker's damage next.
    Cleanup,  ///< Discard down to a full hand.
    Mulligan, ///< Keep the hand, or not.
    Bottom,   ///< Put a card under the library, for a mulligan.
    Over,
    Running, ///< None yet: the rules are in the middle of a move.
    // The rest are decisions within the effect that is resolving.
    Target,
    Confirm,
    Discard,
    Coerce,
    Return,
    Fetch,
    PutLand,
    Reorder,
};

/// The card whose effects are under way.
struct Resolving {
    CardId card = no_card;
    std::uint8_t seat = 0;
    Trigger trigger{};
    std::uint8_t begun = 0; ///< How many of its effects. The last of them is the current one.
    std::uint8_t left = 0;  ///< Targets or cards still to pick.

    /// Whether the card is in no zone meanwhile. One that has entered is in play.
    bool holds_card() const { return card != no_card && trigger != Trigger::Enters; }

    friend bool operator==(Resolving, Resolving) = default;
};

/// Places among the creatures of the defending and the attacking seat.
struct Block {
    std::uint8_t blocker = 0;
    std::uint8_t attacker = 0;

    friend bool operator==(Block, Block) = default;
};

struct State {
    std::array<Side, 2> sides;
    List<Block, max_creatures> blocks; ///< By attacker, then in the order of its damage.
    Resolving resolving;
    Step step = Step::Main;
    std::uint8_t mover = 0;  ///< The seat that decides.
    std::uint8_t active = 0; ///< The seat whose turn it is, or will be first.
    std::uint8_t fought = 0; ///< Not 0 after this turn's combat.
    /// For Block a creature's place, for Order a place in `blocks`, for Reorder the cards placed.
    std::uint8_t cursor = 0;
    std::array<std::uint8_t, 12> reserved{};

    /// From 1, counting both seats' turns.
    int turn() const { return sides[0].turns + sides[1].turns; }

    Creature& operator[](Spot spot) { return sides[spot.seat].creatures[spot.index]; }
    const Creature& operator[](Spot spot) const { return sides[spot.seat].creatures[spot.index]; }

    friend bool operator==(const State&, const State&) = default;
};

/// The effect that a decision from Step::Target on belongs to.
inline const Effect& current_effect(const Decks& decks, const State& state) {
    return decks[state.resolving.card].effects[state.resolving.begun - 1];
}

} // namespace dagor::mtg
