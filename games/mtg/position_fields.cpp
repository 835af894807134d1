#include "position_fields.hpp"

#include "words.hpp"

#include <dagor/text.hpp>

#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::mtg {

Fields::Fields(std::string_view text) {
    for (const std::string_view field : words(text)) {
        const std::size_t equals = field.find('=');
        if (equals == std::string_view::npos) {
            throw Refusal(in_quotes(field) + " should be key=value; a name has '_' for each space, "
                                             "as in hand=Hill_Giant,Forest");
        }
        if (!values_.emplace(lower(field.substr(0, equals)), field.substr(equals + 1)).second) {
            throw Refusal(in_quotes(field.substr(0, equals)) + " is given twice");
        }
    }
}

std::string_view Fields::take(std::string_view key) {
    known_.emplace_back(key);
    const auto node = values_.extract(known_.back());
    return node ? node.mapped() : std::string_view{};
}

std::vector<Pile> Fields::take_piles(std::string_view key) {
    std::vector<Pile> piles;
    int total = 0;
    for (std::string_view item : split(take(key), ',')) {
        Pile pile;
        if (item.empty()) {
            continue;
        }
        if (const std::size_t star = item.find('*'); star != std::string_view::npos) {
            pile.count = number_in(item.substr(0, star), 1, max_deck_size, "a number of copies");
            item.remove_prefix(star + 1);
        }
        pile.details = split(item, ':');
        pile.name = pile.details.front();
        pile.details.erase(pile.details.begin());
        if (pile.name == "?") {
            throw Refusal("it is one seat's view, with '?' for hidden cards; name every card");
        }
        total += pile.count;
        if (total > max_deck_size) {
            throw Refusal("a seat has at most " + counted(max_deck_size, "card"));
        }
        piles.push_back(std::move(pile));
    }
    return piles;
}

void Fields::finish() const {
    if (!values_.empty()) {
        throw Refusal("there is no field " + in_quotes(values_.begin()->first) +
                      " in that part; it may have " + joined(known_, ", "));
    }
}

PositionFields::PositionFields(std::string_view text) {
    const auto parts = split(text, '|');
    if (parts.size() != 3) {
        throw Refusal("it needs three parts, for the turn and each seat, as in "
                      "'active=0 | hand=Forest library=9*Forest | life=5 library=9*Island'");
    }
    turn = Fields(parts[0]);
    sides = {Fields(parts[1]), Fields(parts[2])};
}

std::vector<Pile> PositionFields::cards_of(Seat seat) const {
    Fields side = sides[seat];
    std::vector<Pile> cards;
    std::vector<std::string_view> keys{"creatures", "auras", "resolving"};
    keys.insert(keys.end(), zone_names.begin(), zone_names.end());
    for (const std::string_view key : keys) {
        for (const Pile& pile : side.take_piles(key)) {
            // A card that has entered is listed in play already.
            if (key != "resolving" || pile.details.empty() || lower(pile.details[0]) != "enters") {
                cards.push_back(pile);
            }
        }
    }
    return cards;
}

} // namespace dagor::mtg
