// The slowest and plainest way to solve a game, against which the solver is checked.
#pragma once

#include <dagor/solve.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace dagor::test {

/// Minimax to a depth, on whole states and the rules alone. What is not won by then scores 0.
template <Rules G> class Oracle {
public:
    using State = typename G::State;

    Oracle(const G& game, int depth) : game_(&game), depth_(depth) {}

    solve::Score score(const State& state) { return score(state, game_->to_move(state), depth_); }

    /// The moves that keep the score, or only the value.
    std::vector<Move> best(const State& state, bool distance) {
        const auto kept = [&](solve::Score all) { return distance ? all : std::clamp(all, -1, 1); };
        std::vector<Move> moves;
        for (const Move move : legal_moves(*game_, state)) {
            if (kept(by_move(state, move, game_->to_move(state), depth_)) == kept(score(state))) {
                moves.push_back(move);
            }
        }
        return moves;
    }

private:
    solve::Score by_move(const State& state, Move move, Seat seat, int depth) {
        const solve::Score next = score(after(*game_, state, move), seat, depth - 1);
        return next - std::clamp(next, -1, 1);
    }

    solve::Score score(const State& state, Seat seat, int depth) {
        if (const std::optional<Seat> winner = winner_of(game_->outcome(state))) {
            return winner == seat ? solve::win_in(0) : solve::loss_in(0);
        }
        if (depth == 0 || game_->outcome(state) == Outcome::Draw || stalled(*game_, state)) {
            return 0;
        }
        const Seat mover = game_->to_move(state);
        const std::span<const std::byte> bytes = solve::detail::bytes_of(state);
        const std::string key(reinterpret_cast<const char*>(bytes.data()), bytes.size());
        const auto [known, is_new] = known_.try_emplace({depth, key}, solve::loss_in(0));
        if (is_new) {
            for (const Move move : legal_moves(*game_, state)) {
                known->second = std::max(known->second, by_move(state, move, mover, depth));
            }
        }
        return mover == seat ? known->second : -known->second;
    }

    const G* game_;
    int depth_;
    std::map<std::pair<int, std::string>, solve::Score> known_;
};

} // namespace dagor::test
