// The champion's network in floating point, fitted to samples by gradient descent.
#pragma once

#include "plugins/champion/checkers_network.hpp"
#include "training/self_play.hpp"

#include <dagor/random.hpp>

#include <memory>
#include <span>

namespace dagor::training {

class Learner {
public:
    /// It starts from random weights.
    Learner(const checkers::Ruleset& rules, Random& random);
    Learner(const Learner&) = delete;
    Learner& operator=(const Learner&) = delete;
    ~Learner();

    /// Takes one step of Adam, and gives the mean squared error that the batch had before it.
    double learn(std::span<const Sample> batch, float rate);

    /// Rounded, as the champion uses them.
    std::unique_ptr<champion::Weights> weights() const;

private:
    struct Model;
    std::unique_ptr<Model> model_;
};

} // namespace dagor::training
