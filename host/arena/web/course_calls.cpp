#include "course/uploads.hpp"
#include "ratings/joint_fit.hpp"
#include "submissions/archives.hpp"
#include "web/calls.hpp"
#include "web/shapes.hpp"

#include <algorithm>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

std::vector<std::string> starters_of(const CourseFolder& folder) {
    std::vector<std::string> names;
    if (const fs::path starters = folder.handout() / "starters"; is_folder(starters)) {
        for (const fs::path& path : list_folder(starters)) {
            names.push_back(text_of(path.filename()));
        }
    }
    return names;
}

} // namespace

HttpResponse calls::course(const Call& call) {
    const ArenaSettings& settings = call.course->settings;
    const ConfiguredGame& game = call.course->conditions.game;
    const AnyGame& rules = game.rules();
    return json_response({{"title", settings.title.empty() ? game.name() : settings.title},
                          {"game", game.title()},
                          {"sides", Json::array({rules.seat_name(0), rules.seat_name(1)})},
                          {"caller",
                           {{"id", call.caller.id},
                            {"role", name_of(call.caller.role)},
                            {"name", call.caller.name}}},
                          {"deadline", moment_json(call.course->deadline())},
                          {"starters", starters_of(call.parts.arena.folder())},
                          {"limits",
                           {{"upload_mib", settings.limits.upload_mib},
                            {"upload_files", max_upload_files},
                            {"uploads_per_hour", settings.limits.uploads_per_hour},
                            {"storage_mib", settings.limits.storage_mib},
                            {"challenges_per_hour", settings.limits.challenges_per_hour}}}});
}

HttpResponse calls::rules(const Call& call) {
    const auto text_in = [&](const char* name) {
        const fs::path file = call.parts.arena.folder().handout() / name;
        return is_there(file) ? Json(read_text_file(file, mebibyte)) : Json();
    };
    return json_response({{"en", text_in("RULES.md")}, {"es", text_in("RULES.es.md")}});
}

HttpResponse calls::starter(const Call& call) {
    const CourseFolder& folder = call.parts.arena.folder();
    if (std::ranges::count(starters_of(folder), call.word) == 0) {
        throw CallError::not_found();
    }
    Files files = files_under(folder.handout(), TeamLimits::max_upload_mib * mebibyte);
    std::erase_if(files, [&](const auto& file) {
        return file.first.starts_with("starters/") &&
               !file.first.starts_with("starters/" + call.word + "/");
    });
    return {.type = "application/zip", .body = make_zip(files, FileStore(folder.builds()))};
}

HttpResponse calls::standings(const Call& call) {
    // Read first, so that a ladder that is said to rest has its last ratings.
    const Activity::State state = call.parts.matchmaker.activity()->state;
    const std::shared_ptr<const LadderRatings> ratings = call.parts.matchmaker.ratings();
    const std::vector<Contender> contenders =
        ranked(call.course->contenders(*call.store), *ratings);
    std::vector<std::optional<Rating>> all;
    all.reserve(contenders.size());
    for (const Contender& contender : contenders) {
        all.push_back(ratings->of(contender.version.id).rating);
    }
    Json rows = Json::array();
    for (const auto& [team, version] : contenders) {
        Json row{{"name", team.name},
                 {"rank", rows.size() + 1},
                 {"team", team.id},
                 {"role", name_of(team.role)},
                 {"version", version.id},
                 {"number", version.number},
                 {"ranks", open_ranks(all[rows.size()], all)}};
        row.update(rating_json(ratings->of(version.id)));
        rows.push_back(std::move(row));
    }
    Json bosses = Json::array();
    for (const Boss& boss : call.course->bosses) {
        bosses.push_back({{"name", boss.entrant.name}, {"version", boss.version.id}});
        bosses.back().update(rating_json(ratings->of(boss.version.id)));
    }
    Json json{{"starts_decide", ratings->starts_decide}, {"state", name_of(state)}};
    json["standings"] = std::move(rows);
    json["bosses"] = std::move(bosses);
    return json_response(json);
}

} // namespace dagor::host
