#include "rules_page.hpp"

#include "base/format.hpp"
#include "base/text.hpp"
#include "catalog/ladder.hpp"
#include "match/conditions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {
namespace {

/// In a block of code, a plugin's text is never read as Markdown.
std::string block(std::string_view text) {
    return indented(printable(text.substr(0, text.find_last_not_of(white_space) + 1)), "    ");
}

std::string seats_part(const ConfiguredGame& game) {
    const AnyGame& rules = game.rules();
    std::string text = fmt::format(
        "## Seats\n\n{}\nA match plays each start twice, with the seats swapped.",
        block(fmt::format("Seat 0 is {}\nSeat 1 is {}", rules.seat_name(0), rules.seat_name(1))));
    if (rules.table().move_limit > 0) {
        text +=
            " A game is a draw once " + count_of(rules.table().move_limit, "move") + " are played.";
    }
    if (rules.has_secrets()) {
        text += "\nThe game has secrets, so a player is shown only what its seat may know.";
    }
    return text + "\n";
}

std::string options_part(const ConfiguredGame& game) {
    constexpr std::size_t longest = 40;
    std::vector<std::vector<std::string>> rows{{"Option", "Here", "Meaning"}};
    for (const Parameter& option : game.parameters()) {
        const std::string domain = option.domain();
        rows.push_back({option.name,
                        option.value.size() > longest ? "..." : printable_line(option.value),
                        option.summary + (domain.empty() ? "" : " (" + domain + ")")});
    }
    return rows.size() == 1 ? ""
                            : "\n## Options\n\nA command sets one with `-o NAME=VALUE`.\n\n" +
                                  block(format_table(rows, "lll"));
}

std::string position_part(const ConfiguredGame& game, std::string_view game_words) {
    constexpr std::size_t most_moves = 12;
    const AnyGame& rules = game.rules();
    const AnyState state = opening_of({.game = game, .random_plies = 4}, 0).start;
    const Seat mover = rules.to_move(state);
    const AnyState view = rules.has_secrets() ? rules.observe(state, mover) : state;
    std::vector<std::string> moves = game.legal_texts(state);
    const std::size_t count = moves.size();
    moves.resize(std::min(count, most_moves));
    return fmt::format(
        "\n## Positions and moves\n\nThis is a position early in a game, as the seat to move sees "
        "it:\n\n{}\nOn one line, it is written as:\n\n{}\nIt has {}{}:\n\n{}\nTo see a start and "
        "its moves, run this. With `--moves \"A B\"` it makes moves first.\n\n{}",
        block(rules.draw(view, mover)), block(rules.format_state(view)),
        count_of(count, "legal move"), count > most_moves ? ", and these are the first" : "",
        block(join(moves, "  ")), block(fmt::format("dagor-host show --game {}", game_words)));
}

std::string opponents_part(const ConfiguredGame& game, std::string_view game_words) {
    std::vector<std::vector<std::string>> rows;
    for (const Level& level : ladder_of(game.rules())) {
        rows.push_back({level.name, level.spec()});
    }
    return fmt::format(
        "\n## Opponents\n\nThese are the levels, from the weakest, and the player that each name "
        "stands for:\n\n{}\nTo play one yourself:\n\n{}",
        block(format_table(rows, "ll")),
        block(fmt::format("dagor-host --game {} --p1 human --p2 easy", game_words)));
}

} // namespace

std::string rules_page(const ConfiguredGame& game, std::string_view authors_text,
                       std::string_view game_words) {
    std::string own(trim(authors_text));
    std::erase(own, '\r');
    own = own.empty() ? printable_line(game.rules().table().summary) : own;
    const std::string title =
        own.starts_with("# ") ? "" : "# The rules of " + printable_line(game.name()) + "\n\n";
    return title + own + "\n\n" + seats_part(game) + options_part(game) +
           position_part(game, game_words) + opponents_part(game, game_words);
}

} // namespace dagor::host
