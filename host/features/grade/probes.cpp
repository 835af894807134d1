#include "probes.hpp"

#include "base/parallel_for.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <optional>
#include <span>
#include <string>
#include <string_view>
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

/// Breaks a game off at its first move. A move limit would not do: a search that sees the limit
/// finds that every move draws.
class FirstMove final : public Spectator {
public:
    struct Made : std::exception {
        explicit Made(Move made) : move(made) {}
        Move move;
    };

    void on_start(std::uint64_t /*index*/, const std::array<const Entrant*, 2>& /*entrants*/,
                  const AnyState& /*start*/) override {}
    void on_move(const Choice& choice, double /*seconds*/) override { throw Made(choice.move); }
    void on_log(Seat /*seat*/, std::string_view /*text*/) override {}
    void on_end(Outcome /*outcome*/, Reason /*reason*/, std::string_view /*fault*/) override {}
};

/// All players get the same seeds, so that a copy of a player that uses chance agrees with it too.
Answers ask(Pairing pairing, Conditions conditions, std::span<const AnyState> probes) {
    conditions.random_plies = 0;
    conditions.skip_decided = 0;
    FirstMove first_move;
    Table table(conditions, pairing, {.spectator = &first_move});
    Answers answers(probes.size(), no_answer);
    int faults = 0;
    for (std::size_t probe = 0; probe < probes.size() && faults < most_faults; ++probe) {
        conditions.position = probes[probe];
        try {
            table.play(2 * probe);
            ++faults; // Nothing else ends a game before its first move.
        } catch (const FirstMove::Made& made) {
            const auto legal = legal_moves(conditions.game.rules(), probes[probe]);
            answers[probe] = std::ranges::find(legal, made.move) - legal.begin() + 1;
        }
    }
    return answers;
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
    parallel_for(grades.size(), run.jobs, [&](std::size_t index) {
        if (const std::optional<Entrant>& entrant = grades[index].submission->entrant) {
            const Pairing pairing{&*entrant, &test.opponent};
            const std::string key = Ledger::key_for(test.conditions, pairing, probes.size());
            const std::optional<Answers> kept = run.ledger.find_answers(key);
            grades[index].answers = kept ? *kept : ask(pairing, test.conditions, probes);
            run.ledger.keep(key, grades[index].answers);
        }
    });
    double chance = 0;
    for (const AnyState& probe : probes) {
        chance += 1 / static_cast<double>(legal_moves(test.conditions.game.rules(), probe).size());
    }
    return chance / static_cast<double>(probes.size());
}

} // namespace dagor::host
