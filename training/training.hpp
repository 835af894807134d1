// Trains the champion of one variant of checkers, from random weights and on its own games alone.
#pragma once

#include "plugins/champion/checkers_network.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>

namespace dagor::training {

/// A round plays games with the latest weights, and then learns from the most recent ones.
struct Plan {
    checkers::Variant variant;
    int rounds;
    std::uint64_t seed = 1;
    std::size_t samples_a_round = 20'000;
};

/// One plan always gives the same weights. `on_round` gets the round, from 1, and its mean error.
std::unique_ptr<champion::Weights> train(const Plan& plan,
                                         const std::function<void(int, double)>& on_round);

/// The initializer of a Weights, as C++.
std::string format_weights(const champion::Weights& weights, const Plan& plan);

} // namespace dagor::training
