#include "catalog.hpp"

#include "bundled.hpp"
#include "effect_text.hpp"
#include "saved_text.hpp"
#include "words.hpp"

#include <dagor/text.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace dagor::mtg {
namespace {

/// "3RR", or "{3}{R}{R}".
Mana read_cost(std::string text) {
    std::erase_if(text,
                  [](char letter) { return letter == '{' || letter == '}' || letter == ' '; });
    const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
    const auto generic =
        digits == 0 ? 0 : parse_integer<std::uint8_t>(text.substr(0, digits)).value_or(UINT8_MAX);
    const auto refuse = [&] {
        return Refusal("the cost " + in_quotes(text) +
                       " should be like 2, G or 3RR: a number, then "
                       "any of W, U, B, R and G, for at most " +
                       std::to_string(max_figure) + " in all");
    };
    if (text.empty() || generic + text.size() - digits > max_figure) {
        throw refuse();
    }
    Mana cost{.total = static_cast<std::uint8_t>(generic)};
    for (const char letter : text.substr(digits)) {
        const auto colour = colour_of(letter);
        if (!colour) {
            throw refuse();
        }
        cost = cost + Mana::of(*colour);
    }
    return cost;
}

void read_body(std::string_view text, Card& card) {
    const auto halves = split(text, '/');
    if (halves.size() != 2) {
        throw Refusal("a creature's power/toughness should be like 2/3, not " + in_quotes(text) +
                      "; in a spreadsheet, format that column as text");
    }
    card.power = static_cast<std::int8_t>(number_in(trim(halves[0]), 0, max_figure, "power"));
    card.toughness =
        static_cast<std::int8_t>(number_in(trim(halves[1]), 0, max_figure, "toughness"));
}

template <std::size_t Size>
void store(std::string_view text, std::array<char, Size>& bytes, const std::string& what) {
    if (text.size() >= Size) {
        throw Refusal(what + " is longer than the limit of " + counted(Size - 1, "byte"));
    }
    text.copy(bytes.data(), text.size());
}

Card read_card(const Row& row) {
    const std::string& name = row[Name];
    // Deck lists and positions give these a meaning of their own.
    if (name_key(name).empty() || name.find_first_of("|;#*^/<?\"()[]") != std::string::npos) {
        throw Refusal("a name needs a letter, and none of | ; # * ^ / < ? \" or brackets, unlike " +
                      in_quotes(name));
    }
    Card card{.cost = land_play, .type = type_named(row[TypeLine]).value()};
    store(name, card.name_bytes, "the name");
    store(row[Text], card.text_bytes, "the effect");
    card.artifact = name_key(row[TypeLine]).starts_with("artifact") ? 1 : 0;
    if (!card.is_land()) {
        card.cost = read_cost(row[Cost]);
    } else if (!row[Cost].empty()) {
        throw Refusal("a land has no cost; leave that field empty");
    }
    if (card.is_creature()) {
        read_body(row[Body], card);
    } else if (!row[Body].empty()) {
        throw Refusal("only a creature has power/toughness; leave that field empty");
    }
    read_effects(row[Text], card);
    return card;
}

} // namespace

Catalog::Catalog() {
    add(bundled_cards);
    for (auto& [key, entry] : entries_) {
        entry.line.clear();
    }
}

void Catalog::add(std::string_view bytes) {
    read_card_table(plain_text(bytes), [&](const Row& row) { add_row(row); });
}

void Catalog::add_row(const Row& row) {
    const Entry entry{read_card(row), joined({row.begin(), row.end()}, "|")};
    Entry& place = entries_[name_key(row[Name])];
    if (!place.line.empty() && place.line != entry.line) {
        throw Refusal("an earlier line has another card called " + in_quotes(row[Name]));
    }
    place = entry;
}

const Catalog::Entry* Catalog::find(std::string_view name) const {
    const auto found = entries_.find(name_key(name));
    return found != entries_.end() ? &found->second : nullptr;
}

const Catalog::Entry& Catalog::at(std::string_view name) const {
    if (const Entry* entry = find(name)) {
        return *entry;
    }
    throw Refusal(unknown_card(name) + "; " + std::string(how_to_add));
}

std::string Catalog::unknown_card(std::string_view name) const {
    const std::string typed = name_key(name).substr(0, sizeof(Card::name_bytes));
    std::pair<std::size_t, std::string_view> nearest{SIZE_MAX, ""};
    for (const auto& [key, entry] : entries_) {
        const bool is_part = typed.size() >= 4 && key.find(typed) != std::string::npos;
        nearest = std::min(nearest, {is_part ? 1 : edit_distance(typed, key), entry.card.name()});
    }
    // Further off than a slip in one letter of three, it is another card.
    const bool is_near = nearest.first <= std::max<std::size_t>(1, typed.size() / 3);
    return "there is no card called " + in_quotes(name) +
           (is_near ? "; the nearest is " + in_quotes(nearest.second) : "");
}

} // namespace dagor::mtg
