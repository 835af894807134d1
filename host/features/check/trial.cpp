#include "trial.hpp"

#include "worker/refused_reads.hpp"

#include <dagor/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// Steps through a trial's games, and looks at each of the player's moves.
class TrialDriver {
public:
    TrialDriver(const Trial& trial, TrialClock& clock, TrialResult& result)
        : trial_(&trial), game_(trial.board.conditions.game.rules()), clock_(&clock),
          result_(&result) {}

    /// A game that is cut short, or not begun, has no outcome.
    GameResult operator()(Table& table, std::uint64_t index) {
        const double now = clock_->stopwatch.seconds();
        if (index == trial_->first_index) {
            result_->skipped =
                trial_->fewest_moves == 0 && now + clock_->loading > clock_->last_start;
            if (result_->skipped) {
                return {.index = index};
            }
            table.begin(index);
            clock_->loading = clock_->stopwatch.seconds() - now;
            deadline_ = std::min(now + clock_->loading + clock_->share, clock_->last_start);
        } else {
            table.begin(index);
        }
        GameResult game = play_on(table, index);
        result_->timing.add(table.timing(0));
        result_->peak_memory = table.peak_memory(0);
        if (!trial_->board.conditions.position) {
            ++(game.outcome == Outcome::Ongoing ? result_->cut_short : result_->games);
        }
        const std::string log = game.details ? game.details->logs[0] : table.take_log(0);
        for (const std::string_view line : split(log, '\n')) {
            if (line.starts_with(refused_read_mark) && result_->refused_read.empty()) {
                result_->refused_read = line.substr(std::string_view(refused_read_mark).size());
            }
        }
        if (game.culprit() == 0) {
            result_->fault =
                Fault(game.reason,
                      fmt::format("{}: in {}, it {}\nTo play that game again:\n  {}",
                                  name_of(game.reason), trial_->board.conditions.game.title(),
                                  game.details->fault, command_for_game(trial_->board, index)));
        }
        return game;
    }

private:
    GameResult play_on(Table& table, std::uint64_t index) {
        const Referee& referee = table.referee();
        while (!table.over()) {
            if (referee.to_move() != table.seat_of(0)) {
                table.step();
                continue;
            }
            const std::uint64_t moves = result_->timing.moves + table.timing(0).moves;
            if (moves >= std::max<std::uint64_t>(1, trial_->fewest_moves) &&
                clock_->stopwatch.seconds() > deadline_) {
                return {.index = index};
            }
            const AnyState state = referee.state();
            table.step();
            if (!is_fault(referee.reason())) {
                judge(state, referee.history().back());
            }
        }
        return table.finish();
    }

    void judge(const AnyState& state, Move move) {
        const auto moves = legal_moves(game_, state);
        result_->chance_of_first_moves /= static_cast<double>(moves.size());
        result_->chose_otherwise = result_->chose_otherwise || move != moves[0];
        if (game_.has_secrets() || !result_->missed_win.empty() ||
            game_.outcome(after(game_, state, move)) == win_for(game_.to_move(state))) {
            return;
        }
        if (const std::size_t win = first_win(game_, state, moves); win < moves.size()) {
            result_->missed_win =
                fmt::format("at '{}' it plays {}, where {} wins.", game_.format_state(state),
                            game_.format_move(state, move), game_.format_move(state, moves[win]));
        }
    }

    const Trial* trial_;
    AnyGame game_;
    TrialClock* clock_;
    TrialResult* result_;
    double deadline_ = 0;
};

} // namespace

void TrialResult::add(const TrialResult& more) {
    timing.add(more.timing);
    peak_memory = std::max(peak_memory, more.peak_memory);
    games += more.games;
    cut_short += more.cut_short;
    chance_of_first_moves *= more.chance_of_first_moves;
    chose_otherwise = chose_otherwise || more.chose_otherwise;
    refused_read = refused_read.empty() ? more.refused_read : refused_read;
    missed_win = missed_win.empty() ? more.missed_win : missed_win;
}

Job job_for(const Trial& trial, TrialClock& clock, TrialResult& result) {
    std::vector<std::uint64_t> indexes(trial.games);
    for (std::uint64_t round = 0; round < trial.games; ++round) {
        indexes[round] = trial.first_index + 2 * round;
    }
    return {.spec = std::make_shared<MatchSpec>(trial.board),
            .games = GameIndexes(std::move(indexes)),
            // A grader keeps drawings, so the code that makes them has to be tried too.
            .extras = {.records = true, .logs = true},
            .one_table = true,
            .play = TrialDriver(trial, clock, result),
            .is_last = [](const GameResult& game) {
                return game.outcome == Outcome::Ongoing || game.culprit() == 0;
            }};
}

} // namespace dagor::host
