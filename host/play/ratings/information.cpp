#include "ratings/information.hpp"

#include <dagor/random.hpp>

#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

using Column = Eigen::VectorXd;

Eigen::Map<const Column> column_of(std::span<const double> values) {
    return {values.data(), static_cast<Eigen::Index>(values.size())};
}

std::vector<double> values_of(const Column& column) { return {column.begin(), column.end()}; }

/// 1 / total for each player, but 0 for a fixed one.
Column reciprocals_of(const std::vector<double>& totals, const std::vector<bool>& fixed) {
    return Column::NullaryExpr(column_of(totals).size(), [&](Eigen::Index player) {
        return fixed[player] ? 0 : 1 / totals[player];
    });
}

} // namespace

Information::Information(std::vector<Link> links, std::vector<bool> fixed)
    : links_(std::move(links)), fixed_(std::move(fixed)), totals_(fixed_.size()) {
    for (const auto& [first, second, weight] : links_) {
        totals_[first] += weight;
        totals_[second] += weight;
    }
}

// It works on the links as they are. Eigen's solver would need two more copies of them.
std::vector<double> Information::solve(std::span<const double> values, double tolerance) const {
    const Column scales = reciprocals_of(totals_, fixed_); // They keep fixed players at 0.
    Column solution = Column::Zero(scales.size());
    Column residual = column_of(values);
    Column direction = scales.cwiseProduct(residual);
    Column product(scales.size());
    double size = residual.dot(direction);
    const double small_enough = size * tolerance * tolerance;
    for (auto left = 100 + 10 * values.size(); left > 0 && size > small_enough; --left) {
        product.setZero();
        for (const auto& [first, second, weight] : links_) {
            const double pull = weight * (direction[first] - direction[second]);
            product[first] += pull;
            product[second] -= pull;
        }
        const double length = size / direction.dot(product);
        solution += length * direction;
        residual -= length * product;
        const double before = std::exchange(size, residual.cwiseAbs2().dot(scales));
        direction = scales.cwiseProduct(residual) + size / before * direction;
    }
    return values_of(solution);
}

std::vector<double> Information::exact_variances() const {
    Eigen::MatrixXd matrix = column_of(totals_).asDiagonal(); // Only its lower triangle is read.
    Eigen::MatrixXd inverse = Eigen::MatrixXd::Identity(matrix.rows(), matrix.cols());
    for (const auto& [first, second, weight] : links_) {
        if (!fixed_[first] && !fixed_[second]) {
            matrix(std::max(first, second), std::min(first, second)) -= weight;
        }
    }
    for (Eigen::Index player = 0; player < matrix.rows(); ++player) {
        if (fixed_[player]) {
            matrix(player, player) = 1;
            inverse(player, player) = 0;
        }
    }
    matrix.llt().matrixL().solveInPlace(inverse);
    return values_of(inverse.colwise().squaredNorm());
}

// A player's variance has three parts. The first two are exact, and are nearly all of it as a rule.
//  1. What it would be if its opponents' strengths were known.
//  2. That of all strengths drifting together, away from the fixed ones.
//  3. The rest of its opponents' variance. This is measured, by adding noise to the results.
std::vector<double> Information::estimated_variances() const {
    constexpr int samples = 16;
    constexpr double tolerance = 1e-3;
    const Column own = reciprocals_of(totals_, fixed_);
    // For a solution of `values`: the weighted mean of each player's opponents.
    const auto opponents = [&](const Column& solution, const Column& values) -> Column {
        return solution - own.cwiseProduct(values);
    };

    const Column totals = column_of(totals_);
    const Column drift = column_of(solve(totals_, tolerance));
    const double stiffness = drift.dot(totals);
    if (stiffness == 0) { // All are fixed.
        return values_of(own);
    }
    Column variances = own + opponents(drift, totals).cwiseAbs2() / stiffness;

    for (int sample = 0; sample < samples; ++sample) {
        Column noise = Column::Zero(own.size());
        Random random(static_cast<std::uint64_t>(sample));
        for (const auto& [first, second, weight] : links_) {
            const double points = std::copysign(std::sqrt(weight), random.real() - 0.5);
            noise[first] += points;
            noise[second] -= points;
        }
        noise -= drift.dot(noise) / stiffness * totals;
        const Column shift = column_of(solve(values_of(noise), tolerance));
        variances += opponents(shift, noise).cwiseAbs2() / samples;
    }
    return values_of(variances);
}

} // namespace dagor::host
