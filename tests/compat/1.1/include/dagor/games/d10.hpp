// D10: add 1 or 2 to a total that starts at 0 and may not pass 10. Reaching 10 wins.
// A move's value is what it adds.
#pragma once

#include <dagor/position.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace dagor {

struct D10 {
    static constexpr const char* layout = "dagor.d10/1";
    static constexpr std::size_t max_moves = 2;
    static constexpr int goal = 10;

    struct State {
        std::int32_t total = 0;
        std::int32_t to_move = 0;
    };

    struct Accessors : StateOf<D10> {
        using StateOf::StateOf;

        int total() const { return state().total; }
    };

    static State start(std::uint64_t /*seed*/) { return {}; }

    static Seat to_move(const State& state) { return state.to_move; }

    static void legal_moves(const State& state, MoveSink& moves) {
        for (int step = 1; step <= 2 && state.total + step <= goal; ++step) {
            moves.add(Move{step});
        }
    }

    static void apply(State& state, Move move) {
        state.total += static_cast<std::int32_t>(move.value);
        state.to_move = other(state.to_move);
    }

    static Outcome outcome(const State& state) {
        return state.total == goal ? win_for(other(state.to_move)) : Outcome::Ongoing;
    }

    static constexpr std::span<const dagor_evaluation> evaluations() { return functions; }

    /// Whoever reaches 1, 4 or 7 can reach the next of them, and so 10.
    static double evaluate(const State& state, Seat seat, std::size_t /*index*/,
                           const double* /*weights*/) {
        return (state.total % 3 == goal % 3) == (state.to_move == seat) ? -1 : 1;
    }

private:
    static constexpr std::array<dagor_evaluation, 1> functions{{
        {"ladder", "1 for the side that can keep to the totals 1, 4, 7 and 10", nullptr, 0},
    }};
};

} // namespace dagor
