// Games to analyse: typed in, or played at random.
#pragma once

#include "base/text.hpp"
#include "match/recording.hpp"
#include "replay/replay.hpp"
#include "tests/support/games.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace dagor::test {

/// `moves` are texts with spaces between. The game need not be over after them.
inline host::Replay typed_game(const std::string& name, const std::string& position,
                               const std::string& moves, unsigned move_limit = 0) {
    host::Record record{.start = position, .move_limit = move_limit};
    for (const std::string_view move : words(moves)) {
        record.moves.emplace_back(move);
    }
    const host::ConfiguredGame game = load_game(name, "", position);
    record.rules_version = game.rules().table().rules_version;
    return host::replay_record(game, record);
}

inline host::Replay random_game(const host::ConfiguredGame& game, std::uint64_t seed,
                                unsigned move_limit = 0) {
    Random random(seed);
    host::Referee referee(game.rules(), {move_limit});
    referee.start(game.rules().start(seed));
    while (!referee.over()) {
        referee.play(random.pick(referee.legal()));
    }
    return host::replay_record(game, host::record_from(game, referee));
}

} // namespace dagor::test
