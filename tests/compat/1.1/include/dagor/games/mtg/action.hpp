// What a move means.
#pragma once

#include <dagor/games/mtg/state.hpp>

#include <cstdint>

namespace dagor::mtg {

enum class Verb : std::uint8_t {
    Pass, ///< End the turn, attack with no more, do not block, decline an effect.
    Keep,
    Mulligan,
    Play,      ///< `card`, a land or a spell, from the hand.
    Attack,    ///< With the creature at `spot`.
    AttackAll, ///< With every creature that still can.
    Block,     ///< The attacker at `spot`.
    Order,     ///< The blocker at `spot` takes damage next.
    Accept,    ///< An optional effect.
    Pick,      ///< `card`, for what the Step says: to discard, to fetch, to put on top...
    TargetPlayer,
    TargetCreature,
    TargetLand, ///< A `card` of `spot.seat`.
    TargetAura, ///< `spot` is its place among its owner's auras.
};

/// A move, taken apart. Its value has the verb in the lowest byte, then the card, seat and index.
struct Action {
    Verb verb = Verb::Pass;
    CardId card = no_card; ///< The card that is played or picked, or the one at `spot`.
    Spot spot{};

    static constexpr Action of(Move move) {
        const auto byte = [&](int place) {
            return static_cast<std::uint8_t>(move.value >> (8 * place));
        };
        return {static_cast<Verb>(byte(0)), byte(1), {byte(2), byte(3)}};
    }

    constexpr Move move() const {
        return Move{static_cast<unsigned>(verb) | unsigned{card} << 8 | unsigned{spot.seat} << 16 |
                    unsigned{spot.index} << 24};
    }
};

inline constexpr Move pass = Action{}.move();

} // namespace dagor::mtg
