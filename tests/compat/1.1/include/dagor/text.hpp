// Small tools for reading what people type. Letter case means ASCII's, whatever the locale.
#pragma once

#include <algorithm>
#include <charconv>
#include <concepts>
#include <cstddef>
#include <numeric>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace dagor {

inline constexpr std::string_view white_space = " \t\r\n\f\v";

constexpr std::string_view trim(std::string_view text) {
    const std::size_t first = text.find_first_not_of(white_space);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(white_space) - first + 1);
}

/// The pieces between separators, empty ones included.
inline std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

/// The pieces between runs of white space.
inline std::vector<std::string_view> words(std::string_view text) {
    std::vector<std::string_view> found;
    while (!(text = trim(text)).empty()) {
        found.push_back(text.substr(0, text.find_first_of(white_space)));
        text.remove_prefix(found.back().size());
    }
    return found;
}

constexpr char lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

inline std::string lower(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        letter = lower(letter);
    }
    return result;
}

constexpr bool same_name(std::string_view left, std::string_view right) {
    return std::equal(left.begin(), left.end(), right.begin(), right.end(),
                      [](char one, char another) { return lower(one) == lower(another); });
}

/// Nothing unless all of the text is one decimal number that fits.
template <std::integral Number> std::optional<Number> parse_integer(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size()) {
        return std::nullopt;
    }
    return number;
}

/// A user's text in quotes, for a message. A long one is cut short, between two characters.
inline std::string in_quotes(std::string_view text, std::size_t longest = 120) {
    if (text.size() <= longest) {
        return "'" + std::string(text) + "'";
    }
    while (longest > 0 && (static_cast<unsigned char>(text[longest]) & 0xC0U) == 0x80U) {
        --longest;
    }
    return "'" + std::string(text.substr(0, longest)) + "...'";
}

/// The fewest letters to add, drop or change to make one text the other, in any letter case.
inline std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::size_t changed = diagonal + (lower(letter) == lower(to[column - 1]) ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({changed, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

/// The name that `typed` was most likely meant to be, if any is close enough.
template <class Names>
std::optional<std::string> nearest_name(std::string_view typed, const Names& names) {
    std::optional<std::string> nearest;
    std::size_t least = std::min(typed.size(), std::max<std::size_t>(3, typed.size() / 3 + 1));
    for (const std::string_view name : names) {
        if (typed.size() >= name.size() + least) {
            continue;
        }
        const bool begins = typed.size() >= 3 && same_name(typed, name.substr(0, typed.size()));
        const std::size_t distance = begins ? 1 : edit_distance(typed, name);
        if (distance < least) {
            least = distance;
            nearest = std::string(name);
        }
    }
    return nearest;
}

} // namespace dagor
