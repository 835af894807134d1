// Texts on their way from and to people.
#pragma once

#include <dagor/encoding.hpp>
#include <dagor/text.hpp>

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace dagor::host {

/// A finite number, with a point or a comma before its fraction.
std::optional<double> parse_number(std::string_view text);

/// A whole number, such as `5000` or `1e7`. One with a point or a comma is refused, because that
/// separates thousands in some countries and starts a fraction in others.
std::optional<double> parse_whole(std::string_view text);

/// The shortest text that reads back as the same number, with no exponent on a whole one.
std::string format_number(double number);

/// A plugin may leave an optional text null.
inline std::string text_or_empty(const char* text) { return text != nullptr ? text : ""; }

std::string join(std::span<const std::string> parts, std::string_view separator);

using Substitutions = std::map<std::string, std::string>;

/// The text with each key's value in its place. Values are not searched again, so a user's text
/// stays as it is.
std::string filled(std::string_view text, const Substitutions& values);

/// With a plain space for each no-break space, and LF for each CR LF or CR. Text that was pasted
/// from a web page, or saved on Windows or an old Mac, has those.
std::string with_plain_spaces(std::string_view text);

/// Finishes a message about an unknown name: the nearest of `known`, or else the list of them.
std::string suggest(std::string_view typed, std::span<const std::string> known);

/// The text with control characters, and bytes that are not UTF-8, shown as escapes.
/// Line ends and tabs stay.
std::string printable(std::string_view text);

/// As printable, with line ends and tabs shown as escapes too.
std::string printable_line(std::string_view text);

/// The text with `margin` before each line, and a line end after the last.
std::string indented(std::string_view text, std::string_view margin);

/// One word for a POSIX shell or, on Windows, for the command prompt.
std::string shell_word(std::string_view text);

/// One quoted word of a Windows command line, as a program there splits it.
std::string windows_word(std::string_view text);

} // namespace dagor::host
