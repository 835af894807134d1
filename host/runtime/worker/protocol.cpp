#include "worker/protocol.hpp"

#include <array>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

void read_state(Reader& reader, AnyState& state) {
    reader.raw(state.size()).copy(static_cast<char*>(state.data()), state.size());
}

/// Reads moves onto the end of a list until it has `size`.
void read_moves(Reader& reader, std::vector<dagor_move>& moves, std::size_t size) {
    while (moves.size() < size) {
        moves.push_back(reader.read<dagor_move>());
    }
}

} // namespace

void TurnWriter::write(Writer& writer, const dagor_turn& turn, double cpu_deadline) {
    writer(TurnHeader{cpu_deadline, turn.clock, turn.increment, turn.seed, turn.seat, turn.outcome,
                      turn.move_count, turn.moves_played, turn.move_limit, 0});
    writer.raw(turn.state, state_size_);
    writer.raw(turn.moves, turn.move_count * sizeof(dagor_move));
    if (turn.start != nullptr) {
        if (!std::exchange(started_, true)) {
            writer.raw(turn.start, state_size_);
        }
        writer.raw(turn.history + history_sent_,
                   (turn.moves_played - history_sent_) * sizeof(dagor_move));
        history_sent_ = turn.moves_played;
    }
}

TurnReader::TurnReader(const AnyGame& game, std::array<std::string, 2> names)
    : names_(std::move(names)), has_history_(!game.has_secrets()), start_(game.table().state_size),
      state_(game.table().state_size) {
    // So that neither pointer in a turn is null, even while its list is empty.
    moves_.reserve(game.table().max_moves + 1);
    history_.reserve(64);
}

const dagor_turn& TurnReader::read(Reader& reader) {
    const auto header = reader.read<TurnHeader>();
    read_state(reader, state_);
    moves_.clear();
    read_moves(reader, moves_, header.move_count);
    if (has_history_) {
        if (!std::exchange(started_, true)) {
            read_state(reader, start_);
        }
        read_moves(reader, history_, header.moves_played);
    }
    cpu_deadline_ = header.cpu_deadline;
    turn_ = {.size = sizeof turn_,
             .seat = header.seat,
             .names = {names_[0].c_str(), names_[1].c_str()},
             .seed = header.seed,
             .state = state_.data(),
             .moves = moves_.data(),
             .move_count = header.move_count,
             .outcome = header.outcome,
             .moves_played = header.moves_played,
             .move_limit = header.move_limit,
             .start = has_history_ ? start_.data() : nullptr,
             .history = has_history_ ? history_.data() : nullptr,
             .clock = header.clock,
             .increment = header.increment};
    return turn_;
}

} // namespace dagor::host
