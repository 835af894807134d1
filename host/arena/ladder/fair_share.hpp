// Whose turn it is at the tables.
#pragma once

#include "course/folder.hpp"

#include <cmath>
#include <cstdint>
#include <map>

namespace dagor::host {

/// The kinds of work for a table, from the most urgent.
enum class Urgency : std::uint8_t { Placing, Challenge, Scoring, Rating };

/// The work that costs the least goes first. Its cost is the seconds of a table that its team has
/// had of late, and a handicap for its kind. So kinds keep their order, unless a team with slow
/// games has had so much that it would starve the others. Times are seconds on any one clock.
class FairShare {
public:
    /// What a team has had counts half after this long.
    static constexpr double half_life = 600;
    /// For each step of urgency, and for each table that the team has now.
    static constexpr double handicap = 30;

    double cost(Id team, Urgency urgency, double now) const {
        const auto found = accounts_.find(team);
        const Account account = found != accounts_.end() ? found->second : Account();
        return account.seconds_at(now) + handicap * (static_cast<int>(urgency) + account.tables);
    }

    void begin(Id team) { ++accounts_[team].tables; }

    void end(Id team, double began, double now) {
        Account& account = accounts_[team];
        account = {account.seconds_at(now) + now - began, now, account.tables - 1};
    }

private:
    struct Account {
        double seconds = 0;
        double since = 0;
        int tables = 0;

        double seconds_at(double now) const {
            return seconds * std::exp2((since - now) / half_life);
        }
    };

    std::map<Id, Account> accounts_;
};

} // namespace dagor::host
