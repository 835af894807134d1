// Reads text in the encodings that people's editors save, for the host and for games alike.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace dagor {

inline constexpr char32_t unknown_character = 0xFFFD;
inline constexpr char32_t byte_order_mark = 0xFEFF;

constexpr bool is_character(char32_t code) {
    return code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
}

inline void append_utf8(std::string& text, char32_t code) {
    constexpr std::array<char32_t, 4> leads{0x00, 0xC0, 0xE0, 0xF0};
    int rest = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>(leads[rest] | code >> (6 * rest));
    while (rest-- > 0) {
        text += static_cast<char>(0x80U | (code >> (6 * rest) & 0x3FU));
    }
}

namespace detail {

constexpr char32_t byte_at(std::string_view bytes, std::size_t index) {
    return static_cast<unsigned char>(bytes[index]);
}

} // namespace detail

/// Takes the first character off a text that is not empty, unless that is not UTF-8.
constexpr std::optional<char32_t> take_utf8(std::string_view& bytes) {
    constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};
    char32_t code = detail::byte_at(bytes, 0);
    const std::size_t rest = code < 0x80 ? 0 : code < 0xE0 ? 1 : code < 0xF0 ? 2 : 3;
    if (rest >= bytes.size() || (code & 0xC0U) == 0x80U || code >= 0xF8) {
        return std::nullopt;
    }
    code &= rest == 0 ? 0x7FU : 0x3FU >> rest;
    for (std::size_t index = 1; index <= rest; ++index) {
        if ((detail::byte_at(bytes, index) & 0xC0U) != 0x80U) {
            return std::nullopt;
        }
        code = code << 6 | (detail::byte_at(bytes, index) & 0x3FU);
    }
    if (code < smallest[rest] || !is_character(code)) {
        return std::nullopt;
    }
    bytes.remove_prefix(rest + 1);
    return code;
}

constexpr bool is_utf8(std::string_view bytes) {
    while (!bytes.empty() && take_utf8(bytes)) {
    }
    return bytes.empty();
}

/// Windows-1252, which includes Latin-1.
constexpr char32_t from_windows_1252(char32_t byte) {
    constexpr std::u32string_view from_0x80 =
        U"\u20AC\uFFFD\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\uFFFD"
        U"\u017D\uFFFD\uFFFD\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A"
        U"\u0153\uFFFD\u017E\u0178";
    return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

/// Calls `visit` with each line and its ending.
template <class Visit> void for_each_line(std::string_view bytes, Visit&& visit) {
    while (!bytes.empty()) {
        const std::size_t size = std::min(bytes.size() - 1, bytes.find_first_of("\r\n")) + 1;
        visit(bytes.substr(0, size));
        bytes.remove_prefix(size);
    }
}

namespace detail {

/// UTF-16 or UTF-32.
struct WideEncoding {
    std::size_t width;
    bool big_endian;

    /// 0 past the end.
    char32_t unit(std::string_view bytes, std::size_t at) const {
        char32_t code = 0;
        for (std::size_t index = 0; index < width && at + width <= bytes.size(); ++index) {
            code = code << 8 | byte_at(bytes, at + (big_endian ? index : width - 1 - index));
        }
        return code;
    }

    /// Whether the text begins with a byte order mark, or with ASCII in this encoding.
    bool fits(std::string_view bytes) const {
        const char32_t first = unit(bytes, 0);
        return first == byte_order_mark || (first > 0 && first < 0x80);
    }

    template <class Visit> void decode(std::string_view bytes, Visit&& visit) const {
        for (std::size_t at = 0; at + width <= bytes.size(); at += width) {
            char32_t code = unit(bytes, at);
            if (const char32_t next = unit(bytes, at + width);
                code >> 10 == 0xD800 >> 10 && next >> 10 == 0xDC00 >> 10) {
                code = 0x10000 + ((code & 0x3FFU) << 10 | (next & 0x3FFU));
                at += width;
            }
            visit(is_character(code) ? code : unknown_character);
        }
    }
};

} // namespace detail

/// Calls `visit` with each character of a file but its byte order marks. The file may be UTF-8,
/// UTF-16 or UTF-32. A line that is none of those is read with `code_page`: line by line, because
/// a file is often several joined.
template <class Visit>
void for_each_character(std::string_view bytes, Visit&& visit,
                        char32_t (*code_page)(char32_t) = from_windows_1252) {
    const auto pass_on = [&](char32_t code) {
        if (code != byte_order_mark) {
            visit(code);
        }
    };
    for (const detail::WideEncoding wide :
         {detail::WideEncoding{4, false}, {4, true}, {2, false}, {2, true}}) {
        if (wide.fits(bytes)) {
            wide.decode(bytes, pass_on);
            return;
        }
    }
    for_each_line(bytes, [&](std::string_view line) {
        for (const bool unicode = is_utf8(line); unicode && !line.empty();) {
            pass_on(*take_utf8(line));
        }
        for (const char byte : line) {
            pass_on(code_page(static_cast<unsigned char>(byte)));
        }
    });
}

/// The file as UTF-8.
inline std::string decode_text(std::string_view bytes) {
    std::string text;
    text.reserve(bytes.size());
    for_each_character(bytes, [&](char32_t code) { append_utf8(text, code); });
    return text;
}

} // namespace dagor
