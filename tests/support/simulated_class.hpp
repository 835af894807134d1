// Players of known strength, whose games are decided by lot.
#pragma once

#include "ratings/elo.hpp"
#include "ratings/joint_fit.hpp"
#include "ratings/score.hpp"

#include <dagor/random.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <vector>

namespace dagor::test {

struct SimulatedClass {
    /// The true ratings are normal about 0, and `spread` is their standard deviation.
    SimulatedClass(std::size_t players, double spread, std::uint64_t seed) : random(seed) {
        while (elos.size() < players) {
            const double radius = std::sqrt(-2 * std::log(1 - random.real()));
            elos.push_back(spread * radius * std::cos(2 * std::numbers::pi * random.real()));
        }
    }

    std::size_t best() const {
        return static_cast<std::size_t>(std::ranges::max_element(elos) - elos.begin());
    }

    /// The first's score. There are no draws.
    host::Score play(std::size_t first, std::size_t second, std::uint64_t games) {
        const double chance = host::expected_score(elos[first] - elos[second]);
        host::Score score;
        while (score.games() < games) {
            score.add(random.chance(chance) ? 2 : 0);
        }
        return score;
    }

    host::Meeting meet(std::size_t first, std::size_t second, std::uint64_t games) {
        return {first, second, static_cast<double>(games), play(first, second, games).points()};
    }

    /// A term in an arena. The first players are `bosses`. Each later one meets `opponents` others,
    /// mostly near in strength: a boss one time in twenty, and else one of the 200 before it.
    std::vector<host::Meeting> term(std::size_t bosses, std::size_t opponents) {
        std::vector<host::Meeting> meetings;
        for (std::size_t player = bosses; player < elos.size(); ++player) {
            for (std::size_t met = 0; met < opponents;) {
                const std::size_t rival =
                    random.chance(0.05)
                        ? random.below(bosses)
                        : player - 1 - random.below(std::min<std::size_t>(player, 200));
                const double share = host::expected_score(elos[player] - elos[rival]);
                if (random.chance(4 * share * (1 - share))) {
                    meetings.push_back(meet(player, rival, 4));
                    ++met;
                }
            }
        }
        return meetings;
    }

    /// The first players, at their true ratings.
    std::vector<host::Anchor> anchors(std::size_t count) const {
        std::vector<host::Anchor> anchors;
        anchors.reserve(count);
        for (std::size_t player = 0; player < count; ++player) {
            anchors.push_back({player, elos[player]});
        }
        return anchors;
    }

    Random random;
    std::vector<double> elos;
};

} // namespace dagor::test
