#include "base/json.hpp"
#include "base/stopwatch.hpp"
#include "commands.hpp"
#include "shared_options.hpp"

#include <cstdint>

namespace dagor::host {
namespace {

Exit run_perft(const Arguments& arguments, const Console& console) {
    const ConfiguredGame game = read_game(arguments, read_catalog(arguments));
    const AnyState state = read_position(arguments, game);
    arguments.required("depth", "say how many moves long the sequences are");
    const auto depth = static_cast<unsigned>(*arguments.whole("depth", 0, 200));
    const Stopwatch stopwatch;
    const std::uint64_t nodes = perft(game.rules(), state, depth);
    const double seconds = stopwatch.seconds();
    if (arguments.has("json")) {
        console.print_json({{"nodes", nodes}, {"seconds", seconds}});
    } else {
        console.print("{} nodes at depth {}, in {}\n", nodes, depth, format_seconds(seconds));
    }
    return Exit::Done;
}

} // namespace

Command perft_command() {
    return {
        .name = "perft",
        .summary = "Count the sequences of moves of one length, to test a game's rules",
        .usage = "--game GAME [--position TEXT] --depth N",
        .options = options_of({game_options(),
                               position_options(),
                               {{"depth", "N", "The length of the sequences"}, json_option()}}),
        .examples = {"perft --game gato --depth 9",
                     "perft --game d10 --position \"4 A\" --depth 3"},
        .run = run_perft,
    };
}

} // namespace dagor::host
