#include "commands.hpp"
#include "shared_options.hpp"
#include "starter/starter.hpp"

#include <filesystem>
#include <string>

namespace dagor::host {
namespace {

Exit run_new(const Arguments& arguments, const Console& console) {
    StarterRequest request{.folder = path_of(arguments.operands()[0])};
    const std::string language =
        arguments.choice("lang", {"c++", "cpp", "c", "python", "java", "javascript", "js", "rust"});
    if (request.folder.empty()) {
        throw Refusal("the folder's name is empty");
    }
    if (arguments.choice("kind", {"player", "game"}) == "game") {
        if (language != "c++" && language != "cpp") {
            throw Refusal("the starter for a game is in C++; leave out --lang");
        }
        request.kind = "game";
    } else {
        const GamePlugin game = read_game_plugin(arguments, read_catalog(arguments));
        request.kind = language == "c++" ? "cpp" : language == "js" ? "javascript" : language;
        request.game = game.library.game()->name;
        // An alias may stand for a variant, and a name may need --plugin-dir.
        request.game_target = game.implied.empty() ? game.target : *arguments.text("game");
    }
    const Starter starter = make_starter(request);
    for (const fs::path& file : starter.files) {
        console.print("Wrote {}\n", text_of(file));
    }
    const bool is_plugin = request.kind == "cpp" || request.kind == "c" || request.kind == "game";
    console.print("\nTo {}try it:\n\n{}", is_plugin ? "build it and " : "",
                  indented(starter.next_steps, "  "));
    return Exit::Done;
}

} // namespace

Command new_command() {
    return {
        .name = "new",
        .summary = "Make a starter project for a player or a game",
        .usage = "DIR --game GAME [--lang LANGUAGE]",
        .min_operands = 1,
        .max_operands = 1,
        .options = options_of(
            {game_options(),
             {{"lang", "c++|c|python|java|javascript|rust", "The player's language; default c++"},
              {"kind", "player|game", "What to start; default player"}}}),
        .examples = {"new mybot --game orugas", "new mybot --game caballos --lang c",
                     "new equipo7 --game orugas --lang python", "new mygame --kind game"},
        .run = run_new,
    };
}

} // namespace dagor::host
