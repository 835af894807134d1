#include "closing/final.hpp"

#include "base/hash.hpp"
#include "base/json.hpp"
#include "base/stopwatch.hpp"
#include "http/guards.hpp"
#include "pages/replay_bundle.hpp"
#include "tournament/exports.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

void require_not_withdrawn(const ArenaStore& store, Id id) {
    const Version version = store.version(id).value();
    const std::optional<Team> team = store.team(version.team);
    if (!team || team->is_withdrawn || version.is_withdrawn) {
        throw Refusal(label_of(store.team_of(version), version) +
                      " has been withdrawn, or has left the roster; restore it, or begin a new "
                      "final");
    }
}

} // namespace

std::string Final::begin(std::span<const Contender> seeds, unsigned games) {
    if (seeds.size() < 2) {
        throw Refusal("a final needs two teams that play");
    }
    Json plan{{"name", fresh_token()}, {"games", games}, {"seed", fresh_seed()}};
    for (const auto& [team, version] : seeds) {
        plan["seeds"].push_back(Json::array({label_of(team, version), version.id}));
    }
    const std::lock_guard lock(mutex_);
    const std::shared_ptr<ArenaStore> store = arena_->store();
    store->change([&] { store->set_note("final", format_json(plan)); });
    on_screen_ = {};
    return json();
}

std::string Final::show() {
    const std::lock_guard lock(mutex_);
    return json();
}

std::string Final::advance(bool to_the_end) {
    constexpr double patience = 5;
    const std::lock_guard lock(mutex_);
    if (on_screen_.game == nullptr || on_screen_.is_stored) {
        const std::optional<Bracket> bracket = read_bracket();
        if (!bracket || bracket->standings.schedule.missing == 0) {
            throw Refusal(bracket ? "the final is over" : "no final has been begun");
        }
        begin_next_game(*bracket);
    } else if (!on_screen_.game->over()) {
        on_screen_.game->advance();
    }
    for (const Stopwatch stopwatch;
         to_the_end && !on_screen_.game->over() && stopwatch.seconds() < patience;) {
        on_screen_.game->advance();
    }
    if (on_screen_.game->over()) {
        store_game();
    }
    return json();
}

std::optional<Final::Bracket> Final::read_bracket() const {
    const std::shared_ptr<ArenaStore> store = arena_->store();
    const std::optional<std::string> note = store->note("final");
    if (!note) {
        return std::nullopt;
    }
    const Json plan = parse_json(*note);
    const auto seeds = plan.at("seeds").get<std::vector<std::pair<std::string, Id>>>();
    Bracket bracket{plan.at("name")};
    Results results{settings_of(
        {.format = Format::Knockout, .games = plan.at("games"), .seed = plan.at("seed")},
        {&arena_->course()->conditions, 1})};
    auto by_name = seeds;
    std::ranges::sort(by_name);
    std::map<Id, unsigned> places;
    for (const auto& [name, version] : by_name) {
        places[version] = static_cast<unsigned>(results.players.size());
        results.players.push_back({name});
        bracket.versions.push_back(version);
    }
    for (const auto& [name, version] : seeds) {
        results.seeding.push_back(places.at(version));
    }
    results.faults.resize(seeds.size());
    bracket.encounters = encounters_of(*store, ArenaEncounter::Kind::Final, bracket.name);
    for (const ArenaEncounter& one : bracket.encounters) {
        results.scores[{one.round, places.at(one.versions[0]), places.at(one.versions[1])}] =
            one.score;
    }
    bracket.standings = standings_of(std::move(results));
    bracket.standings.plan.seed = plan.at("seed");
    return bracket;
}

void Final::begin_next_game(const Bracket& bracket) {
    const Standings& standings = bracket.standings;
    const Encounter next =
        std::ranges::find_if(standings.schedule.rounds.back().fixtures, [&](const Fixture& one) {
            return standings.results.score(one.encounter).games() < one.games;
        })->encounter;
    ArenaEncounter encounter{
        .kind = ArenaEncounter::Kind::Final,
        .season = bracket.name,
        .versions = {bracket.versions[next.first], bracket.versions[next.second]},
        .round = next.round};
    if (const auto stored =
            std::ranges::find(bracket.encounters, encounter.versions, &ArenaEncounter::versions);
        stored != bracket.encounters.end()) {
        encounter = *stored;
    }
    const std::uint64_t number = encounter.score.games();
    const std::shared_ptr<const Course> course = arena_->course();
    MatchSpec match{course->conditions};
    // The two games of a pair have one start, and the seats swapped.
    match.conditions.seed = keyed_hash(keyed_hash(standings.plan.seed, next.first, next.second),
                                       next.round, number / 2);
    for (const int player : {0, 1}) {
        require_not_withdrawn(*arena_->store(), encounter.versions[player]);
        match.players[player ^ (number % 2)] =
            players_->labelled(*course, encounter.versions[player]);
    }
    on_screen_ = {encounter, std::make_unique<LiveGame>(tables_, std::move(match), std::nullopt)};
}

void Final::store_game() {
    const Record record = on_screen_.game->replay().record;
    const auto seat = static_cast<Seat>(on_screen_.encounter.score.games() % 2);
    PlayedGame played{
        StoredGame::of({.p1_seat = seat, .outcome = record.outcome, .reason = record.reason})};
    played.game.record = format_record(record);
    const std::shared_ptr<ArenaStore> store = arena_->store();
    store->change([&] { add_games(*store, on_screen_.encounter, {&played, 1}); });
    on_screen_.is_stored = true;
}

/// It is for a projector, so it has nothing that is a team's own.
std::string Final::json() const {
    Json page{{"results", Json()}, {"match", Json()}};
    if (const std::optional<Bracket> bracket = read_bracket()) {
        page["results"] = standings_json(bracket->standings);
        page["results"].erase("seed");
    }
    ReplayBundle bundle;
    if (on_screen_.game != nullptr) {
        bundle.add(on_screen_.game->replay(), {});
        page["match"] = {{"round", on_screen_.encounter.round + 1},
                         {"game", on_screen_.encounter.score.games() + 1}};
    }
    return bundle.json(page);
}

} // namespace dagor::host
