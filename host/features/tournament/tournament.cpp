#include "tournament.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

void strike_out(std::vector<bool>& wanted, const std::vector<unsigned>& played) {
    for (const unsigned number : played) {
        if (number < wanted.size()) {
            wanted[number] = false;
        }
    }
}

} // namespace

Tournament::Tournament(GameStore& store, const Hall& hall, std::span<const Entrant> entrants,
                       Shard shard, const GameStore* whole)
    : store_(&store), hall_(hall), shard_(shard), whole_(whole) {
    for (const Entrant& entrant : entrants) {
        entrants_.emplace(entrant.name, &entrant);
    }
    book_round();
}

std::uint64_t Tournament::play(const std::function<void(std::uint64_t)>& on_progress) {
    std::uint64_t stored = 0;
    const auto keep = [&](std::span<const StoredGame> games) {
        if (!games.empty()) {
            store_->change([&] { store_->add(games); });
        }
        on_progress(stored += games.size());
    };
    while (!bookings_.empty() && hall_.play(bookings_, keep) && has_rounds(hall_.plan.format)) {
        book_round();
    }
    return stored;
}

void Tournament::book_round() {
    const Results results = store_->results();
    const Schedule schedule = schedule_of(hall_.plan, results);
    bookings_.clear();
    games_left_ = 0;
    if (schedule.missing == 0) {
        return;
    }
    std::uint64_t pairs = 0;
    for (const Fixture& fixture : schedule.rounds.back().fixtures) {
        const NamedEncounter encounter = named(fixture.encounter, results);
        const std::uint64_t played = results.score(fixture.encounter).games();
        std::vector<bool> wanted = share_of(fixture, pairs);
        if (played == fixture.games || std::ranges::count(wanted, true) == 0) {
            continue;
        }
        if (played > 0) {
            strike_out(wanted, store_->numbers_played(encounter));
        }
        if (whole_ != nullptr) {
            strike_out(wanted, whole_->numbers_played(encounter));
        }
        games_left_ += std::ranges::count(wanted, true);
        bookings_.push_back({encounter.round,
                             {entrants_.at(encounter.first), entrants_.at(encounter.second)},
                             std::move(wanted)});
    }
    games_left_ = has_rounds(hall_.plan.format) ? schedule.missing : games_left_;
}

/// Which of a fixture's games are this shard's. `pairs` counts those of all fixtures so far.
std::vector<bool> Tournament::share_of(const Fixture& fixture, std::uint64_t& pairs) const {
    std::vector<bool> share(fixture.games);
    for (unsigned number = 0; number < fixture.games; ++number) {
        pairs += hall_.plan.slot_of(number).index % 2 == 0 ? 1 : 0;
        share[number] = (pairs - 1) % shard_.count == shard_.index;
    }
    return share;
}

} // namespace dagor::host
