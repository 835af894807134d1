#include "analysis/judge.hpp"

#include "match/solver.hpp"
#include "os/terminal.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

solve::Limits up_to(std::uint64_t nodes) {
    return {.nodes = std::max<std::uint64_t>(nodes, 1),
            .watch = [](const solve::Progress& /*progress*/) { return !os::interrupted(); }};
}

/// A solver that Ctrl-C stopped must not be taken for one that met its limit.
template <class Answer> Answer unless_interrupted(Answer answer) {
    if (os::interrupted()) {
        throw Abandoned();
    }
    return answer;
}

/// What a move proves about the position after it: nothing mends a loss, and a forced move changes
/// nothing.
void carry_forward(const GameTrace& trace, Values& values) {
    for (std::size_t ply = 0; ply < trace.size(); ++ply) {
        const bool lost = values[ply] == for_seat(Value::Loss, trace.mover(ply));
        if (!values[ply + 1] && (lost || trace.was_forced(ply))) {
            values[ply + 1] = values[ply];
        }
    }
}

} // namespace

Judge::Judge(ConfiguredGame game, std::uint64_t nodes)
    : game_(std::move(game)), nodes_(nodes), solver_(std::make_unique<Solver>(game_.rules())) {}

Judge::~Judge() = default;

bool Judge::is_for(const ConfiguredGame& game) const {
    const AnyGame& own = game_.rules();
    return &game.rules().table() == &own.table() &&
           std::memcmp(game.rules().bytes(), own.bytes(), own.table().game_size) == 0;
}

std::optional<Value> Judge::value(const Situation& situation, std::uint64_t nodes) {
    const solve::Solution found =
        unless_interrupted(solver_->solve(situation.state, solve::value_only, up_to(nodes)));
    work_ += found.nodes;
    const solve::Score for_winner = std::max(found.bounds.lower, -found.bounds.upper);
    if (found.value == Value::Draw || situation.moves_left == Situation::no_limit ||
        (found.value && solve::distance_of(for_winner) <= situation.moves_left)) {
        return found.value_for(0);
    }
    // The limit is in the way of the win that was found, or near enough to settle what is open.
    constexpr int within_sight = 16;
    if (!found.value && situation.moves_left > within_sight) {
        return std::nullopt;
    }
    const std::optional<bool> in_time = unless_interrupted(
        solver_->decided_within(situation.state, situation.moves_left, up_to(nodes)));
    if (!in_time) {
        return std::nullopt;
    }
    return *in_time ? found.value_for(0) : Value::Draw;
}

Values Judge::values(const GameTrace& trace, std::optional<Value> start) {
    // Positions grow harder towards the start, so those before one that failed get only a glance.
    constexpr std::uint64_t glances_in_a_try = 64;
    Values values(trace.size() + 1);
    values.back() = trace.ending() ? trace.ending() : value(trace.situation(trace.size()));
    for (std::size_t ply = trace.size(); ply-- > 0;) {
        const Seat mover = trace.mover(ply);
        const std::optional<Value> next = values[ply + 1];
        std::optional<Value>& here = values[ply];
        if (next && (next == for_seat(Value::Win, mover) || trace.was_forced(ply))) {
            here = next;
        } else if (ply == 0 && start) {
            here = start;
        } else {
            here = value(trace.situation(ply), next ? nodes_ : nodes_ / glances_in_a_try);
        }
        // The solver does not know which earlier positions the referee counts as repetitions.
        if (here && next && for_seat(*next, mover) > for_seat(*here, mover)) {
            here = next;
        }
    }
    values.front() = values.front() ? values.front() : start;
    carry_forward(trace, values);
    return values;
}

std::optional<Extent> Judge::extent(const Situation& situation) {
    if (solver_->by_margin() && situation.moves_left != Situation::no_limit) {
        return std::nullopt; // The line that makes the most of it may be too long.
    }
    const solve::Question question{.moves = solve::BestMoves::None};
    const solve::Solution found =
        unless_interrupted(solver_->solve(situation.state, question, up_to(nodes_)));
    work_ += found.nodes;
    if (found.margin) {
        return Extent{.margin = std::abs(*found.margin)};
    }
    return found.plies ? std::optional(Extent{.plies = found.plies}) : std::nullopt;
}

std::optional<Move> Judge::best_move(const Situation& situation) {
    const solve::Question question{.moves = solve::BestMoves::One};
    const solve::Solution found =
        unless_interrupted(solver_->solve(situation.state, question, up_to(nodes_)));
    work_ += found.nodes;
    return found.best.empty() ? std::nullopt : std::optional(found.best.front());
}

std::vector<Move> Judge::moves_that_keep(const Situation& situation, Value value) {
    const AnyGame& game = game_.rules();
    const Seat mover = game.to_move(situation.state);
    std::vector<Move> moves;
    for (const Move move : legal_moves(game, situation.state)) {
        const std::optional<Value> next = this->value(situation.after(game, move));
        if (next && for_seat(*next, mover) >= value) {
            moves.push_back(move);
        }
    }
    return moves;
}

} // namespace dagor::host
