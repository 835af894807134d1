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
    build_bytes INTEGER NOT NULL DEFAULT 0, UNIQUE (role, key));
CREATE INDEX teams_by_token ON teams (token_hash);
CREATE TABLE versions (
    id INTEGER PRIMARY KEY, team INTEGER NOT NULL REFERENCES teams, number INTEGER NOT NULL,
    received INTEGER NOT NULL, bytes INTEGER NOT NULL, hash TEXT NOT NULL,
    status INTEGER NOT NULL DEFAULT 0, withdrawn INTEGER NOT NULL DEFAULT 0,
    checked_under TEXT NOT NULL DEFAULT '', scored_under TEXT NOT NULL DEFAULT '',
    score TEXT NOT NULL DEFAULT 'null', verdict TEXT NOT NULL DEFAULT '{}');
CREATE INDEX versions_by_team ON versions (team, received);
CREATE INDEX waiting_versions ON versions (team) WHERE status < 2;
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
           "token_hash FROM teams WHERE enrolled " +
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

/// The same text for the same students in any order.
std::string members_text(std::span<const Student> members) {
    std::vector<std::pair<std::string, std::string>> sorted;
    for (const Student& member : members) {
        sorted.emplace_back(member.name, member.id);
    }
    std::ranges::sort(sorted);
    return format_json(sorted);
}

std::string select_versions(std::string_view rest) {
    return "SELECT versions.id, team, number, received, status, versions.withdrawn, hash, "
           "scored_under FROM versions " +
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
            .scored_under = row.text(7)};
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
        throw Refusal(name() + " is not an arena's, or a later dagor-host made it");
    }
    database().execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; "
                       "PRAGMA journal_size_limit = 16000000");
}

std::vector<Team> ArenaStore::teams() const { return rows(team_in, select_teams("ORDER BY id")); }

std::optional<Team> ArenaStore::team(Id id) const {
    return first_of(rows(team_in, select_teams("AND id = ?"), id));
}

std::optional<Team> ArenaStore::team_with_token(std::string_view token) const {
    return first_of(rows(team_in, select_teams("AND token_hash = ?"), sha256(token)));
}

void ArenaStore::enrol(std::span<const ListedTeam> listed) {
    run("UPDATE teams SET enrolled = 0 WHERE role = 0");
    for (const ListedTeam& team : listed) {
        run("UPDATE teams SET enrolled = 1 WHERE role = 0 AND key = ?", key_of_team(team.name));
    }
    for (const ListedTeam& team : listed) {
        const std::string key = key_of_team(team.name);
        const std::string members = members_text(team.members);
        const Id known = number("SELECT id FROM teams WHERE role = 0 AND (key = ?1 OR "
                                "(NOT enrolled AND members = ?2 AND members != '[]')) "
                                "ORDER BY key = ?1 DESC, id DESC",
                                key, members);
        run("UPDATE teams SET key = ?, name = ?, members = ?, enrolled = 1 WHERE id = ?", key,
            team.name, members, known != 0 ? known : team_called(Role::Team, team.name));
    }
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
    return rows(version_in,
                select_versions("JOIN teams ON team = teams.id "
                                "WHERE status < 2 AND NOT versions.withdrawn AND enrolled "
                                "ORDER BY row_number() OVER (PARTITION BY team ORDER BY number), "
                                "last_turn, versions.id"));
}

Version ArenaStore::add_version(Id team, Instant received, std::uint64_t bytes,
                                const std::string& hash) {
    run("INSERT INTO versions (team, number, received, bytes, hash) "
        "SELECT ?1, count(*) + 1, ?2, ?3, ?4 FROM versions WHERE team = ?1",
        team, seconds_of(received), bytes, hash);
    return version(number("SELECT last_insert_rowid()")).value();
}

std::vector<std::optional<Version>> ArenaStore::counting(std::span<const Team> teams,
                                                         std::span<const Instant> deadlines) const {
    const std::string where = "WHERE status = 2 AND NOT withdrawn AND received <= ? AND ";
    Statement chosen(database(), select_versions(where + "id = ?").c_str());
    Statement latest(database(),
                     select_versions(where + "team = ? ORDER BY received DESC, id DESC").c_str());
    std::vector<std::optional<Version>> versions(teams.size());
    for (std::size_t place = 0; place < teams.size(); ++place) {
        const Team& team = teams[place];
        const Instant deadline = team.is_chosen_by_staff ? Instant::max() : deadlines[place];
        if (team.chosen != 0 && chosen.with(seconds_of(deadline), team.chosen).next()) {
            versions[place] = version_in(chosen);
        } else if (latest.with(seconds_of(deadlines[place]), team.id).next()) {
            versions[place] = version_in(latest);
        }
    }
    return versions;
}

} // namespace dagor::host
