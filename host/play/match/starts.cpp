#include "match/starts.hpp"

#include <cstdint>

namespace dagor::host {
namespace {

bool can_start_won(Conditions conditions) {
    const AnyGame& game = conditions.game.rules();
    conditions.seed = 0; // So that the answer is the same for every run.
    for (std::uint64_t index = 0; index < 128; index += 2) {
        const AnyState start = opening_of(conditions, index).start;
        const auto moves = legal_moves(game, start);
        if (first_win(game, start, moves) < moves.size()) {
            return true;
        }
    }
    return false;
}

} // namespace

void vary_fixed_start(Conditions& conditions) {
    if (has_fixed_start(conditions)) {
        conditions.random_plies = 4;
        if (can_start_won(conditions)) {
            conditions.random_plies = 2;
        }
    }
}

} // namespace dagor::host
