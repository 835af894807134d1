// What the champion of a game that can be solved has: a solver, a search, and the time for each.
#pragma once

#include <dagor/bit_instructions.hpp>
#include <dagor/player.hpp>
#include <dagor/search.hpp>
#include <dagor/solve/play.hpp>

#include <cstdint>

namespace dagor::champion {

/// `Foreseeing` is the game's class with what it tells a solver.
template <Rules Foreseeing> class Engine {
public:
    Engine(const Foreseeing& rules, Parameters& parameters)
        : solve_seconds_(solve::time_parameter(parameters)),
          search_seconds_(search::time_parameter(parameters)), rules_(rules), solver_(rules_) {}

    Engine(const Engine&) = delete; // The solver refers to the rules.
    Engine& operator=(const Engine&) = delete;
    ~Engine() = default;

    template <Rules G> double time_to_solve(const Turn<G>& turn) const {
        return solve::time_to_solve(turn, solve_seconds_);
    }

    template <Rules G>
    solve::Solution solve(const Turn<G>& turn, solve::Question question,
                          const search::Limits& limits) {
        return solve::attempt(solver_, turn, question, limits);
    }

    search::Limits search_limits() const { return {.seconds = search_seconds_}; }

    template <Rules G, class Heuristic>
    Move search(const Turn<G>& turn, const Heuristic& heuristic) {
        return search::play(searcher_, turn, heuristic, search_limits());
    }

    /// For a game of discs that always has the same start. `for_mover` judges a state. The game's
    /// seed changes that value by up to 0.5, so that ties are not always broken in the same way.
    template <Rules G, class ForMover>
    Move search_varied(Turn<G>& turn, const ForMover& for_mover) {
        salt_ = salt_ != 0 ? salt_ : turn.random().next();
        return search(turn, [&](const Position<G>& position, Seat me) {
            const auto [first, second] = position.state().discs;
            const double lead = with_bit_instructions([&] { return for_mover(position.state()); }) +
                                Random((first ^ salt_) * 3 + second).real() - 0.5;
            return position.to_move() == me ? lead : -lead;
        });
    }

private:
    double solve_seconds_;
    double search_seconds_;
    std::uint64_t salt_ = 0;
    Foreseeing rules_;
    solve::Solver<Foreseeing> solver_;
    search::AlphaBeta searcher_;
};

} // namespace dagor::champion
