#include "ratings/joint_fit.hpp"

#include "ratings/information.hpp"
#include "ratings/pair_counts.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <map>
#include <numbers>
#include <numeric>
#include <optional>
#include <span>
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
std::vector<std::size_t> leaders_of(std::size_t players, std::span<const Meeting> meetings,
                                    std::span<const Anchor> anchors) {
    std::vector<std::size_t> leaders(players);
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto find = [&](std::size_t player) {
        while (leaders[player] != player) {
            player = leaders[player] = leaders[leaders[player]];
        }
        return player;
    };
    const auto link = [&](std::size_t one, std::size_t another) {
        const auto [kept, joined] = std::minmax({find(one), find(another)});
        leaders[joined] = kept;
    };
    for (const Meeting& meeting : meetings) {
        link(meeting.first, meeting.second);
    }
    for (const Anchor& anchor : anchors) {
        link(anchor.player, anchors.front().player);
    }
    for (std::size_t player = 0; player < players; ++player) {
        leaders[player] = find(player);
    }
    return leaders;
}

/// Finds the likeliest strengths by Newton's method.
///
/// Games tell only differences, so some strengths are held fixed: the anchors', and the leader's in
/// each group that has no anchor. Such a group is then shifted, to a mean of 0.
class Fit {
public:
    Fit(std::size_t players, std::span<const Meeting> meetings, std::span<const Anchor> anchors)
        : meetings_(with_virtual_draws(players, meetings)),
          leaders_(leaders_of(players, meetings, anchors)), group_sizes_(players), fixed_(players),
          strengths_(players) {
        place_anchors(anchors);
        for (std::size_t player = 0; player < players; ++player) {
            ++group_sizes_[leader(player)];
            fixed_[player] = fixed_[player] || (leader(player) == player && !is_anchored(player));
        }
        for (int steps = 0; steps < 200 && step() > 1e-7; ++steps) {
        }
        const Information information(links(), fixed_);
        const std::size_t most_exact = anchors.empty() ? 2000 : 300;
        variances_ = players <= most_exact ? information.exact_variances()
                                           : information.estimated_variances();
        centre(information);
    }

    std::size_t leader(std::size_t player) const { return leaders_[player]; }
    bool is_rated(std::size_t player) const {
        return is_anchored(player) || group_sizes_[leader(player)] > 1;
    }
    double strength(std::size_t player) const { return strengths_[player]; }
    double variance(std::size_t player) const { return variances_[player]; }

private:
    bool is_anchored(std::size_t player) const { return leader(player) == anchors_leader_; }

    /// The others start from the anchors' mean.
    void place_anchors(std::span<const Anchor> anchors) {
        double mean = 0;
        for (const Anchor& anchor : anchors) {
            mean += anchor.elo / static_cast<double>(anchors.size());
        }
        std::ranges::fill(strengths_, mean / elo_per_strength);
        for (const Anchor& anchor : anchors) {
            strengths_[anchor.player] = anchor.elo / elo_per_strength;
            fixed_[anchor.player] = true;
            anchors_leader_ = leader(anchor.player);
        }
    }

    double expected_share(const Meeting& meeting) const {
        return 1 / (1 + std::exp(strengths_[meeting.second] - strengths_[meeting.first]));
    }

    std::vector<Information::Link> links() const {
        std::vector<Information::Link> links;
        links.reserve(meetings_.size());
        for (const Meeting& meeting : meetings_) {
            const double share = expected_share(meeting);
            // Between anchors that are far apart, it could be rounded to 0.
            const double variance = std::max(share * (1 - share), 1e-15);
            links.push_back({static_cast<int>(meeting.first), static_cast<int>(meeting.second),
                             meeting.games * variance});
        }
        return links;
    }

    /// Gives the most that it changed the difference between two players who met.
    double step() {
        std::vector<double> surplus(strengths_.size());
        for (const Meeting& meeting : meetings_) {
            const double points = meeting.points - meeting.games * expected_share(meeting);
            surplus[meeting.first] += points;
            surplus[meeting.second] -= points;
        }
        // The next step makes up for a rough solution.
        const std::vector<double> change = Information(links(), fixed_).solve(surplus, 1e-3);
        double largest = 0;
        for (const Meeting& meeting : meetings_) {
            largest = std::max(largest, std::abs(change[meeting.first] - change[meeting.second]));
        }
        // A long step can overshoot to where the likelihood is flat.
        for (std::size_t player = 0; player < change.size(); ++player) {
            strengths_[player] += change[player] / std::max(1.0, largest / 2);
        }
        return largest;
    }

    /// In each group without an anchor, measures strengths and variances from the group's mean.
    void centre(const Information& information) {
        const std::size_t players = strengths_.size();
        std::vector<double> shares(players); // Of each player, in its group's mean.
        for (std::size_t player = 0; player < players; ++player) {
            shares[player] = is_anchored(player) ? 0 : 1 / group_sizes_[leader(player)];
        }
        const std::vector<double> covariances = information.solve(shares, 1e-12); // With the mean.
        std::vector<double> means(players);
        std::vector<double> variances_of_means(players);
        for (std::size_t player = 0; player < players; ++player) {
            means[leader(player)] += shares[player] * strengths_[player];
            variances_of_means[leader(player)] += shares[player] * covariances[player];
        }
        for (std::size_t player = 0; player < players; ++player) {
            if (is_rated(player) && !is_anchored(player)) {
                strengths_[player] -= means[leader(player)];
                variances_[player] += variances_of_means[leader(player)] - 2 * covariances[player];
                // An estimate could come out below what the player's own games allow.
                const double least = std::pow(1 - shares[player], 2) / information.about(player);
                variances_[player] = std::max(variances_[player], least);
            }
        }
    }

    std::vector<Meeting> meetings_;
    std::vector<std::size_t> leaders_;
    std::optional<std::size_t> anchors_leader_;
    std::vector<double> group_sizes_; ///< By leader.
    std::vector<bool> fixed_;
    std::vector<double> strengths_;
    std::vector<double> variances_;
};

} // namespace

std::vector<std::optional<Rating>> fit_ratings(std::size_t players,
                                               std::span<const Meeting> meetings,
                                               std::span<const Anchor> anchors) {
    if (players == 0) {
        return {};
    }
    const Fit fit(players, meetings, anchors);
    std::vector<std::optional<Rating>> ratings(players);
    std::map<std::size_t, std::size_t> groups;
    for (std::size_t player = 0; player < players; ++player) {
        if (fit.is_rated(player)) {
            ratings[player] = {elo_per_strength * fit.strength(player),
                               elo_per_strength * z95 * std::sqrt(fit.variance(player)),
                               groups.emplace(fit.leader(player), groups.size()).first->second};
        }
    }
    for (const Anchor& anchor : anchors) { // Exactly as given, without a change of unit and back.
        ratings[anchor.player] = {anchor.elo, 0, groups.at(fit.leader(anchor.player))};
    }
    return ratings;
}

bool can_tell_apart(const Rating& one, const Rating& another) {
    return one.group == another.group &&
           std::abs(one.elo - another.elo) > one.error + another.error;
}

std::array<std::size_t, 2> open_ranks(const std::optional<Rating>& own,
                                      std::span<const std::optional<Rating>> all) {
    std::size_t best = 1;
    std::size_t worst = all.size();
    for (const std::optional<Rating>& other : all) {
        if (own && other && can_tell_apart(*own, *other)) {
            other->elo > own->elo ? ++best : --worst;
        }
    }
    return {best, worst};
}

} // namespace dagor::host
