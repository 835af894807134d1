// The linear algebra of the joint fit: the Fisher information that games give about strengths.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace dagor::host {

/// A sparse matrix with a row for each player. Its inverse holds the covariances of the strengths.
class Information {
public:
    /// What one meeting tells about the difference between two players.
    struct Link {
        int first = 0;
        int second = 0;
        double weight = 0;
    };

    /// A chain of links must join each player to one whose strength is `fixed`.
    Information(std::vector<Link> links, std::vector<bool> fixed);

    /// The sum of the weights of a player's links.
    double about(std::size_t player) const { return totals_[player]; }

    /// The inverse times `values`, by conjugate gradients, until the residual is down to
    /// `tolerance` of its first size. A fixed player gets 0, here and as its variance.
    std::vector<double> solve(std::span<const double> values, double tolerance) const;

    /// The diagonal of the inverse. The time grows with the cube of the players.
    std::vector<double> exact_variances() const;
    /// The same, from a few solutions. It is the same each time for the same links.
    std::vector<double> estimated_variances() const;

private:
    std::vector<Link> links_;
    std::vector<bool> fixed_;
    std::vector<double> totals_;
};

} // namespace dagor::host
