// Games of a network against itself, and the values that they give to their positions.
#pragma once

#include "plugins/champion/checkers_network.hpp"

#include <dagor/random.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace dagor::training {

struct Sample {
    checkers::State state;
    float value; ///< For the side to move, from -1, a loss, to 1, a win.
};

/// The value that a network's output stands for. Unlike tanh, sqrt is the same on every platform.
template <class Real> Real value_of(Real output) { return output / std::sqrt(1 + output * output); }

/// Plays games, with a search of `nodes` for each move, until there are at least `count` samples.
std::vector<Sample> play_games(const Checkers& game, const champion::Weights& weights,
                               std::size_t count, std::uint64_t nodes, Random& random);

} // namespace dagor::training
