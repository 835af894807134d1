#include "web/routes.hpp"

#include "base/json.hpp"
#include "web/calls.hpp"

#include <dagor/text.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace dagor::host {

std::span<const Route> arena_routes() {
    using enum Access;
    using namespace calls;
    static constexpr auto routes = std::to_array<Route>({
        {"POST", "/api/session", Member, sign_in},
        {"DELETE", "/api/session", Member, sign_out},
        {"GET", "/api/course", Member, course},
        {"GET", "/api/rules", Member, rules},
        {"GET", "/api/starters/NAME", Member, starter},
        {"GET", "/api/standings", Member, standings},

        {"POST", "/api/submissions", Member, upload},
        {"GET", "/api/submissions/ID", Version, submission},
        {"GET", "/api/submissions/ID/files", Version, files},
        {"GET", "/api/teams/ID", Team, team},
        {"POST", "/api/teams/ID/choice", Team, choose},

        {"GET", "/api/submissions/ID/games", Version, games},
        {"POST", "/api/submissions/ID/challenges", Version, challenge},
        {"POST", "/api/submissions/ID/play", Version, begin_play},
        {"POST", "/api/play/NAME", Member, play},
        {"GET", "/api/games/ID", Game, replay},
        {"GET", "/api/games/ID/review", Game, reviewed_replay},

        {"GET", "/api/staff", Staff, overview},
        {"POST", "/api/deadline", Staff, set_deadline},
        {"POST", "/api/teams/ID/extension", Staff, extend},
        {"POST", "/api/teams/ID/link", Staff, replace_link},
        {"POST", "/api/teams/ID/withdrawal", Staff, withdraw_team},
        {"POST", "/api/submissions/ID/withdrawal", Staff, withdraw_version},
        {"POST", "/api/grading", Staff, start_grading},
        {"GET", "/api/downloads/NAME", Staff, download},
        {"POST", "/api/export", Staff, export_all},
        {"POST", "/api/final", Staff, begin_final},
        {"GET", "/api/final", Staff, show_final},
        {"POST", "/api/final/advance", Staff, advance_final},
    });
    return routes;
}

Id Call::id() const { return parse_integer<Id>(word).value_or(0); }

Team Call::team(Id number) const {
    std::optional<Team> found = store->team(number);
    if (!found) {
        throw CallError::not_found();
    }
    return std::move(*found);
}

Version Call::version(Id number) const {
    std::optional<Version> found = store->version(number);
    if (!found) {
        throw CallError::not_found();
    }
    return std::move(*found);
}

Version Call::playing_version(Id number) const {
    Version found = version(number);
    if (!found.plays()) {
        throw CallError(409, "not_ready", "that version does not play; choose one that is ready");
    }
    return found;
}

Json Call::given() const {
    return request.body.empty() ? Json::object() : parse_json(request.body);
}

std::optional<std::uint64_t> Call::query(std::string_view name) const {
    const auto halves = split(request.target, '?');
    for (const std::string_view pair : split(halves.size() > 1 ? halves[1] : "", '&')) {
        if (const auto sides = split(pair, '='); sides.size() == 2 && sides[0] == name) {
            const auto number = parse_integer<std::uint32_t>(sides[1]);
            if (!number) {
                throw CallError(400, "refused", std::string(name) + " has to be a whole number");
            }
            return *number;
        }
    }
    return std::nullopt;
}

HttpResponse CallError::response() const {
    HttpResponse response = json_response({{"error", code_}, {"message", what()}});
    response.status = status_;
    if (status_ == 401) {
        response.headers.emplace_back("WWW-Authenticate", "Bearer");
    }
    return response;
}

HttpResponse json_response(const Json& json) { return json_text_response(format_json(json)); }

HttpResponse json_text_response(std::string json) {
    return {.type = "application/json", .body = std::move(json)};
}

} // namespace dagor::host
