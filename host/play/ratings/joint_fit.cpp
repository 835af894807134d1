#include "ratings/joint_fit.hpp"

#include "ratings/pair_counts.hpp"

#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <map>
#include <numbers>
#include <numeric>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// Strengths are fitted as logarithms of odds.
constexpr double elo_per_strength = 400 / std::numbers::ln10;

std::vector<Meeting> with_virtual_draws(std::size_t players, std::span<const Meeting> meetings) {
    std::vector<double> games(players);
    for (const Meeting& meeting : meetings) {
        games[meeting.first] += meeting.games;
        games[meeting.second] += meeting.games;
    }
    std::vector<Meeting> padded(meetings.begin(), meetings.end());
    for (Meeting& meeting : padded) {
        const double draws =
            meeting.games / games[meeting.first] + meeting.games / games[meeting.second];
        meeting.games += draws;
        meeting.points += draws / 2;
    }
    return padded;
}

/// For each player, the first player of its group.
std::vector<std::size_t> leaders_of(std::size_t players, std::span<const Meeting> meetings) {
    std::vector<std::size_t> leaders(players);
    std::iota(leaders.begin(), leaders.end(), 0);
    for (const Meeting& meeting : meetings) {
        const auto [kept, joined] = std::minmax({leaders[meeting.first], leaders[meeting.second]});
        if (kept != joined) {
            std::ranges::replace(leaders, joined, kept);
        }
    }
    return leaders;
}

/// Finds the likeliest strengths by Newton's method.
class Fit {
public:
    Fit(std::size_t players, std::span<const Meeting> meetings)
        : meetings_(with_virtual_draws(players, meetings)), leaders_(leaders_of(players, meetings)),
          group_sizes_(players), size_(at(players)), strengths_(Eigen::VectorXd::Zero(size_)) {
        for (const std::size_t leader : leaders_) {
            ++group_sizes_[leader];
        }
        for (int steps = 0; steps < 200 && step() > 1e-7; ++steps) {
        }
        Eigen::MatrixXd inverse = Eigen::MatrixXd::Identity(size_, size_);
        factor_.matrixL().solveInPlace(inverse);
        variances_ = inverse.colwise().squaredNorm();
    }

    std::size_t leader(std::size_t player) const { return leaders_[player]; }
    double group_size(std::size_t player) const { return group_sizes_[leaders_[player]]; }
    double strength(std::size_t player) const { return strengths_[at(player)]; }
    /// Of a strength, about its group's mean.
    double variance(std::size_t player) const {
        return variances_[at(player)] - 1 / group_size(player);
    }

private:
    static Eigen::Index at(std::size_t player) { return static_cast<Eigen::Index>(player); }

    /// Games tell only differences. These terms hold each group's mean at 0, and add
    /// 1 / group_size to each variance.
    Eigen::MatrixXd anchors() const {
        return Eigen::MatrixXd::NullaryExpr(
            size_, size_, [&](Eigen::Index row, Eigen::Index column) {
                return leader(row) == leader(column) ? 1 / group_size(row) : 0;
            });
    }

    /// Gives the most that it changed the difference between two players who met.
    double step() {
        Eigen::MatrixXd information = anchors(); // Only its lower triangle is read.
        Eigen::VectorXd surplus = Eigen::VectorXd::Zero(size_);
        for (const Meeting& meeting : meetings_) {
            const Eigen::Index first = at(meeting.first);
            const Eigen::Index second = at(meeting.second);
            const double expected = 1 / (1 + std::exp(strengths_[second] - strengths_[first]));
            const double weight = meeting.games * expected * (1 - expected);
            surplus[first] += meeting.points - meeting.games * expected;
            surplus[second] -= meeting.points - meeting.games * expected;
            information(first, first) += weight;
            information(second, second) += weight;
            information(std::max(first, second), std::min(first, second)) -= weight;
        }
        const Eigen::VectorXd change = factor_.compute(information).solve(surplus);
        double largest = 0;
        for (const Meeting& meeting : meetings_) {
            largest =
                std::max(largest, std::abs(change[at(meeting.first)] - change[at(meeting.second)]));
        }
        // A long step can overshoot to where the likelihood is flat.
        strengths_ += change / std::max(1.0, largest / 2);
        return largest;
    }

    std::vector<Meeting> meetings_;
    std::vector<std::size_t> leaders_;
    std::vector<double> group_sizes_; ///< By leader.
    Eigen::Index size_;
    Eigen::VectorXd strengths_;
    Eigen::VectorXd variances_;
    Eigen::LLT<Eigen::MatrixXd> factor_;
};

} // namespace

std::vector<std::optional<Rating>> fit_ratings(std::size_t players,
                                               std::span<const Meeting> meetings) {
    const Fit fit(players, meetings);
    std::vector<std::optional<Rating>> ratings(players);
    std::map<std::size_t, std::size_t> groups;
    for (std::size_t player = 0; player < players; ++player) {
        if (fit.group_size(player) > 1) {
            ratings[player] = {elo_per_strength * fit.strength(player),
                               elo_per_strength * z95 * std::sqrt(fit.variance(player)),
                               groups.emplace(fit.leader(player), groups.size()).first->second};
        }
    }
    return ratings;
}

} // namespace dagor::host
