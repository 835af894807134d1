#include "notation.hpp"

#include <dagor/text.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace dagor::checkers {
namespace {

[[noreturn]] void refuse_off_board(const Ruleset& rules, std::string_view text, bool fits_large) {
    const std::string size = std::to_string(rules.size);
    throw Refusal("square " + in_quotes(text) + " is not on the " + size + "x" + size +
                  " board, whose squares are 1 to " + std::to_string(rules.square_count()) +
                  (fits_large ? "; for the 10x10 board, use -o variant=international" : ""));
}

} // namespace

std::string format_square(const Ruleset& rules, Square square) {
    return std::to_string(number_of(square, rules.size));
}

Square parse_square(const Ruleset& rules, std::string_view text) {
    const Ruleset& large = rules_of(Variant::International);
    if (const auto number = parse_integer<int>(text)) {
        if (*number < 1 || *number > rules.square_count()) {
            refuse_off_board(rules, text, *number >= 1 && *number <= large.square_count());
        }
        return square_numbered(*number, rules.size);
    }
    const auto rank = text.empty() ? std::nullopt : parse_integer<std::uint8_t>(text.substr(1));
    if (!rank || lower(text[0]) < 'a' || lower(text[0]) > 'z') {
        throw Refusal(in_quotes(text) + " is not a square, such as 11 or c3");
    }
    const Cell cell{rules.size - *rank, lower(text[0]) - 'a'};
    if (!Grid{rules.size, rules.size}.contains(cell)) {
        refuse_off_board(rules, text, false);
    }
    if (!is_dark(cell)) {
        throw Refusal(in_quotes(text) +
                      " is a light square, and play is on the dark ones, as a1 is");
    }
    return square_at(cell);
}

std::string draw_board(const Checkers& game, const State& state, Seat viewer) {
    const Checkers::Accessors board(game, state);
    const bool turned = sees_board_turned(game.rules(), viewer);
    const auto shown = [&](int index) { return turned ? board.rows() - 1 - index : index; };
    std::string text;
    for (int row = 0; row < board.rows(); ++row) {
        std::string numbers;
        for (int column = 0; column < board.columns(); ++column) {
            const Cell cell{shown(row), shown(column)};
            const std::string number = is_dark(cell) ? std::to_string(board.number(cell)) : "";
            text += {' ', board.cell(cell.row, cell.column)};
            numbers += std::string(2 - number.size(), ' ') + number;
        }
        text += "    " + numbers.substr(0, numbers.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

} // namespace dagor::checkers
