#include "stored_games.hpp"

#include "commentary.hpp"
#include "pages/replay_bundle.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace dagor::host {

ReplayRules read_replay_rules(const Arguments& arguments) {
    ReplayRules rules{read_catalog(arguments), std::nullopt, read_game_settings(arguments)};
    if (arguments.has("game")) {
        rules.plugin = read_game_plugin(arguments, rules.catalog);
    }
    return rules;
}

std::vector<Option> StoredGames::options() {
    return options_of({game_options(), {{"only", "N", "Just the file's game N, counting from 1"}}});
}

StoredGames::StoredGames(const Arguments& arguments)
    : path_(path_of(arguments.operands()[0])), rules_(read_replay_rules(arguments)),
      only_(arguments.whole("only", 1, std::numeric_limits<std::uint64_t>::max())) {}

void StoredGames::each(const std::function<void(const Replay&, std::uint64_t)>& use) const {
    std::uint64_t number = 0;
    replay_file(path_, rules_, [&](const Replay& replay) {
        if (++number == only_ || !only_) {
            use(replay, number);
        }
    });
    if (only_ > number) {
        throw Refusal(fmt::format("there is no game {}: the file has {}", *only_, number));
    }
}

std::array<std::string, 2> names_in(const Replay& replay) {
    return {player_in(replay, 0), player_in(replay, 1)};
}

std::string game_in_words(const Replay& replay, std::uint64_t number) {
    if (replay.error) {
        return fmt::format("Game {}, move {}: {}", number, replay.error->move,
                           printable_line(replay.error->message));
    }
    const std::array<std::string, 2> names = names_in(replay);
    return fmt::format("Game {}: {} against {}. {}, after {}.", number, names[0], names[1],
                       ending_in_words(names, replay.record.outcome, replay.record.reason),
                       count_of(replay.moves.size(), "move"));
}

} // namespace dagor::host
