#include "options.hpp"

#include "bundled.hpp"
#include "deck_list.hpp"
#include "position_fields.hpp"
#include "saved_text.hpp"
#include "words.hpp"

#include <dagor/text.hpp>

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace dagor::mtg {
namespace {

constexpr std::array<const char*, 2> deck_options{"deck1", "deck2"};
constexpr std::array<const char*, 2> usual_decks{"gold", "silver"};
constexpr std::array<const char*, 2> deck_summaries{
    "seat 0's deck: gold, silver, bronze, ivory, onyx, a file, or '4 Hill Giant; 8 Mountain'",
    "seat 1's deck, in the same way",
};

bool has_any(std::string_view text, std::string_view letters) {
    return text.find_first_of(letters) != std::string_view::npos;
}

bool exists(const std::string& path) {
    std::error_code error;
    return std::filesystem::exists(std::u8string(path.begin(), path.end()), error);
}

const BundledDeck* bundled_deck(std::string_view name) {
    const auto* found =
        std::find_if(bundled_decks.begin(), bundled_decks.end(),
                     [&](const auto& deck) { return same_name(deck.name, trim(name)); });
    return found != bundled_decks.end() ? found : nullptr;
}

DeckList deck_named(std::string value, const Catalog& catalog) {
    if (const BundledDeck* deck = bundled_deck(value)) {
        return read_deck(deck->list, catalog);
    }
    if (exists(value)) {
        return read_deck(read_file(value), catalog);
    }
    const auto parts = words(value);
    if (has_any(value, ";\n") ||
        (parts.size() > 1 && parse_integer<int>(parts[0]) && !has_any(value, "./\\"))) {
        if (!has_any(value, "\n")) {
            std::replace(value.begin(), value.end(), ';', '\n');
        }
        return read_deck(value, catalog);
    }
    std::vector<std::string> names;
    names.reserve(bundled_decks.size());
    for (const BundledDeck& deck : bundled_decks) {
        names.emplace_back(deck.name);
    }
    throw Refusal("there is no such file, and the bundled decks are " + joined(names, ", "));
}

/// The option's value for the deck that a position gives a seat.
std::string implied_deck(std::string_view position, Seat seat, const Catalog& catalog) {
    DeckList deck;
    at_place("the position", [&] {
        for (const Pile& pile : PositionFields(position).cards_of(seat)) {
            deck[std::string(catalog.at(pile.name).card.name())] += pile.count;
        }
        if (deck.empty()) {
            throw Refusal("seat " + std::to_string(seat) + " has no cards");
        }
    });
    for (const BundledDeck& bundled : bundled_decks) {
        if (read_deck(bundled.list, catalog) == deck) {
            return std::string(bundled.name);
        }
    }
    return deck_text(deck);
}

/// A bundled deck lends its name to its seat.
std::array<std::string, 2> seat_names(const std::array<std::string, 2>& values) {
    std::array<std::string, 2> names{"Deck1", "Deck2"};
    for (const Seat seat : {0, 1}) {
        if (const BundledDeck* deck = bundled_deck(values[seat])) {
            const bool is_mirror = deck == bundled_deck(values[other(seat)]);
            names[seat] = std::string(deck->name) + (is_mirror ? std::to_string(seat + 1) : "");
            names[seat][0] = static_cast<char>(names[seat][0] - 'a' + 'A');
        }
    }
    return names;
}

std::string place_of(std::string_view option, std::string_view value) {
    return std::string(option) + (has_any(value, "\n") ? "" : " " + in_quotes(value));
}

} // namespace

Decks read_options(Parameters& options, std::string_view position) {
    Catalog catalog;
    const std::string cards = options.text("cards", "", "a file of further cards, one to a line");
    if (!cards.empty()) {
        at_place(place_of("cards", cards), [&] {
            catalog.add(has_any(cards, "|\t\n") && !exists(cards) ? cards : read_file(cards));
        });
    }

    std::array<std::string, 2> values;
    std::map<std::string, std::array<int, 2>> copies;
    for (const Seat seat : {0, 1}) {
        const std::string preset =
            position.empty() ? usual_decks[seat] : implied_deck(position, seat, catalog);
        values[seat] = options.text(deck_options[seat], preset.c_str(), deck_summaries[seat]);
        const DeckList deck = at_place(place_of(deck_options[seat], values[seat]),
                                       [&] { return deck_named(values[seat], catalog); });
        const BundledDeck* bundled = bundled_deck(values[seat]);
        options.restate(deck_options[seat],
                        bundled != nullptr ? std::string(bundled->name) : deck_text(deck));
        for (const auto& [name, count] : deck) {
            copies[name][seat] = count;
        }
    }

    const auto names = seat_names(values);
    Decks decks({names[0], names[1]});
    std::vector<std::string> own_cards;
    for (const auto& [name, counts] : copies) {
        const Catalog::Entry& entry = catalog.at(name);
        decks.add(entry.card, counts);
        if (!entry.line.empty()) {
            own_cards.push_back(entry.line);
        }
    }
    options.restate("cards", joined(own_cards, "\n"));
    return decks;
}

} // namespace dagor::mtg
