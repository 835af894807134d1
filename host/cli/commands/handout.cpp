#include "commands.hpp"
#include "handouts.hpp"
#include "shared_options.hpp"

#include <filesystem>
#include <string>

namespace dagor::host {
namespace {

Exit run_handout(const Arguments& arguments, const Console& console) {
    const HandoutRequest request{.folder = path_of(arguments.required("out", "name a new folder")),
                                 .game = read_game_operand(arguments),
                                 .headers = arguments.text("header"),
                                 .rules = arguments.text("rules"),
                                 .class_name = arguments.text("rules-class"),
                                 .limits = read_limits(arguments)};
    const Handout handout = write_handout(request, arguments);
    console.print("Wrote {}, with:\n\n{}\n", text_of(request.folder),
                  indented(join(handout.entries, "\n"), "  "));
    console.print("The plugin runs only on {}.\n", handout.systems);
    console.print("Read the rubric, and change it to suit your course. To see what the Python "
                  "starter earns as it is:\n\n  dagor-host grade {} --rubric {} --out trial\n",
                  shell_word(text_of(request.folder / "starters" / "python")),
                  shell_word(text_of(request.folder / "rubric.toml")));
    return Exit::Done;
}

} // namespace

Command handout_command() {
    return {
        .name = "handout",
        .summary = "Make the folder for a class: a game, its rules, starters and a rubric",
        .usage = "GAME --out DIR [OPTION]...",
        .max_operands = 1,
        .options = options_of(
            {{{"out", "DIR", "The folder to make; it must be new or empty"},
              {"header", "FILE|DIR", "The game's typed header; by default it is in include/"},
              {"rules-class", "NAME", "The class of the rules in that header, if it is not found"},
              {"rules", "FILE", "The rules, in Markdown; by default RULES.md"}},
             game_options()}),
        .examples = {"handout mygame.so --out handout", "handout othello --size 6x6 --out week3"},
        .run = run_handout,
    };
}

} // namespace dagor::host
