#include "replay/privacy.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace dagor::host {

std::vector<std::size_t> hidden_notes(const Replay& replay, PrivateSeats shown) {
    // Only the rules know who made a move. Past the first that is not legal, nobody does.
    const AnyGame& rules = replay.game.rules();
    AnyState state = replay.start.value_or(AnyState());
    std::vector<std::size_t> hidden;
    for (std::size_t place = 0; place < replay.record.notes.size(); ++place) {
        const bool is_known = place < replay.moves.size();
        if (!is_known || !includes(shown, rules.to_move(state))) {
            hidden.push_back(place);
        }
        if (is_known) {
            rules.apply(state, replay.moves[place]);
        }
    }
    return hidden;
}

Record redacted(const Replay& replay, PrivateSeats shown) {
    Record record = replay.record;
    if (shown == PrivateSeats::Both) {
        return record;
    }
    for (const Seat seat : {0, 1}) {
        if (!includes(shown, seat)) {
            record.players[seat].settings.clear();
        }
    }
    if (const std::optional<Seat> winner = winner_of(record.outcome);
        !winner || !includes(shown, other(*winner))) {
        record.message.clear();
    }
    for (const std::size_t place : hidden_notes(replay, shown)) {
        record.notes[place].drawing.clear();
    }
    return record;
}

} // namespace dagor::host
