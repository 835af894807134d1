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

Json score_json(const Score& score) {
    return {{"wins", score.wins}, {"draws", score.draws}, {"losses", score.losses}};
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
