// The words for cards, colours and keywords that the plugin's texts share.
#pragma once

#include <dagor/games/mtg/decks.hpp>

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::mtg {

/// By Colour.
inline constexpr std::string_view colour_letters = "WUBRG";
inline constexpr std::array<std::string_view, 5> land_types{"Plains", "Island", "Swamp", "Mountain",
                                                            "Forest"};

std::optional<Colour> colour_of(char letter);

/// What two spellings of a name have in common: its letters and digits, without case or accents.
std::string name_key(std::string_view name);

/// A name as one word, for moves and positions: "Hill_Giant".
std::string one_word(std::string_view name);

std::optional<Keyword> keyword_named(std::string_view name);
std::vector<std::string> keyword_names(Keywords keywords);

/// Those of `texts`, which has one for each bit, that stand for these keywords.
std::vector<std::string> keyword_texts(Keywords keywords, std::span<const std::string_view> texts);

/// "3RR".
std::string cost_text(Mana cost);

/// A letter for each land that is tapped: "RGG".
std::string tapped_letters(Mana lands, Mana unspent);

/// "+2/-1".
std::string change_text(int power, int toughness);
std::optional<std::array<int, 2>> parse_change(std::string_view text);

/// "1 card", "2 cards".
std::string counted(int count, std::string_view noun);

std::string joined(const std::vector<std::string>& parts, std::string_view separator);

/// Throws a Refusal unless the text is a whole number in the range. It may have a plus sign.
int number_in(std::string_view text, int least, int most, std::string_view what);

/// Runs `work`, and puts `place` before the message of any Refusal.
template <class Work> auto at_place(const std::string& place, Work work) {
    try {
        return work();
    } catch (const Refusal& refusal) {
        throw Refusal(place + ": " + refusal.what());
    }
}

template <class Work> auto at_line(std::size_t line, Work work) {
    return at_place("line " + std::to_string(line), work);
}

} // namespace dagor::mtg
