#include "position_fields.hpp"
#include "texts.hpp"
#include "words.hpp"

#include <dagor/games/mtg/flow.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::mtg {
namespace {

using Items = std::vector<std::string>;

/// A field with nothing in it is left out. Runs of one item are counted.
void add_field(Items& fields, std::string_view key, const Items& items) {
    Items runs;
    for (auto first = items.begin(); first != items.end();) {
        const auto next =
            std::find_if(first, items.end(), [&](const auto& item) { return item != *first; });
        runs.push_back((next - first > 1 ? std::to_string(next - first) + "*" : "") + *first);
        first = next;
    }
    if (!runs.empty()) {
        fields.push_back(std::string(key) + "=" + joined(runs, ","));
    }
}

template <class Number>
void add_number(Items& fields, std::string_view key, Number number, Number usual = 0) {
    if (number != usual) {
        add_field(fields, key, {std::to_string(number)});
    }
}

/// `plain` is the creature as its card and its auras make it.
std::string creature_text(const Decks& decks, const Creature& creature, const Creature& plain) {
    Items parts{one_word(decks[creature.card].name())};
    for (const auto& [name, status] : status_names) {
        if (creature.is(status)) {
            parts.emplace_back(name);
        }
    }
    add_number(parts, "damage", creature.damage);
    if (creature.power != plain.power || creature.toughness != plain.toughness) {
        parts.push_back(
            change_text(creature.power - plain.power, creature.toughness - plain.toughness));
    }
    const Items gained = keyword_names(static_cast<Keyword>(creature.gained));
    parts.insert(parts.end(), gained.begin(), gained.end());
    return joined(parts, ":");
}

void add_permanents(Items& fields, const Decks& decks, const State& state, Seat seat) {
    const Side& side = state.sides[seat];
    State plain = state;
    refresh_creatures(decks, plain);
    Items creatures;
    for (int index = 0; index < side.creatures.size(); ++index) {
        creatures.push_back(
            creature_text(decks, side.creatures[index], plain[Spot::at(seat, index)]));
    }
    add_field(fields, "creatures", creatures);
    Items auras;
    for (const Aura& aura : side.auras) {
        auras.push_back(joined({one_word(decks[aura.card].name()), std::to_string(aura.host.seat),
                                std::to_string(aura.host.index)},
                               ":"));
    }
    add_field(fields, "auras", auras);
    if (const std::string tapped = tapped_letters(side.lands, side.unspent); !tapped.empty()) {
        add_field(fields, "tapped", {tapped});
    }
}

std::string side_text(const Decks& decks, const State& state, Seat seat) {
    const Side& side = state.sides[seat];
    Items fields;
    std::map<std::string_view, int> usual;
    const Side fresh;
    for_each_number(fresh, [&](std::string_view key, int number) { usual[key] = number; });
    for_each_number(side, [&](std::string_view key, int number) {
        add_number(fields, key, number, usual[key]);
    });
    add_permanents(fields, decks, state, seat);
    if (const Resolving& now = state.resolving; now.card != no_card && now.seat == seat) {
        add_field(fields, "resolving",
                  {joined({one_word(decks[now.card].name()),
                           std::string(trigger_names[static_cast<std::size_t>(now.trigger)]),
                           std::to_string(now.begun), std::to_string(now.left)},
                          ":")});
    }
    for (const Zone zone : {Zone::HiddenHand, Zone::ShownHand, Zone::Lands, Zone::Dying,
                            Zone::Graveyard, Zone::Library}) {
        Items cards;
        for (const CardId card : side.zones[zone]) {
            cards.push_back(one_word(decks[card].name()));
        }
        if (zone == Zone::Library) {
            std::reverse(cards.begin(), cards.end());
        }
        add_field(fields, zone_names[static_cast<std::size_t>(zone)], cards);
    }
    add_number(fields, "seed", side.random.state());
    return joined(fields, " ");
}

} // namespace

std::string format_state(const Decks& decks, const State& state) {
    Items fields{"step=" + std::string(step_names[static_cast<std::size_t>(state.step)]),
                 "active=" + std::to_string(state.active)};
    add_number(fields, "mover", state.mover, state.active);
    add_number(fields, "fought", state.fought);
    add_number(fields, "cursor", state.cursor);
    Items blocks;
    for (const Block block : state.blocks) {
        blocks.push_back(std::to_string(block.blocker) + ":" + std::to_string(block.attacker));
    }
    add_field(fields, "blocks", blocks);
    return joined({joined(fields, " "), side_text(decks, state, 0), side_text(decks, state, 1)},
                  " | ");
}

} // namespace dagor::mtg
