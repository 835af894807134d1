#include "handouts.hpp"

#include "catalog/ladder.hpp"
#include "check/game_check.hpp"
#include "shared_options.hpp"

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

} // namespace

Handout write_handout(HandoutRequest request, const Arguments& arguments) {
    request.given = request.game.plugin().implied;
    for (const Assignment& option : read_game_settings(arguments)) {
        request.given.push_back(option);
    }
    require_new_folder(request.folder);
    if (!request.game.plugin().shipped) {
        require_sound_game(request);
    }
    Handout handout = make_handout(request);
    for (const std::string& warning : handout.warnings) {
        warn(warning);
    }
    return handout;
}

} // namespace dagor::host
