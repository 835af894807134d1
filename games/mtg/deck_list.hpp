// Deck lists, in the shapes that players and their programs save.
// docs/students/games/magic-decks.md shows them.
#pragma once

#include "catalog.hpp"

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::mtg {

/// The number of copies of each card, by its name in the catalog.
using DeckList = std::map<std::string, int>;

/// Leaves out the sideboard. Throws a Refusal, which names the line.
DeckList read_deck(std::string_view bytes, const Catalog& catalog);

/// "2 Hill Giant; 8 Mountain;"
std::string deck_text(const DeckList& deck);

/// One entry of a main deck, as the file has it.
struct DeckEntry {
    std::size_t line = 0;
    int count = 0;
    std::string name;
};

/// Throws a Refusal that names every unknown card, and one for a deck that is empty or too large.
DeckList deck_of(const std::vector<DeckEntry>& entries, const Catalog& catalog);

/// Refuses all but a whole number of copies.
int read_count(std::string_view text);

/// The main deck of an MTGO .dek or a Cockatrice .cod.
std::vector<DeckEntry> read_xml_deck(std::string_view text);

/// The main deck of any list with a card to a line.
std::vector<DeckEntry> read_text_deck(std::string_view text, const Catalog& catalog);

} // namespace dagor::mtg
