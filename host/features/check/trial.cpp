#include "trial.hpp"

#include "base/stopwatch.hpp"
#include "match/reproduce.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace dagor::host {
namespace {

struct OutOfTime {};

class Watcher final : public Spectator {
public:
    Watcher(const Trial& trial, double seconds, TrialResult& result)
        : game_(trial.conditions.game.rules()), player_(&trial.board->player), seconds_(seconds),
          result_(&result) {}

    void on_start(std::uint64_t /*index*/, const std::array<const Entrant*, 2>& entrants,
                  const AnyState& start) override {
        seat_ = entrants[0] == player_ ? 0 : 1;
        state_ = start;
    }

    void on_move(const Choice& choice, double seconds) override {
        const bool own = game_.to_move(state_) == seat_;
        if (own) {
            if (result_->timing.moves == 0) {
                result_->seconds_to_start = stopwatch_.seconds() - seconds;
            }
            result_->timing.add(seconds);
            judge(choice.move);
        }
        game_.apply(state_, choice.move);
        if (own && stopwatch_.seconds() > seconds_) {
            throw OutOfTime();
        }
    }

    void on_log(Seat seat, std::string_view text) override { log_.add(seat == seat_ ? text : ""); }

    void on_end(Outcome /*outcome*/, Reason /*reason*/, std::string_view /*fault*/) override {}

    std::string take_log() { return log_.take(); }

private:
    void judge(Move move) {
        const auto moves = legal_moves(game_, state_);
        result_->chance_of_first_moves /= static_cast<double>(moves.size());
        result_->chose_otherwise = result_->chose_otherwise || move != moves[0];
        if (game_.has_secrets() || !result_->missed_win.empty() ||
            game_.outcome(after(game_, state_, move)) == win_for(seat_)) {
            return;
        }
        if (const std::size_t win = first_win(game_, state_, moves); win < moves.size()) {
            result_->missed_win =
                fmt::format("at '{}' it plays {}, where {} wins.", game_.format_state(state_),
                            game_.format_move(state_, move), game_.format_move(state_, moves[win]));
        }
    }

    AnyGame game_;
    const Entrant* player_;
    double seconds_;
    TrialResult* result_;
    Stopwatch stopwatch_;
    Seat seat_ = 0;
    Log log_;
    AnyState state_;
};

} // namespace

void TrialResult::add(const TrialResult& more) {
    timing.add(more.timing);
    peak_memory = std::max(peak_memory, more.peak_memory);
    games += more.games;
    cut_short += more.cut_short;
    chance_of_first_moves *= more.chance_of_first_moves;
    chose_otherwise = chose_otherwise || more.chose_otherwise;
    missed_win = missed_win.empty() ? more.missed_win : missed_win;
}

TrialResult run_trial(const Trial& trial, double seconds) {
    TrialResult result;
    Watcher watcher(trial, seconds, result);
    const Pairing pairing{&trial.board->player, &trial.board->opponent};
    Table table(trial.conditions, pairing, {.spectator = &watcher});
    try {
        for (std::uint64_t round = 0; round < trial.games && !result.fault; ++round) {
            const GameResult game = table.play(trial.first_index + 2 * round);
            result.games += trial.conditions.position ? 0 : 1;
            if (is_fault(game.reason) && game.winner() == 1) {
                const Fault fault =
                    Fault(game.reason, game.details->fault).with_output(watcher.take_log());
                result.fault = Fault(
                    game.reason,
                    fmt::format("{}: in {}, it {}\nTo play that game again:\n  {}",
                                name_of(game.reason), trial.conditions.game.title(), fault.what(),
                                command_for_game(trial.conditions, pairing, game.index)));
            }
        }
    } catch (const OutOfTime&) {
        result.cut_short = trial.conditions.position ? 0 : 1;
    }
    result.peak_memory = table.peak_memory(0);
    return result;
}

} // namespace dagor::host
