// What a card does, in plain sentences. They are made from its keywords and effects, so a user's
// own cards get them too. "You" is the card's owner.
#pragma once

#include <dagor/games/mtg/card.hpp>

#include <string>
#include <vector>

namespace dagor::mtg {

/// What a Boost or an Enchant makes of a creature, without a subject: "has 1 more power".
std::string change_phrase(const Effect& effect);

/// "When it arrives, your life goes up by 2."
std::string effect_sentence(const Effect& effect);

/// One for each keyword and each effect. A creature in play may have more keywords than its card.
std::vector<std::string> card_sentences(const Card& card, Keywords keywords);

/// With a capital and a full stop.
std::string as_sentence(std::string clause);

/// The same in Spanish, whose grammar needs sentences of its own.
namespace spanish {

std::string change_phrase(const Effect& effect);
std::string effect_sentence(const Effect& effect);
std::vector<std::string> card_sentences(const Card& card, Keywords keywords);

} // namespace spanish

} // namespace dagor::mtg
