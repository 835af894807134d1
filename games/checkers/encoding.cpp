#include "encoding.hpp"

#include <dagor/encoding.hpp>

#include <uchardet.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace dagor::checkers {
namespace {

constexpr char32_t no_break_space = 0xA0;

/// Bytes 0x80 to 0xBF. Those above are the Russian alphabet, in order.
constexpr std::array<char16_t, 64> windows_1251{
    0x0402, 0x0403, 0x201A, 0x0453, 0x201E, 0x2026, 0x2020, 0x2021, 0x20AC, 0x2030, 0x0409,
    0x2039, 0x040A, 0x040C, 0x040B, 0x040F, 0x0452, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0xFFFD, 0x2122, 0x0459, 0x203A, 0x045A, 0x045C, 0x045B, 0x045F, 0x00A0,
    0x040E, 0x045E, 0x0408, 0x00A4, 0x0490, 0x00A6, 0x00A7, 0x0401, 0x00A9, 0x0404, 0x00AB,
    0x00AC, 0x00AD, 0x00AE, 0x0407, 0x00B0, 0x00B1, 0x0406, 0x0456, 0x0491, 0x00B5, 0x00B6,
    0x00B7, 0x0451, 0x2116, 0x0454, 0x00BB, 0x0458, 0x0405, 0x0455, 0x0457};

/// A few names are too little for uchardet to tell Cyrillic from Greek, Hebrew or Arabic. Draughts
/// files come in the first of those, so any answer but a Latin code page is taken for it.
bool is_cyrillic(std::string_view bytes) {
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    for_each_line(bytes, [&](std::string_view line) {
        if (!is_utf8(line)) {
            uchardet_handle_data(detector.get(), line.data(), line.size());
        }
    });
    uchardet_data_end(detector.get());
    const std::string_view charset = uchardet_get_charset(detector.get());
    constexpr std::array latin{"",
                               "ASCII",
                               "ISO-8859-1",
                               "ISO-8859-2",
                               "ISO-8859-3",
                               "ISO-8859-4",
                               "ISO-8859-9",
                               "ISO-8859-10",
                               "ISO-8859-13",
                               "ISO-8859-15",
                               "ISO-8859-16",
                               "WINDOWS-1250",
                               "WINDOWS-1252",
                               "WINDOWS-1257",
                               "WINDOWS-1258",
                               "IBM852",
                               "IBM865",
                               "MAC-CENTRALEUROPE",
                               "VISCII"};
    return std::ranges::find(latin, charset) == latin.end();
}

/// What a character that is not ASCII stands for in a move, if anything.
std::optional<std::string_view> ascii_for(char32_t code) {
    const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(code));
    if (category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_CF) {
        return " ";
    }
    if (category == UTF8PROC_CATEGORY_PD || code == U'−') {
        return "-";
    }
    // The notation's own signs, and the Cyrillic letters that look like its x, a, c and e.
    constexpr std::u32string_view signs = U"×…½\u0445\u0430\u0441\u0435";
    constexpr std::array<std::string_view, signs.size()> spellings{"x", "...", "1/2", "x",
                                                                   "a", "c",   "e"};
    const std::size_t place = signs.find(code);
    return place < signs.size() ? std::optional(spellings[place]) : std::nullopt;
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
    for_each_character(bytes, add, is_cyrillic(bytes) ? from_windows_1251 : from_windows_1252);
    return text;
}

std::string without_lookalikes(std::string_view utf8) {
    std::string text;
    for (std::string_view rest = utf8; !rest.empty();) {
        const std::string_view before = rest;
        const std::optional<char32_t> code = take_utf8(rest);
        rest.remove_prefix(code ? 0 : 1);
        const std::string_view spelling = before.substr(0, before.size() - rest.size());
        text += code > 0x7FU ? ascii_for(*code).value_or(spelling) : spelling;
    }
    return text;
}

} // namespace dagor::checkers
