#include "ratings/joint_fit.hpp"

#include "ratings/pair_counts.hpp"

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

using Vector = std::vector<double>;
/// Symmetric or triangular. Row i holds the columns from 0 to i.
using Triangle = std::vector<Vector>;

/// Strengths are fitted as logarithms of odds.
constexpr double elo_per_strength = 400 / std::numbers::ln10;

double dot(const Vector& left, const Vector& right, std::size_t from, std::size_t to) {
    return std::transform_reduce(left.data() + from, left.data() + to, right.data() + from, 0.0);
}

/// Cholesky's factor L, for which L times its transpose is the matrix.
Triangle factor_of(Triangle matrix) {
    for (std::size_t row = 0; row < matrix.size(); ++row) {
        for (std::size_t column = 0; column <= row; ++column) {
            const double rest = matrix[row][column] - dot(matrix[row], matrix[column], 0, column);
            matrix[row][column] = column == row ? std::sqrt(rest) : rest / matrix[column][column];
        }
    }
    return matrix;
}

/// Solves L x = values, whose entries before `from` are 0.
Vector solve_lower(const Triangle& factor, Vector values, std::size_t from) {
    for (std::size_t row = from; row < factor.size(); ++row) {
        values[row] = (values[row] - dot(factor[row], values, from, row)) / factor[row][row];
    }
    return values;
}

/// Solves the equations of the matrix that has this factor.
Vector solve(const Triangle& factor, Vector values) {
    values = solve_lower(factor, std::move(values), 0);
    for (std::size_t row = factor.size(); row-- > 0;) {
        values[row] /= factor[row][row];
        for (std::size_t column = 0; column < row; ++column) {
            values[column] -= factor[row][column] * values[row];
        }
    }
    return values;
}

std::vector<Meeting> with_virtual_draws(std::size_t players, std::span<const Meeting> meetings) {
    Vector games(players);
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
          group_sizes_(players), strengths_(players) {
        for (const std::size_t leader : leaders_) {
            ++group_sizes_[leader];
        }
        for (int steps = 0; steps < 200 && step() > 1e-7; ++steps) {
        }
    }

    std::size_t leader(std::size_t player) const { return leaders_[player]; }
    double group_size(std::size_t player) const { return group_sizes_[leaders_[player]]; }
    double strength(std::size_t player) const { return strengths_[player]; }

    /// Of a strength, about its group's mean.
    double variance(std::size_t player) const {
        Vector unit(strengths_.size());
        unit[player] = 1;
        const Vector column = solve_lower(factor_, std::move(unit), player);
        return dot(column, column, player, column.size()) - 1 / group_size(player);
    }

private:
    /// Games tell only differences. These terms hold each group's mean at 0, and add
    /// 1 / group_size to each variance.
    Triangle anchors() const {
        Triangle matrix(strengths_.size());
        for (std::size_t row = 0; row < matrix.size(); ++row) {
            for (std::size_t column = 0; column <= row; ++column) {
                matrix[row].push_back(leader(row) == leader(column) ? 1 / group_size(row) : 0);
            }
        }
        return matrix;
    }

    /// Gives the most that it changed the difference between two players who met.
    double step() {
        Triangle information = anchors();
        Vector surplus(strengths_.size());
        for (const auto& [first, second, games, points] : meetings_) {
            const double expected = 1 / (1 + std::exp(strengths_[second] - strengths_[first]));
            const double weight = games * expected * (1 - expected);
            surplus[first] += points - games * expected;
            surplus[second] -= points - games * expected;
            information[first][first] += weight;
            information[second][second] += weight;
            information[std::max(first, second)][std::min(first, second)] -= weight;
        }
        factor_ = factor_of(std::move(information));
        const Vector change = solve(factor_, std::move(surplus));
        double largest = 0;
        for (const Meeting& meeting : meetings_) {
            largest = std::max(largest, std::abs(change[meeting.first] - change[meeting.second]));
        }
        // A long step can overshoot to where the likelihood is flat.
        const double damping = 1 / std::max(1.0, largest / 2);
        for (std::size_t player = 0; player < change.size(); ++player) {
            strengths_[player] += damping * change[player];
        }
        return largest;
    }

    std::vector<Meeting> meetings_;
    std::vector<std::size_t> leaders_;
    Vector group_sizes_; ///< By leader.
    Vector strengths_;
    Triangle factor_;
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
