// Kalah, with what a solver can be told about it: abi/solving.h has the contract.
#pragma once

#include <dagor/games/kalah.hpp>
#include <dagor/solve/outlook.hpp>

#include <cstddef>
#include <cstdint>

namespace dagor::kalah {

/// The same rules, in the same bytes. Scores are margins.
struct Foreseeing : Kalah {
    using Kalah::Kalah;

    /// The mover's pits, the other side's, and the mover's lead in the stores.
    static constexpr std::size_t key_words = 3;

    static int final_margin(const State& state, Seat seat) {
        return state.stores[seat] - state.stores[other(seat)];
    }

    /// Only the seeds that are still in pits can change the lead.
    static solve::Outlook foresee(const State& state, solve::Score /*goal*/, std::uint64_t* key) {
        const Row own = key[0] = state.rows[state.to_move];
        const Row others = key[1] = state.rows[other(state.to_move)];
        const int lead = final_margin(state, state.to_move);
        key[2] = static_cast<std::uint64_t>(lead);
        const int in_play = total_of(own) + total_of(others);
        constexpr int for_having_the_move = 8;
        return {{lead - in_play, lead + in_play},
                4 * lead + total_of(own) - total_of(others) + for_having_the_move};
    }
};

} // namespace dagor::kalah
