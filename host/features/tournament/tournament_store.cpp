#include "tournament_store.hpp"

#include "match/tally.hpp"
#include "plan.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// Finds the encounters up to which all the pairs of two players were the same. It takes games in
/// the store's order: those of two players are together, but round 10 comes before round 2.
class RepeatFinder {
public:
    RepeatFinder(const Plan& plan, Results& results) : plan_(plan), results_(&results) {}

    void add(const Encounter& encounter, const StoredGame& game) {
        if (!games_.empty() && (games_.begin()->first.first != encounter.first ||
                                games_.begin()->first.second != encounter.second)) {
            finish();
        }
        games_[encounter].push_back(game);
    }

    void finish() {
        std::vector<Tally> tallies(plan_.sizes);
        for (const auto& [encounter, games] : std::exchange(games_, {})) {
            for (const StoredGame& game : games) {
                const Slot slot = plan_.slot_of(static_cast<unsigned>(game.number));
                tallies[slot.size].add(game.result(slot.index));
            }
            if (std::ranges::all_of(tallies, &Tally::every_pair_the_same)) {
                results_->repeated.insert(encounter);
            }
        }
    }

private:
    Plan plan_;
    Results* results_;
    std::map<Encounter, std::vector<StoredGame>> games_; ///< Of two players.
};

} // namespace

bool same_seat_won(const StoredGame& first, const StoredGame& second) {
    return first.half_points != 1 && first.half_points + second.half_points == 2 &&
           !is_fault(first.reason) && !is_fault(second.reason);
}

MatchKey named(const Encounter& encounter, const Results& results) {
    return {results.players[encounter.first].name, results.players[encounter.second].name,
            encounter.round};
}

Assignments TournamentStore::tournament_settings() const {
    Assignments all = settings();
    if (std::ranges::count(all, "format", &Assignment::name) == 0) {
        throw Refusal(name() +
                      " holds no tournament; `tournament --db FILE` begins one in a new file");
    }
    return all;
}

std::vector<Entry> TournamentStore::entries() const {
    std::vector<Entry> entries;
    Statement row(database(),
                  "SELECT name, hash, parameters, challenger, problem FROM players ORDER BY name");
    while (row.next()) {
        entries.push_back({row.text(0), row.text(1), row.text(2), row.number(3) != 0, row.text(4)});
    }
    return entries;
}

void TournamentStore::put(const Entry& entry) {
    Statement(database(),
              "INSERT INTO players VALUES (NULL, ?1, ?2, ?3, ?4, ?5) ON CONFLICT (name) "
              "DO UPDATE SET hash = ?2, parameters = ?3, challenger = ?4, problem = ?5")
        .with(entry.name, entry.hash, entry.parameters, entry.challenger ? 1 : 0, entry.problem)
        .next();
}

void TournamentStore::remove(const std::string& name) {
    Statement(database(), "DELETE FROM players WHERE name = ?").with(name).next();
}

Results TournamentStore::results() const {
    Results results;
    database().reading([&] {
        results.settings = tournament_settings();
        for (Entry& entry : entries()) {
            (entry.plays() ? results.players : results.excluded).push_back(std::move(entry));
        }
        results.faults.resize(results.players.size());
        sum_up_games(results);
    });
    return results;
}

void TournamentStore::sum_up_games(Results& results) const {
    const Plan plan = plan_of(results.settings);
    const auto place_of = [&](const std::string& name) {
        const auto found = std::ranges::lower_bound(results.players, name, {}, &Entry::name);
        if (found == results.players.end() || found->name != name) {
            refuse_damage();
        }
        return static_cast<unsigned>(found - results.players.begin());
    };

    // The games come encounter by encounter. Each size is a match of its own.
    MatchKey key;
    Encounter encounter;
    std::vector<Tally> tallies;
    std::optional<StoredGame> previous;
    const bool spans_rounds = plan.format == Format::Adaptive;
    RepeatFinder across_rounds(plan, results);
    const auto close_encounter = [&] {
        for (const Tally& tally : tallies) {
            results.scores[encounter] += tally.score();
        }
        if (!spans_rounds && !tallies.empty() &&
            std::ranges::all_of(tallies, &Tally::every_pair_the_same)) {
            results.repeated.insert(encounter);
        }
    };
    each_game(false, [&](const MatchKey& match, const StoredGame& game) {
        if (tallies.empty() || match != key) {
            close_encounter();
            key = match;
            previous.reset();
            encounter = {match.round, place_of(match.first), place_of(match.second)};
            tallies.assign(plan.sizes, Tally());
        }
        const auto number = static_cast<unsigned>(game.number);
        const Slot slot = plan.slot_of(number);
        tallies[slot.size].add(game.result(slot.index));
        if (slot.index % 2 == 1 && previous && previous->number + 1 == game.number) {
            ++results.pairs;
            results.pairs_won_by_seat += same_seat_won(*previous, game) ? 1 : 0;
        }
        previous = game;
        if (spans_rounds) {
            across_rounds.add(encounter, game);
        }
        if (is_fault(game.reason)) {
            StoredFaults& faults =
                results.faults[game.half_points == 0 ? encounter.first : encounter.second]
                              [game.reason];
            const std::pair where(encounter, number);
            faults.first = faults.count++ == 0 ? where : std::min(faults.first, where);
        }
    });
    close_encounter();
    across_rounds.finish();
}

} // namespace dagor::host
