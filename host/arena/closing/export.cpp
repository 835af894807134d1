#include "closing/export.hpp"

#include "base/file_store.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "grade/names.hpp"
#include "ladder/season.hpp"
#include "match/fields.hpp"
#include "starter/starter.hpp"
#include "submissions/file_kind.hpp"
#include "tournament/report_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// A report has room for only some hundreds of games.
constexpr std::size_t games_offered = 4000;

/// By name, as a tournament has its players. A boss or a guest gives way to a team of its name.
std::map<std::string, Id> players_of(const Course& course, std::vector<Contender> contenders) {
    for (const Boss& boss : course.bosses) {
        contenders.push_back({{.role = Role::Boss, .name = boss.entrant.name}, boss.version});
    }
    std::ranges::stable_sort(contenders, {}, [](const Contender& one) { return one.team.role; });
    std::map<std::string, Id> players;
    for (auto& [team, version] : contenders) {
        while (!players.emplace(team.name, version.id).second) {
            team.name += '*';
        }
    }
    return players;
}

/// The ladder as an adaptive tournament that is over. Its ratings rest on the games of earlier
/// versions too, so they are not fitted again.
Standings standings_from(Results results, const std::vector<Id>& versions,
                         const LadderRatings& ratings) {
    Standings standings{.results = std::move(results), .groups = 1};
    standings.plan = plan_of(standings.results.settings);
    standings.schedule.rounds.emplace_back();
    for (unsigned player = 0; player < versions.size(); ++player) {
        const RatedVersion& rated = ratings.of(versions[player]);
        standings.rows.push_back(
            {.player = player,
             .score = rated.score,
             .rating = rated.rating,
             .error = rated.rating ? std::optional(rated.rating->error) : std::nullopt});
    }
    for (const auto& [encounter, score] : standings.results.scores) {
        standings.games += score.games();
    }
    std::ranges::stable_sort(standings.rows, std::greater(), [](const Standing& row) {
        return row.rating.value_or(Rating{-unlimited}).elo;
    });
    for (unsigned place = 0; place < standings.rows.size(); ++place) {
        standings.rows[place].rank = place + 1;
    }
    return standings;
}

/// Copies some of an encounter's games, and its first fault of each kind, for the page to choose
/// from.
void offer_games(const ArenaStore& store, const ArenaEncounter& own, const Encounter& encounter,
                 bool is_turned, std::size_t most, Results& results, TournamentStore& offered) {
    for (StoredGame game : store.games_of(key_of(own))) {
        game.half_points = is_turned ? 2 - game.half_points : game.half_points;
        bool is_wanted = game.number < most;
        if (is_fault(game.reason)) {
            StoredFaults& faults =
                results.faults[game.half_points == 0 ? encounter.first : encounter.second]
                              [game.reason];
            if (faults.count++ == 0) {
                faults.first = {encounter, static_cast<unsigned>(game.number)};
                is_wanted = true;
            }
        }
        if (is_wanted) {
            Record record = parse_record(store.record_of(key_of(own), game.number));
            record.players[game.seat ^ (is_turned ? 1 : 0)].name =
                results.players[encounter.first].name;
            record.players[game.seat ^ (is_turned ? 0 : 1)].name =
                results.players[encounter.second].name;
            game.record = format_record(record);
            offered.add(named(encounter, results), {&game, 1});
        }
    }
}

std::string ladder_report(Arena& arena, const Course& course, const ArenaStore& store,
                          const std::vector<Contender>& contenders, const fs::path& scratch) {
    Results results{settings_of({.format = Format::Adaptive}, {&course.conditions, 1})};
    std::vector<Id> versions;
    std::map<Id, unsigned> places;
    for (const auto& [name, version] : players_of(course, contenders)) {
        places[version] = static_cast<unsigned>(versions.size());
        versions.push_back(version);
        results.players.push_back({name});
    }
    results.faults.resize(versions.size());
    std::vector<ArenaEncounter> encounters =
        encounters_of(store, ArenaEncounter::Kind::Ladder, course.season);
    std::erase_if(encounters, [&](const ArenaEncounter& one) {
        return !places.contains(one.versions[0]) || !places.contains(one.versions[1]);
    });
    TournamentStore offered(scratch / "games.db", Database::Mode::Create);
    offered.change([&] {
        for (const ArenaEncounter& own : encounters) {
            const unsigned first = places.at(own.versions[0]);
            const Encounter encounter = Encounter::between(first, places.at(own.versions[1]));
            const bool is_turned = encounter.first != first;
            results.scores[encounter] = is_turned ? own.score.reversed() : own.score;
            offer_games(store, own, encounter, is_turned, 2 + games_offered / encounters.size(),
                        results, offered);
        }
    });
    const Season season(store, course);
    results.pairs = season.pairs();
    results.pairs_won_by_seat = season.pairs_won_by_seat();
    const Standings standings =
        standings_from(std::move(results), versions, season.fit(course, contenders).ratings);
    return report_page(standings, offered, {arena.catalog(), course.conditions.game.plugin()}, {})
        .html;
}

std::string tournament_command(const Conditions& conditions, const Exported& exported) {
    Assignments options = conditions.game.options();
    std::erase_if(options, [](const Assignment& option) { return option.value.empty(); });
    std::string line =
        "dagor-host tournament --game " + game_words(conditions.game.plugin().target, options);
    for (const ConditionField& field : changed_fields(conditions)) {
        if (field.group == FieldGroup::Seed) {
            continue;
        }
        for (const std::string& value : field.write(conditions)) {
            line += fmt::format(" --{} {}", field.name, shell_word(value));
        }
    }
    return line + " --db class.db " + shell_word(text_of(exported.players));
}

} // namespace

Exported export_arena(Arena& arena) {
    const std::shared_ptr<const Course> course = arena.course();
    const std::shared_ptr<ArenaStore> store = arena.store();
    const std::vector<Contender> contenders = course->contenders(*store);
    if (contenders.empty()) {
        throw Refusal("no team has a version that plays, so there is nothing to export");
    }
    const FileStore out(arena.folder().exported());
    Exported exported{out.root() / "report.html", out.root() / "players"};
    exported.command = tournament_command(course->conditions, exported);

    const Scratch scratch(out.root());
    const fs::path players = scratch.path() / "players";
    make_folder(players);
    for (const auto& [team, version] : contenders) {
        std::string name = file_name_for(team.name);
        // `tournament` passes over a folder with a name such as node_modules.
        while (is_there(players / path_of(name)) || kind_of(path_of(name)) == FileKind::Ignored) {
            name = fmt::format("_{}_", name);
        }
        fs::copy(arena.folder().files_of(version.id), players / path_of(name),
                 fs::copy_options::recursive);
    }
    out.keep(exported.report, ladder_report(arena, *course, *store, contenders, scratch.path()));
    fs::remove_all(exported.players);
    fs::rename(players, exported.players);
    return exported;
}

Json export_json(const Exported& exported) {
    return {{"report", text_of(exported.report)},
            {"players", text_of(exported.players)},
            {"command", exported.command}};
}

} // namespace dagor::host
