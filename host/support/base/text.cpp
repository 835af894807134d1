#include "base/text.hpp"

#include "os/system.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>

namespace dagor::host {
namespace {

/// Control characters, and the marks that reorder the text around them.
bool steers_terminal(std::uint32_t point) {
    return point < 0x20 || (point >= 0x7F && point < 0xA0) ||
           (point >= 0x202A && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
}

void append_escaped(std::string& out, std::string_view bytes) {
    constexpr std::string_view digits = "0123456789abcdef";
    for (const char byte : bytes) {
        const auto value = static_cast<unsigned char>(byte);
        out += {'\\', 'x', digits[value / 16], digits[value % 16]};
    }
}

std::string escape_except(std::string_view text, std::string_view kept) {
    std::string out;
    while (!text.empty()) {
        const std::string_view before = text;
        const std::optional<char32_t> code = take_utf8(text);
        text.remove_prefix(code ? 0 : 1);
        const std::string_view bytes = before.substr(0, before.size() - text.size());
        if (code && (!steers_terminal(*code) || kept.find(bytes) != std::string_view::npos)) {
            out += bytes;
        } else {
            append_escaped(out, bytes);
        }
    }
    return out;
}

std::string posix_word(std::string_view text) {
    // What cannot be shown, such as a name in Latin-1, would be copied as its escapes.
    if (printable(text) != text) {
        std::string word = "\"$(printf '";
        for (const unsigned char byte : text) {
            const bool plain =
                byte < 0x80 && (std::isalnum(byte) != 0 || byte == '.' || byte == '/');
            word += plain ? std::string{static_cast<char>(byte)}
                          : std::string{'\\', "0123"[byte / 64], "01234567"[byte / 8 % 8],
                                        "01234567"[byte % 8]};
        }
        return word + "')\"";
    }
    std::string word = "'";
    for (const char letter : text) {
        word += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    }
    return word + "'";
}

} // namespace

std::optional<double> parse_number(std::string_view text) {
    text = trim(text);
    std::string plain(text.substr(text.starts_with('+') ? 1 : 0));
    std::replace(plain.begin(), plain.end(), ',', '.');
    double number = 0;
    const auto [end, error] = std::from_chars(plain.data(), plain.data() + plain.size(), number);
    if (error != std::errc{} || end != plain.data() + plain.size() || !std::isfinite(number)) {
        return std::nullopt;
    }
    return number;
}

std::optional<double> parse_whole(std::string_view text) {
    const std::optional<double> number = parse_number(text);
    const bool whole = number && *number == std::floor(*number) &&
                       text.find_first_of(".,") == std::string_view::npos;
    return whole ? number : std::nullopt;
}

std::string format_number(double number) {
    if (number == std::floor(number) && std::abs(number) < 1e18) {
        return std::to_string(static_cast<std::int64_t>(number));
    }
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number).ptr};
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        text += &part == parts.data() ? "" : separator;
        text += part;
    }
    return text;
}

std::string filled(std::string_view text, const Substitutions& values) {
    std::string result;
    while (!text.empty()) {
        const auto found = std::ranges::find_if(
            values, [&](const auto& entry) { return text.starts_with(entry.first); });
        result.append(found != values.end() ? std::string_view(found->second) : text.substr(0, 1));
        text.remove_prefix(found != values.end() ? found->first.size() : 1);
    }
    return result;
}

std::string with_plain_spaces(std::string_view text) {
    return filled(filled(text, {{"\r\n", "\n"}, {"\xC2\xA0", " "}}), {{"\r", "\n"}});
}

std::string suggest(std::string_view typed, std::span<const std::string> known) {
    if (const auto nearest = nearest_name(typed, known)) {
        return "did you mean " + in_quotes(*nearest) + "?";
    }
    return known.empty() ? "there are none" : "choose from " + join(known, ", ");
}

std::string printable(std::string_view text) { return escape_except(text, "\n\t"); }

std::string printable_line(std::string_view text) { return escape_except(text, ""); }

std::string indented(std::string_view text, std::string_view margin) {
    if (text.empty()) {
        return {};
    }
    text.remove_suffix(text.ends_with('\n') ? 1 : 0);
    std::string out;
    for (const std::string_view line : split(text, '\n')) {
        out.append(line.empty() ? "" : margin).append(line).append("\n");
    }
    return out;
}

std::string windows_word(std::string_view text) {
    // Backslashes are doubled only where a quotation mark follows them.
    std::string word = "\"";
    std::size_t slashes = 0;
    for (const char letter : text) {
        word.append(letter == '"' ? slashes + 1 : 0, '\\').push_back(letter);
        slashes = letter == '\\' ? slashes + 1 : 0;
    }
    return word.append(slashes, '\\') + '"';
}

std::string shell_word(std::string_view text) {
    const std::string plain =
        std::string("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,:/@") +
        (os::is_windows ? "\\" : "");
    if (!text.empty() && text.find_first_not_of(plain) == std::string_view::npos) {
        return std::string(text);
    }
    return os::is_windows ? windows_word(text) : posix_word(text);
}

} // namespace dagor::host
