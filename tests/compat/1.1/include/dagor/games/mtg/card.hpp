// A card is data: a cost, a body, keywords, and a few effects.
#pragma once

#include <dagor/games/mtg/containers.hpp>
#include <dagor/games/mtg/mana.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace dagor::mtg {

/// A card's place in the table of one configured game. All its copies have the same.
using CardId = std::uint8_t;

/// No card; in a view, one that the seat may not see.
inline constexpr CardId no_card = 0;

enum class Type : std::uint8_t { Unknown, Land, Creature, Sorcery, Aura };

/// Only those in the low byte can be gained for a turn.
enum class Keyword : std::uint16_t {
    Flying = 1U << 0,
    Reach = 1U << 1,
    Vigilance = 1U << 2,
    Haste = 1U << 3,
    FirstStrike = 1U << 4,
    Fear = 1U << 5,
    Unblockable = 1U << 6,
    NoBlock = 1U << 7,
    Plainswalk = 1U << 8, // These five are in the order of Colour.
    Islandwalk = 1U << 9,
    Swampwalk = 1U << 10,
    Mountainwalk = 1U << 11,
    Forestwalk = 1U << 12,
    NoAttack = 1U << 13, ///< Defender.
    NoUntap = 1U << 14,
};
using Keywords = Flags<Keyword>;

constexpr Keyword landwalk(Colour colour) {
    return static_cast<Keyword>(static_cast<unsigned>(Keyword::Plainswalk) << colour);
}

/// When an effect happens.
enum class Trigger : std::uint8_t { Cast, Enters, Dies };

enum class EffectKind : std::uint8_t {
    Damage,
    Life, ///< Gained, or lost if the amount is negative.
    Draw,
    Discard, ///< Cards of the victim's choice.
    Coerce,  ///< The victim shows their hand, and discards the card that is picked for them.
    Destroy,
    Boost,   ///< Power, toughness and keywords, until the turn ends.
    Enchant, ///< The same, for as long as the aura stays.
    Return,  ///< A creature card, from the graveyard to the hand.
    Fetch,   ///< A land from the library into play, and then a shuffle.
    PutLand, ///< A land from the hand into play.
    Reorder, ///< The top of the library.
};

/// Whom or what an effect acts on.
enum class Aim : std::uint8_t {
    You,
    Opponent,
    BothPlayers,
    EveryCreature,
    EveryGroundCreature,
    ChosenPlayer,
    ChosenCreature,
    ChosenTappedCreature,
    ChosenCreatureOrPlayer,
    ChosenLand,
    ChosenAura,
};

struct Effect {
    EffectKind kind{};
    Trigger trigger{};
    Aim aim{};
    std::uint8_t targets = 0;  ///< How many are chosen, at most.
    std::uint8_t optional = 0; ///< Not 0 if it may be declined.
    std::int8_t amount = 0;    ///< Damage, life or cards; for Boost and Enchant, power.
    std::int8_t toughness = 0;
    std::uint8_t tapped = 0; ///< Not 0 if the land enters tapped.
    Keywords keywords{};
    std::uint8_t lands = 0; ///< The lands that will do: a bit for each Colour.
    std::array<std::uint8_t, 5> reserved{};

    bool has_target() const { return aim >= Aim::ChosenPlayer; }

    friend bool operator==(const Effect&, const Effect&) = default;
};

struct Card {
    Mana cost; ///< A land costs the turn's land play.
    Type type = Type::Unknown;
    std::int8_t power = 0;
    std::int8_t toughness = 0;
    std::uint8_t artifact = 0;
    Keywords keywords;
    Colour land_colour{};
    std::array<std::uint8_t, 15> reserved{};
    List<Effect, 4> effects;            ///< An aura's first is its Enchant.
    std::array<char, 64> name_bytes{};  ///< UTF-8, ended by a zero.
    std::array<char, 224> text_bytes{}; ///< The same.

    std::string_view name() const { return name_bytes.data(); }
    /// Its keywords and effects, in words.
    std::string_view text() const { return text_bytes.data(); }

    bool is_land() const { return type == Type::Land; }
    bool is_creature() const { return type == Type::Creature; }

    bool has_effect(Trigger trigger) const {
        return std::any_of(effects.begin(), effects.end(),
                           [&](const Effect& effect) { return effect.trigger == trigger; });
    }
};

} // namespace dagor::mtg
