// The exact value of a position, in any game without secrets:
//
//     dagor::solve::Solver solver(game);
//     const dagor::solve::Solution solution = solver.solve(state);
//     if (solution.value == dagor::solve::Value::Win) { ... solution.best[0] ... }
//
// It knows no move limit: a win further off than the limit is a draw. It knows the referee's draws
// for lack of progress, and takes it that no position from before this one counts as a repetition.
// solve/solution.hpp has the questions, the limits and the answers.
#pragma once

#include <dagor/solve/prover.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace dagor::solve {

struct Options {
    std::size_t memory_mib = 256; ///< The most that it may grow to. It starts with next to none.
};

/// Keeps what it has proved from one call to the next, so it pays to ask about a game's positions
/// last move first. The game has to outlive it. It serves one thread at a time.
template <Rules G> class Solver {
public:
    using State = typename G::State;

    /// Throws a Refusal for a game with secrets.
    explicit Solver(const G& game, const Options& options = {})
        : game_(&game), most_bytes_(options.memory_mib << 20), by_margin_(detail::has_margin(game)),
          prover_(game, by_margin_ ? detail::Scale::Margin : detail::Scale::Distance, most_bytes_) {
        if (has_secrets(game)) {
            throw Refusal(
                "a game with hidden cards or luck has no exact value; choose one without");
        }
        if (detail::has_rulings(game)) {
            expect_repeats();
        }
    }

    /// A finished game has its value at a distance of 0, and no best move.
    Solution solve(const State& state, Question question = {}, const Limits& limits = {}) {
        search::Budget budget = budget_for(limits);
        return solve(state, question, budget, limits.watch);
    }

    /// On a player's clock.
    Solution solve(const State& state, Question question, search::Budget& budget,
                   const std::function<bool(const Progress&)>& watch = {}) {
        Solution found{.seat = game_->to_move(state), .bounds = unknown};
        detail::Meter meter = meter_for(budget, watch, found.bounds);
        find_value(state, found.seat, found.bounds, meter);
        found.value = value_of(found.bounds);
        if (found.value && question.moves != BestMoves::None) {
            // One move first, so that there is one to play if the rest takes too long.
            found.best = find_moves(state, found.bounds.lower, BestMoves::One, meter);
        }
        if (found.value && question.distance) {
            find_distance(state, found, question.moves, meter);
        }
        if (found.value && question.moves == BestMoves::All && !meter.stopped()) {
            const Score goal = question.distance ? found.bounds.lower : least_of(*found.value);
            keep(found.best, find_moves(state, goal, BestMoves::All, meter));
        }
        if (found.bounds.exact() && question.distance) {
            if (by_margin_) {
                found.margin = found.bounds.lower;
            } else if (found.value != Value::Draw) {
                found.plies = distance_of(found.bounds.lower);
            }
        }
        found.stop = meter.reason();
        found.nodes = meter.nodes();
        return found;
    }

    /// Whether either seat can force a win within so many moves of both. It looks no deeper than
    /// that, and so can answer in a game that is far too large to solve. Nothing if it gave up.
    std::optional<bool> decided_within(const State& state, int plies, const Limits& limits = {}) {
        search::Budget budget = budget_for(limits);
        const Score goal = win_in(std::clamp(plies, 0, win_in(0) / 2));
        detail::Meter meter = meter_for(budget, limits.watch, unknown);
        if (by_margin_ && !distance_prover_) {
            distance_prover_.emplace(*game_, detail::Scale::Distance, most_bytes_ / 4);
        }
        for (const Seat seat : {0, 1}) {
            const Bounds bounds = by_margin_
                                      ? distance_prover_->prove(state, seat, goal, nullptr, meter)
                                      : prove(state, seat, goal, meter);
            if (bounds.lower >= goal) {
                return true;
            }
        }
        return meter.stopped() ? std::nullopt : std::optional(false);
    }

    /// Whether the game is played for its margin, which then takes the place of the distance.
    bool by_margin() const { return by_margin_; }

    /// The memory that it holds.
    std::size_t bytes() const {
        return prover_.table().bytes() + (graph_ ? graph_->bytes() : 0) +
               (distance_prover_ ? distance_prover_->table().bytes() : 0);
    }

private:
    static constexpr Bounds unknown{loss_in(0), win_in(0)};

    static constexpr Score least_of(Value value) {
        return value == Value::Loss ? loss_in(0) : static_cast<Score>(value);
    }

    static void keep(std::vector<Move>& best, std::vector<Move> better) {
        if (!better.empty()) {
            best = std::move(better);
        }
    }

    static search::Budget budget_for(const Limits& limits) {
        return search::Budget({.nodes = limits.nodes > 0 ? limits.nodes : detail::Meter::endless,
                               .seconds = limits.seconds});
    }

    /// A full table still serves, by forgetting. But one that keeps turning over is too small.
    detail::Meter meter_for(search::Budget& budget,
                            const std::function<bool(const Progress&)>& watch,
                            const Bounds& bounds) const {
        constexpr std::uint64_t most_turnovers = 16;
        const std::uint64_t too_many = prover_.table().turnovers() + most_turnovers;
        return {budget, [this, &watch, &bounds, too_many](std::uint64_t nodes) {
                    if (prover_.table().turnovers() > too_many) {
                        return Stop::Memory;
                    }
                    return !watch || watch({nodes, bytes(), bounds}) ? Stop::None : Stop::Watch;
                }};
    }

    /// From now on most of the memory is for retrograde analysis.
    void expect_repeats() {
        repeats_ = true;
        prover_.shrink(most_bytes_ / 4);
    }

    Bounds prove(const State& state, Seat seat, Score goal, detail::Meter& meter) {
        return prover_.prove(state, seat, goal, graph_ ? &*graph_ : nullptr, meter);
    }

    /// A search to the end can lose its way where a win is a few moves off, and retrograde analysis
    /// may never fit. So each takes turns with a search that looks one move deeper at a time.
    void find_value(const State& state, Seat seat, Bounds& bounds, detail::Meter& meter) {
        const auto narrow = [&](std::uint64_t nodes, auto next_goal) {
            for (meter.begin_turn(nodes); !value_of(bounds) && !meter.paused();) {
                bounds &= prove(state, seat, next_goal(), meter);
            }
        };
        bool may_fit = true;
        for (std::uint64_t nodes = 1024; !value_of(bounds) && !meter.stopped(); nodes *= 2) {
            narrow(by_margin_ ? 0 : nodes / 16,
                   [&] { return bounds.upper >= -bounds.lower ? bounds.upper : bounds.lower + 1; });
            if (value_of(bounds) || meter.stopped()) {
                break;
            }
            if (!repeats_ || (graph_ && graph_->score(state))) {
                narrow(nodes, [&] { return bounds.upper >= some_win ? some_win : 0; });
            } else if (may_fit) {
                meter.begin_turn(nodes);
                may_fit = work_back(state, meter);
            }
            if (!repeats_ && prover_.met_loop()) {
                expect_repeats();
            }
        }
        meter.begin_turn(detail::Meter::endless);
    }

    /// Gives false if the positions that can follow are too many.
    bool work_back(const State& state, detail::Meter& meter) {
        if (!graph_ || !graph_->starts_at(state)) {
            graph_.emplace(*game_, state, most_bytes_ - most_bytes_ / 4);
        }
        if (!graph_->work(meter)) {
            graph_.reset();
        }
        return graph_.has_value();
    }

    void find_distance(const State& state, Solution& found, BestMoves moves, detail::Meter& meter) {
        Bounds& bounds = found.bounds;
        const Score proved = bounds.lower;
        while (!bounds.exact() && !meter.stopped()) {
            // Each step asks for a little more than is proved. But where lines can be of any
            // length, the shortest games come first.
            const bool proved_length =
                detail::counts_moves(bounds.lower > 0 ? bounds.lower : bounds.upper) && !repeats_;
            const bool from_below = (bounds.lower > 0) == (by_margin_ || proved_length);
            bounds &= prove(state, found.seat, from_below ? bounds.lower + 1 : bounds.upper, meter);
        }
        if (moves != BestMoves::None && bounds.lower > proved) {
            std::vector<Move> better = find_moves(state, bounds.lower, BestMoves::One, meter);
            // A distance goes only with moves that keep it.
            bounds.lower = better.empty() ? proved : bounds.lower;
            keep(found.best, std::move(better));
        }
    }

    /// The moves that keep a score of at least `goal`. If the meter stops, those proved so far.
    std::vector<Move> find_moves(const State& state, Score goal, BestMoves wanted,
                                 detail::Meter& meter) {
        if (game_->outcome(state) != Outcome::Ongoing || stalled(*game_, state)) {
            return {};
        }
        const Seat seat = game_->to_move(state);
        const Score next_goal = detail::after_move(goal);
        const Moves<G> moves = legal_moves(*game_, state);
        if (wanted == BestMoves::One) {
            for (const Move move : moves) { // Most often the table has one, at no cost.
                meter.end_turn();
                if (prove(after(*game_, state, move), seat, next_goal, meter).lower >= next_goal) {
                    meter.begin_turn(detail::Meter::endless);
                    return {move};
                }
            }
        }
        std::vector<Move> best;
        meter.begin_turn(detail::Meter::endless);
        for (const Move move : moves) {
            const State next = after(*game_, state, move);
            Bounds bounds = unknown;
            if (next_goal == 0 || next_goal == some_win) {
                find_value(next, seat, bounds, meter);
            } else {
                bounds = prove(next, seat, next_goal, meter);
            }
            if (bounds.lower >= next_goal) {
                best.push_back(move);
            }
            if (wanted == BestMoves::One && !best.empty()) {
                break;
            }
        }
        return best;
    }

    const G* game_;
    std::size_t most_bytes_;
    bool by_margin_;
    detail::Prover<G> prover_;
    std::optional<detail::Prover<G>> distance_prover_; ///< For when the other counts margins.
    std::optional<detail::Graph<G>> graph_;
    bool repeats_ = false;
};

} // namespace dagor::solve
