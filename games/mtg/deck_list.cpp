#include "deck_list.hpp"

#include "saved_text.hpp"
#include "words.hpp"

#include <dagor/text.hpp>

#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::mtg {
namespace {

/// Names every unknown card once, so that one edit can fix the deck.
void require_known(const std::vector<DeckEntry>& entries, const Catalog& catalog) {
    constexpr std::size_t most_named = max_deck_size;
    std::set<std::string> seen;
    std::vector<std::string> lines;
    for (const DeckEntry& entry : entries) {
        if (catalog.find(entry.name) == nullptr && seen.insert(name_key(entry.name)).second &&
            lines.size() < most_named) {
            lines.push_back("line " + std::to_string(entry.line) + ": " +
                            catalog.unknown_card(entry.name));
        }
    }
    if (seen.size() > lines.size()) {
        lines.push_back("and " + std::to_string(seen.size() - lines.size()) + " more");
    }
    if (!lines.empty()) {
        lines.emplace_back(Catalog::how_to_add);
        throw Refusal(joined(lines, seen.size() == 1 ? "; " : "\n"));
    }
}

} // namespace

DeckList read_deck(std::string_view bytes, const Catalog& catalog) {
    const std::string text = plain_text(bytes);
    return deck_of(
        trim(text).starts_with('<') ? read_xml_deck(text) : read_text_deck(text, catalog), catalog);
}

std::string deck_text(const DeckList& deck) {
    std::vector<std::string> entries;
    for (const auto& [name, count] : deck) {
        entries.push_back(std::to_string(count) + " " + name + ";");
    }
    return joined(entries, " ");
}

DeckList deck_of(const std::vector<DeckEntry>& entries, const Catalog& catalog) {
    require_known(entries, catalog);
    DeckList deck;
    int size = 0;
    for (const DeckEntry& entry : entries) {
        at_line(entry.line, [&] {
            const Card& card = catalog.at(entry.name).card;
            size += entry.count;
            if (size > max_deck_size) {
                throw Refusal("this brings the deck to " + counted(size, "card") +
                              ", past the limit of " + std::to_string(max_deck_size));
            }
            if (entry.count > 0) {
                deck[std::string(card.name())] += entry.count;
            }
        });
    }
    if (deck.empty()) {
        throw Refusal(
            "the deck is empty; give it lines such as '4 Hill Giant', before any sideboard");
    }
    return deck;
}

int read_count(std::string_view text) {
    const auto count = parse_integer<std::uint16_t>(trim(text));
    if (!count) {
        throw Refusal(in_quotes(text) + " is no number of copies; a deck's limit is " +
                      counted(max_deck_size, "card"));
    }
    return *count;
}

} // namespace dagor::mtg
