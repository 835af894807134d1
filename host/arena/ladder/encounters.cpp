#include "ladder/encounters.hpp"

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

using Kind = ArenaEncounter::Kind;

std::string select_encounters(std::string_view rest) {
    return "SELECT encounters.id, kind, season, first, second, round, due, wins, draws, losses "
           "FROM encounters " +
           std::string(rest);
}

ArenaEncounter encounter_in(const Statement& row) {
    const auto count = [&](int column) { return static_cast<std::uint64_t>(row.number(column)); };
    return {.id = row.number(0),
            .kind = static_cast<Kind>(row.number(1)),
            .season = row.text(2),
            .versions = {row.number(3), row.number(4)},
            .round = static_cast<unsigned>(row.number(5)),
            .due = count(6),
            .score = {count(7), count(8), count(9)}};
}

void add_log(ArenaStore& store, Id game, Seat seat, Id version, bool is_loss,
             const std::string& text) {
    const Id team = store.number("SELECT team FROM versions WHERE id = ?", version);
    store.run("INSERT INTO logs VALUES (?, ?, ?, ?, ?)", game, seat, team, is_loss, text);
    store.run(
        "DELETE FROM logs WHERE team = ?1 AND is_loss = ?2 AND game <= (SELECT game FROM logs "
        "WHERE team = ?1 AND is_loss = ?2 ORDER BY game DESC LIMIT 1 OFFSET ?3)",
        team, is_loss, logs_kept);
}

} // namespace

const char* name_of(Kind kind) {
    return std::array{"ladder", "challenge", "final"}.at(static_cast<std::size_t>(kind));
}

MatchKey key_of(const ArenaEncounter& encounter) {
    return {"encounter " + std::to_string(encounter.id)};
}

std::vector<ArenaEncounter> encounters_of(const ArenaStore& store, Kind kind,
                                          const std::string& season) {
    return store.rows(encounter_in, select_encounters("WHERE kind = ? AND season = ?"),
                      static_cast<int>(kind), season);
}

std::vector<ArenaEncounter> open_challenges(const ArenaStore& store) {
    return store.rows(
        encounter_in,
        select_encounters("WHERE wins + draws + losses < due AND created > ? AND 2 = "
                          "(SELECT count(*) FROM versions JOIN teams ON team = teams.id "
                          "WHERE versions.id IN (first, second) AND enrolled AND status = 2 "
                          "AND NOT versions.withdrawn) ORDER BY id"),
        seconds_of(this_instant() - std::chrono::days(1)));
}

std::vector<ArenaEncounter> challenges_by(const ArenaStore& store, Id team, unsigned most) {
    // A `+` keeps SQLite from using that column's index, which would read every team's challenges.
    return store.rows(encounter_in,
                      select_encounters("WHERE first IN (SELECT id FROM versions WHERE team = ?) "
                                        "AND +kind = 1 ORDER BY +id DESC LIMIT ?"),
                      team, most);
}

std::uint64_t count_challenges(const ArenaStore& store, Id team, Instant after) {
    return static_cast<std::uint64_t>(
        store.number("SELECT count(*) FROM encounters WHERE first IN (SELECT id FROM versions "
                     "WHERE team = ?) AND +kind = 1 AND created > ?",
                     team, seconds_of(after)));
}

ArenaEncounter add_games(ArenaStore& store, ArenaEncounter encounter,
                         std::span<const PlayedGame> games) {
    if (encounter.id == 0) {
        store.run("INSERT INTO encounters (kind, season, first, second, round, due, created) "
                  "VALUES (?, ?, ?, ?, ?, ?, ?)",
                  static_cast<int>(encounter.kind), encounter.season, encounter.versions[0],
                  encounter.versions[1], encounter.round, encounter.due,
                  seconds_of(this_instant()));
        encounter.id = store.number("SELECT last_insert_rowid()");
    }
    Score& score = encounter.score;
    score = store.rows(encounter_in, select_encounters("WHERE id = ?"), encounter.id).at(0).score;
    for (auto [game, logs] : games) {
        game.number = score.games();
        score.add(game.half_points);
        store.add(key_of(encounter), {&game, 1});
        const Id id = store.number("SELECT max(id) FROM results");
        for (const int player : {0, 1}) {
            if (!logs[player].empty()) {
                add_log(store, id, game.seat ^ player, encounter.versions[player],
                        game.half_points == 2 * player, logs[player]);
            }
        }
    }
    store.run("UPDATE encounters SET wins = ?, draws = ?, losses = ?, "
              "match = (SELECT id FROM matches WHERE key = ?) WHERE id = ?",
              score.wins, score.draws, score.losses, key_of(encounter).text(), encounter.id);
    return encounter;
}

std::vector<GameLine> game_lines(const ArenaStore& store, Id version, std::uint64_t skip,
                                 std::uint64_t most, std::optional<Id> encounter) {
    const auto line_in = [](const Statement& row) {
        return GameLine{row.number(0), static_cast<Kind>(row.number(1)), row.number(2),
                        static_cast<int>(row.number(3)), row.text(4)};
    };
    return store.rows(line_in,
                      "SELECT results.id AS game, kind, iif(first = ?1, second, first), "
                      "iif(first = ?1, half_points, 2 - half_points) AS points, reason "
                      "FROM encounters CROSS JOIN results USING (match) "
                      "WHERE (first = ?1 OR second = ?1) AND (?4 < 0 OR encounters.id = ?4) "
                      "ORDER BY points, game DESC LIMIT ?2 OFFSET ?3",
                      version, most, skip, encounter.value_or(-1));
}

std::optional<KeptGame> kept_game(const ArenaStore& store, Id game) {
    const auto game_in = [](const Statement& row) {
        KeptGame kept{row.text(0), {row.number(1), row.number(2)}};
        if (row.number(3) != 0) {
            std::swap(kept.teams[0], kept.teams[1]);
        }
        return kept;
    };
    std::vector<KeptGame> found =
        store.rows(game_in,
                   "SELECT line, a.team, b.team, seat FROM results JOIN encounters USING (match) "
                   "JOIN versions a ON a.id = first JOIN versions b ON b.id = second "
                   "JOIN records ON game = results.id WHERE results.id = ?",
                   game);
    if (found.empty()) {
        return std::nullopt;
    }
    for (const Seat seat : {0, 1}) {
        found[0].logs[seat] =
            store.text("SELECT text FROM logs WHERE game = ? AND seat = ?", game, seat);
    }
    return std::move(found[0]);
}

} // namespace dagor::host
