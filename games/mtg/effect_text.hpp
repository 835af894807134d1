// The notation for a card's keywords and effects. docs/game-authors/magic-cards.md lists its
// phrases.
#pragma once

#include <dagor/games/mtg/card.hpp>

#include <string_view>

namespace dagor::mtg {

/// The largest number that a card may have on it.
inline constexpr int max_figure = 99;

/// Adds what the text says to a card whose type is set. Throws a Refusal for anything else.
void read_effects(std::string_view text, Card& card);

} // namespace dagor::mtg
