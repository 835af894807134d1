#include "notation.hpp"

#include <dagor/text.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::checkers {
namespace {

constexpr std::string_view example = "as in B:W18,24,K10:B12,16,K22";

std::optional<Colour> colour_named(std::string_view letter) {
    if (same_name(letter, "B")) {
        return Colour::Black;
    }
    return same_name(letter, "W") ? std::optional(Colour::White) : std::nullopt;
}

/// Some programs add move counters, as in `:H0:F1`. They are no part of the position.
bool is_counter(std::string_view field) {
    return (lower(field[0]) == 'h' || lower(field[0]) == 'f') &&
           parse_integer<unsigned>(field.substr(1));
}

/// The lists of pieces, after the side to move. Each starts with a letter.
std::vector<std::string_view> piece_fields(std::string_view text) {
    std::vector<std::string_view> fields;
    const std::vector<std::string_view> parts = split(text, ':');
    for (const std::string_view part : std::span(parts).subspan(1)) {
        if (const std::string_view field = trim(part); !field.empty() && !is_counter(field)) {
            fields.push_back(field);
        }
    }
    return fields;
}

/// Reads one square, or a range such as `31-50`.
Squares parse_range(const Ruleset& rules, std::string_view text) {
    const std::size_t dash = text.find('-');
    if (dash == std::string_view::npos) {
        return only(parse_square(rules, text));
    }
    const int first = number_of(parse_square(rules, trim(text.substr(0, dash))), rules.size);
    const int last = number_of(parse_square(rules, trim(text.substr(dash + 1))), rules.size);
    if (first > last) {
        throw Refusal("the range " + in_quotes(text) + " must go from low to high");
    }
    Squares squares = 0;
    for (int number = first; number <= last; ++number) {
        squares |= only(square_numbered(number, rules.size));
    }
    return squares;
}

void place_pieces(const Ruleset& rules, Seat seat, std::string_view list, State& state) {
    for (const std::string_view part : split(list, ',')) {
        const std::string_view item = trim(part);
        if (item.empty()) {
            continue;
        }
        const bool is_king = lower(item[0]) == 'k';
        const Squares squares = parse_range(rules, is_king ? trim(item.substr(1)) : item);
        if (const Squares twice = squares & (state.pieces[0] | state.pieces[1]); twice != 0) {
            throw Refusal("square " + format_square(rules, lowest(twice)) + " is given twice");
        }
        state.pieces[seat] |= squares;
        state.kings |= is_king ? squares : 0;
    }
}

void require_possible(const Checkers& game, const State& state, Seat seat) {
    const Ruleset& rules = game.rules();
    const std::string side = name_of(rules.colour_of(seat));
    if (const int count = std::popcount(state.pieces[seat]); count > rules.pieces_per_side()) {
        throw Refusal(side + " has " + std::to_string(count) + " pieces, and may have at most " +
                      std::to_string(rules.pieces_per_side()));
    }
    const Squares uncrowned =
        state.pieces[seat] & ~state.kings & regions_of(game.variant()).far_row[seat];
    if (uncrowned != 0) {
        const std::string square = format_square(rules, lowest(uncrowned));
        throw Refusal(side + "'s man on " + square + " would have been crowned: write K" + square +
                      ", or swap the sides, since Black starts on the low numbers");
    }
}

} // namespace

std::string format_fen(const Checkers& game, const State& state) {
    const Ruleset& rules = game.rules();
    std::string text(1, *name_of(rules.colour_of(state.to_move)));
    for (const Colour colour : {Colour::White, Colour::Black}) {
        text += {':', *name_of(colour)};
        const char* comma = "";
        const auto list = [&](Squares squares, const char* prefix) {
            for_each(squares & state.pieces[rules.seat_of(colour)], [&](Square square) {
                text.append(comma).append(prefix).append(format_square(rules, square));
                comma = ",";
            });
        };
        list(~state.kings, "");
        list(state.kings, "K");
    }
    return text;
}

State parse_fen(const Checkers& game, std::string_view text) {
    const Ruleset& rules = game.rules();
    text = trim(text);
    text.remove_suffix(text.ends_with('.') ? 1 : 0);
    const auto to_move = colour_named(trim(text.substr(0, text.find(':'))));
    if (!to_move) {
        throw Refusal("a position starts with the side to move, B or W, " + std::string(example));
    }
    const std::vector<std::string_view> fields = piece_fields(text);
    if (fields.empty()) {
        throw Refusal("a position lists each side's pieces, " + std::string(example));
    }
    State state;
    state.to_move = static_cast<std::uint8_t>(rules.seat_of(*to_move));
    for (const std::string_view field : fields) {
        const auto colour = colour_named(field.substr(0, 1));
        if (!colour) {
            throw Refusal("the list " + in_quotes(field) + " must start with its side, W or B, " +
                          std::string(example));
        }
        place_pieces(rules, rules.seat_of(*colour), field.substr(1), state);
    }
    for (const Seat seat : {0, 1}) {
        require_possible(game, state, seat);
    }
    return state;
}

bool needs_large_board(std::string_view fen) {
    for (std::string_view rest : piece_fields(fen)) {
        for (std::size_t at = 0; (at = rest.find_first_of(digits)) != std::string_view::npos;) {
            rest.remove_prefix(at);
            const std::string_view number = rest.substr(0, rest.find_first_not_of(digits));
            if (parse_integer<int>(number) > rules_of(Variant::English).square_count()) {
                return true;
            }
            rest.remove_prefix(number.size());
        }
    }
    return false;
}

} // namespace dagor::checkers
