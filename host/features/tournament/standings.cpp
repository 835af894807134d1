#include "standings.hpp"

#include "evidence.hpp"
#include "ratings/pair_counts.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// Calls `use(player, opponent, score)` for both sides of each encounter. Rows are by player.
template <class Use> void each_side(Standings& standings, Use&& use) {
    for (const auto& [encounter, score] : standings.results.scores) {
        Standing& first = standings.rows[encounter.first];
        Standing& second = standings.rows[encounter.second];
        use(first, second, score);
        use(second, first, score.reversed());
    }
}

void add_ratings(Standings& standings) {
    const Evidence evidence = evidence_of(standings.plan, standings.results);
    std::vector<bool> varied(standings.rows.size());
    for (std::size_t place = 0; place < evidence.meetings.size(); ++place) {
        if (!evidence.repeated[place]) {
            varied[evidence.meetings[place].first] = varied[evidence.meetings[place].second] = true;
        }
    }
    const auto ratings = ratings_of(evidence, standings.rows.size());
    for (Standing& row : standings.rows) {
        row.rating = ratings[row.player];
        if (row.rating) {
            if (varied[row.player]) {
                row.error = row.rating->error;
            }
            standings.groups = std::max(standings.groups, row.rating->group + 1);
        }
    }
}

void add_rounds(Standings& standings) {
    const Plan& plan = standings.plan;
    for (unsigned number = 0; number < standings.schedule.rounds.size(); ++number) {
        const Round& round = standings.schedule.rounds[number];
        for (const unsigned player : round.byes) {
            ++standings.rows[player].byes;
            standings.rows[player].bye_points +=
                plan.format == Format::Swiss ? plan.games_per_encounter() : 0;
        }
        for (const unsigned player : round.knocked_out) {
            standings.rows[player].knocked_out_in = number;
        }
    }
}

/// What counts before the games between level players do. More is better.
std::pair<double, double> main_score(const Standing& row, Format format) {
    switch (format) {
    case Format::Gauntlet:
    case Format::Adaptive:
        return {row.rating ? row.rating->elo : -unlimited, 0};
    case Format::Swiss:
        return {row.total(), row.buchholz};
    case Format::Knockout:
        return {row.knocked_out_in ? *row.knocked_out_in : unlimited, row.total()};
    default:
        return {row.total(), 0};
    }
}

void add_tie_breaks(Standings& standings) {
    each_side(standings, [](Standing& row, const Standing& opponent, const Score& score) {
        row.buchholz += opponent.total();
        row.sonneborn_berger += score.points() * opponent.total();
    });
    each_side(standings, [&](Standing& row, const Standing& opponent, const Score& score) {
        if (main_score(row, standings.plan.format) == main_score(opponent, standings.plan.format)) {
            row.head_to_head += score.points();
        }
    });
}

void rank(std::vector<Standing>& rows, Format format) {
    const auto key = [&](const Standing& row) {
        return std::tuple(main_score(row, format), row.head_to_head, row.sonneborn_berger,
                          -static_cast<double>(row.faults));
    };
    std::ranges::stable_sort(rows, std::greater(), key);
    for (unsigned place = 0; place < rows.size(); ++place) {
        const bool level = place > 0 && key(rows[place]) == key(rows[place - 1]);
        rows[place].rank = level ? rows[place - 1].rank : place + 1;
        if (place > 0 && main_score(rows[place], format) == main_score(rows[place - 1], format)) {
            rows[place].is_tied = rows[place - 1].is_tied = true;
        }
    }
}

} // namespace

Score Standings::between(unsigned player, unsigned opponent) const {
    Score score;
    for (unsigned round = 0; round < schedule.rounds.size(); ++round) {
        score += results.score(Encounter::between(player, opponent, round));
    }
    return player < opponent ? score : score.reversed();
}

bool Standings::starts_decide() const {
    // Two players who tossed a coin would give a seat half of the pairs, so it takes clearly more.
    const auto pairs = static_cast<double>(results.pairs);
    return 2 * static_cast<double>(results.pairs_won_by_seat) - pairs > z95 * std::sqrt(pairs);
}

std::vector<unsigned> Standings::contenders() const {
    const Standing& leader = rows.front();
    std::vector<unsigned> players;
    for (const Standing& row : std::span(rows).subspan(1)) {
        if (!leader.rating || !row.rating || !leader.error || !row.error ||
            !can_tell_apart(*leader.rating, *row.rating)) {
            players.push_back(row.player);
        }
    }
    return players;
}

Standings standings_of(Results results) {
    Standings standings{.results = std::move(results)};
    standings.plan = plan_of(standings.results.settings);
    standings.schedule = schedule_of(standings.plan, standings.results);
    for (unsigned player = 0; player < standings.results.players.size(); ++player) {
        Standing& row = standings.rows.emplace_back(Standing{.player = player});
        for (const auto& [reason, faults] : standings.results.faults[player]) {
            row.faults += faults.count;
        }
    }
    each_side(standings, [](Standing& row, const Standing& /*opponent*/, const Score& score) {
        row.score += score;
    });
    for (const auto& [encounter, score] : standings.results.scores) {
        standings.games += score.games();
    }
    add_ratings(standings);
    add_rounds(standings);
    add_tie_breaks(standings);
    rank(standings.rows, standings.plan.format);
    return standings;
}

std::string ranking_rule(Format format) {
    constexpr std::array main_scores{"points", "Elo", "points with byes, then Buchholz",
                                     "the round reached, then points", "Elo"};
    return std::string(main_scores[static_cast<std::size_t>(format)]) +
           ", then head to head, then Sonneborn-Berger, then fewer faults";
}

} // namespace dagor::host
