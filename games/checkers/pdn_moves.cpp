// The bare text of PDN: move numbers, moves, marks and results.
#include "encoding.hpp"
#include "notation.hpp"
#include "pdn_tokens.hpp"

#include <dagor/text.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace dagor::checkers {
namespace {

using Kind = PdnToken::Kind;

constexpr std::string_view spaces = " \n";
constexpr std::string_view marks = " \n.,!?";

/// The scores that end a game. None of them could be a move.
constexpr std::array<std::string_view, 6> scores{"1-0", "0-1", "2-0", "0-2", "1-1", "0-0"};
constexpr std::string_view half = "1/2";

/// `text` without those of `symbols` that it starts with.
std::string_view past(std::string_view symbols, std::string_view text) {
    return text.substr(std::min(text.size(), text.find_first_not_of(symbols)));
}

bool starts_with_any(std::string_view text, std::string_view symbols) {
    return !text.empty() && symbols.find(text[0]) != std::string_view::npos;
}

/// The square that `text` starts with, if any: a number, or a letter and a number.
std::string_view leading_square(std::string_view text) {
    const std::size_t letters = starts_with_any(text, "abcdefghijABCDEFGHIJ") ? 1 : 0;
    const std::size_t size = text.size() - past(digits, text.substr(letters)).size();
    return text.substr(0, size > letters ? size : 0);
}

/// Drops `12.`, or a glyph such as `$3`, from the start of `text`.
bool skip_number(std::string_view& text) {
    const bool is_glyph = text.starts_with('$');
    const std::string_view number = text.substr(is_glyph ? 1 : 0);
    const std::string_view rest = past(digits, number);
    const bool found =
        rest.size() < number.size() && (is_glyph || past(" ", rest).starts_with('.'));
    text = found ? rest : text;
    return found;
}

/// Drops `1/2-1/2` from the start of `text`.
bool skip_halves(std::string_view& text) {
    if (!text.starts_with(half)) {
        return false;
    }
    const std::string_view second = past(" -", text.substr(half.size()));
    text = second.starts_with(half) ? second.substr(half.size()) : text.substr(half.size());
    return true;
}

/// Takes a move off `text`, and gives it without its spaces. Gives nothing if none is there.
std::string take_move(std::string_view& text) {
    std::string move(leading_square(text));
    std::string_view rest = text.substr(move.size());
    bool is_whole = move.size() == 4; // As in 3228.
    while (!move.empty()) {
        const std::string_view link = past(spaces, rest);
        const bool is_linked = starts_with_any(link, "-xX:");
        const std::string_view next = is_linked ? past(spaces, link.substr(1)) : rest;
        const std::string_view square = leading_square(next);
        if (square.empty()) {
            break;
        }
        move.append(link.substr(0, is_linked ? 1 : 0)).append(square);
        rest = next.substr(square.size());
        is_whole = true;
    }
    if (!is_whole) {
        return {};
    }
    // A star that touches a move is an old mark for a forced one.
    text = past("!?*", rest);
    return move;
}

/// Takes off `text` the words that it starts with, up to a number or the end of the line. One or
/// two letters are more likely a part of a mistyped move.
std::string_view take_remark(std::string_view& text) {
    const auto is_letter = [](char symbol) {
        return (lower(symbol) >= 'a' && lower(symbol) <= 'z') ||
               static_cast<unsigned char>(symbol) >= 0x80;
    };
    constexpr std::size_t shortest = 3;
    const std::string_view start = text.substr(0, shortest);
    if (start.size() < shortest || !std::all_of(start.begin(), start.end(), is_letter)) {
        return {};
    }
    const std::string_view remark = text.substr(0, text.find_first_of("0123456789*\n"));
    text.remove_prefix(remark.size());
    return trim(remark);
}

/// Takes one word off `text`, which starts with no mark. A number gives no token.
std::optional<PdnToken> take_token(std::string_view& text, std::size_t line) {
    if (skip_number(text)) {
        return std::nullopt;
    }
    if (text.starts_with('*')) {
        text.remove_prefix(1);
        return PdnToken{Kind::Result, line, "*"};
    }
    if (skip_halves(text)) {
        return PdnToken{Kind::Result, line, "1/2-1/2"};
    }
    if (std::string move = take_move(text); !move.empty()) {
        const bool is_score = std::find(scores.begin(), scores.end(), move) != scores.end();
        return PdnToken{is_score ? Kind::Result : Kind::Move, line, std::move(move)};
    }
    const std::string_view word = text.substr(0, text.find_first_of(spaces));
    text.remove_prefix(word.size());
    return PdnToken{Kind::Flaw, line, not_a_move(word)};
}

} // namespace

std::string not_a_move(std::string_view words) {
    return in_quotes(words) + " is not a move; a comment goes in {braces}";
}

void scan_moves(std::string_view text, std::size_t first_line, const PdnTokenSink& sink) {
    const std::string plain = without_lookalikes(text);
    std::size_t line = first_line;
    const auto* counted = std::string_view(plain).begin();
    for (std::string_view rest = plain; !(rest = past(marks, rest)).empty();) {
        line += static_cast<std::size_t>(std::count(counted, rest.begin(), '\n'));
        counted = rest.begin();
        if (const std::optional<PdnToken> token = take_token(rest, line)) {
            sink(*token);
            if (const std::string_view remark = token->kind == Kind::Move ? take_remark(rest) : "";
                !remark.empty()) {
                sink({Kind::Remark, line, std::string(remark)});
            }
        }
    }
}

} // namespace dagor::checkers
