#include "words.hpp"

#include <dagor/encoding.hpp>
#include <dagor/text.hpp>

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::mtg {
namespace {

/// In the order of their bits.
constexpr std::array<std::string_view, 15> keyword_words{
    "flying",    "reach",        "vigilance",  "haste",      "first-strike",
    "fear",      "unblockable",  "no-block",   "plainswalk", "islandwalk",
    "swampwalk", "mountainwalk", "forestwalk", "no-attack",  "no-untap",
};

bool is_alphanumeric(char letter) {
    return (letter >= '0' && letter <= '9') || (lower(letter) >= 'a' && lower(letter) <= 'z');
}

std::optional<int> signed_number(std::string_view text) {
    return parse_integer<int>(
        text.substr(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0));
}

} // namespace

std::optional<Colour> colour_of(char letter) {
    for (const Colour colour : colours) {
        if (lower(colour_letters[colour]) == lower(letter)) {
            return colour;
        }
    }
    return std::nullopt;
}

std::string name_key(std::string_view name) {
    constexpr auto options = static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT |
                                                            UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK);
    std::string key;
    for_each_character(name, [&](char32_t character) {
        std::array<utf8proc_int32_t, 32> parts{};
        const auto count = utf8proc_decompose_char(static_cast<utf8proc_int32_t>(character),
                                                   parts.data(), parts.size(), options, nullptr);
        for (const utf8proc_int32_t part :
             std::span(parts).first(std::max<utf8proc_ssize_t>(count, 0))) {
            const char kind = *utf8proc_category_string(part);
            if (part == U'æ') { // Cards are printed both ways: Æther, Aether.
                key += "ae";
            } else if (kind == 'L' || kind == 'N') {
                append_utf8(key, part);
            }
        }
    });
    return key;
}

std::string one_word(std::string_view name) {
    std::string word;
    for (const char letter : name) {
        if (letter == ' ') {
            word += '_';
        } else if (is_alphanumeric(letter) || letter == '-' || letter == '?' ||
                   static_cast<unsigned char>(letter) >= 0x80) {
            word += letter;
        }
    }
    return word;
}

std::optional<Keyword> keyword_named(std::string_view name) {
    if (name == "defender") {
        return Keyword::NoAttack;
    }
    const auto* found = std::find(keyword_words.begin(), keyword_words.end(), name);
    if (found == keyword_words.end()) {
        return std::nullopt;
    }
    return static_cast<Keyword>(1U << (found - keyword_words.begin()));
}

std::vector<std::string> keyword_texts(Keywords keywords, std::span<const std::string_view> texts) {
    std::vector<std::string> names;
    for (std::size_t bit = 0; bit < texts.size(); ++bit) {
        if (keywords.has(static_cast<Keyword>(1U << bit))) {
            names.emplace_back(texts[bit]);
        }
    }
    return names;
}

std::vector<std::string> keyword_names(Keywords keywords) {
    return keyword_texts(keywords, keyword_words);
}

std::string cost_text(Mana cost) {
    const bool has_number = cost.generic() > 0 || cost.total == 0;
    return (has_number ? std::to_string(cost.generic()) : "") + tapped_letters(cost, {});
}

std::string tapped_letters(Mana lands, Mana unspent) {
    std::string letters;
    for (const Colour colour : colours) {
        letters.append(lands.coloured[colour] - unspent.coloured[colour], colour_letters[colour]);
    }
    return letters;
}

std::string change_text(int power, int toughness) {
    const auto with_sign = [](int number) {
        return (number < 0 ? "" : "+") + std::to_string(number);
    };
    return with_sign(power) + "/" + with_sign(toughness);
}

std::optional<std::array<int, 2>> parse_change(std::string_view text) {
    const auto halves = split(text, '/');
    if (halves.size() != 2) {
        return std::nullopt;
    }
    const auto power = signed_number(trim(halves[0]));
    const auto toughness = signed_number(trim(halves[1]));
    if (!power || !toughness) {
        return std::nullopt;
    }
    return std::array{*power, *toughness};
}

std::string counted(int count, std::string_view noun) {
    return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        text.append(&part == parts.data() ? "" : separator).append(part);
    }
    return text;
}

int number_in(std::string_view text, int least, int most, std::string_view what) {
    const auto number = signed_number(text);
    if (!number || *number < least || *number > most) {
        throw Refusal(std::string(what) + " must be a whole number from " + std::to_string(least) +
                      " to " + std::to_string(most) + ", not " + in_quotes(text));
    }
    return *number;
}

} // namespace dagor::mtg
