#include "course/arena_store.hpp"

#include "base/hash.hpp"
#include "base/json.hpp"

#include <dagor/core.hpp>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

constexpr const char* arena_version = "1";

// These join the tables of store/schema.cpp. `role` and `status` are the numbers of Role and
// Status. An encounter's totals change in the same transaction as its games, so nothing has to
// count those.
constexpr const char* arena_tables = R"(
CREATE TABLE teams (
    id INTEGER PRIMARY KEY, role INTEGER NOT NULL, key TEXT NOT NULL, name TEXT NOT NULL,
    members TEXT NOT NULL DEFAULT '[]', enrolled INTEGER NOT NULL DEFAULT 1,
    withdrawn INTEGER NOT NULL DEFAULT 0, extension TEXT NOT NULL DEFAULT '',
    chosen INTEGER NOT NULL DEFAULT 0, chosen_by_staff INTEGER NOT NULL DEFAULT 0,
    token_hash TEXT NOT NULL DEFAULT '', last_turn INTEGER NOT NULL DEFAULT 0,
    UNIQUE (role, key));
CREATE INDEX teams_by_token ON teams (token_hash);
CREATE TABLE versions (
    id INTEGER PRIMARY KEY, team INTEGER NOT NULL REFERENCES teams, number INTEGER NOT NULL,
    received INTEGER NOT NULL, bytes INTEGER NOT NULL, hash TEXT NOT NULL,
    status INTEGER NOT NULL DEFAULT 0, withdrawn INTEGER NOT NULL DEFAULT 0,
    recheck INTEGER NOT NULL DEFAULT 0,
    checked_under TEXT NOT NULL DEFAULT '', scored_under TEXT NOT NULL DEFAULT '',
    score TEXT NOT NULL DEFAULT 'null', verdict TEXT NOT NULL DEFAULT '{}');
CREATE INDEX versions_by_team ON versions (team, received);
CREATE INDEX waiting_versions ON versions (team) WHERE status < 2 OR recheck;
CREATE TABLE encounters (
    id INTEGER PRIMARY KEY, kind INTEGER NOT NULL, season TEXT NOT NULL,
    first INTEGER NOT NULL REFERENCES versions, second INTEGER NOT NULL REFERENCES versions,
    round INTEGER NOT NULL, due INTEGER NOT NULL, created INTEGER NOT NULL, match INTEGER,
    wins INTEGER NOT NULL DEFAULT 0, draws INTEGER NOT NULL DEFAULT 0,
    losses INTEGER NOT NULL DEFAULT 0);
CREATE INDEX encounters_by_first ON encounters (first, kind);
CREATE INDEX encounters_by_second ON encounters (second);
CREATE INDEX encounters_by_match ON encounters (match);
CREATE INDEX encounters_by_kind ON encounters (kind, season);
CREATE INDEX open_challenges ON encounters (id) WHERE wins + draws + losses < due;
CREATE TABLE logs (
    game INTEGER NOT NULL REFERENCES results, seat INTEGER NOT NULL, team INTEGER NOT NULL,
    is_loss INTEGER NOT NULL, text TEXT NOT NULL, PRIMARY KEY (game, seat));
CREATE INDEX logs_by_team ON logs (team, is_loss, game);
CREATE TABLE starts (
    season TEXT NOT NULL, start INTEGER NOT NULL, pairs INTEGER NOT NULL,
    won_by_seat INTEGER NOT NULL, PRIMARY KEY (season, start));
)";

std::string select_teams(std::string_view rest) {
    return "SELECT id, role, name, members, withdrawn, extension, chosen, chosen_by_staff, "
           "token_hash FROM teams WHERE " +
           std::string(rest);
}

Team team_in(const Statement& row) {
    Team team{.id = row.number(0),
              .role = static_cast<Role>(row.number(1)),
              .name = row.text(2),
              .is_withdrawn = row.number(4) != 0,
              .chosen = row.number(6),
              .is_chosen_by_staff = row.number(7) != 0,
              .token_hash = row.text(8)};
    for (const Json& member : Json::parse(row.view(3))) {
        team.members.push_back({member.at(0), member.at(1)});
    }
    if (!row.view(5).empty()) {
        team.extension = read_moment({"an extension", row.text(5)});
    }
    return team;
}

std::string select_versions(std::string_view rest) {
    return "SELECT versions.id, team, number, received, status, versions.withdrawn, hash, "
           "checked_under, scored_under FROM versions " +
           std::string(rest);
}

Version version_in(const Statement& row) {
    return {.id = row.number(0),
            .team = row.number(1),
            .number = row.number(2),
            .received = Instant(std::chrono::seconds(row.number(3))),
            .status = static_cast<Status>(row.number(4)),
            .is_withdrawn = row.number(5) != 0,
            .hash = row.text(6),
            .checked_under = row.text(7),
            .scored_under = row.text(8)};
}

template <class Row> std::optional<Row> first_of(std::vector<Row> rows) {
    return rows.empty() ? std::nullopt : std::optional(std::move(rows.front()));
}

} // namespace

ArenaStore::ArenaStore(const fs::path& file) : GameStore(file, Database::Mode::Create) {
    if (settings().empty()) {
        fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
        change([&] {
            if (settings().empty()) { // Another command may have been first.
                database().execute(arena_tables);
                set_settings({{"arena", arena_version}});
                team_called(Role::Staff, "");
            }
        });
    }
    if (settings() != Assignments{{"arena", arena_version}}) {
        throw UnusableDatabase(name() + " is not an arena's, or a later dagor-host made it");
    }
    database().execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; "
                       "PRAGMA journal_size_limit = 16000000");
}

std::vector<Team> ArenaStore::teams() const {
    return rows(team_in, select_teams("enrolled ORDER BY id"));
}

std::vector<Team> ArenaStore::teams_ever_enrolled() const {
    return rows(team_in, select_teams("role = 0 ORDER BY enrolled DESC, id DESC"));
}

std::optional<Team> ArenaStore::team(Id id) const {
    return first_of(rows(team_in, select_teams("enrolled AND id = ?"), id));
}

Team ArenaStore::team_of(const Version& version) const {
    return rows(team_in, select_teams("id = ?"), version.team).at(0);
}

std::optional<Team> ArenaStore::team_with_token(std::string_view token) const {
    return first_of(rows(team_in, select_teams("enrolled AND token_hash = ?"), sha256(token)));
}

Id ArenaStore::team_called(Role role, const std::string& name) {
    const int kind = static_cast<int>(role);
    run("INSERT OR IGNORE INTO teams (role, key, name) VALUES (?, ?, ?)", kind, key_of_team(name),
        name);
    return number("SELECT id FROM teams WHERE role = ? AND key = ?", kind, key_of_team(name));
}

std::optional<Version> ArenaStore::version(Id id) const {
    return first_of(rows(version_in, select_versions("WHERE id = ?"), id));
}

std::vector<Version> ArenaStore::versions_of(Id team) const {
    return rows(version_in, select_versions("WHERE team = ? ORDER BY received DESC, id DESC"),
                team);
}

std::vector<Version> ArenaStore::queue() const {
    return rows(
        version_in,
        select_versions("JOIN teams ON team = teams.id WHERE (status < 2 OR recheck) AND NOT "
                        "versions.withdrawn AND enrolled ORDER BY recheck, row_number() OVER "
                        "(PARTITION BY team, recheck ORDER BY number), last_turn, versions.id"));
}

Version ArenaStore::add_version(Id team, Instant received, std::uint64_t bytes,
                                const std::string& hash) {
    run("INSERT INTO versions (team, number, received, bytes, hash) "
        "SELECT ?1, count(*) + 1, ?2, ?3, ?4 FROM versions WHERE team = ?1",
        team, seconds_of(received), bytes, hash);
    return version(number("SELECT last_insert_rowid()")).value();
}

void ArenaStore::requeue(std::span<const Id> versions) {
    for (const Id id : versions) {
        run("UPDATE versions SET recheck = 1 WHERE id = ?", id);
    }
}

VersionOfEach ArenaStore::counting(std::span<const Team> teams,
                                   std::span<const Terms> terms) const {
    const std::string where = "WHERE status = 2 AND NOT withdrawn AND received <= ? AND ";
    Statement chosen(database(), select_versions(where + "id = ?").c_str());
    Statement latest(database(),
                     select_versions(where + "team = ? ORDER BY received DESC, id DESC").c_str());
    Statement first(database(), select_versions(where + "team = ? ORDER BY received").c_str());
    const auto find = [](Statement& query, Instant by, Id id) {
        return query.with(seconds_of(by), id).next() ? std::optional(version_in(query))
                                                     : std::nullopt;
    };
    VersionOfEach versions(teams.size());
    for (std::size_t place = 0; place < teams.size(); ++place) {
        const Team& team = teams[place];
        const auto [deadline, penalty_from] = terms[place];
        std::optional<Version>& version = versions[place];
        if (team.chosen != 0) {
            version =
                find(chosen, team.is_chosen_by_staff ? Instant::max() : deadline, team.chosen);
        }
        if (!version) {
            version = find(latest, std::min(deadline, penalty_from), team.id);
        }
        if (const std::optional<Version> late =
                version ? std::nullopt : find(first, deadline, team.id)) {
            // All the uploads of that day of lateness have the same penalty.
            const auto days = std::chrono::ceil<std::chrono::days>(late->received - penalty_from);
            version = find(latest, std::min(deadline, penalty_from + days), team.id);
        }
    }
    return versions;
}

} // namespace dagor::host
