#include "players/line_player.hpp"

#include "base/text.hpp"
#include "lines/messages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {

LinePlayer::LinePlayer(std::shared_ptr<const PluginFile> file, ConfiguredGame game,
                       Assignments parameters, Limits limits)
    : file_(std::move(file)), game_(std::move(game)), parameters_(std::move(parameters)),
      limits_(std::move(limits)) {}

LinePlayer::~LinePlayer() {
    if (process_) {
        process_->close();
    }
}

std::vector<Parameter> LinePlayer::probe() {
    const AnyGame& rules = game_.rules();
    const AnyState start = rules.start(0);
    const Seat seat = rules.to_move(start);
    add_line(lines_, "position", rules.format_state(rules.observe(start, seat)));
    std::vector<Parameter> declared = started(seat, 0).declared();
    dismiss();
    return declared;
}

void LinePlayer::new_game(const std::array<const char*, 2>& /*names*/) {
    is_reused_ = process_.has_value();
    start_owed_ = true;
}

const Choice& LinePlayer::choose(const dagor_turn& turn, const Allowance& time) {
    const AnyGame& rules = game_.rules();
    const AnyState view(turn.state, rules.table().state_size);
    write_played(turn);
    add_line(lines_, "position", rules.format_state(view));
    lines_ += "moves";
    move_texts_.clear();
    for (const dagor_move move : std::span(turn.moves, turn.move_count)) {
        lines_.append(1, ' ').append(move_texts_.emplace_back(rules.format_move(view, Move{move})));
    }
    lines_ += '\n';
    add_line(lines_, "go", seconds_text(time.seconds));

    LineProcess& process = started(turn.seat, turn.seed);
    if (keeps_drawings_) {
        drawing_.open();
    }
    choice_.move = move_named(process.ask(lines_, time, drawing_), turn, view);
    if (keeps_drawings_) {
        drawing_.close(choice_.drawing);
    }
    set_seconds_used(process.seconds_used());
    set_seconds_slept(process.seconds_slept());
    return choice_;
}

/// Nothing answers `end`, so nothing after its last move costs a program the game. One that plays a
/// single game and leaves is started again for the next.
void LinePlayer::end_game(const dagor_turn& turn, const Allowance& /*time*/) {
    write_played(turn);
    add_line(lines_, "end",
             turn.outcome == DAGOR_DRAW  ? "draw"
             : turn.outcome == turn.seat ? "win"
                                         : "loss");
    try {
        started(turn.seat, turn.seed).end_game(lines_);
    } catch (const Fault&) {
        log_ = take_log();
        dismiss();
    }
}

void LinePlayer::write_played(const dagor_turn& turn) {
    lines_.clear();
    if (turn.start == nullptr) {
        return;
    }
    const AnyGame& rules = game_.rules();
    if (start_owed_) {
        state_ = AnyState(turn.start, rules.table().state_size);
        moves_told_ = 0;
    }
    for (; moves_told_ < turn.moves_played; ++moves_told_) {
        const Move move{turn.history[moves_told_]};
        if (rules.to_move(state_) != turn.seat) {
            add_line(lines_, "played", rules.format_move(state_, move));
        }
        rules.apply(state_, move);
    }
}

LineProcess& LinePlayer::started(Seat seat, std::uint64_t seed) {
    if (!std::exchange(start_owed_, false)) {
        return process_.value();
    }
    const std::string start = start_lines(game_, seat, seed, parameters_);
    const std::string first_line = lines_.substr(0, lines_.find('\n') + 1);
    lines_.erase(0, first_line.size());
    if (process_) {
        try {
            process_->start_game(start, first_line);
            return *process_;
        } catch (const Fault&) { // It may be the last game's doing.
            dismiss();
            is_reused_ = false;
        }
    }
    process_.emplace(file_, limits_).start_game(start, first_line);
    return *process_;
}

Move LinePlayer::move_named(const std::string& text, const dagor_turn& turn,
                            const AnyState& view) const {
    const auto named = std::ranges::find(move_texts_, text);
    if (named == move_texts_.end()) {
        throw Fault(
            Reason::IllegalMove,
            fmt::format("chose the move {}, which is not legal\nposition: {}\nlegal moves: {}",
                        in_quotes(text), game_.rules().format_state(view), join(move_texts_, " ")));
    }
    return Move{turn.moves[named - move_texts_.begin()]};
}

void LinePlayer::dismiss() {
    peak_memory_ = peak_memory();
    process_.reset();
}

std::string LinePlayer::take_log() {
    return std::exchange(log_, "") + (process_ ? process_->take_log() : "");
}

std::size_t LinePlayer::peak_memory() {
    return std::max(peak_memory_, process_ ? process_->peak_memory() : 0);
}

} // namespace dagor::host
