// One position, solved as far as is worth the wait: the value first, and then the rest.
#pragma once

#include <dagor/any_game.hpp>
#include <dagor/solve/solution.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>

namespace dagor::host {

struct SolveRequest {
    /// How much work the distance and the full list of best moves may take, after the value.
    enum class Effort : std::uint8_t { None, Some, Any };

    Effort effort = Effort::Some;
    std::size_t memory_mib = 1024;
    double seconds = 0; ///< For all of it. 0 is no limit.
    /// Given the nodes so far in the whole request. It gives false to stop.
    std::function<bool(const solve::Progress&)> watch;
};

struct Finding {
    /// Its `stop` is set only by the memory, the time or the watch.
    solve::Solution solution;
    bool every_best_move = false;
    bool by_margin = false; ///< The game is played for its margin, and has no distances.
};

/// Throws a Refusal for a game with secrets.
Finding solve_position(const AnyGame& game, const AnyState& state, const SolveRequest& request);

} // namespace dagor::host
