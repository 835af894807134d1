#include "encoding.hpp"

#include <dagor/encoding.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace dagor::checkers {
namespace {

using detail::byte_at;

constexpr char32_t no_break_space = 0xA0;

/// Bytes 0x80 to 0xBF. Those above are the Russian alphabet, in order.
constexpr std::array<char16_t, 64> windows_1251{
    0x0402, 0x0403, 0x201A, 0x0453, 0x201E, 0x2026, 0x2020, 0x2021, 0x20AC, 0x2030, 0x0409,
    0x2039, 0x040A, 0x040C, 0x040B, 0x040F, 0x0452, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0xFFFD, 0x2122, 0x0459, 0x203A, 0x045A, 0x045C, 0x045B, 0x045F, 0x00A0,
    0x040E, 0x045E, 0x0408, 0x00A4, 0x0490, 0x00A6, 0x00A7, 0x0401, 0x00A9, 0x0404, 0x00AB,
    0x00AC, 0x00AD, 0x00AE, 0x0407, 0x00B0, 0x00B1, 0x0406, 0x0456, 0x0491, 0x00B5, 0x00B6,
    0x00B7, 0x0451, 0x2116, 0x0454, 0x00BB, 0x0458, 0x0405, 0x0455, 0x0457};

/// A Cyrillic word is all high bytes, while an accented letter stands among ASCII ones.
bool looks_cyrillic(std::string_view bytes) {
    std::ptrdiff_t votes = 0;
    for_each_line(bytes, [&](std::string_view line) {
        for (std::size_t index = is_utf8(line) ? line.size() : 1; index < line.size(); ++index) {
            const char32_t low = std::min(byte_at(line, index - 1), byte_at(line, index));
            const char32_t high = std::max(byte_at(line, index - 1), byte_at(line, index));
            const bool low_is_ascii_letter = (low | 0x20U) >= 'a' && (low | 0x20U) <= 'z';
            votes += low >= 0xC0 ? 1 : high >= 0xC0 && low_is_ascii_letter ? -1 : 0;
        }
    });
    return votes > 0;
}

char32_t from_windows_1251(char32_t byte) {
    if (byte < 0x80) {
        return byte;
    }
    return byte < 0xC0 ? windows_1251[byte - 0x80] : byte - 0xC0 + 0x410;
}

} // namespace

std::string to_utf8(std::string_view bytes) {
    std::string text;
    char32_t previous = 0;
    const auto add = [&](char32_t code) {
        if (code == '\r' || (code == '\n' && previous != '\r')) {
            text += '\n';
        } else if (code != '\n') {
            append_utf8(text, code < ' ' || (code >= 0x7F && code <= no_break_space) ? ' ' : code);
        }
        previous = code;
    };
    for_each_character(bytes, add, looks_cyrillic(bytes) ? from_windows_1251 : from_windows_1252);
    return text;
}

std::string without_lookalikes(std::string_view utf8) {
    constexpr std::array<std::pair<std::u32string_view, std::string_view>, 8> lookalikes{{
        {U"\u00A0\u2007\u2009\u200B\u202F", " "},
        {U"\u2010\u2011\u2012\u2013\u2014\u2212", "-"},
        {U"\u00D7\u0445", "x"},
        {U"\u2026", "..."},
        {U"\u00BD", "1/2"},
        {U"\u0430", "a"},
        {U"\u0441", "c"},
        {U"\u0435", "e"},
    }};
    std::string text;
    for (std::string_view rest = utf8; !rest.empty();) {
        const std::string_view before = rest;
        const std::optional<char32_t> code = take_utf8(rest);
        rest.remove_prefix(code ? 0 : 1);
        std::string_view spelling = before.substr(0, before.size() - rest.size());
        for (const auto& [codes, ascii] : lookalikes) {
            if (code > 0x7FU && codes.find(*code) != std::u32string_view::npos) {
                spelling = ascii;
            }
        }
        text += spelling;
    }
    return text;
}

} // namespace dagor::checkers
