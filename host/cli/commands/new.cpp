#include "commands.hpp"
#include "handouts.hpp"
#include "shared_options.hpp"
#include "starter/starter.hpp"

#include <filesystem>
#include <string>

namespace dagor::host {
namespace {

Exit make_course(const fs::path& folder, const Arguments& arguments, const Console& console) {
    if (arguments.has("lang")) {
        throw Refusal("an arena has a starter in each language; leave out --lang");
    }
    write_handout({.folder = folder,
                   .game = read_game(arguments, read_catalog(arguments)),
                   .is_for_arena = true},
                  arguments);
    console.print("Wrote {}, with:\n\n"
                  "  roster.csv   A row for each student\n"
                  "  rubric.toml  The game, and the tests that give the grade\n"
                  "  arena.toml   The deadline, the address and the limits\n"
                  "  handout/     The rules and the starters, which students can download\n\n"
                  "Put your class in the roster, and then:\n\n  dagor-host arena {}\n",
                  text_of(folder), shell_word(text_of(folder)));
    return Exit::Done;
}

Exit run_new(const Arguments& arguments, const Console& console) {
    StarterRequest request{.folder = path_of(arguments.operands()[0])};
    const std::string language =
        arguments.choice("lang", {"c++", "cpp", "c", "python", "java", "javascript", "js", "rust"});
    if (request.folder.empty()) {
        throw Refusal("the folder's name is empty");
    }
    const std::string kind = arguments.choice("kind", {"player", "game", "arena"});
    if (kind == "arena") {
        return make_course(request.folder, arguments, console);
    }
    if (kind == "game") {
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
        .summary = "Make a starter project for a player or a game, or an arena's folder",
        .usage = "DIR --game GAME [--lang LANGUAGE]",
        .min_operands = 1,
        .max_operands = 1,
        .options = options_of(
            {game_options(),
             {{"lang", "c++|c|python|java|javascript|rust", "The player's language; default c++"},
              {"kind", "player|game|arena", "What to start; default player"}}}),
        .examples = {"new mybot --game orugas", "new mybot --game caballos --lang c",
                     "new equipo7 --game orugas --lang python", "new mygame --kind game",
                     "new course --kind arena --game orugas"},
        .run = run_new,
    };
}

} // namespace dagor::host
