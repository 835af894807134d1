// All the cards that a deck may name: the bundled ones, and any from a user's file.
#pragma once

#include "card_table.hpp"

#include <map>
#include <string>
#include <string_view>

namespace dagor::mtg {

class Catalog {
public:
    struct Entry {
        Card card;
        std::string line; ///< A tidy line that defines it, if it is a user's.
    };

    /// The bundled cards.
    Catalog();

    /// Adds a file's cards, a line each. One with a bundled card's name takes its place.
    /// Throws a Refusal that names the line.
    void add(std::string_view bytes);

    /// Null for an unknown name. Letter case, accents and punctuation do not count.
    const Entry* find(std::string_view name) const;

    /// Throws a Refusal for an unknown name.
    const Entry& at(std::string_view name) const;

    /// Says that there is no such card, and suggests a known one if its name is near.
    std::string unknown_card(std::string_view name) const;
    static constexpr std::string_view how_to_add = "-o cards=FILE adds new cards";

private:
    void add_row(const Row& row);

    std::map<std::string, Entry> entries_; ///< By name_key.
};

} // namespace dagor::mtg
