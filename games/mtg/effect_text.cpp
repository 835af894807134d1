#include "effect_text.hpp"

#include "words.hpp"

#include <dagor/text.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::mtg {
namespace {

using Words = std::span<const std::string_view>;

constexpr unsigned bit(Aim aim) { return 1U << static_cast<unsigned>(aim); }

constexpr unsigned one_player = bit(Aim::You) | bit(Aim::Opponent) | bit(Aim::ChosenPlayer);
constexpr unsigned players = one_player | bit(Aim::BothPlayers);
constexpr unsigned creatures = bit(Aim::EveryCreature) | bit(Aim::EveryGroundCreature) |
                               bit(Aim::ChosenCreature) | bit(Aim::ChosenTappedCreature);

/// In the order of Aim.
constexpr std::array<std::string_view, 11> aim_names{
    "you",
    "opponent",
    "both players",
    "every creature",
    "every creature that lacks flying",
    "chosen player",
    "chosen creature",
    "chosen tapped creature",
    "chosen creature or player",
    "chosen land",
    "chosen enchantment",
};

/// One way to write an effect. A word in capitals stands for a part that varies.
struct Phrase {
    std::string_view pattern;
    EffectKind kind;
    unsigned aims = 0;    ///< Those that AIM may be.
    Aim fixed = Aim::You; ///< For a pattern without AIM.
};

constexpr std::array phrases{
    Phrase{"damage N AIM", EffectKind::Damage,
           players | creatures | bit(Aim::ChosenCreatureOrPlayer)},
    Phrase{"life SIGNED AIM", EffectKind::Life, players},
    Phrase{"own life SIGNED", EffectKind::Life},
    Phrase{"draw N", EffectKind::Draw},
    Phrase{"draw N AIM", EffectKind::Draw, players},
    Phrase{"AIM discards N of their choice", EffectKind::Discard, one_player},
    Phrase{"see the opponent's hand pick one card it is discarded", EffectKind::Coerce, 0,
           Aim::Opponent},
    Phrase{"destroy AIM", EffectKind::Destroy,
           creatures | bit(Aim::ChosenLand) | bit(Aim::ChosenAura)},
    Phrase{"CHANGE this turn AIM", EffectKind::Boost, creatures},
    Phrase{"host creature CHANGE", EffectKind::Enchant, 0, Aim::ChosenCreature},
    Phrase{"own graveyard to hand chosen creature card", EffectKind::Return},
    Phrase{"fetch LAND TAPPED", EffectKind::Fetch},
    Phrase{"LAND from hand into play TAPPED", EffectKind::PutLand},
    Phrase{"reorder own top N", EffectKind::Reorder},
};

std::string sentence(Words words) { return joined({words.begin(), words.end()}, " "); }

/// Small letters, with no commas or colons, and a single word for each keyword.
std::string simplified(std::string_view clause) {
    std::string text = lower(clause);
    std::replace_if(
        text.begin(), text.end(), [](char c) { return c == ',' || c == ':' || c == '.'; }, ' ');
    text = sentence(words(text));
    for (const auto& [many, one] :
         {std::pair<std::string_view, std::string_view>{"first strike", "first-strike"},
          {"skips its untap step", "no-untap"}}) {
        if (const std::size_t at = text.find(many); at != std::string::npos) {
            text.replace(at, many.size(), one);
        }
    }
    return text;
}

bool is_part(std::string_view word) { return word[0] >= 'A' && word[0] <= 'Z'; }

/// What each word of a pattern stands for, if the text fits it.
std::optional<std::vector<Words>> match(Words pattern, Words text) {
    if (pattern.empty() || text.empty()) {
        return pattern.size() == text.size() ? std::optional(std::vector<Words>{}) : std::nullopt;
    }
    const std::string_view first = pattern[0];
    const bool is_long = first == "AIM" || first == "CHANGE" || first == "LAND";
    if (!is_part(first) && first != text[0]) {
        return std::nullopt;
    }
    for (std::size_t taken = 1; taken <= (is_long ? text.size() : 1); ++taken) {
        if (auto rest = match(pattern.subspan(1), text.subspan(taken))) {
            rest->insert(rest->begin(), text.first(taken));
            return rest;
        }
    }
    return std::nullopt;
}

void read_aim(Words text, unsigned allowed, Effect& effect) {
    std::string name = sentence(text);
    if (const auto parts = match(words("0 to N chosen creatures"), text)) {
        effect.targets = static_cast<std::uint8_t>(number_in(text[2], 1, max_figure, "the count"));
        effect.optional = 1;
        name = "chosen creature";
    }
    std::vector<std::string> names;
    for (std::size_t aim = 0; aim < aim_names.size(); ++aim) {
        if ((allowed >> aim & 1U) != 0) {
            if (aim_names[aim] == name) {
                effect.aim = static_cast<Aim>(aim);
                return;
            }
            names.emplace_back(aim_names[aim]);
        }
    }
    throw Refusal("this effect cannot act on " + in_quotes(name) + "; it takes " +
                  joined(names, ", "));
}

void read_change(Words text, Effect& effect) {
    for (const std::string_view word : text) {
        if (const auto keyword = keyword_named(word)) {
            effect.keywords.add(*keyword);
        } else if (parse_change(word)) {
            const auto figure = [&](std::size_t half) {
                return static_cast<std::int8_t>(
                    number_in(split(word, '/')[half], -max_figure, max_figure, "a change"));
            };
            effect.amount = figure(0);
            effect.toughness = figure(1);
        } else if (word != "gains" && word != "and") {
            throw Refusal(in_quotes(word) + " is neither a keyword nor a change such as +1/+2");
        }
    }
    if (effect.kind == EffectKind::Boost && effect.keywords.bits > UINT8_MAX) {
        throw Refusal("only these can be gained for a turn: " +
                      joined(keyword_names(static_cast<Keyword>(UINT8_MAX)), ", "));
    }
}

std::uint8_t read_lands(Words text) {
    if (sentence(text) == "a basic land") {
        return (1U << colours.size()) - 1;
    }
    for (const Colour colour : colours) {
        if (text.size() == 2 && same_name(text[1], land_types[colour])) {
            return static_cast<std::uint8_t>(1U << colour);
        }
    }
    throw Refusal(in_quotes(sentence(text)) +
                  " should be 'a basic land', or one such as 'a Forest'");
}

void read_part(std::string_view part, Words text, const Phrase& phrase, Effect& effect) {
    if (part == "N" || part == "SIGNED") {
        effect.amount = static_cast<std::int8_t>(
            number_in(text[0], part == "N" ? 1 : -max_figure, max_figure, "the amount"));
    } else if (part == "AIM") {
        read_aim(text, phrase.aims, effect);
    } else if (part == "CHANGE") {
        read_change(text, effect);
    } else if (part == "LAND") {
        effect.lands = read_lands(text);
    } else if (part == "TAPPED") {
        if (text[0] != "tapped" && text[0] != "untapped") {
            throw Refusal("it should end with 'tapped' or 'untapped'");
        }
        effect.tapped = text[0] == "tapped" ? 1 : 0;
    }
}

Effect read_effect(Words text, Trigger trigger) {
    Effect effect{.trigger = trigger};
    if (!text.empty() && text[0] == "optional") {
        effect.optional = 1;
        text = text.subspan(1);
    }
    for (const Phrase& phrase : phrases) {
        const auto pattern = words(phrase.pattern);
        if (const auto parts = match(pattern, text)) {
            effect.kind = phrase.kind;
            effect.aim = phrase.fixed;
            for (std::size_t index = 0; index < pattern.size(); ++index) {
                read_part(pattern[index], (*parts)[index], phrase, effect);
            }
            effect.targets = std::max<std::uint8_t>(effect.targets, effect.has_target() ? 1 : 0);
            return effect;
        }
    }
    throw Refusal("it is no known keyword or effect; docs/game-authors/magic-cards.md lists them");
}

void add_effect(const Effect& effect, Card& card) {
    const bool is_cast = effect.trigger == Trigger::Cast;
    if (effect.kind == EffectKind::Enchant) {
        if (card.type != Type::Aura || !is_cast || effect.optional != 0 || !card.effects.empty()) {
            throw Refusal("'host creature' comes once, as the first effect of an aura, as in "
                          "'host creature +1/+1 and gains flying'");
        }
    } else if (card.type == Type::Aura && effect.trigger != Trigger::Enters) {
        throw Refusal("an aura's other effects begin with 'on entering,'");
    } else if (card.is_creature() && is_cast) {
        throw Refusal("a creature's effect begins with 'on entering,' or 'on dying,'");
    } else if (card.type == Type::Sorcery && !is_cast) {
        throw Refusal("a sorcery neither enters nor dies");
    }
    if (card.effects.full()) {
        throw Refusal("a card has at most " + counted(card.effects.size(), "effect"));
    }
    card.effects.push_back(effect);
}

/// A trigger holds for the clauses after its own too.
void read_clause(Words text, Trigger& trigger, Card& card) {
    const auto is_keyword = [](std::string_view word) { return keyword_named(word).has_value(); };
    if (std::all_of(text.begin(), text.end(), is_keyword)) {
        for (const std::string_view word : text) {
            if (!card.is_creature()) {
                throw Refusal("only a creature has keywords");
            }
            card.keywords.add(keyword_named(word).value());
        }
        return;
    }
    if (sentence(text) == "shuffle" && !card.effects.empty() &&
        card.effects[card.effects.size() - 1].kind == EffectKind::Fetch) {
        return; // A fetch always does.
    }
    if (text.size() > 2 && text[0] == "on" && (text[1] == "entering" || text[1] == "dying")) {
        trigger = text[1] == "entering" ? Trigger::Enters : Trigger::Dies;
        text = text.subspan(2);
    }
    add_effect(read_effect(text, trigger), card);
}

Colour read_land(std::string_view text) {
    const auto parts = words(text);
    if (parts.size() == 2 && same_name(parts[0], "mana") && parts[1].size() == 1) {
        if (const auto colour = colour_of(parts[1][0])) {
            return *colour;
        }
    }
    throw Refusal("a land's effect is 'mana' and one of W, U, B, R and G, not " + in_quotes(text));
}

} // namespace

void read_effects(std::string_view text, Card& card) {
    if (card.is_land()) {
        card.land_colour = read_land(text);
        return;
    }
    Trigger trigger = Trigger::Cast;
    for (const std::string_view clause : split(text, ';')) {
        const std::string simple = simplified(clause);
        at_place(in_quotes(trim(clause)), [&] { read_clause(words(simple), trigger, card); });
    }
    if (card.type == Type::Aura &&
        (card.effects.empty() || card.effects[0].kind != EffectKind::Enchant)) {
        throw Refusal("an aura's effects begin with 'host creature'");
    }
    if (card.type == Type::Sorcery && card.effects.empty()) {
        throw Refusal("a sorcery needs an effect");
    }
}

} // namespace dagor::mtg
