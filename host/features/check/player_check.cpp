#include "player_check.hpp"

#include "plugin/warnings.hpp"
#include "runner/runner.hpp"
#include "trial.hpp"

#include <dagor/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {
namespace {

/// A position from random play where the side to move can win at once, but not by its first move.
std::optional<AnyState> find_win_in_one(const AnyGame& game, Random& random) {
    for (int attempt = 0; attempt < 200 && !game.has_secrets(); ++attempt) {
        AnyState state = game.start(random.next());
        for (int played = 0; played < 500; ++played) {
            const auto moves = legal_moves(game, state);
            if (moves.empty()) {
                break;
            }
            if (const std::size_t win = first_win(game, state, moves);
                win > 0 && win < moves.size()) {
                return game.parse_state(game.format_state(state));
            }
            game.apply(state, random.pick(moves));
        }
    }
    return std::nullopt;
}

/// In the order of their worth, since a slow player leaves time for the first few only.
std::vector<Trial> plan_trials(std::span<const Board> boards) {
    // One from each seat comes first, and is never left out.
    constexpr std::uint64_t fewest_moves = 3;
    std::vector<Trial> trials;
    for (const int pass : {0, 1}) {
        for (std::size_t index = 0; index < boards.size(); ++index) {
            trials.push_back(
                {boards[index], (index + pass) % 2, 4, trials.size() < 2 ? fewest_moves : 0});
        }
    }
    Random random(boards.front().conditions.seed);
    for (std::size_t puzzle = 0; puzzle < 6; ++puzzle) {
        const Board& board = boards[puzzle % boards.size()];
        Trial trial{board, 0, 1};
        trial.board.conditions.position = find_win_in_one(board.conditions.game.rules(), random);
        trial.board.conditions.random_plies = 0;
        trial.board.conditions.skip_decided = 0;
        trial.board.conditions.move_limit = 1;
        if (trial.board.conditions.position) {
            trials.push_back(trial);
        }
    }
    return trials;
}

std::vector<TrialResult> run_trials(const std::vector<Trial>& trials, double seconds) {
    const unsigned tables = usual_table_count();
    // This leaves time for a last move of the usual length.
    const double last_start =
        seconds - std::min(trials.front().board.conditions.time.per_move, TimeControl().per_move) -
        1;
    TrialClock clock{.last_start = last_start,
                     .share = last_start * tables / static_cast<double>(trials.size())};
    std::vector<TrialResult> results(trials.size());
    Runner runner(tables);
    for (std::size_t place = 0; place < trials.size(); ++place) {
        runner.submit(job_for(trials[place], clock, results[place]));
    }
    if (!runner.run()) {
        throw Abandoned();
    }
    return results;
}

void add_warnings(Findings& findings, const TrialResult& total, const Conditions& conditions) {
    constexpr double close = 0.9;
    if (total.timing.slowest > close * conditions.time.per_move) {
        findings.warnings.emplace_back(
            "Its slowest move came within a tenth of the limit; a slower "
            "machine may time it out. Stop by turn.time_left().");
    }
    if (static_cast<double>(total.peak_memory) >
        close * static_cast<double>(conditions.limits.memory)) {
        findings.warnings.emplace_back("Its memory came within a tenth of the limit.");
    }
    if (total.chance_of_first_moves < 1e-3 && !total.chose_otherwise) {
        findings.warnings.emplace_back("It always takes the first legal move. Does `choose` return "
                                       "the move that it found?");
    }
    if (!total.refused_read.empty()) {
        findings.warnings.push_back(
            "It could not open " + in_quotes(total.refused_read) +
            ". A player can read only the files that are handed in with it, and can write none. "
            "Put both in one folder, and check that folder.");
    }
    if (!total.missed_win.empty()) {
        findings.warnings.push_back("It misses a win in one: " + total.missed_win);
    }
}

} // namespace

Findings check_player(std::span<const Board> boards, double seconds) {
    const std::vector<Trial> trials = plan_trials(boards);
    Findings findings;
    TrialResult total;
    std::set<Reason> reasons;
    std::size_t skipped = 0;
    for (const TrialResult& result : run_trials(trials, seconds)) {
        skipped += result.skipped ? 1 : 0;
        total.add(result);
        if (result.fault && reasons.insert(result.fault->reason()).second) {
            findings.problems.emplace_back(result.fault->what());
        }
    }

    const Conditions& conditions = boards.front().conditions;
    std::vector<std::string> titles;
    for (const Board& board : boards) {
        if (const std::string title = board.conditions.game.title();
            std::ranges::count(titles, title) == 0) {
            titles.push_back(title);
        }
    }
    findings.facts = {
        fmt::format("Against {}, from both seats: {}", boards.front().players[1].name,
                    join(titles, ", ")),
        fmt::format("{} moves; {} games played to the end, and {} cut short to save time",
                    total.timing.moves, total.games, total.cut_short),
        fmt::format("Slowest move: {:.3f} s{}", total.timing.slowest,
                    conditions.time.per_move == unlimited
                        ? ""
                        : fmt::format(", of the {:.3g} s allowed", conditions.time.per_move)),
        fmt::format("Peak memory: {} MiB, of the {} MiB allowed", total.peak_memory / mebibyte,
                    conditions.limits.memory / mebibyte),
    };
    const Entrant& player = boards.front().players[0];
    if (!player.is_human()) {
        findings.warnings = warnings_in(*player.file);
    }
    if (!player.player_file.empty()) {
        findings.warnings.push_back("It holds several players, and " +
                                    in_quotes(player.player_file) +
                                    " is the one that plays. Hand in just one, to be sure.");
    }
    if (skipped > 0 && findings.problems.empty()) {
        findings.warnings.push_back(
            fmt::format("It is slow enough that {} of {} trials were left out. "
                        "Play a whole match too.",
                        skipped, trials.size()));
    }
    add_warnings(findings, total, conditions);
    return findings;
}

} // namespace dagor::host
