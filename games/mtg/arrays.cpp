#include "arrays.hpp"

#include <dagor/games/mtg/action.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>

namespace dagor::mtg {
namespace {

constexpr std::size_t step_count = static_cast<std::size_t>(Step::Reorder) + 1;
constexpr std::size_t status_count = 6;
constexpr std::size_t keyword_count = 15;

// The lengths of the array's parts, without the lists that have a number for each card.
constexpr std::size_t turn_length = 7 + step_count;
constexpr std::size_t creature_length = 6 + status_count + keyword_count;
constexpr std::size_t side_length = 7 + 2 * colours.size() + max_creatures * creature_length;
constexpr std::size_t card_lists = 2 + 2 * 5;

/// Writes the parts of an array that arrives zeroed, one after another.
class ArrayWriter {
public:
    ArrayWriter(const Decks& decks, const State& view, std::span<std::int8_t> array)
        : cards_(decks.last()), view_(view), rest_(array) {}

    void add_turn(Seat seat) {
        const Resolving& resolving = view_.resolving;
        const bool own_effect = resolving.card != no_card && resolving.seat == seat;
        add({int{view_.mover == seat}, int{view_.active == seat}, int{view_.fought != 0},
             view_.turn(), int{own_effect}, resolving.begun, resolving.left});
        next(step_count)[static_cast<std::size_t>(view_.step)] = 1;
        add_cards({&resolving.card, 1});
        const auto library = view_.sides[seat].zones[Zone::Library];
        add_cards(library.last(library.empty() ? 0 : 1));
    }

    void add_side(Seat seat) {
        const Side& side = view_.sides[seat];
        add({side.life, side.zones.size(Zone::Library), side.hand_size(), side.mulligans,
             side.lands.total, side.unspent.total, side.unspent.land_plays});
        for (const Mana mana : {side.lands, side.unspent}) {
            for (const int count : mana.coloured) {
                add({count});
            }
        }
        add_cards(side.zones.hand());
        add_cards(side.zones[Zone::Lands]);
        add_cards(side.zones[Zone::Graveyard]);
        add_permanents(side.creatures);
        add_permanents(side.auras);
        for (int index = 0; index < side.creatures.size(); ++index) {
            add_creature(Spot::at(seat, index));
        }
        next((max_creatures - side.creatures.size()) * creature_length);
    }

private:
    void add_creature(Spot spot) {
        const Creature& creature = view_[spot];
        const bool defends = spot.seat != view_.active;
        const bool decides = defends && view_.step == Step::Block && view_.cursor == spot.index;
        int blocks = 0;
        for (const Block block : view_.blocks) {
            blocks = defends && block.blocker == spot.index ? block.attacker + 1 : blocks;
        }
        add({1, creature.power, creature.toughness, creature.damage, int{decides}, blocks});
        add_bits(creature.status.bits, status_count);
        add_bits(creature.keywords.bits, keyword_count);
    }

    /// How many there are of each card. Those that the view hides are not counted.
    void add_cards(std::span<const CardId> cards) {
        const std::span<std::int8_t> counts = next(cards_);
        for (const CardId card : cards) {
            if (card != no_card) {
                ++counts[card - 1];
            }
        }
    }

    template <class Permanents> void add_permanents(const Permanents& permanents) {
        List<CardId, Permanents::capacity> cards;
        for (const auto& permanent : permanents) {
            cards.push_back(permanent.card);
        }
        add_cards({cards.begin(), cards.end()});
    }

    void add_bits(unsigned bits, std::size_t count) {
        for (std::int8_t& number : next(count)) {
            number = static_cast<std::int8_t>(bits & 1U);
            bits >>= 1;
        }
    }

    void add(std::initializer_list<int> numbers) {
        for (const int number : numbers) {
            next(1)[0] = saturated<std::int8_t>(number);
        }
    }

    std::span<std::int8_t> next(std::size_t length) {
        const std::span<std::int8_t> part = rest_.first(length);
        rest_ = rest_.subspan(length);
        return part;
    }

    std::size_t cards_;
    const State& view_;
    std::span<std::int8_t> rest_;
};

/// What tells apart the moves that have one verb.
struct VerbRange {
    std::size_t length = 1; ///< For each seat.
    bool by_card = false;   ///< Or else by the spot's index.
    bool by_seat = false;   ///< The mover's own come first.

    std::size_t size() const { return by_seat ? 2 * length : length; }
};

VerbRange range_of(const Decks& decks, Verb verb) {
    switch (verb) {
    case Verb::Play:
    case Verb::Pick:
        return {.length = decks.last(), .by_card = true};
    case Verb::Attack:
    case Verb::Block:
    case Verb::Order:
        return {.length = max_creatures};
    case Verb::TargetPlayer:
        return {.by_seat = true};
    case Verb::TargetCreature:
        return {.length = max_creatures, .by_seat = true};
    case Verb::TargetLand:
        return {.length = decks.last(), .by_card = true, .by_seat = true};
    case Verb::TargetAura:
        return {.length = max_auras, .by_seat = true};
    default:
        return {};
    }
}

/// Each verb has a range of indices, in the order of Verb.
std::size_t first_index(const Decks& decks, Verb verb) {
    std::size_t first = 0;
    for (int earlier = 0; earlier < static_cast<int>(verb); ++earlier) {
        first += range_of(decks, static_cast<Verb>(earlier)).size();
    }
    return first;
}

} // namespace

ArrayShape array_shape(const Decks& decks) {
    constexpr Verb last = Verb::TargetAura;
    return {{static_cast<std::uint32_t>(turn_length + 2 * side_length + card_lists * decks.last())},
            static_cast<std::uint32_t>(first_index(decks, last) + range_of(decks, last).size())};
}

void write_array(const Decks& decks, const State& view, Seat seat, std::span<std::int8_t> array) {
    ArrayWriter writer(decks, view, array);
    writer.add_turn(seat);
    writer.add_side(seat);
    writer.add_side(other(seat));
}

std::size_t move_index(const Decks& decks, const State& view, Move move) {
    const Action action = Action::of(move);
    const VerbRange range = range_of(decks, action.verb);
    return first_index(decks, action.verb) +
           (range.by_seat && action.spot.seat != view.mover ? range.length : 0) +
           (range.by_card ? action.card - 1U : action.spot.index);
}

} // namespace dagor::mtg
