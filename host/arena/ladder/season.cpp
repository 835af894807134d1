#include "ladder/season.hpp"

#include "base/hash.hpp"
#include "base/json.hpp"
#include "ratings/next_games.hpp"
#include "tournament/standings.hpp"
#include "tournament/tournament_store.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

namespace dagor::host {
namespace {

/// Few enough that it is soon known which are won by the seat, and too many to learn by heart.
constexpr std::uint64_t start_count = 1000;

std::array<Id, 2> in_order(Id one, Id another) {
    return {std::min(one, another), std::max(one, another)};
}

} // namespace

const RatedVersion& LadderRatings::of(Id version) const {
    static const RatedVersion unrated;
    const auto found = by_version.find(version);
    return found != by_version.end() ? found->second : unrated;
}

std::vector<Contender> ranked(std::vector<Contender> contenders, const LadderRatings& ratings) {
    std::ranges::stable_sort(contenders, std::greater(), [&](const Contender& one) {
        return ratings.of(one.version.id).rating.value_or(Rating{-unlimited}).elo;
    });
    return contenders;
}

Season::Season(const ArenaStore& store, const Course& course) : name_(course.season) {
    for (const ArenaEncounter& one : encounters_of(store, ArenaEncounter::Kind::Ladder, name_)) {
        totals_[one.versions] = {one.id, one.score};
    }
    anchors_ =
        parse_json(store.note("anchors " + name_).value_or("[]")).get<std::map<Id, double>>();
    const auto counts_in = [](const Statement& row) {
        return std::tuple<std::uint64_t, std::uint64_t, std::uint64_t>(row.number(0), row.number(1),
                                                                       row.number(2));
    };
    for (const auto& [start, pairs, won_by_seat] : store.rows(
             counts_in, "SELECT start, pairs, won_by_seat FROM starts WHERE season = ?", name_)) {
        starts_.add(start, true, won_by_seat);
        starts_.add(start, false, pairs - won_by_seat);
        pairs_ += pairs;
        pairs_won_by_seat_ += won_by_seat;
    }
}

ArenaEncounter Season::encounter(Id one, Id another) const {
    const auto found = totals_.find(in_order(one, another));
    const Totals totals = found != totals_.end() ? found->second : Totals();
    return {.id = totals.encounter,
            .season = name_,
            .versions = in_order(one, another),
            .score = totals.score};
}

Score Season::score(Id version, Id opponent) const {
    const auto found = totals_.find(in_order(version, opponent));
    const Score first = found != totals_.end() ? found->second.score : Score();
    return version < opponent ? first : first.reversed();
}

void Season::add_pair(ArenaStore& store, const ArenaEncounter& encounter, std::uint64_t start,
                      std::span<const PlayedGame> games) {
    const bool is_rated = encounter.kind == ArenaEncounter::Kind::Ladder;
    const bool won_by_seat = same_seat_won(games.front().game, games.back().game);
    ArenaEncounter stored;
    store.change([&] {
        stored = add_games(store, encounter, games);
        if (is_rated) {
            store.run("INSERT INTO starts VALUES (?1, ?2, 1, ?3) ON CONFLICT (season, start) DO "
                      "UPDATE SET pairs = pairs + 1, won_by_seat = won_by_seat + ?3",
                      encounter.season, start % start_count, won_by_seat);
        }
    });
    if (is_rated && encounter.season == name_) {
        totals_[stored.versions] = {stored.id, stored.score};
        starts_.add(start % start_count, won_by_seat);
        ++pairs_;
        pairs_won_by_seat_ += won_by_seat ? 1 : 0;
    }
}

std::uint64_t Season::next_start(const Course& course, const ArenaEncounter& encounter) const {
    constexpr int most_tries = 50;
    const auto [first, second] = encounter.versions;
    Random random(keyed_hash(keyed_hash(course.conditions.seed, first, second), encounter.id,
                             encounter.score.games()));
    if (course.conditions.game.rules().has_secrets()) { // A replay has shown all of an old deal.
        return random.next() >> 16;
    }
    std::uint64_t start = random.below(start_count);
    for (int tries = 0; tries < most_tries && !starts_.tells_apart(start); ++tries) {
        start = random.below(start_count);
    }
    return start;
}

std::optional<Id> Season::boss_for(const Course& course, Id version) const {
    for (const Boss& boss : course.bosses) {
        if (const Score against = score(version, boss.version.id); !beats_boss(against)) {
            return against.games() < boss_games ? std::optional(boss.version.id) : std::nullopt;
        }
    }
    return std::nullopt;
}

bool Season::anchor_bosses(ArenaStore& store, const Course& course) {
    const std::size_t fixed_before = anchors_.size();
    const auto fix = [&](Id boss, double elo) {
        std::map<Id, double> anchors = anchors_;
        anchors[boss] = std::round(elo);
        store.change([&] { store.set_note("anchors " + name_, format_json(anchors)); });
        anchors_ = anchors;
    };
    const auto is_fixed = [&](const Boss& boss) { return anchors_.contains(boss.version.id); };
    if (std::ranges::none_of(course.bosses, is_fixed)) {
        fix(course.bosses.front().version.id, lowest_anchor);
    }
    while (const std::optional<std::array<Id, 2>> bosses = bosses_to_anchor(course)) {
        const auto [open, known] = *bosses;
        const Score games = score(open, known);
        if (games.games() < anchoring_games) {
            break;
        }
        const Meeting meeting{0, 1, static_cast<double>(games.games()), games.points()};
        const Anchor anchor{1, anchors_.at(known)};
        fix(open, fit_ratings(2, {&meeting, 1}, {&anchor, 1}).front().value().elo);
    }
    return anchors_.size() > fixed_before;
}

std::optional<std::array<Id, 2>> Season::bosses_to_anchor(const Course& course) const {
    for (std::size_t place = 1; place < course.bosses.size(); ++place) {
        const Id lower = course.bosses[place - 1].version.id;
        const Id upper = course.bosses[place].version.id;
        if (anchors_.contains(lower) != anchors_.contains(upper)) {
            return anchors_.contains(lower) ? std::array{upper, lower} : std::array{lower, upper};
        }
    }
    return std::nullopt;
}

Season::Fit Season::fit(const Course& course, std::span<const Contender> contenders) const {
    std::vector<Id> versions;
    std::map<Id, std::size_t> places;
    const auto place_of = [&](Id version) {
        const auto [found, is_new] = places.emplace(version, versions.size());
        if (is_new) {
            versions.push_back(version);
        }
        return found->second;
    };
    std::vector<std::size_t> active;
    active.reserve(course.bosses.size() + contenders.size());
    for (const Boss& boss : course.bosses) {
        active.push_back(place_of(boss.version.id));
    }
    for (const Contender& contender : contenders) {
        active.push_back(place_of(contender.version.id));
    }
    std::vector<Anchor> anchors;
    anchors.reserve(anchors_.size());
    for (const auto& [version, elo] : anchors_) {
        anchors.push_back({place_of(version), elo});
    }

    Fit fit;
    std::vector<Meeting> meetings;
    const auto count = [&](Id version, Id opponent, const Score& own) {
        RatedVersion& rated = fit.ratings.by_version[version];
        rated.score += own;
        if (place_of(opponent) < course.bosses.size()) {
            rated.against_bosses[opponent] = own;
        }
    };
    for (const auto& [pair, totals] : totals_) {
        meetings.push_back({place_of(pair[0]), place_of(pair[1]),
                            static_cast<double>(totals.score.games()), totals.score.points()});
        count(pair[0], pair[1], totals.score);
        count(pair[1], pair[0], totals.score.reversed());
    }
    const auto ratings = fit_ratings(versions.size(), meetings, anchors);
    for (std::size_t place = 0; place < versions.size(); ++place) {
        // A group with no anchor in it is on no known scale.
        if (const std::optional<Rating>& rating = ratings[place];
            rating && !anchors.empty() &&
            rating->group == ratings[anchors[0].player].value().group) {
            fit.ratings.by_version[versions[place]].rating = ratings[place];
        }
    }
    fit.ratings.starts_decide =
        Standings{.results = {.pairs = pairs_, .pairs_won_by_seat = pairs_won_by_seat_}}
            .starts_decide();
    for (const auto [first, second] : next_pairings(
             ratings, meetings, {.active = active, .count = 2 * active.size(), .seed = pairs_})) {
        fit.pairings.push_back({versions[first], versions[second]});
    }
    return fit;
}

} // namespace dagor::host
