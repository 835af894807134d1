#include "base/json.hpp"
#include "commands.hpp"
#include "shared_options.hpp"

#include <optional>
#include <string>
#include <vector>

namespace dagor::host {
namespace {

Exit run_show(const Arguments& arguments, const Console& console) {
    const ConfiguredGame game = read_game(arguments, read_catalog(arguments));
    const AnyGame& rules = game.rules();
    const AnyState state = read_position(arguments, game);
    const std::vector<std::string> legal = game.legal_texts(state);
    const std::optional<Seat> winner = winner_of(rules.outcome(state));
    if (arguments.has("json")) {
        console.print_json({{"position", rules.format_state(state)},
                            {"legal", legal},
                            {"over", legal.empty()},
                            {"winner", or_null(winner)},
                            {"to_move", legal.empty() ? Json() : Json(rules.to_move(state))}});
        return Exit::Done;
    }
    console.print("{}\nPosition: {}\n", rules.draw(state), rules.format_state(state));
    if (!legal.empty()) {
        console.print("{} to move: {}\n", rules.seat_name(rules.to_move(state)), join(legal, " "));
    } else if (winner) {
        console.print("The game is over, and {} has won.\n", rules.seat_name(*winner));
    } else {
        console.print("The game is over, and drawn.\n");
    }
    return Exit::Done;
}

} // namespace

Command show_command() {
    return {
        .name = "show",
        .summary = "Draw a position, and list its legal moves",
        .usage = "--game GAME [--position TEXT] [--moves \"A B ...\"]",
        .options = options_of({game_options(), position_options(), {json_option()}}),
        .examples = {"show --game gato --moves \"11 00\"",
                     "show --game orugas --position \".bB../...../n...N/..... B\""},
        .run = run_show,
    };
}

} // namespace dagor::host
