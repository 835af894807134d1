// Every call that an arena answers, and who may make it. docs/staff/arena-calls.md has those that
// are promised.
#pragma once

#include "closing/final.hpp"
#include "closing/grading_thread.hpp"
#include "http/http.hpp"
#include "ladder/matchmaker.hpp"
#include "serve/live_games.hpp"
#include "web/reviews.hpp"

#include <nlohmann/json_fwd.hpp>

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace dagor::host {

/// All that a running arena is made of.
struct ArenaParts {
    explicit ArenaParts(Arena& opened) : arena(opened) {}

    Arena& arena;
    PlayerCache players{arena};
    Checker checker{arena, players};
    Matchmaker matchmaker{arena, players, checker};
    Reviews reviews;
    LiveGames live_games{std::chrono::minutes(2)};
    Final final{arena, players, live_games.tables()};
    GradingThread grading{arena};
};

/// Who may make a call. The site checks it before the call begins. Staff may make every call.
enum class Access : std::uint8_t {
    Member,  ///< Any team.
    Team,    ///< The team whose id is in the path.
    Version, ///< The team that uploaded the version whose id is in the path.
    Game,    ///< The teams that played the game whose id is in the path.
    Staff,
};

struct Call {
    ArenaParts& parts;
    const HttpRequest& request;
    std::shared_ptr<const Course> course;
    std::shared_ptr<ArenaStore> store;
    Team caller;
    std::string word; ///< What stands in the path for the route's ID or NAME.

    bool is_by_staff() const { return caller.role == Role::Staff; }

    /// The number in the path. The next four find what a number names, or throw a CallError.
    Id id() const;
    Team team() const { return team(id()); }
    Version version() const { return version(id()); }
    Team team(Id number) const;
    Version version(Id number) const;
    /// It also throws if that version cannot play.
    Version playing_version(Id number) const;

    /// The JSON object that was sent.
    nlohmann::ordered_json given() const;
    /// A whole number after the path's `?`.
    std::optional<std::uint64_t> query(std::string_view name) const;
};

/// It is answered as `{"error": code, "message": ...}`. A page has a text for each code.
class CallError : public std::runtime_error {
public:
    CallError(unsigned status, std::string code, const std::string& message)
        : std::runtime_error(message), status_(status), code_(std::move(code)) {}

    /// What is not a caller's own is answered as if it were not there.
    static CallError not_found() { return {404, "not_found", "there is no such thing here"}; }

    HttpResponse response() const;

private:
    unsigned status_;
    std::string code_;
};

struct Route {
    std::string_view method;
    std::string_view path; ///< One of its parts may be ID or NAME.
    Access access;
    HttpResponse (*answer)(const Call&);
};

std::span<const Route> arena_routes();

HttpResponse json_response(const nlohmann::ordered_json& json);
HttpResponse json_text_response(std::string json);

} // namespace dagor::host
