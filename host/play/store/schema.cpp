#include "store/schema.hpp"

#include <dagor/core.hpp>

#include <fmt/format.h>

#include <cstdint>

namespace dagor::host {
namespace {

/// "Dagr", which marks the file as ours.
constexpr std::int64_t application_id = 0x4461'6772;

constexpr const char* run_tables = R"(
CREATE TABLE settings (name TEXT NOT NULL UNIQUE, value TEXT NOT NULL);
CREATE TABLE players (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, hash TEXT NOT NULL,
    parameters TEXT NOT NULL, challenger INTEGER NOT NULL, problem TEXT NOT NULL);
)";

// Records are a table apart, so that summing up the games does not read them. The views have the
// columns that queries for version 1 use.
constexpr const char* game_tables = R"(
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE matches (
    id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, round INTEGER NOT NULL,
    first INTEGER REFERENCES players ON DELETE CASCADE,
    second INTEGER REFERENCES players ON DELETE CASCADE);
CREATE TABLE results (
    id INTEGER PRIMARY KEY, match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL, half_points INTEGER NOT NULL CHECK (half_points BETWEEN 0 AND 2),
    reason TEXT NOT NULL, seat INTEGER, fingerprint INTEGER, slowest_move REAL,
    UNIQUE (match, number));
CREATE TABLE records (game INTEGER PRIMARY KEY REFERENCES results ON DELETE CASCADE,
                      line TEXT NOT NULL);
CREATE VIEW games AS
    SELECT results.id, first, second, round, number, half_points, reason
    FROM matches JOIN results ON match = matches.id;
CREATE VIEW named_games AS
    SELECT games.id, a.name AS first, b.name AS second, round, number, half_points, reason
    FROM games JOIN players a ON games.first = a.id JOIN players b ON games.second = b.id;
)";

constexpr const char* set_version_1_aside = R"(
DROP VIEW named_games;
ALTER TABLE records RENAME TO old_records;
ALTER TABLE games RENAME TO old_games;
)";

// A match's key is as MatchKey::text makes it. A setting that version 1 did not keep becomes '?',
// under the name that settings_of gives it.
constexpr const char* take_in_version_1 = R"(
INSERT INTO matches
    SELECT DISTINCT NULL, a.name || char(10) || b.name || char(10) || round, round, first, second
    FROM old_games JOIN players a ON first = a.id JOIN players b ON second = b.id;
INSERT INTO results (id, match, number, half_points, reason)
    SELECT old_games.id, matches.id, number, half_points, reason
    FROM old_games JOIN matches USING (first, second, round);
INSERT INTO records SELECT * FROM old_records;
DROP TABLE old_records;
DROP TABLE old_games;

UPDATE settings SET value = '0' WHERE name IN ('move-time', 'load-time') AND value = 'none';
UPDATE settings SET value = '' WHERE name = 'clock' AND value = 'none';
UPDATE settings SET value = CAST(value AS INTEGER)
    WHERE name = 'random-plies' AND replace(value || '; ', CAST(value AS INTEGER) || '; ', '') = '';
UPDATE settings SET name = 'no-confine', value = iif(value = 'complete', '', '?')
    WHERE name = 'confinement';
INSERT INTO settings
    VALUES ('the game''s file', '?'), ('the files of --allow-read and --python-packages', '?');
)";

std::int64_t number_from(const Database& database, const char* sql) {
    Statement row(database, sql);
    return row.next() ? row.number(0) : 0;
}

} // namespace

int schema_version_of(const Database& database) {
    if (number_from(database, "SELECT count(*) FROM sqlite_master") == 0) {
        return 0;
    }
    if (number_from(database, "PRAGMA application_id") != application_id) {
        throw UnusableDatabase(database.name() +
                               " is another program's database; choose another name");
    }
    const std::int64_t version = number_from(database, "PRAGMA user_version");
    if (version < 1 || version > schema_version) {
        throw UnusableDatabase(
            fmt::format("{} has schema version {}, and this host reads up to {}; use the "
                        "dagor-host that made it, or a later one",
                        database.name(), version, schema_version));
    }
    return static_cast<int>(version);
}

void upgrade_schema(const Database& database) {
    const int version = schema_version_of(database);
    if (version == schema_version) {
        return;
    }
    database.execute(version == 0 ? run_tables : set_version_1_aside);
    database.execute(game_tables);
    if (version == 1) {
        database.execute(take_in_version_1);
    }
    database.execute(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                                 application_id, schema_version));
}

} // namespace dagor::host
