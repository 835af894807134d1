#include "store/game_store.hpp"

#include "store/schema.hpp"

#include <dagor/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host {

std::string MatchKey::text() const { return fmt::format("{}\n{}\n{}", first, second, round); }

StoredGame StoredGame::of(const GameResult& result, int player) {
    return {.number = result.index,
            .half_points = player == 0 ? result.half_points() : 2 - result.half_points(),
            .reason = result.reason,
            .seat = result.swap_seat(player),
            .fingerprint = result.fingerprint,
            .slowest_move = result.timing[player].slowest};
}

GameResult StoredGame::result(std::uint64_t index) const {
    return {.index = index,
            .p1_seat = seat,
            .outcome =
                half_points == 1 ? Outcome::Draw : win_for(half_points == 2 ? seat : other(seat)),
            .reason = reason,
            .fingerprint = fingerprint,
            .timing = {Timing{.slowest = slowest_move}}};
}

std::vector<std::string> changed_settings(const Assignments& stored, const Assignments& given) {
    std::vector<std::string> lines;
    for (const auto& [name, now] : given) {
        const auto found = std::ranges::find(stored, name, &Assignment::name);
        const std::string before = found != stored.end() ? found->value : "";
        if (before != now && before != "?" && now != "?") {
            lines.push_back(fmt::format("{} was {}, and is now {}", name, in_quotes(before, 120),
                                        in_quotes(now, 120)));
        }
    }
    return lines;
}

GameStore::GameStore(fs::path path, Database::Mode mode) : database_(std::move(path), mode) {
    const int version = schema_version_of(database_);
    has_tables_ = version == schema_version;
    const bool needs_copy = mode == Database::Mode::Existing && version > 0 && !has_tables_;
    if (needs_copy) {
        database_.switch_to_copy();
    }
    database_.execute("PRAGMA foreign_keys = ON");
    if (needs_copy) {
        change([] {});
    }
}

void GameStore::change(const std::function<void()>& work) {
    const bool had_tables = std::exchange(has_tables_, true);
    try {
        database_.writing([&] {
            if (!had_tables) {
                upgrade_schema(database_);
            }
            work();
        });
    } catch (...) {
        has_tables_ = had_tables;
        throw;
    }
}

Assignments GameStore::settings() const {
    Assignments settings;
    if (has_tables_) {
        for (Statement row(database_, "SELECT name, value FROM settings ORDER BY rowid");
             row.next();) {
            settings.push_back({row.text(0), row.text(1)});
        }
    }
    return settings;
}

void GameStore::set_settings(const Assignments& settings) {
    database_.execute("DELETE FROM settings");
    for (const auto& [name, value] : settings) {
        statement("INSERT INTO settings VALUES (?, ?)").with(name, value).next();
    }
}

std::optional<std::string> GameStore::note(const std::string& name) const {
    if (!has_tables_) {
        return std::nullopt;
    }
    Statement row(database_, "SELECT value FROM notes WHERE name = ?");
    return row.with(name).next() ? std::optional(row.text(0)) : std::nullopt;
}

void GameStore::set_note(const std::string& name, std::string_view value) {
    statement("REPLACE INTO notes VALUES (?, ?)").with(name, value).next();
}

void GameStore::clear() {
    database_.execute(
        "DELETE FROM matches; DELETE FROM players; DELETE FROM notes; DELETE FROM settings");
}

std::uint64_t GameStore::add(const MatchKey& match, std::span<const StoredGame> games) {
    const std::string key = match.text();
    statement("INSERT OR IGNORE INTO matches VALUES (NULL, ?, ?, "
              "(SELECT id FROM players WHERE name = ?), (SELECT id FROM players WHERE name = ?))")
        .with(key, match.round, match.first, match.second)
        .next();
    const std::int64_t id =
        statement("SELECT id FROM matches WHERE key = ?").with(key).only_number().value();

    Statement& find = statement("SELECT half_points FROM results WHERE match = ? AND number = ?");
    Statement& add_result = statement("INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)");
    Statement& add_record = statement("INSERT INTO records VALUES (last_insert_rowid(), ?)");
    std::uint64_t conflicts = 0;
    for (const StoredGame& game : games) {
        if (const std::optional<std::int64_t> known = find.with(id, game.number).only_number()) {
            conflicts += *known != game.half_points ? 1 : 0;
            continue;
        }
        add_result
            .with(id, game.number, game.half_points, name_of(game.reason), game.seat,
                  game.fingerprint, game.slowest_move)
            .next();
        if (!game.record.empty()) {
            add_record.with(game.record).next();
        }
    }
    return conflicts;
}

void GameStore::add_later(const MatchKey& match, StoredGame game) {
    if (held_back_.empty() || held_back_.back().first != match) {
        held_back_.emplace_back(match, std::vector<StoredGame>());
    }
    held_back_.back().second.push_back(std::move(game));
}

std::uint64_t GameStore::flush() {
    std::uint64_t count = 0;
    if (!held_back_.empty()) {
        change([&] {
            for (const auto& [match, games] : held_back_) {
                add(match, games);
                count += games.size();
            }
        });
        held_back_.clear();
    }
    return count;
}

std::vector<StoredGame> GameStore::games_of(const MatchKey& match) const {
    std::vector<StoredGame> games;
    if (has_tables_) {
        Statement& row = statement(
            "SELECT number, half_points, reason, seat, fingerprint, slowest_move "
            "FROM matches JOIN results ON match = matches.id WHERE key = ? ORDER BY number");
        for (row.with(match.text()); row.next();) {
            games.push_back(game_in(row));
        }
    }
    return games;
}

std::string GameStore::record_of(const MatchKey& match, std::uint64_t number) const {
    Statement row(database_, "SELECT line FROM matches JOIN results ON match = matches.id "
                             "JOIN records ON game = results.id WHERE key = ? AND number = ?");
    if (!row.with(match.text(), number).next()) {
        refuse_damage();
    }
    return row.text(0);
}

void GameStore::each_game(bool with_records,
                          const std::function<void(const MatchKey&, StoredGame)>& use) const {
    if (!has_tables_) {
        return;
    }
    Statement row(
        database_,
        "SELECT number, half_points, reason, seat, fingerprint, slowest_move, matches.id, key, "
        "iif(?, (SELECT line FROM records WHERE game = results.id), '') "
        "FROM matches CROSS JOIN results ON match = matches.id ORDER BY key, number");
    MatchKey match;
    std::optional<std::int64_t> match_id;
    for (row.with(with_records ? 1 : 0); row.next();) {
        if (std::exchange(match_id, row.number(6)) != row.number(6)) {
            const auto parts = split(row.view(7), '\n');
            if (parts.size() != 3 || !parse_integer<unsigned>(parts[2])) {
                refuse_damage();
            }
            match = {std::string(parts[0]), std::string(parts[1]),
                     *parse_integer<unsigned>(parts[2])};
        }
        StoredGame game = game_in(row);
        game.record = row.text(8);
        use(match, std::move(game));
    }
}

void GameStore::refuse_damage() const {
    throw UnusableDatabase(name() +
                           " has been edited or damaged: its tables do not agree; restore a copy");
}

Statement& GameStore::statement(const char* sql) const {
    return statements_.try_emplace(sql, database_, sql).first->second;
}

StoredGame GameStore::game_in(const Statement& row) const {
    const std::optional<Reason> reason = reason_named(row.view(2));
    if (!reason) {
        refuse_damage();
    }
    return {.number = static_cast<std::uint64_t>(row.number(0)),
            .half_points = static_cast<int>(row.number(1)),
            .reason = *reason,
            .seat = row.number(3) != 0 ? 1 : 0,
            .fingerprint = static_cast<std::uint64_t>(row.number(4)),
            .slowest_move = row.real(5)};
}

} // namespace dagor::host
