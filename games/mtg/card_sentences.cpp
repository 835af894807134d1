#include "card_sentences.hpp"

#include "words.hpp"

#include <array>
#include <cstddef>
#include <cstdlib>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::mtg {
namespace {

/// What each keyword says of a creature, in the order of their bits.
constexpr std::array<std::string_view, 15> keyword_phrases{
    "flies past blockers without flying or reach",
    "has reach to block creatures that fly",
    "stays untapped when it attacks",
    "may attack in the turn that it arrives",
    "hits first in combat",
    "gets past blockers that are neither black nor artifacts",
    "gets past every blocker",
    "is not allowed to block",
    "gets past every blocker if the defender has a Plains",
    "gets past every blocker if the defender has an Island",
    "gets past every blocker if the defender has a Swamp",
    "gets past every blocker if the defender has a Mountain",
    "gets past every blocker if the defender has a Forest",
    "is not allowed to attack",
    "stays tapped once it is tapped",
};

/// In the order of Aim. All but the first take a singular verb.
constexpr std::array<std::string_view, 11> aim_phrases{
    "you",
    "your opponent",
    "each player",
    "every creature",
    "every creature that does not fly",
    "a player of your choice",
    "a creature of your choice",
    "a tapped creature of your choice",
    "a creature or player of your choice",
    "a land of your choice",
    "an aura of your choice",
};

/// By Colour.
constexpr std::array<std::string_view, 5> colour_words{"white", "blue", "black", "red", "green"};

std::string subject_of(const Effect& effect) {
    if (effect.targets > 1) {
        return "each of up to " + std::to_string(effect.targets) + " creatures of your choice";
    }
    return std::string(aim_phrases[static_cast<std::size_t>(effect.aim)]);
}

/// "the top card", "the top 2 cards".
std::string top_cards(int count) {
    return count == 1 ? "the top card" : "the top " + counted(count, "card");
}

/// "a Forest".
std::string land_phrase(const Effect& effect) {
    for (const Colour colour : colours) {
        if (effect.lands == 1U << colour) {
            return (colour == Blue ? "an " : "a ") + std::string(land_types[colour]);
        }
    }
    return "a basic land";
}

std::string effect_clause(const Effect& effect) {
    const bool is_you = effect.aim == Aim::You;
    const std::string who = subject_of(effect);
    const std::string s = is_you ? "" : "s";
    const std::string their = is_you ? "your" : "their";
    const std::string amount = std::to_string(std::abs(effect.amount));
    const std::string into_play = effect.tapped != 0 ? "into play tapped" : "into play untapped";
    switch (effect.kind) {
    case EffectKind::Damage:
        return who + " take" + s + " " + amount + " damage";
    case EffectKind::Life:
        return (is_you ? "your life" : "the life of " + who) +
               (effect.amount < 0 ? " goes down by " : " goes up by ") + amount;
    case EffectKind::Draw:
        return who + " take" + s + " " + top_cards(effect.amount) + " of " + their +
               " library into " + their + " hand";
    case EffectKind::Discard:
        return who + " pick" + s + " " + counted(effect.amount, "card") + " in " + their +
               " hand to discard";
    case EffectKind::Coerce:
        return "your opponent shows you their hand, and you pick one card for them to discard";
    case EffectKind::Destroy:
        return who + " is destroyed";
    case EffectKind::Boost:
        return "for this turn, " + who + " " + change_phrase(effect);
    case EffectKind::Enchant:
        return "with it, " + who + " " + change_phrase(effect);
    case EffectKind::Return:
        return "you take a creature of your choice out of your graveyard and into your hand";
    case EffectKind::Fetch:
        return "you bring " + land_phrase(effect) + " from your library " + into_play +
               ", and the library is shuffled";
    case EffectKind::PutLand:
        return "you bring " + land_phrase(effect) + " from your hand " + into_play;
    case EffectKind::Reorder:
        return "you see " + top_cards(effect.amount) + " of your library" +
               (effect.amount > 1 ? " and choose their order" : "");
    }
    return "";
}

} // namespace

std::string as_sentence(std::string clause) {
    if (!clause.empty() && clause[0] >= 'a' && clause[0] <= 'z') {
        clause[0] = static_cast<char>(clause[0] - 'a' + 'A');
    }
    return clause + ".";
}

std::string change_phrase(const Effect& effect) {
    std::vector<std::string> figures;
    for (const auto& [change, figure] :
         {std::pair<int, const char*>{effect.amount, "power"}, {effect.toughness, "toughness"}}) {
        if (change != 0) {
            figures.push_back(std::to_string(std::abs(change)) +
                              (change > 0 ? " more " : " less ") + figure);
        }
    }
    std::vector<std::string> parts = keyword_texts(effect.keywords, keyword_phrases);
    if (!figures.empty()) {
        parts.insert(parts.begin(), "has " + joined(figures, " and "));
    }
    return parts.empty() ? "stays as it is" : joined(parts, " and ");
}

std::string effect_sentence(const Effect& effect) {
    const std::string when = effect.trigger == Trigger::Enters ? "when it arrives, "
                             : effect.trigger == Trigger::Dies ? "after it dies, "
                                                               : "";
    const bool may_decline = effect.optional != 0 && effect.targets <= 1; // "Up to" says so too.
    return as_sentence(when + (may_decline ? "if you wish, " : "") + effect_clause(effect));
}

std::vector<std::string> card_sentences(const Card& card, Keywords keywords) {
    if (card.is_land()) {
        return {"It gives " + std::string(colour_words[card.land_colour]) + " mana."};
    }
    std::vector<std::string> sentences;
    for (const std::string& phrase : keyword_texts(keywords, keyword_phrases)) {
        sentences.push_back(as_sentence("it " + phrase));
    }
    for (const Effect& effect : card.effects) {
        sentences.push_back(effect_sentence(effect));
    }
    return sentences;
}

} // namespace dagor::mtg
