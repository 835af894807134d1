#include "training/training.hpp"

#include "training/learner.hpp"
#include "training/self_play.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace dagor::training {
namespace {

constexpr std::size_t batch_size = 500;
constexpr std::size_t uses_of_a_sample = 20;

/// Searches grow and steps shrink as training goes on: at first, many rough games teach the most.
constexpr double first_nodes = 150;
constexpr double last_nodes = 1500;
constexpr double first_rate = 0.002;

/// It learns from this part of all its samples so far, the newest.
constexpr double remembered = 0.4;

std::string format_rows(std::span<const champion::Weights::Row> rows) {
    std::string text = "{{\n";
    for (const champion::Weights::Row& row : rows) {
        text += fmt::format("{{{}}},\n", fmt::join(row, ","));
    }
    return text + "}}";
}

} // namespace

std::unique_ptr<champion::Weights> train(const Plan& plan,
                                         const std::function<void(int, double)>& on_round) {
    const Checkers game(plan.variant);
    Random random(plan.seed);
    Learner learner(game.rules(), random);
    std::deque<Sample> samples;
    std::vector<Sample> batch(batch_size);
    const std::size_t batches = plan.samples_a_round * uses_of_a_sample / batch_size;
    for (int round = 1; round <= plan.rounds; ++round) {
        const double done = (round - 0.5) / plan.rounds;
        const auto nodes =
            static_cast<std::uint64_t>(first_nodes + done * (last_nodes - first_nodes));
        const std::vector<Sample> fresh =
            play_games(game, *learner.weights(), plan.samples_a_round, nodes, random);
        samples.insert(samples.end(), fresh.begin(), fresh.end());
        while (static_cast<double>(samples.size()) >
               (1 + remembered * round) * plan.samples_a_round) {
            samples.pop_front();
        }
        double errors = 0;
        for (std::size_t step = 0; step < batches; ++step) {
            std::ranges::generate(batch, [&] { return samples[random.below(samples.size())]; });
            errors += learner.learn(batch, static_cast<float>(first_rate * (1 - done)));
        }
        on_round(round, errors / batches);
    }
    return learner.weights();
}

std::string format_weights(const champion::Weights& weights, const Plan& plan) {
    const checkers::Ruleset& rules = checkers::rules_of(plan.variant);
    std::string text = fmt::format("// Made by: train-checkers {} {} {}\n{{{{\n", rules.name,
                                   plan.rounds, plan.seed);
    for (const champion::Weights::Head& head : weights.heads) {
        text +=
            fmt::format("{{{},\n{{{}}},\n{{{}}},\n{}}},\n", format_rows(head.rows),
                        fmt::join(head.biases, ","), fmt::join(head.output, ","), head.output_bias);
    }
    const auto inputs = static_cast<std::size_t>(rules.square_count()) * champion::Weights::kinds;
    return text + fmt::format("}}}},\n{{{}}},\n{}\n", fmt::join(weights.biases, ","),
                              format_rows(std::span(weights.inputs).first(inputs)));
}

} // namespace dagor::training
