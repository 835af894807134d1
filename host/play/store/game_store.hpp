// A tournament's file: its settings, its entries and every game. docs/tournaments.md has the
// schema.
//
// It keeps to SQLite's rollback journal. Write-ahead logging would be quicker, but is unsafe in a
// cluster's shared folders.
#pragma once

#include "store/database.hpp"
#include "store/results.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {

/// An Encounter in terms that hold from one file to another.
struct NamedEncounter {
    unsigned round = 0;
    std::string first;
    std::string second;
};

NamedEncounter named(const Encounter& encounter, const Results& results);

struct StoredGame {
    NamedEncounter encounter;
    unsigned number = 0; ///< Among the encounter's games, from 0.
    int half_points = 0; ///< The first player's: 2 for a win, 1 for a draw.
    Reason reason = Reason::Rules;
    std::string record; ///< A line, from format_record.
};

class GameStore {
public:
    static constexpr int schema_version = 1;

    /// Refuses a file that is something else, or is of a later schema. An empty file is blank.
    GameStore(fs::path path, Database::Mode mode);

    std::string name() const { return database_.name(); }

    /// Runs `work`, whose changes all reach the file, or else none do. The functions that change
    /// the store are called within it.
    template <class Work> void change(Work&& work) { database_.writing(work); }

    /// Whether no tournament has begun here.
    bool is_blank() const;
    void begin(const Assignments& settings);
    /// Throws a Refusal if the store is blank, as results() does.
    Assignments settings() const;

    /// In the order of their names.
    std::vector<Entry> entries() const;
    /// In place of any that has its name.
    void put(const Entry& entry);
    /// With all its games.
    void remove(const std::string& name);

    /// A game that is here already stays as it is. Counts those whose result here is another.
    std::uint64_t add(std::span<const StoredGame> games);

    /// The numbers of an encounter's games that are here.
    std::vector<unsigned> numbers_played(const NamedEncounter& encounter) const;
    std::string record_of(const NamedEncounter& encounter, unsigned number) const;
    /// In the order of the players' names, then of the rounds and the numbers.
    void each_game(const std::function<void(StoredGame)>& use) const;

    Results results() const;

private:
    std::int64_t number_from(const char* sql) const;
    Reason reason_from(std::string_view name) const;
    void sum_up_games(Results& results) const;
    [[noreturn]] void refuse_damage() const;

    Database database_;
};

} // namespace dagor::host
