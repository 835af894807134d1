// One connection to arena.db: a store of games, with the teams and the versions that play them.
//
// The file holds all of an arena's state, so a command can work on it while the server runs. It
// uses write-ahead logging, and a page's reading never waits for a write.
#pragma once

#include "course/class_list.hpp"
#include "course/folder.hpp"
#include "grade/deadline.hpp"
#include "store/game_store.hpp"

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace dagor::host {

using Instant = std::chrono::sys_seconds;

inline Instant this_instant() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

/// In UTC.
inline Moment moment_of(Instant instant) {
    return {instant.time_since_epoch(), std::chrono::minutes()};
}

/// Whatever has versions or a link. The file keeps these numbers.
enum class Role : std::uint8_t {
    Team = 0,
    Guest = 1, ///< A bot that staff entered. It is on the ladder, and gets no grade.
    Boss = 2,
    Staff = 3,
};

struct Team {
    Id id = 0;
    Role role = Role::Team;
    std::string name;
    std::vector<Student> members;
    bool is_withdrawn = false; ///< From the ladder and the final. It is still graded.
    std::optional<Moment> extension;
    Id chosen = 0;                   ///< The version that is to count. 0 is the latest that plays.
    bool is_chosen_by_staff = false; ///< Then it counts even if it came late.
    std::string token_hash;
};

enum class Status : std::uint8_t { Queued = 0, Checking = 1, Ready = 2, Failed = 3 };

/// One upload.
struct Version {
    Id id = 0;
    Id team = 0;
    std::int64_t number = 0; ///< Among its team's, from 1.
    Instant received;
    Status status = Status::Queued;
    bool is_withdrawn = false;
    std::string hash;          ///< Of its files; or what a boss stands for.
    std::string checked_under; ///< The Course::check_stamp of its verdict.
    std::string scored_under;  ///< The Course::stamp of its score, if it has one.

    bool plays() const { return status == Status::Ready && !is_withdrawn; }
};

/// For each team of a list, one of its versions or none.
using VersionOfEach = std::vector<std::optional<Version>>;

/// The functions that write are called within GameStore::change.
class ArenaStore : public GameStore {
public:
    explicit ArenaStore(const fs::path& file);

    /// Those that are not in the roster any more are left out. Their versions and games stay.
    std::vector<Team> teams() const;
    /// The teams of every roster so far. Those of the current one come first, the newest first.
    std::vector<Team> teams_ever_enrolled() const;
    std::optional<Team> team(Id id) const;
    /// The team that uploaded it, even if that team has left the roster.
    Team team_of(const Version& version) const;
    std::optional<Team> team_with_token(std::string_view token) const;

    /// Adds it if it is not there.
    Id team_called(Role role, const std::string& name);

    std::optional<Version> version(Id id) const;
    /// The latest first.
    std::vector<Version> versions_of(Id team) const;
    /// Those that wait for a verdict, in the order of their turns, and then those whose verdicts
    /// are out of date. Teams take turns, so one with many uploads holds up no other.
    std::vector<Version> queue() const;
    Version add_version(Id team, Instant received, std::uint64_t bytes, const std::string& hash);
    /// Puts them back in the queue. They keep their verdicts until they have been checked again.
    void requeue(std::span<const Id> versions);

    /// When a team's uploads have to come.
    struct Terms {
        Instant deadline = Instant::max();
        Instant penalty_from = Instant::max();
    };

    /// For each team: the version that it chose; or else, of those that play and lose the least for
    /// lateness, the latest. So practice after the deadline costs no points.
    VersionOfEach counting(std::span<const Team> teams, std::span<const Terms> terms) const;

    // For SQL that only one caller needs.

    template <class... Values> void run(const char* sql, const Values&... values) {
        Statement(database(), sql).with(values...).next();
    }

    /// What `read` makes of each row.
    template <class Read, class... Values>
    auto rows(Read&& read, const std::string& sql, const Values&... values) const {
        std::vector<std::invoke_result_t<Read, const Statement&>> all;
        Statement row(database(), sql.c_str());
        for (row.with(values...); row.next();) {
            all.push_back(read(row));
        }
        return all;
    }

    /// Both give the first column of the first row. Without a row, that is 0 or empty.
    template <class... Values> std::int64_t number(const char* sql, const Values&... values) const {
        return Statement(database(), sql).with(values...).only_number().value_or(0);
    }
    template <class... Values> std::string text(const char* sql, const Values&... values) const {
        Statement row(database(), sql);
        return row.with(values...).next() ? row.text(0) : "";
    }
};

/// For SQL and for JSON: seconds since 1970.
inline std::int64_t seconds_of(Instant instant) { return instant.time_since_epoch().count(); }

} // namespace dagor::host
