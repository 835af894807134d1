#include "analysis/game_trace.hpp"

#include "match/referee.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>

namespace dagor::host {
namespace {

/// A record may say that it ended at the limit without saying what that was.
unsigned move_limit_of(const Replay& replay) {
    const Record& record = replay.record;
    const bool unstated = record.move_limit == 0 && record.reason == Reason::MoveLimit;
    return unstated ? static_cast<unsigned>(record.moves.size()) : record.move_limit;
}

std::optional<Value> ending_of(const Replay& replay) {
    Referee referee(replay.game.rules(), {move_limit_of(replay)});
    referee.start(*replay.start);
    // People play on past a draw that our referee would have ruled.
    const bool followed =
        std::ranges::all_of(replay.moves, [&](Move move) { return referee.play(move); });
    if (!followed || !referee.over()) {
        return std::nullopt;
    }
    const std::optional<Seat> winner = winner_of(referee.outcome());
    return winner ? for_seat(Value::Win, *winner) : Value::Draw;
}

} // namespace

Situation Situation::opening(const AnyState& start, unsigned move_limit) {
    const bool limited = move_limit > 0 && move_limit < unsigned{no_limit};
    return {start, limited ? static_cast<int>(move_limit) : no_limit};
}

GameTrace::GameTrace(const Replay& replay)
    : state_size_(replay.start->size()),
      move_limit_(Situation::opening(*replay.start, move_limit_of(replay)).moves_left),
      ending_(ending_of(replay)) {
    const AnyGame& game = replay.game.rules();
    AnyState state = *replay.start;
    const auto keep_state = [&] {
        const auto* bytes = static_cast<const std::byte*>(state.data());
        states_.insert(states_.end(), bytes, bytes + state_size_);
    };
    keep_state();
    for (const Move move : replay.moves) {
        steps_.push_back({move, game.to_move(state), legal_moves(game, state).size() == 1});
        game.apply(state, move);
        keep_state();
    }
}

Situation GameTrace::situation(std::size_t ply) const {
    return {{&states_[ply * state_size_], state_size_},
            move_limit_ - (move_limit_ == Situation::no_limit ? 0 : static_cast<int>(ply))};
}

} // namespace dagor::host
