// A tournament's file: a store of games, with the entries that play them.
#pragma once

#include "results.hpp"
#include "store/game_store.hpp"

#include <string>
#include <vector>

namespace dagor::host {

/// Whether one seat won both games of a pair by the rules, whoever had it.
bool same_seat_won(const StoredGame& first, const StoredGame& second);

/// An Encounter in terms that hold from one file to another.
MatchKey named(const Encounter& encounter, const Results& results);

class TournamentStore : public GameStore {
public:
    using GameStore::GameStore;

    /// Whether no tournament has begun here.
    bool is_blank() const { return settings().empty(); }
    /// Throws a Refusal unless it holds a tournament, as results() does.
    Assignments tournament_settings() const;

    /// In the order of their names.
    std::vector<Entry> entries() const;
    /// In place of any that has its name.
    void put(const Entry& entry);
    /// With all its games.
    void remove(const std::string& name);

    Results results() const;

private:
    void sum_up_games(Results& results) const;
};

} // namespace dagor::host
