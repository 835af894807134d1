#include "course/course.hpp"

#include "base/file_store.hpp"
#include "base/hash.hpp"
#include "base/hash_files.hpp"
#include "base/text.hpp"
#include "grade/grader.hpp"
#include "match/starts.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

std::optional<Moment> extended(const std::optional<Moment>& usual, const Team& team) {
    if (!usual || team.role != Role::Team) {
        return std::nullopt;
    }
    return team.extension && team.extension->instant() > usual->instant() ? team.extension : usual;
}

Rubric read_arena_rubric(const CourseFolder& folder, const Catalog& catalog, ArenaStore& store) {
    Rubric rubric = read_rubric(folder.rubric(), catalog, {});
    const std::string name = "rubric " + in_quotes(text_of(folder.rubric()), 400);
    if (rubric.deadline && !rubric.deadline->zone) {
        throw Refusal(name +
                      R"(: its deadline needs a time zone, as in "2026-03-01 23:59 -06:00")");
    }
    for (const std::string& package : rubric.tests[0].conditions.limits.python_packages) {
        if (path_of(package).is_absolute() && holds(path_of(package), folder.root)) {
            throw Refusal(name + ": python_packages would let every player read the whole course; "
                                 "give the packages a folder of their own");
        }
    }
    rubric.set_seed(rubric.seed ? *rubric.seed : stored_seed(store, folder.root, true));
    rubric.hash_readable_files();
    return rubric;
}

/// Students see the ladder's starts, so its seed has nothing to do with the grading seed.
std::uint64_t ladder_seed(ArenaStore& store) {
    store.run("INSERT OR IGNORE INTO notes VALUES ('ladder seed', ?)",
              std::to_string(fresh_seed()));
    return parse_integer<std::uint64_t>(store.note("ladder seed").value()).value();
}

/// A level that a later release changes becomes a new version of that boss.
Version version_of_boss(ArenaStore& store, const Entrant& boss) {
    const Id team = store.team_called(Role::Boss, boss.name);
    const std::string spec = boss.level.value().spec();
    if (store.number("SELECT count(*) FROM versions WHERE team = ? AND hash = ?", team, spec) ==
        0) {
        store.run("UPDATE versions SET status = 2 WHERE id = ?",
                  store.add_version(team, this_instant(), 0, spec).id);
    }
    return store
        .version(store.number("SELECT id FROM versions WHERE team = ? AND hash = ?", team, spec))
        .value();
}

/// A condition that a later release adds has no value at first, and so changes no hash.
std::string hash_of_conditions(const Conditions& conditions) {
    Assignments settings = settings_of(conditions);
    std::erase_if(settings, [](const Assignment& setting) { return setting.value.empty(); });
    return sha256(format_assignments(settings)).substr(0, 16);
}

std::string check_stamp_of(const Course& course) {
    const PlayerRules& rules = course.rubric.player_rules;
    std::vector<std::string> parts{rules.pattern, join(rules.languages, " "),
                                   join(rules.compiler_flags, " "),
                                   hash_of_files(rules.header_folders), course.season};
    for (const RubricTest& test : course.rubric.tests) {
        parts.push_back(hash_of_conditions(test.conditions) + test.visibility);
    }
    return sha256(join(parts, "\n")).substr(0, 16);
}

std::vector<fs::path> files_supplied_for(const Rubric& rubric) {
    std::vector<fs::path> files(rubric.player_rules.header_folders.begin(),
                                rubric.player_rules.header_folders.end());
    for (const RubricTest& test : rubric.tests) {
        if (const GamePlugin& game = test.conditions.game.plugin(); !game.shipped) {
            files.push_back(game.file->path);
        }
        if (!test.opponent.is_shipped) {
            files.push_back(path_of(test.opponent.target));
        }
    }
    return files;
}

} // namespace

std::optional<Moment> Course::deadline() const {
    return settings.deadline || rubric.late_penalty > 0 ? settings.deadline : rubric.deadline;
}

std::optional<Moment> Course::deadline_for(const Team& team) const {
    return extended(deadline(), team);
}

std::optional<Moment> Course::penalty_from(const Team& team) const {
    return rubric.late_penalty > 0 ? extended(rubric.deadline, team) : std::nullopt;
}

bool Course::is_late(const Team& team, Instant instant) const {
    const std::optional<Moment> own = deadline_for(team);
    return own && instant > own->instant();
}

std::optional<Version> Course::counting_version(const ArenaStore& store, const Team& team) const {
    return counting_versions(store, {&team, 1}).front();
}

VersionOfEach Course::counting_versions(const ArenaStore& store,
                                        std::span<const Team> teams) const {
    const auto instant_of = [](const std::optional<Moment>& moment) {
        return moment ? moment->instant() : Instant::max();
    };
    std::vector<ArenaStore::Terms> terms;
    terms.reserve(teams.size());
    for (const Team& team : teams) {
        terms.push_back({instant_of(deadline_for(team)), instant_of(penalty_from(team))});
    }
    return store.counting(teams, terms);
}

std::vector<Id> Course::outdated_versions(const ArenaStore& store) const {
    std::vector<Team> teams = store.teams();
    std::erase_if(teams, [](const Team& team) { return team.role == Role::Boss; });
    const VersionOfEach counting = counting_versions(store, teams);
    const auto id_in = [](const Statement& row) { return row.number(0); };
    std::vector<Id> outdated;
    for (std::size_t place = 0; place < teams.size(); ++place) {
        // A late version that counts may have taken the place of any earlier one.
        const Version own = counting[place].value_or(Version());
        const std::optional<Moment> penalty = penalty_from(teams[place]);
        const Id after = penalty && own.received > penalty->instant() ? 0 : own.id;
        for (const Id id : store.rows(
                 id_in,
                 "SELECT id FROM versions WHERE team = ? AND NOT recheck AND NOT withdrawn AND "
                 "checked_under != ? AND (id = ? OR status = 3 AND (id > ? OR id = ?))",
                 teams[place].id, check_stamp, own.id, after, teams[place].chosen)) {
            outdated.push_back(id);
        }
    }
    return outdated;
}

std::vector<Contender> Course::contenders(const ArenaStore& store) const {
    std::vector<Team> teams = store.teams();
    std::erase_if(teams, [](const Team& team) {
        return team.is_withdrawn || (team.role != Role::Team && team.role != Role::Guest);
    });
    VersionOfEach versions = counting_versions(store, teams);
    std::vector<Contender> all;
    for (std::size_t place = 0; place < teams.size(); ++place) {
        if (std::optional<Version>& version = versions[place]) {
            all.push_back({std::move(teams[place]), std::move(*version)});
        }
    }
    return all;
}

Course read_course(const CourseFolder& folder, const Catalog& catalog, ArenaStore& store) {
    Course course{.settings = read_arena_settings(folder.settings()),
                  .rubric = read_arena_rubric(folder, catalog, store),
                  .conditions = read_shared_conditions(folder.rubric(), catalog, {})};
    course.visible = course.rubric;
    std::erase_if(course.visible.tests,
                  [](const RubricTest& test) { return test.visibility != "visible"; });
    if (course.conditions.random_plies == 0) {
        vary_fixed_start(course.conditions);
    }
    for (const std::string& level : course.settings.bosses) {
        course.bosses.push_back({admit(level_entry(level), {}, course.conditions.game, {})});
    }
    store.change([&] {
        course.conditions.seed = ladder_seed(store);
        for (Boss& boss : course.bosses) {
            boss.version = version_of_boss(store, boss.entrant);
        }
    });
    course.season = hash_of_conditions(course.conditions);
    course.supplied_files = files_supplied_for(course.rubric);
    course.check_stamp = check_stamp_of(course);
    std::string all = course.check_stamp + read_file(folder.rubric(), Rubric::max_size);
    for (const RubricTest& test : course.rubric.tests) {
        all += identity_of(test.match_for(test.opponent));
    }
    course.stamp = sha256(all).substr(0, 16);
    return course;
}

} // namespace dagor::host
