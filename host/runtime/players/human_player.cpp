#include "players/human_player.hpp"

#include "base/text.hpp"
#include "os/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdio>
#include <optional>
#include <string>
#include <vector>

namespace dagor::host {
namespace {

/// Moves in words are quicker to pick by number, and no number can be mistaken for one of them.
/// A cell's name, such as `h10`, is as quick to type.
bool wants_numbers(const std::vector<std::string>& texts) {
    return std::ranges::any_of(texts, [](auto& text) { return text.size() > 3; }) &&
           std::ranges::none_of(texts, [](auto& text) { return text[0] >= '0' && text[0] <= '9'; });
}

std::string menu(const std::vector<std::string>& texts) {
    if (!wants_numbers(texts)) {
        return "Legal moves: " + join(texts, " ") + "\n";
    }
    std::string lines = "Legal moves (type one, or its number):\n";
    for (std::size_t index = 0; index < texts.size(); ++index) {
        lines += fmt::format("{:>4}  {}\n", index + 1, texts[index]);
    }
    return lines;
}

} // namespace

const Choice& HumanPlayer::choose(const dagor_turn& turn, const Allowance& /*time*/) {
    const AnyGame& rules = game_.rules();
    const AnyState view(turn.state, rules.table().state_size);
    // The rules need a whole state. Any that fits the view has the same legal moves.
    const AnyState state = rules.sample(view, 0);
    const std::vector<std::string> texts = game_.legal_texts(state);
    if (game_.narration() != nullptr) { // Otherwise the commentary has just drawn it.
        fmt::print(terminal_, "\n{}", printable(rules.draw(view, turn.seat)));
    }
    fmt::print(terminal_, "{}", printable(menu(texts)));
    while (true) {
        fmt::print(terminal_, "Your move ({}): ", rules.seat_name(turn.seat));
        std::fflush(terminal_);
        const std::optional<std::string> line = os::read_line();
        if (!line || !os::is_terminal(stdin)) { // Nothing has echoed a line end.
            fmt::print(terminal_, "{}\n", printable_line(trim(line.value_or(""))));
        }
        std::string typed(trim(line.value_or("quit")));
        if (same_name(typed, "quit")) {
            throw Abandoned();
        }
        const std::size_t number = parse_integer<std::size_t>(typed).value_or(0);
        if (wants_numbers(texts) && number >= 1 && number <= texts.size()) {
            typed = texts[number - 1];
        }
        try {
            choice_.move = game_.parse_move(state, typed);
            return choice_;
        } catch (const Refusal& refusal) {
            fmt::print(terminal_, "{}\nTry again, or type quit.\n", printable_line(refusal.what()));
        }
    }
}

} // namespace dagor::host
