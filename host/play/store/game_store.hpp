// The file in which a run keeps what it has finished: its settings, each game, and notes on
// whatever else takes long to find again. A tournament, a grading run and a search of `tune` each
// have one.
//
// It keeps to SQLite's rollback journal. Write-ahead logging would be quicker, but is unsafe in a
// cluster's shared folders.
#pragma once

#include "match/result.hpp"
#include "store/database.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host {

/// Which match a game belongs to.
struct MatchKey {
    /// In a tournament, whose settings and players give the rest of the spec: two names, in order.
    /// Anywhere else, `first` is the identity of the whole spec.
    std::string first;
    std::string second;
    unsigned round = 0;

    std::string text() const;
    friend bool operator==(const MatchKey&, const MatchKey&) = default;
};

/// A game, as the first player of its key sees it.
struct StoredGame {
    std::uint64_t number = 0; ///< Among its match's games, from 0.
    int half_points = 0;
    Reason reason = Reason::Rules;
    Seat seat = 0;
    std::uint64_t fingerprint = 0;
    double slowest_move = 0;
    std::string record; ///< A line, from format_record. Empty if none was kept.

    /// `player` is the one whose view it takes. It has no record yet.
    static StoredGame of(const GameResult& result, int player = 0);
    /// As much of the result as a Tally needs, with the first player as --p1.
    GameResult result(std::uint64_t index) const;
};

/// For each setting that is not as it was stored, a line that says so. One that was not stored
/// counts as empty, and "?" agrees with anything.
std::vector<std::string> changed_settings(const Assignments& stored, const Assignments& given);

class GameStore {
public:
    /// Refuses a file that is something else, or is of a later version. One of an earlier version
    /// is upgraded by the first change; or, in the mode Existing, is read through a copy.
    GameStore(fs::path path, Database::Mode mode);

    std::string name() const { return database_.name(); }
    const Database& database() const { return database_; }

    /// Runs `work`, whose changes all reach the file, or else none do. The functions that change
    /// the store are called within it.
    void change(const std::function<void()>& work);

    /// Empty until some are set.
    Assignments settings() const;
    void set_settings(const Assignments& settings);

    std::optional<std::string> note(const std::string& name) const;
    void set_note(const std::string& name, std::string_view value);
    /// Removes every setting, note and game.
    void clear();

    /// A game that is here already stays as it is. Counts those whose result here is another.
    std::uint64_t add(const MatchKey& match, std::span<const StoredGame> games);

    /// Holds a game back, so that quick ones share a write to the disk.
    void add_later(const MatchKey& match, StoredGame game);
    /// Adds those games, in a change of its own. Counts them.
    std::uint64_t flush();

    /// In the order of their numbers, and without their records.
    std::vector<StoredGame> games_of(const MatchKey& match) const;
    /// Throws a Refusal if there is none.
    std::string record_of(const MatchKey& match, std::uint64_t number) const;

    /// Calls `use` with each game, in the order of the keys and then of the numbers.
    void each_game(bool with_records,
                   const std::function<void(const MatchKey&, StoredGame)>& use) const;

    [[noreturn]] void refuse_damage() const;

private:
    /// Compiles a statement only the first time.
    Statement& statement(const char* sql) const;
    StoredGame game_in(const Statement& row) const;

    Database database_;
    bool has_tables_ = false;
    mutable std::map<const char*, Statement> statements_;
    std::vector<std::pair<MatchKey, std::vector<StoredGame>>> held_back_;
};

} // namespace dagor::host
