#include "probes.hpp"

#include "base/json.hpp"
#include "runner/runner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// A player that faults this often is asked no more, so that one that hangs wastes little time.
constexpr int most_faults = 10;

/// One of the positions with a choice in a random game, each as likely as the next.
std::optional<AnyState> sample_game(const Conditions& conditions, std::uint64_t index,
                                    Random& random) {
    Referee referee(conditions.game.rules(), {.move_limit = 200});
    referee.start(opening_of(conditions, 2 * index).start);
    std::optional<AnyState> sample;
    for (std::size_t seen = 0; !referee.over(); referee.play(random.pick(referee.legal()))) {
        if (referee.legal().size() > 1 && random.below(++seen) == 0) {
            sample = referee.state();
        }
    }
    return sample;
}

/// Has --p1 make one move at each position, and leaves the game there. A move limit would not do: a
/// search that sees the limit finds that every move draws.
///
/// All players get the same seeds, so that a copy of a player that uses chance agrees with it too.
Job probing_job(MatchSpec match, std::span<const AnyState> probes, Answers& answers) {
    match.conditions.random_plies = 0;
    match.conditions.skip_decided = 0;
    const auto spec = std::make_shared<const MatchSpec>(std::move(match));
    answers.assign(probes.size(), no_answer);
    const auto ask = [spec, probes, &answers](Table& table, std::uint64_t probe) {
        const AnyGame& game = spec->conditions.game.rules();
        Opening opening = opening_of(spec->conditions, 2 * probe);
        opening.start = probes[probe];
        opening.p1_seat = seat_to_move(game, opening.start);
        table.begin(2 * probe, opening);
        if (!table.over()) {
            table.step();
        }
        if (const auto moves = table.referee().history(); !moves.empty()) {
            const auto legal = legal_moves(game, opening.start);
            answers[probe] = std::ranges::find(legal, moves.front()) - legal.begin() + 1;
        }
        return GameResult{.index = probe, .reason = table.referee().reason()};
    };
    return {.spec = spec,
            .games = {0, probes.size()},
            .one_table = true,
            .play = ask,
            .is_last = [faults = 0](const GameResult& result) mutable {
                return is_fault(result.reason) && ++faults == most_faults;
            }};
}

} // namespace

std::vector<AnyState> probe_positions(const Conditions& conditions, std::size_t count) {
    std::vector<AnyState> positions;
    Random random(conditions.seed);
    // A small game has fewer positions than were asked for.
    for (std::uint64_t index = 0; index < 10 * count && positions.size() < count; ++index) {
        const std::optional<AnyState> sample = sample_game(conditions, index, random);
        if (sample && std::ranges::find(positions, *sample) == positions.end()) {
            positions.push_back(*sample);
        }
    }
    return positions;
}

double probe_all(std::span<Grade> grades, const GradingRun& run) {
    const auto plays = [](const Grade& grade) { return grade.submission->entrant.has_value(); };
    const RubricTest& test = run.rubric.tests.front();
    const std::vector<AnyState> probes = probe_positions(test.conditions, run.rubric.probes);
    if (probes.empty() || std::ranges::count_if(grades, plays) < 2) {
        return 0;
    }
    Runner runner(run.jobs);
    for (Grade& grade : grades) {
        if (!plays(grade)) {
            continue;
        }
        const MatchSpec match = test.match_for(*grade.submission->entrant);
        const std::string name = fmt::format("answers {} {}", identity_of(match), probes.size());
        if (const std::optional<std::string> kept = run.store.note(name)) {
            grade.answers = parse_json(*kept).get<Answers>();
            continue;
        }
        Job job = probing_job(match, probes, grade.answers);
        job.on_end = [&run, &grade, name] {
            run.store.change([&] { run.store.set_note(name, format_json(grade.answers)); });
        };
        runner.submit(std::move(job));
    }
    if (!runner.run()) {
        throw Abandoned();
    }
    double chance = 0;
    for (const AnyState& probe : probes) {
        chance += 1 / static_cast<double>(legal_moves(test.conditions.game.rules(), probe).size());
    }
    return chance / static_cast<double>(probes.size());
}

} // namespace dagor::host
