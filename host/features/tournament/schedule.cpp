#include "schedule.hpp"

#include "adaptive.hpp"
#include "base/hash.hpp"
#include "swiss.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <numeric>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// The players in an order that only their names and the seed decide.
std::vector<unsigned> draw_lots(const Plan& plan, const Results& results) {
    std::vector<unsigned> order(results.players.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](unsigned player) {
        const std::string& name = results.players[player].name;
        return keyed_hash(plan.seed, hash_bytes(name.data(), name.size()), name.size());
    });
    return order;
}

std::uint64_t missing_in(const Round& round, const Results& results) {
    std::uint64_t missing = 0;
    for (const Fixture& fixture : round.fixtures) {
        const std::uint64_t played = results.score(fixture.encounter).games();
        missing += fixture.games - std::min<std::uint64_t>(fixture.games, played);
    }
    return missing;
}

Schedule single_round(const Plan& plan, const Results& results) {
    const std::vector<Entry>& players = results.players;
    Schedule schedule;
    Round& round = schedule.rounds.emplace_back();
    for (unsigned first = 0; first < players.size(); ++first) {
        for (unsigned second = first + 1; second < players.size(); ++second) {
            if (plan.format == Format::RoundRobin ||
                players[first].challenger != players[second].challenger) {
                round.fixtures.push_back({{0, first, second}, plan.games_per_encounter()});
            }
        }
    }
    schedule.missing = missing_in(round, results);
    return schedule;
}

Schedule swiss(const Plan& plan, const Results& results) {
    const std::vector<unsigned> lots = draw_lots(plan, results);
    const unsigned games = plan.games_per_encounter();
    std::vector<double> points(lots.size());
    SwissPairer pairer(lots.size());
    std::set<std::pair<unsigned, unsigned>> met;
    Schedule schedule;
    for (unsigned number = 0; number < plan.rounds && schedule.missing == 0; ++number) {
        std::vector<unsigned> ranking = lots;
        std::ranges::stable_sort(ranking, std::greater(), [&](unsigned at) { return points[at]; });
        const SwissPairer::Order order = pairer.pair(ranking);
        Round& round = schedule.rounds.emplace_back();
        for (std::size_t place = 0; place + 1 < order.size(); place += 2) {
            const Encounter encounter = Encounter::between(order[place], order[place + 1], number);
            const bool is_new = met.emplace(encounter.first, encounter.second).second;
            round.fixtures.push_back({encounter, games, !is_new});
            points[encounter.first] += results.score(encounter).points();
            points[encounter.second] += results.score(encounter).reversed().points();
        }
        if (order.size() % 2 == 1) {
            round.byes.push_back(order.back());
            points[order.back()] += games;
        }
        schedule.missing = missing_in(round, results);
    }
    schedule.missing += (plan.rounds - schedule.rounds.size()) * (lots.size() / 2) * games;
    return schedule;
}

/// The games of a knockout encounter, with the pairs that its ties have called for so far.
unsigned games_due(const Plan& plan, const Score& score) {
    const unsigned regular = plan.games_per_encounter();
    if (score.games() < regular) {
        return regular;
    }
    const auto extra = static_cast<unsigned>(score.games() - regular);
    const bool goes_on = score.wins == score.losses && extra < 2 * tie_break_pairs;
    return regular + extra + (extra % 2 == 1 ? 1 : goes_on ? 2 : 0);
}

/// `left` is in the order of the bracket. Its last place meets its first, and so on inwards, and
/// the winner takes the earlier place. Those who would meet nobody have a bye.
Round knockout_round(const Plan& plan, const Results& results, unsigned number,
                     std::vector<unsigned>& left) {
    Round round;
    const std::size_t places = std::bit_ceil(left.size());
    for (std::size_t place = 0; place < places / 2; ++place) {
        if (places - 1 - place >= left.size()) {
            round.byes.push_back(left[place]);
            continue;
        }
        unsigned& holder = left[place];
        unsigned& rival = left[places - 1 - place];
        const Encounter encounter = Encounter::between(holder, rival, number);
        const Score score = results.score(encounter);
        const Score holders = holder == encounter.first ? score : score.reversed();
        round.fixtures.push_back({encounter, games_due(plan, score)});
        if (score.games() == round.fixtures.back().games) {
            round.fixtures.back().by_lot = score.wins == score.losses;
            const bool has_better_seed = std::ranges::find(results.seeding, rival) <
                                         std::ranges::find(results.seeding, holder);
            if (holders.losses > holders.wins || (score.wins == score.losses && has_better_seed)) {
                std::swap(holder, rival);
            }
            round.knocked_out.push_back(rival);
        }
    }
    left.resize(places / 2);
    return round;
}

Schedule knockout(const Plan& plan, const Results& results) {
    std::vector<unsigned> left =
        results.seeding.empty() ? draw_lots(plan, results) : results.seeding;
    Schedule schedule;
    for (unsigned number = 0; left.size() > 1 && schedule.missing == 0; ++number) {
        schedule.rounds.push_back(knockout_round(plan, results, number, left));
        schedule.missing = missing_in(schedule.rounds.back(), results);
    }
    schedule.missing += left.empty() ? 0 : (left.size() - 1) * plan.games_per_encounter();
    return schedule;
}

} // namespace

Schedule schedule_of(const Plan& plan, const Results& results) {
    switch (plan.format) {
    case Format::Swiss:
        return swiss(plan, results);
    case Format::Knockout:
        return knockout(plan, results);
    case Format::Adaptive:
        return adaptive_schedule(plan, results);
    default:
        return single_round(plan, results);
    }
}

unsigned usual_swiss_rounds(std::size_t players) {
    return static_cast<unsigned>(std::bit_width(players - 1));
}

unsigned most_swiss_rounds(std::size_t players) {
    return static_cast<unsigned>(players - 1 + players % 2);
}

} // namespace dagor::host
