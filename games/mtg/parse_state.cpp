#include "position_fields.hpp"
#include "texts.hpp"
#include "words.hpp"

#include <dagor/games/mtg/flow.hpp>
#include <dagor/text.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::mtg {
namespace {

std::uint8_t byte_in(std::string_view text, int most, std::string_view what) {
    return static_cast<std::uint8_t>(number_in(text, 0, most, what));
}

template <class Enum, class Names>
Enum named(std::string_view text, const Names& names, const std::string& what) {
    const auto found = std::find(names.begin(), names.end(), lower(text));
    if (found == names.end() || text.empty()) {
        std::vector<std::string> all(names.begin(), names.end());
        std::erase(all, "");
        throw Refusal(what + " is one of " + joined(all, ", ") + ", not " + in_quotes(text));
    }
    return static_cast<Enum>(found - names.begin());
}

void require_details(const Pile& pile, std::size_t count, const std::string& shape) {
    if (pile.details.size() != count) {
        throw Refusal(in_quotes(pile.name) + " should be written as " + shape);
    }
}

class Parser {
public:
    Parser(const Decks& decks, std::string_view text) : decks_(decks), fields_(text) {
        for (int id = 1; id <= decks.last(); ++id) {
            const auto card = static_cast<CardId>(id);
            ids_[name_key(decks[card].name())] = card;
        }
    }

    /// Each stage may refer to what the earlier ones read.
    State parse() {
        each_seat(&Parser::check_cards);
        each_seat(&Parser::read_zones);
        each_seat(&Parser::read_creatures);
        each_seat(&Parser::read_auras);
        refresh_creatures(decks_, state_);
        each_seat(&Parser::read_creature_details);
        each_seat(&Parser::read_resolving);
        each_seat(&Parser::read_numbers);
        read_turn();
        return state_;
    }

private:
    void each_seat(void (Parser::*read)(Seat)) {
        for (const Seat seat : {0, 1}) {
            at_place("seat " + std::to_string(seat), [&] { (this->*read)(seat); });
        }
    }

    CardId card_of(const Pile& pile, Type type = Type::Unknown) const {
        const auto found = ids_.find(name_key(pile.name));
        if (found == ids_.end()) {
            throw Refusal("neither deck has a card called " + in_quotes(pile.name));
        }
        if (type != Type::Unknown && decks_[found->second].type != type) {
            throw Refusal(in_quotes(pile.name) + " is not the type of card that goes there");
        }
        return found->second;
    }

    /// The pile once for each of its copies.
    std::vector<Pile> take_each(Seat seat, std::string_view key, int most) {
        std::vector<Pile> each;
        for (const Pile& pile : fields_.sides[seat].take_piles(key)) {
            each.insert(each.end(), static_cast<std::size_t>(pile.count), pile);
        }
        if (std::ssize(each) > most) {
            throw Refusal(in_quotes(key) + " holds at most " + counted(most, "card"));
        }
        return each;
    }

    void check_cards(Seat seat) {
        std::array<int, Decks::max_cards> listed{};
        for (const Pile& pile : fields_.cards_of(seat)) {
            listed[card_of(pile)] += pile.count;
        }
        const auto deck = decks_.list(seat);
        for (const auto& [key, card] : ids_) {
            if (const auto copies = std::count(deck.begin(), deck.end(), card);
                copies != listed[card]) {
                throw Refusal("it has " + std::to_string(listed[card]) + " of " +
                              in_quotes(decks_[card].name()) + ", and its deck has " +
                              std::to_string(copies) +
                              "; list every card, or leave the deck's option out");
            }
        }
    }

    void read_zones(Seat seat) {
        Side& side = state_.sides[seat];
        for (std::size_t index = 0; index < zone_names.size(); ++index) {
            const auto zone = static_cast<Zone>(index);
            const Type type = zone == Zone::Lands ? Type::Land : Type::Unknown;
            for (const Pile& pile : take_each(seat, zone_names[index], max_deck_size)) {
                require_details(pile, 0, "a name alone");
                side.zones.put(zone, card_of(pile, type));
            }
        }
        const auto library = side.zones[Zone::Library];
        std::reverse(library.begin(), library.end());
        for (const CardId land : side.zones[Zone::Lands]) {
            side.lands = side.lands + Mana::of(decks_[land].land_colour);
        }
        side.unspent = side.lands + land_play;
        for (const char letter : fields_.sides[seat].take("tapped")) {
            const auto colour = colour_of(letter);
            if (!colour || !side.unspent.covers(Mana::of(*colour))) {
                throw Refusal(
                    "'tapped' takes one of W, U, B, R and G for each of its tapped lands");
            }
            side.unspent = side.unspent - Mana::of(*colour);
        }
    }

    void read_creatures(Seat seat) {
        creatures_[seat] = take_each(seat, "creatures", max_creatures);
        for (const Pile& pile : creatures_[seat]) {
            state_.sides[seat].creatures.push_back({.card = card_of(pile, Type::Creature)});
        }
    }

    std::uint8_t creature_place(Seat seat, std::string_view text) const {
        if (state_.sides[seat].creatures.empty()) {
            throw Refusal("it refers to a creature of a seat that has none");
        }
        return byte_in(text, state_.sides[seat].creatures.size() - 1, "a creature's place");
    }

    void read_auras(Seat seat) {
        for (const Pile& pile : take_each(seat, "auras", max_auras)) {
            require_details(pile, 2, "NAME:SEAT:PLACE, with its creature's seat and place from 0");
            const std::uint8_t owner = byte_in(pile.details[0], 1, "a seat");
            const Spot host{owner, creature_place(owner, pile.details[1])};
            state_.sides[seat].auras.push_back({card_of(pile, Type::Aura), host});
            state_[host].status.add(Status::Enchanted);
        }
    }

    void read_creature_details(Seat seat) {
        Creature* creature = state_.sides[seat].creatures.begin();
        for (const Pile& pile : creatures_[seat]) {
            for (const std::string_view detail : pile.details) {
                read_detail(lower(detail), *creature);
            }
            ++creature;
        }
    }

    static void read_detail(std::string_view detail, Creature& creature) {
        const auto* status = std::find_if(status_names.begin(), status_names.end(),
                                          [&](const auto& named) { return named.first == detail; });
        const auto keyword = keyword_named(detail);
        if (status != status_names.end()) {
            creature.status.add(status->second);
        } else if (detail.starts_with("damage=")) {
            creature.damage = byte_in(detail.substr(detail.find('=') + 1), UINT8_MAX, "damage");
        } else if (const auto change = parse_change(detail)) {
            const auto add = [](std::int8_t& figure, int more) {
                figure = saturated<std::int8_t>(figure + saturated<std::int16_t>(more));
            };
            add(creature.power, (*change)[0]);
            add(creature.toughness, (*change)[1]);
        } else if (keyword && Keywords(*keyword).bits <= UINT8_MAX) {
            creature.keywords.add(*keyword);
            creature.gained |= static_cast<std::uint8_t>(*keyword);
        } else {
            throw Refusal("a creature may be tapped, sick, attacking or chosen, and have damage=N, "
                          "+N/+N or a keyword for the turn, but not " +
                          in_quotes(detail));
        }
    }

    void read_resolving(Seat seat) {
        for (const Pile& pile : take_each(seat, "resolving", 1)) {
            require_details(pile, 3, "NAME:TRIGGER:EFFECT:LEFT");
            if (state_.resolving.card != no_card) {
                throw Refusal("only one card resolves at a time");
            }
            const CardId card = card_of(pile);
            state_.resolving = {card, static_cast<std::uint8_t>(seat),
                                named<Trigger>(pile.details[0], trigger_names, "a trigger"),
                                static_cast<std::uint8_t>(number_in(
                                    pile.details[1], 1, decks_[card].effects.size(), "the effect")),
                                byte_in(pile.details[2], INT8_MAX, "the count left")};
        }
    }

    void read_numbers(Seat seat) {
        Fields& fields = fields_.sides[seat];
        for_each_number(state_.sides[seat], [&]<class Number>(std::string_view key,
                                                              Number& number) {
            using Limits = std::numeric_limits<Number>;
            if (const std::string_view text = fields.take(key); !text.empty()) {
                number = static_cast<Number>(number_in(text, Limits::min(), Limits::max(), key));
            }
        });
        if (const std::string_view text = fields.take("seed"); !text.empty()) {
            const auto seed = parse_integer<std::uint64_t>(text);
            if (!seed) {
                throw Refusal("a seed is a whole number of 64 bits, not " + in_quotes(text));
            }
            state_.sides[seat].random = Random(*seed);
        }
        fields.finish();
    }

    void read_turn() {
        Fields& fields = fields_.turn;
        const auto byte = [&](std::string_view key, int most, std::uint8_t usual) {
            const std::string_view text = fields.take(key);
            return text.empty() ? usual : byte_in(text, most, key);
        };
        if (const std::string_view step = fields.take("step"); !step.empty()) {
            state_.step = named<Step>(step, step_names, "the step");
        }
        state_.active = byte("active", 1, 0);
        state_.mover =
            byte("mover", 1, state_.step == Step::Block ? state_.active ^ 1U : state_.active);
        state_.fought = byte("fought", 1, 0);
        state_.cursor = byte("cursor", max_deck_size, 0);
        for (const Pile& pile : fields.take_piles("blocks")) {
            require_details(pile, 1, "BLOCKER:ATTACKER, with their places from 0");
            if (state_.blocks.full() || pile.count > 1) {
                throw Refusal("a creature blocks only once");
            }
            const Block block{creature_place(other(state_.active), pile.name),
                              creature_place(state_.active, pile.details[0])};
            state_.blocks.push_back(block);
            state_[{state_.active, block.attacker}].status.add(Status::Blocked);
        }
        fields.finish();
    }

    const Decks& decks_;
    PositionFields fields_;
    std::map<std::string, CardId> ids_;
    std::array<std::vector<Pile>, 2> creatures_;
    State state_;
};

} // namespace

State parse_state(const Decks& decks, std::string_view text) {
    const State state = Parser(decks, text).parse();
    check_state(decks, state);
    return state;
}

} // namespace dagor::mtg
