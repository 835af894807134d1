#include "starter/handout.hpp"

#include "catalog/ladder.hpp"
#include "check/game_check.hpp"
#include "commands.hpp"
#include "shared_options.hpp"

#include <filesystem>
#include <string>

namespace dagor::host {
namespace {

void require_sound_game(const HandoutRequest& request) {
    const GamePlugin& plugin = request.game.plugin();
    const Findings findings =
        check_game({plugin.file, describe(plugin.library), request.given, 1, request.limits});
    for (const std::string& warning : findings.warnings) {
        warn(warning);
    }
    if (!findings.problems.empty()) {
        throw Refusal("the game fails `dagor-host check`, so nothing was written: " +
                      findings.problems.front());
    }
    for (const std::string& level : level_names()) {
        admit(level_entry(level), {}, request.game, {}); // It throws if the game's table is wrong.
    }
}

Exit run_handout(const Arguments& arguments, const Console& console) {
    HandoutRequest request{.folder = path_of(arguments.required("out", "name a new folder")),
                           .game = read_game_operand(arguments),
                           .headers = arguments.text("header"),
                           .rules = arguments.text("rules"),
                           .class_name = arguments.text("class"),
                           .limits = read_limits(arguments)};
    request.given = request.game.plugin().implied;
    for (const Assignment& option : read_game_settings(arguments)) {
        request.given.push_back(option);
    }
    require_new_folder(request.folder);
    if (!request.game.plugin().shipped) {
        require_sound_game(request);
    }
    const Handout handout = make_handout(request);
    for (const std::string& warning : handout.warnings) {
        warn(warning);
    }
    console.print("Wrote {}, with:\n\n{}\n", text_of(request.folder),
                  indented(join(handout.entries, "\n"), "  "));
    console.print("The plugin runs only on {}.\n", handout.systems);
    console.print("Read the rubric, and change it to suit your course. To see what the starters "
                  "earn as they are:\n\n  dagor-host grade {} --rubric {} --out trial\n",
                  shell_word(text_of(request.folder / "starters")),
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
              {"class", "NAME", "The class of the rules in that header, if it is not found"},
              {"rules", "FILE", "The rules, in Markdown; by default RULES.md"}},
             game_options()}),
        .examples = {"handout mygame.so --out handout", "handout othello --size 6x6 --out week3"},
        .run = run_handout,
    };
}

} // namespace dagor::host
