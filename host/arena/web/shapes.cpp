#include "web/shapes.hpp"

#include <array>
#include <cmath>
#include <cstddef>
#include <optional>

namespace dagor::host {

Json moment_json(const std::optional<Moment>& moment) {
    return moment ? Json{{"text", format_moment(*moment)}, {"at", seconds_of(moment->instant())}}
                  : Json();
}

Json team_json(const Team& team) {
    Json members = Json::array();
    for (const Student& member : team.members) {
        members.push_back(member.name.empty() ? member.id : member.name);
    }
    return {{"id", team.id},
            {"name", team.name},
            {"role", name_of(team.role)},
            {"members", members},
            {"withdrawn", team.is_withdrawn},
            {"extension", moment_json(team.extension)}};
}

Json stored_score(const Call& call, const Version& version) {
    return version.scored_under == call.course->stamp
               ? Json::parse(
                     call.store->text("SELECT score FROM versions WHERE id = ?", version.id))
               : Json();
}

Json rating_json(const RatedVersion& rated) {
    const auto tenths = [](double number) { return Json(std::round(10 * number) / 10); };
    const std::optional<Rating>& rating = rated.rating;
    Json json{{"elo", rating ? tenths(rating->elo) : Json()},
              {"elo_error", rating ? tenths(rating->error) : Json()},
              {"games", rated.score.games()}};
    json.update(score_json(rated.score));
    return json;
}

Json label_json(const Call& call, Id version) {
    const auto label_in = [&](const Statement& row) {
        return Json{{"version", version},
                    {"name", row.text(0)},
                    {"role", name_of(static_cast<Role>(row.number(1)))},
                    {"number", row.number(2)}};
    };
    return call.store
        ->rows(label_in,
               "SELECT name, role, number FROM versions JOIN teams ON team = teams.id "
               "WHERE versions.id = ?",
               version)
        .at(0);
}

const char* name_of(Role role) {
    return std::array{"team", "guest", "boss", "staff"}.at(static_cast<std::size_t>(role));
}

const char* name_of(Status status) {
    return std::array{"queued", "checking", "ready", "failed"}.at(static_cast<std::size_t>(status));
}

const char* name_of(Activity::State state) {
    return std::array{"playing", "resting", "paused", "grading"}.at(
        static_cast<std::size_t>(state));
}

} // namespace dagor::host
