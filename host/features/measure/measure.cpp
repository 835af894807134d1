#include "measure.hpp"

#include "base/errors.hpp"
#include "base/stopwatch.hpp"
#include "match/solver.hpp"
#include "match/tally.hpp"
#include "runner/runner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <numeric>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// For a game that has no limit of its own, since two searchers may never end it.
constexpr unsigned fallback_move_limit = 1000;
/// How many times as much each player searches as the one below it.
constexpr std::uint64_t step_factor = 4;

/// One match, and what has come of it.
struct Sample {
    std::uint64_t sims = 0;
    std::uint64_t against = 0;
    Tally tally;
    /// By game. `first_seat` has seat 0's points, whichever player sat there.
    std::vector<double> first_seat, draws, cut_off, lengths, branching;
};

double mean_of(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

/// For a figure that is never negative and has no upper bound, from at least two independent games.
Estimate amount_of(const std::vector<double>& values) {
    const auto count = static_cast<double>(values.size());
    const double mean = mean_of(values);
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    // Two games fewer allow for the error of the variance itself, as Student's t does.
    const double reach = z95 * std::sqrt(squares / (count - 1) / std::max(count - 2, 0.025));
    return {mean, {std::max(mean - reach, 0.0), mean + reach}};
}

/// Of games that each count 0, 1/2 or 1, with the interval that a match's score would have.
Estimate share_of(const std::vector<double>& values) {
    PairCounts pairs;
    for (std::size_t first = 0; first + 1 < values.size(); first += 2) {
        ++pairs.counts[static_cast<std::size_t>(2 * (values[first] + values[first + 1]))];
    }
    const double share = mean_of(values);
    return {share, pairs.interval(share)};
}

Estimate score_of(const Tally& tally) {
    const double share = tally.score().share();
    return {share, tally.pairs().interval(share)};
}

class Measurer {
public:
    explicit Measurer(const MeasureRequest& request)
        : request_(&request), conditions_(request.conditions), runner_(request.jobs) {
        conditions_.time = {.per_move = unlimited};
        if (conditions_.move_limit == 0) {
            conditions_.move_limit = fallback_move_limit;
        }
    }

    Measurements run() {
        Measurements found{.move_limit = conditions_.move_limit, .solved_in = solve_starts()};
        const std::uint64_t most = request_->sims ? *request_->sims : affordable_sims();
        const Sample& own = submit(most / step_factor, most / step_factor, request_->games);
        std::vector<const Sample*> steps;
        for (const std::uint64_t part :
             {step_factor * step_factor, step_factor, std::uint64_t{1}}) {
            if (const std::uint64_t sims = most / part; sims >= step_factor) {
                steps.push_back(&submit(sims, sims / step_factor, request_->games));
            }
        }
        play();

        if (own.tally.games() >= 2) {
            found.self_play = {own.sims,
                               own.tally.games(),
                               share_of(own.first_seat),
                               share_of(own.draws),
                               share_of(own.cut_off),
                               amount_of(own.lengths),
                               amount_of(own.branching)};
        }
        for (const Sample* step : steps) {
            if (step->tally.games() >= 2) {
                found.steps.push_back(
                    {step->sims, step->against, step->tally.games(), score_of(step->tally)});
            }
        }
        found.finished = done_ == planned_;
        return found;
    }

private:
    bool is_late() const {
        return request_->seconds > 0 && stopwatch_.seconds() > request_->seconds;
    }

    std::optional<std::uint64_t> solve_starts() const {
        const AnyGame& rules = conditions_.game.rules();
        if (rules.has_secrets()) {
            return std::nullopt;
        }
        const solve::Limits limits{.nodes = 200'000,
                                   .watch = [&](const solve::Progress&) { return !is_late(); }};
        std::uint64_t most = 0;
        for (std::uint64_t index = 0; index < 16; index += 2) {
            const solve::Solution solution = Solver(rules).solve(
                opening_of(conditions_, index).start, solve::value_only, limits);
            if (!solution.value) {
                return std::nullopt;
            }
            most = std::max(most, solution.nodes);
        }
        return most;
    }

    /// As many simulations as keep a run of the usual size to some tens of seconds. The cost comes
    /// from counts, and not from a clock, so that every machine chooses the same.
    std::uint64_t affordable_sims() {
        constexpr double budget = 2e9;
        constexpr std::uint64_t most_sims = 4096;
        const Sample& pilot = submit(0, 0, 20);
        play();
        if (pilot.tally.games() < 2) {
            return MeasureRequest::least_sims;
        }
        const double length = mean_of(pilot.lengths);
        const double move_cost =
            1 + mean_of(pilot.branching) / 10 + conditions_.game.rules().table().state_size / 100.0;
        // Each move of each game has its simulations, and each plays about half a game.
        const double cost = MeasureRequest::usual_games * length * (length / 2 + 20) * move_cost;
        std::uint64_t sims = most_sims;
        while (sims > MeasureRequest::least_sims && cost * static_cast<double>(sims) > budget) {
            sims /= 2;
        }
        return sims;
    }

    /// With no simulations, it moves at random.
    Entrant searcher(std::uint64_t sims) const {
        PlayerSpec spec{"uniform"};
        if (sims > 0) {
            spec = {"mcts", {{"sims", std::to_string(sims)}}};
        }
        return admit(spec, Catalog(), conditions_.game, {});
    }

    /// Equal players keep their seats, so that each game has a start of its own.
    const Sample& submit(std::uint64_t sims, std::uint64_t against, std::uint64_t games) {
        Sample& sample = samples_.emplace_back(Sample{sims, against});
        MatchSpec spec{conditions_, {searcher(sims), searcher(against)}};
        spec.conditions.fixed_seats = sims == against;
        // Each is written by the table that plays that game, before its result is handed over.
        const auto choices = std::make_shared<std::vector<double>>(games);
        planned_ += games;
        runner_.submit({
            .spec = std::make_shared<const MatchSpec>(std::move(spec)),
            .games = {0, games},
            .priority = -static_cast<int>(samples_.size()),
            .play =
                [this, choices](Table& table, std::uint64_t index) {
                    double legal = 0;
                    for (table.begin(index); !table.over() && !is_late(); table.step()) {
                        legal += static_cast<double>(table.referee().legal().size());
                    }
                    (*choices)[index] = legal;
                    return table.over() ? table.finish() : GameResult{index};
                },
            .is_last = [](const GameResult& result) { return result.outcome == Outcome::Ongoing; },
            .on_result =
                [this, choices, &sample](const GameResult& result) {
                    if (result.outcome != Outcome::Ongoing) {
                        add(sample, result, (*choices)[result.index]);
                    }
                    return true;
                },
        });
        return sample;
    }

    void add(Sample& sample, const GameResult& result, double choices) {
        if (result.culprit()) {
            throw StaffError(fmt::format("a shipped player failed in this game, so run `dagor-host "
                                         "check` on the game: {}",
                                         result.details->fault));
        }
        sample.tally.add(result);
        const std::optional<Seat> winner = winner_of(result.outcome);
        sample.first_seat.push_back(!winner ? 0.5 : *winner == 0 ? 1 : 0);
        sample.draws.push_back(winner ? 0 : 1);
        sample.cut_off.push_back(result.reason == Reason::MoveLimit ? 1 : 0);
        sample.lengths.push_back(result.moves);
        sample.branching.push_back(choices / std::max(result.moves, 1U));
        ++done_;
    }

    void play() {
        const bool whole = runner_.run([&] {
            if (request_->on_progress) {
                request_->on_progress(done_, planned_);
            }
        });
        if (!whole) {
            throw Abandoned();
        }
    }

    const MeasureRequest* request_;
    Conditions conditions_;
    Stopwatch stopwatch_;
    std::deque<Sample> samples_;
    std::uint64_t planned_ = 0;
    std::uint64_t done_ = 0;
    Runner runner_; ///< Last, so that its tables stop before the rest is gone.
};

} // namespace

Measurements measure_game(const MeasureRequest& request) { return Measurer(request).run(); }

} // namespace dagor::host
