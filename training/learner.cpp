#include "training/learner.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace dagor::training {
namespace {

using champion::Weights;
using Wide = Eigen::Matrix<float, Weights::wide, 1>;
using Narrow = Eigen::Matrix<float, Weights::narrow, 1>;

/// No weight is larger, so that the champion's sums fit their types on any board.
constexpr float largest_weight = 2;

/// A matrix of weights, with its gradient and Adam's two running means of that.
template <int Rows> struct Tensor {
    using Matrix = Eigen::Matrix<float, Rows, Eigen::Dynamic>;

    Tensor(int columns, double centre, double spread, Random& random)
        : values(Rows, columns), gradient(Matrix::Zero(Rows, columns)), mean(gradient),
          mean_square(gradient) {
        for (float& value : values.reshaped()) {
            value = static_cast<float>(centre + spread * (2 * random.real() - 1));
        }
    }

    void step(float rate) {
        // Keeps the means of an unused weight from becoming subnormal numbers, which are slow.
        constexpr float tiny = 1e-12F;
        mean = 0.9F * mean.array() + 0.1F * gradient.array() + tiny;
        mean_square = 0.999F * mean_square.array() + 0.001F * gradient.array().square() + tiny;
        values = (values.array() - rate * mean.array() / mean_square.array().sqrt())
                     .min(largest_weight)
                     .max(-largest_weight);
        gradient.setZero();
    }

    Matrix values;
    Matrix gradient;
    Matrix mean;
    Matrix mean_square;
};

template <class Whole, std::size_t Size, class Column>
void round_into(std::array<Whole, Size>& wholes, const Column& column, int unit) {
    for (std::size_t place = 0; place < Size; ++place) {
        wholes[place] = static_cast<Whole>(
            std::lround(column(static_cast<Eigen::Index>(place)) * static_cast<float>(unit)));
    }
}

} // namespace

/// In the layers after the wide one, each stage has its own columns.
struct Learner::Model {
    Model(const checkers::Ruleset& rules, Random& random)
        : encoding(rules), inputs(rules.square_count() * Weights::kinds, 0, 0.1, random),
          biases(1, 0.1, 0.1, random), rows(Weights::stages * Weights::narrow, 0, 0.1, random),
          row_biases(Weights::stages, 0.1, 0, random), output(Weights::stages, 0, 0.3, random),
          output_bias(Weights::stages, 0, 0, random) {}

    /// Adds the gradient of a sample's squared error, and gives that error.
    float add_gradient(const Sample& sample) {
        list_inputs(sample.state);
        Wide sums = biases.values;
        for (const int input : inputs_on) {
            sums += inputs.values.col(input);
        }
        const Wide wide = sums.cwiseMax(0).cwiseMin(1);
        const Eigen::Index stage = encoding.stage(sample.state);
        const Eigen::Index first_row = stage * Weights::narrow;
        Narrow narrow = row_biases.values.col(stage);
        for (int row = 0; row < Weights::narrow; ++row) {
            narrow(row) = std::max(narrow(row) + rows.values.col(first_row + row).dot(wide), 0.0F);
        }
        const float value =
            value_of(output.values.col(stage).dot(narrow) + output_bias.values(stage));

        const float error = value - sample.value;
        const float flatness = 1 - value * value;
        const float by_output = error * flatness * std::sqrt(flatness);
        output_bias.gradient(stage) += by_output;
        output.gradient.col(stage) += by_output * narrow;
        Wide by_wide = Wide::Zero();
        for (int row = 0; row < Weights::narrow; ++row) {
            if (narrow(row) > 0) {
                const float by_row = by_output * output.values(row, stage);
                row_biases.gradient(row, stage) += by_row;
                rows.gradient.col(first_row + row) += by_row * wide;
                by_wide += by_row * rows.values.col(first_row + row);
            }
        }
        by_wide.array() *= (wide.array() * (1 - wide.array())).ceil(); // 0 where it was clipped.
        biases.gradient += by_wide;
        for (const int input : inputs_on) {
            inputs.gradient.col(input) += by_wide;
        }
        return error * error;
    }

    void list_inputs(const checkers::State& state) {
        inputs_on.clear();
        const champion::Inputs::Pieces pieces = champion::Inputs::pieces_of(state);
        for (int kind = 0; kind < Weights::kinds; ++kind) {
            checkers::for_each(pieces[kind], [&](checkers::Square square) {
                inputs_on.push_back(encoding.index(state.to_move, kind, square));
            });
        }
    }

    champion::Inputs encoding;
    std::vector<int> inputs_on;
    Tensor<Weights::wide> inputs;
    Tensor<Weights::wide> biases;
    Tensor<Weights::wide> rows;
    Tensor<Weights::narrow> row_biases;
    Tensor<Weights::narrow> output;
    Tensor<1> output_bias;
};

Learner::Learner(const checkers::Ruleset& rules, Random& random)
    : model_(std::make_unique<Model>(rules, random)) {}

Learner::~Learner() = default;

double Learner::learn(std::span<const Sample> batch, float rate) {
    double errors = 0;
    for (const Sample& sample : batch) {
        errors += model_->add_gradient(sample);
    }
    const auto step = [rate](auto&... tensors) { (tensors.step(rate), ...); };
    step(model_->inputs, model_->biases, model_->rows, model_->row_biases, model_->output,
         model_->output_bias);
    return errors / static_cast<double>(batch.size());
}

std::unique_ptr<Weights> Learner::weights() const {
    constexpr int product = Weights::one * Weights::one;
    auto weights = std::make_unique<Weights>();
    round_into(weights->biases, model_->biases.values, Weights::one);
    for (int input = 0; input < model_->inputs.values.cols(); ++input) {
        round_into(weights->inputs[input], model_->inputs.values.col(input), Weights::one);
    }
    for (int stage = 0; stage < Weights::stages; ++stage) {
        Weights::Head& head = weights->heads[stage];
        for (int row = 0; row < Weights::narrow; ++row) {
            round_into(head.rows[row], model_->rows.values.col(stage * Weights::narrow + row),
                       Weights::one);
        }
        round_into(head.biases, model_->row_biases.values.col(stage), product);
        round_into(head.output, model_->output.values.col(stage), Weights::one);
        head.output_bias =
            static_cast<std::int32_t>(std::lround(model_->output_bias.values(stage) * product));
    }
    return weights;
}

} // namespace dagor::training
