// Lets << write a move or a position as the game does. Only the game's plugin has those texts.
#pragma once

#include <dagor/abi/player.h>
#include <dagor/detail/c_text.hpp>

#include <cstdint>
#include <cstring>
#include <string>

namespace dagor::detail {

/// What the host gave the player in the call that is running.
struct CurrentCall {
    const dagor_host* host;
    const dagor_turn* turn; ///< Null in the constructor.
    /// Writes a move that is of no known position. Null if the game's header cannot.
    std::string (*move_text)(const void* game, dagor_move move);
};

/// An operator takes no context, so this has to be global. It is null between calls, in a
/// thread that the player started, in a shipped player, and under a host of release 1.0.
inline thread_local const CurrentCall* current_call = nullptr;

/// A move's text may depend on the position, which must be one where it is legal. The turn shows
/// such a position for each of its legal moves and each in its history. Empty for any other move.
inline std::string move_text_in(const dagor_host& host, const dagor_turn& turn, dagor_move move) {
    const auto text_at = [&](const void* state) {
        return read_text(
            [&](dagor_text* text) { host.rules->format_move(host.game, state, move, text); });
    };
    for (std::uint32_t place = 0; place < turn.move_count; ++place) {
        if (turn.moves[place] == move) {
            return text_at(turn.state);
        }
    }
    for (std::uint32_t count = turn.history != nullptr ? turn.moves_played : 0; count-- > 0;) {
        if (turn.history[count] == move) {
            alignas(8) unsigned char state[DAGOR_MAX_STATE_SIZE]; // NOLINT(*-c-arrays)
            std::memcpy(state, turn.start, host.rules->state_size);
            for (std::uint32_t place = 0; place < count; ++place) {
                host.rules->apply(host.game, state, turn.history[place]);
            }
            return text_at(state);
        }
    }
    return {};
}

/// The best text that is known for a move. The last resort is its number.
inline std::string move_text(dagor_move move) {
    const CurrentCall* call = current_call;
    if (call != nullptr && call->turn != nullptr) {
        if (std::string text = move_text_in(*call->host, *call->turn, move); !text.empty()) {
            return text;
        }
    }
    return call != nullptr && call->move_text != nullptr ? call->move_text(call->host->game, move)
                                                         : std::to_string(move);
}

} // namespace dagor::detail
