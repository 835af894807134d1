#include "tournament.hpp"

#include "base/hash.hpp"
#include "record/record.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <iterator>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

void strike_out(std::vector<bool>& wanted, const std::vector<StoredGame>& played) {
    for (const StoredGame& game : played) {
        if (game.number < wanted.size()) {
            wanted[game.number] = false;
        }
    }
}

std::uint64_t hash_of_names(const MatchKey& match) {
    const std::string names = match.first + "\n" + match.second;
    return hash_bytes(names.data(), names.size());
}

/// With an odd number of games one player starts once more than the other. Which of them it is
/// should not go by the alphabet.
bool second_leads(const Plan& plan, const MatchKey& match) {
    return plan.games % 2 == 1 && Random(plan.seed ^ hash_of_names(match)).below(2) == 1;
}

/// Where an encounter's games begin, among the match's. In an adaptive tournament most players meet
/// only once or twice, and if all began at 0 the ratings would rest on a start or two. So each two
/// begin at a place that is drawn by lot, and go on from there when they meet again.
std::uint64_t first_index(const Plan& plan, const MatchKey& match, unsigned earlier_games) {
    if (plan.format != Format::Adaptive) {
        return 0;
    }
    constexpr std::uint64_t places = 500'000;
    return keyed_hash(plan.seed, hash_of_names(match), 0) % places * 2 + earlier_games / plan.sizes;
}

} // namespace

Tournament::Tournament(TournamentStore& store, const Plan& plan, std::span<const Conditions> sizes,
                       std::span<const Entrant> entrants, Shard shard, const GameStore* whole)
    : store_(&store), plan_(plan), sizes_(sizes), shard_(shard), whole_(whole) {
    for (const Entrant& entrant : entrants) {
        entrants_.emplace(entrant.name, &entrant);
    }
    plan_round();
}

std::uint64_t Tournament::play(unsigned tables,
                               const std::function<void(std::uint64_t)>& on_progress) {
    Runner runner(tables);
    std::uint64_t stored = 0;
    while (!wanted_.empty()) {
        submit_more(runner);
        if (!runner.run([&] { on_progress(stored += store_->flush()); })) {
            break;
        }
        if (has_rounds(plan_.format)) {
            plan_round();
        }
    }
    return stored;
}

/// A large round robin has millions of encounters, so they become jobs only a little ahead of play.
void Tournament::submit_more(Runner& runner) {
    const std::uint64_t enough = std::max(4096U, 4 * plan_.games_per_encounter());
    for (; !wanted_.empty() && games_submitted_ < enough; wanted_.pop_front()) {
        const std::vector<bool>& games = wanted_.front().games;
        std::map<unsigned, std::vector<unsigned>> by_size;
        for (unsigned number = 0; number < games.size(); ++number) {
            if (games[number]) {
                by_size[plan_.slot_of(number).size].push_back(number);
            }
        }
        for (auto& [size, numbers] : by_size) {
            Job job = job_for(wanted_.front(), size, std::move(numbers));
            games_submitted_ += job.games.size();
            job.on_end = [this, &runner, count = job.games.size()] {
                games_submitted_ -= count;
                submit_more(runner);
            };
            runner.submit(std::move(job));
        }
    }
}

Job Tournament::job_for(const Wanted& wanted, unsigned size, std::vector<unsigned> numbers) {
    const MatchKey& match = wanted.match;
    const int first = second_leads(plan_, match) ? 1 : 0; // Which player the key's first one is.
    MatchSpec spec{sizes_[size]};
    spec.players[first] = *entrants_.at(match.first);
    spec.players[other(first)] = *entrants_.at(match.second);
    if (!plan_.shares_luck) {
        // All meet the same starts. With the same random numbers too, every encounter of two
        // players that trust to chance would go the same way, by the order of their names.
        spec.conditions.player_seed = keyed_hash(~plan_.seed, hash_of_names(match),
                                                 std::uint64_t{match.round} * plan_.sizes + size);
    }

    const auto index_of = [this, from = first_index(plan_, match, wanted.earlier_games)](
                              unsigned number) { return from + plan_.slot_of(number).index; };
    std::vector<std::uint64_t> indexes;
    std::ranges::transform(numbers, std::back_inserter(indexes), index_of);
    return {.spec = std::make_shared<MatchSpec>(std::move(spec)),
            .games = GameIndexes(std::move(indexes)),
            .extras = {.records = true, .drawings = {false, false}},
            .on_result = [this, match, first, index_of,
                          numbers = std::move(numbers)](const GameResult& result) {
                StoredGame game = StoredGame::of(result, first);
                game.number = *std::ranges::lower_bound(numbers, result.index, {}, index_of);
                game.record = format_record(*result.details->record);
                store_->add_later(match, std::move(game));
                return true;
            }};
}

void Tournament::plan_round() {
    const Results results = store_->results();
    const Schedule schedule = schedule_of(plan_, results);
    games_left_ = 0;
    if (schedule.missing == 0) {
        return;
    }
    std::uint64_t pairs = 0;
    for (const Fixture& fixture : schedule.rounds.back().fixtures) {
        const MatchKey match = named(fixture.encounter, results);
        const std::uint64_t played = results.score(fixture.encounter).games();
        std::vector<bool> wanted = share_of(fixture, pairs);
        if (played == fixture.games || std::ranges::count(wanted, true) == 0) {
            continue;
        }
        if (played > 0) {
            strike_out(wanted, store_->games_of(match));
        }
        if (whole_ != nullptr) {
            strike_out(wanted, whole_->games_of(match));
        }
        games_left_ += std::ranges::count(wanted, true);
        wanted_.push_back({match, std::move(wanted), fixture.earlier_games});
    }
    games_left_ = has_rounds(plan_.format) ? schedule.missing : games_left_;
}

/// Which of a fixture's games are this shard's. `pairs` counts those of all fixtures so far.
std::vector<bool> Tournament::share_of(const Fixture& fixture, std::uint64_t& pairs) const {
    std::vector<bool> share(fixture.games);
    for (unsigned number = 0; number < fixture.games; ++number) {
        pairs += plan_.slot_of(number).index % 2 == 0 ? 1 : 0;
        share[number] = (pairs - 1) % shard_.count == shard_.index;
    }
    return share;
}

} // namespace dagor::host
