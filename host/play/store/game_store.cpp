#include "store/game_store.hpp"

#include <dagor/core.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// "Dagr", which marks the file as ours.
constexpr std::int64_t application_id = 0x4461'6772;

// Records are a table apart, so that summing up the games does not read them.
constexpr const char* schema = R"(
CREATE TABLE settings (name TEXT NOT NULL UNIQUE, value TEXT NOT NULL);
CREATE TABLE players (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, hash TEXT NOT NULL,
    parameters TEXT NOT NULL, challenger INTEGER NOT NULL, problem TEXT NOT NULL);
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    first INTEGER NOT NULL REFERENCES players, second INTEGER NOT NULL REFERENCES players,
    round INTEGER NOT NULL, number INTEGER NOT NULL,
    half_points INTEGER NOT NULL CHECK (half_points BETWEEN 0 AND 2), reason TEXT NOT NULL,
    UNIQUE (first, second, round, number));
CREATE TABLE records (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
                      line TEXT NOT NULL);
CREATE VIEW named_games AS
    SELECT games.id, a.name AS first, b.name AS second, round, number, half_points, reason
    FROM players a CROSS JOIN players b CROSS JOIN games ON games.first = a.id
                                                        AND games.second = b.id;
)";

} // namespace

NamedEncounter named(const Encounter& encounter, const Results& results) {
    return {encounter.round, results.players[encounter.first].name,
            results.players[encounter.second].name};
}

GameStore::GameStore(fs::path path, Database::Mode mode) : database_(std::move(path), mode) {
    database_.execute("PRAGMA foreign_keys = ON");
    if (is_blank()) {
        return;
    }
    if (number_from("PRAGMA application_id") != application_id) {
        throw Refusal(name() + " is another program's database; choose another name");
    }
    if (const auto version = number_from("PRAGMA user_version"); version != schema_version) {
        throw Refusal(fmt::format("{} has schema version {}, and this host reads {}; use the "
                                  "dagor-host that made it, or a later one",
                                  name(), version, schema_version));
    }
}

bool GameStore::is_blank() const { return number_from("SELECT count(*) FROM sqlite_master") == 0; }

void GameStore::begin(const Assignments& settings) {
    database_.execute(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; {}",
                                  application_id, schema_version, schema));
    Statement insert(database_, "INSERT INTO settings VALUES (?, ?)");
    for (const auto& [name, value] : settings) {
        insert.with(name, value).next();
    }
}

Assignments GameStore::settings() const {
    if (is_blank()) {
        throw Refusal(name() + " holds no tournament; `tournament --db FILE` begins one");
    }
    Assignments settings;
    for (Statement row(database_, "SELECT name, value FROM settings ORDER BY rowid"); row.next();) {
        settings.push_back({row.text(0), row.text(1)});
    }
    return settings;
}

std::vector<Entry> GameStore::entries() const {
    std::vector<Entry> entries;
    Statement row(database_,
                  "SELECT name, hash, parameters, challenger, problem FROM players ORDER BY name");
    while (row.next()) {
        entries.push_back({row.text(0), row.text(1), row.text(2), row.number(3) != 0, row.text(4)});
    }
    return entries;
}

void GameStore::put(const Entry& entry) {
    Statement(database_, "INSERT INTO players VALUES (NULL, ?1, ?2, ?3, ?4, ?5) ON CONFLICT (name) "
                         "DO UPDATE SET hash = ?2, parameters = ?3, challenger = ?4, problem = ?5")
        .with(entry.name, entry.hash, entry.parameters, entry.challenger ? 1 : 0, entry.problem)
        .next();
}

void GameStore::remove(const std::string& name) {
    for (const char* sql :
         {"DELETE FROM games WHERE (SELECT id FROM players WHERE name = ?) IN (first, second)",
          "DELETE FROM players WHERE name = ?"}) {
        Statement(database_, sql).with(name).next();
    }
}

std::uint64_t GameStore::add(std::span<const StoredGame> games) {
    Statement find(database_, "SELECT half_points FROM named_games "
                              "WHERE first = ? AND second = ? AND round = ? AND number = ?");
    Statement add_game(database_,
                       "INSERT INTO games VALUES (NULL, (SELECT id FROM players WHERE name = ?), "
                       "(SELECT id FROM players WHERE name = ?), ?, ?, ?, ?)");
    Statement add_record(database_, "INSERT INTO records VALUES (last_insert_rowid(), ?)");
    std::uint64_t conflicts = 0;
    for (const StoredGame& game : games) {
        const auto& [round, first, second] = game.encounter;
        if (find.with(first, second, round, game.number).next()) {
            conflicts += find.number(0) != game.half_points ? 1 : 0;
        } else {
            add_game.with(first, second, round, game.number, game.half_points, name_of(game.reason))
                .next();
            add_record.with(game.record).next();
        }
    }
    return conflicts;
}

std::vector<unsigned> GameStore::numbers_played(const NamedEncounter& encounter) const {
    std::vector<unsigned> numbers;
    Statement row(database_,
                  "SELECT number FROM named_games WHERE first = ? AND second = ? AND round = ?");
    for (row.with(encounter.first, encounter.second, encounter.round); row.next();) {
        numbers.push_back(static_cast<unsigned>(row.number(0)));
    }
    return numbers;
}

std::string GameStore::record_of(const NamedEncounter& encounter, unsigned number) const {
    Statement row(database_, "SELECT line FROM named_games JOIN records ON game = id "
                             "WHERE first = ? AND second = ? AND round = ? AND number = ?");
    if (!row.with(encounter.first, encounter.second, encounter.round, number).next()) {
        refuse_damage();
    }
    return row.text(0);
}

void GameStore::each_game(const std::function<void(StoredGame)>& use) const {
    Statement row(database_, "SELECT round, first, second, number, half_points, reason, line "
                             "FROM named_games CROSS JOIN records ON game = id "
                             "ORDER BY first, second, round, number");
    while (row.next()) {
        NamedEncounter encounter{static_cast<unsigned>(row.number(0)), row.text(1), row.text(2)};
        use({.encounter = std::move(encounter),
             .number = static_cast<unsigned>(row.number(3)),
             .half_points = static_cast<int>(row.number(4)),
             .reason = reason_from(row.view(5)),
             .record = row.text(6)});
    }
}

Results GameStore::results() const {
    Results results;
    database_.reading([&] {
        results.settings = settings();
        for (Entry& entry : entries()) {
            (entry.plays() ? results.players : results.excluded).push_back(std::move(entry));
        }
        results.faults.resize(results.players.size());
        sum_up_games(results);
    });
    return results;
}

void GameStore::sum_up_games(Results& results) const {
    std::unordered_map<std::int64_t, unsigned> places;
    Statement player(database_, "SELECT id FROM players WHERE problem = '' ORDER BY name");
    while (player.next()) {
        places.emplace(player.number(0), places.size());
    }
    Statement row(database_, "SELECT round, first, second, number, half_points, reason FROM games");
    while (row.next()) {
        const auto first = places.find(row.number(1));
        const auto second = places.find(row.number(2));
        if (first == places.end() || second == places.end() || first->second >= second->second) {
            refuse_damage();
        }
        const Encounter encounter{static_cast<unsigned>(row.number(0)), first->second,
                                  second->second};
        const std::int64_t half_points = row.number(4);
        Score& score = results.scores[encounter];
        ++(half_points == 2 ? score.wins : half_points == 1 ? score.draws : score.losses);
        if (const Reason reason = reason_from(row.view(5)); is_fault(reason)) {
            StoredFaults& faults =
                results.faults[half_points == 0 ? encounter.first : encounter.second][reason];
            const std::pair game(encounter, static_cast<unsigned>(row.number(3)));
            faults.first = faults.count++ == 0 ? game : std::min(faults.first, game);
        }
    }
}

std::int64_t GameStore::number_from(const char* sql) const {
    Statement row(database_, sql);
    return row.next() ? row.number(0) : 0;
}

Reason GameStore::reason_from(std::string_view name) const {
    const std::optional<Reason> reason = reason_named(name);
    if (!reason) {
        refuse_damage();
    }
    return *reason;
}

void GameStore::refuse_damage() const {
    throw Refusal(name() + " has been edited or damaged: its tables do not agree; restore a copy");
}

} // namespace dagor::host
