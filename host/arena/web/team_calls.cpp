#include "course/uploads.hpp"
#include "submissions/archives.hpp"
#include "submissions/file_kind.hpp"
#include "web/calls.hpp"
#include "web/shapes.hpp"
#include "web/site.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// A team's page lists this many, and the one that counts.
constexpr std::size_t versions_listed = 50;
constexpr unsigned challenges_listed = 10;

/// Writes one team's versions, from one look at the arena.
class VersionWriter {
public:
    VersionWriter(const Call& call, Team team)
        : call_(call), team_(std::move(team)),
          counting_(call.course->counting_version(*call.store, team_).value_or(Version()).id) {}

    Id counting() const { return counting_; }

    Json json(const Version& version) {
        const Course& course = *call_.course;
        const std::optional<Moment> penalty = course.penalty_from(team_);
        Json json{{"id", version.id},
                  {"status", name_of(version.status)},
                  {"problems", Json::array()},
                  {"remarks", Json::array()},
                  {"team", team_.id},
                  {"number", version.number},
                  {"received", seconds_of(version.received)},
                  {"counts", version.id == counting_},
                  {"late", course.is_late(team_, version.received)},
                  {"days_late", penalty ? days_late(moment_of(version.received), *penalty) : 0},
                  {"withdrawn", version.is_withdrawn}};
        json.update(version.status < Status::Ready ? waiting_json(version) : results_json(version));
        return json;
    }

private:
    Json waiting_json(const Version& version) {
        if (queue_.empty()) {
            queue_ = call_.store->queue();
            std::erase_if(queue_, [](const Version& one) { return one.status != Status::Queued; });
        }
        const auto place = std::ranges::find(queue_, version.id, &Version::id);
        return {{"place", place != queue_.end() ? Json(place - queue_.begin() + 1) : Json()},
                {"held_up", call_.parts.checker.is_held_up(version.id) ||
                                activity_->state == Activity::State::Paused}};
    }

    Json results_json(const Version& version) const {
        Json json =
            Json::parse(call_.store->text("SELECT verdict FROM versions WHERE id = ?", version.id));
        const RatedVersion& rated = ratings_->of(version.id);
        json.update(rating_json(rated));
        json["placing"] = activity_->placing.contains(version.id);
        for (const Boss& boss : call_.course->bosses) {
            const auto met = rated.against_bosses.find(boss.version.id);
            const Score score = met != rated.against_bosses.end() ? met->second : Score();
            json["bosses"].push_back({{"name", boss.entrant.name}, {"beaten", beats_boss(score)}});
            json["bosses"].back().update(score_json(score));
        }
        const auto scoring = activity_->scoring.find(version.id);
        json["scoring"] = scoring != activity_->scoring.end() && call_.course->needs_score(version)
                              ? Json(scoring->second)
                              : Json();
        json["score"] = stored_score(call_, version);
        return json;
    }

    const Call& call_;
    Team team_;
    Id counting_;
    std::shared_ptr<const LadderRatings> ratings_ = call_.parts.matchmaker.ratings();
    std::shared_ptr<const Activity> activity_ = call_.parts.matchmaker.activity();
    std::vector<Version> queue_;
};

/// Staff upload for the team in the query; or else, as in the inbox, for the one that the file
/// names.
Id team_for_upload(const Call& call, const Files& files) {
    const std::optional<std::uint64_t> wanted = call.query("team");
    if (!call.is_by_staff()) {
        if (wanted && static_cast<Id>(*wanted) != call.caller.id) {
            throw CallError::not_found();
        }
        return call.caller.id;
    }
    if (wanted) {
        const Team team = call.team(static_cast<Id>(*wanted));
        if (team.role != Role::Team && team.role != Role::Guest) {
            throw CallError::not_found();
        }
        return team.id;
    }
    const fs::path first = path_of(files.begin()->first);
    Id team = 0;
    call.store->change([&] {
        team = team_named_by(*call.store,
                             first.has_parent_path() ? text_of(*first.begin()) : stem_of(first));
    });
    return team;
}

} // namespace

HttpResponse calls::upload(const Call& call) {
    const std::vector<FormFile> sent =
        files_in_form(call.request.header("Content-Type").value_or(""), call.request.body, "file");
    std::uint64_t bytes = 0;
    for (const FormFile& file : sent) {
        bytes += file.bytes.size();
    }
    require_upload_size(call, bytes);
    Upload upload{.files = upload_files(sent),
                  .received = std::chrono::floor<std::chrono::seconds>(call.request.received),
                  .is_by_staff = call.is_by_staff()};
    upload.team = team_for_upload(call, upload.files);
    const Version version = add_upload(call.parts.arena, upload);
    return json_response(VersionWriter(call, call.team(upload.team)).json(version));
}

HttpResponse calls::submission(const Call& call) {
    const Version version = call.version();
    return json_response(VersionWriter(call, call.team(version.team)).json(version));
}

HttpResponse calls::files(const Call& call) {
    const CourseFolder& folder = call.parts.arena.folder();
    const fs::path own = folder.files_of(call.version().id);
    const Files all =
        is_there(own) ? files_under(own, TeamLimits::max_upload_mib * mebibyte) : Files();
    if (all.empty()) {
        throw CallError::not_found();
    }
    return {.type = "application/zip", .body = make_zip(all, FileStore(folder.builds()))};
}

HttpResponse calls::team(const Call& call) {
    const Team team = call.team();
    VersionWriter writer(call, team);
    Json json = team_json(team);
    json.update({{"now", seconds_of(this_instant())},
                 {"deadline", moment_json(call.course->deadline_for(team))},
                 {"penalty_from", moment_json(call.course->penalty_from(team))},
                 {"late_penalty", call.course->rubric.late_penalty},
                 {"chosen", team.chosen != 0 ? Json(team.chosen) : Json()},
                 {"state", name_of(call.parts.matchmaker.activity()->state)},
                 {"versions", Json::array()},
                 {"challenges", Json::array()}});
    for (const Version& version : call.store->versions_of(team.id)) {
        if (json["versions"].size() < versions_listed || version.id == writer.counting()) {
            json["versions"].push_back(writer.json(version));
        }
    }
    for (const ArenaEncounter& challenge : challenges_by(*call.store, team.id, challenges_listed)) {
        json["challenges"].push_back({{"id", challenge.id},
                                      {"own", label_json(call, challenge.versions[0])},
                                      {"opponent", label_json(call, challenge.versions[1])},
                                      {"due", challenge.due}});
        json["challenges"].back().update(score_json(challenge.score));
    }
    return json_response(json);
}

HttpResponse calls::choose(const Call& call) {
    const Team team = call.team();
    const Json wanted = call.given().at("version");
    Id chosen = 0;
    if (!wanted.is_null()) {
        if (call.version(wanted.get<Id>()).team != team.id) {
            throw CallError::not_found();
        }
        chosen = call.playing_version(wanted.get<Id>()).id;
    }
    if (!call.is_by_staff() && call.course->is_late(team, std::chrono::floor<std::chrono::seconds>(
                                                              call.request.received))) {
        throw CallError(409, "closed", "the deadline has passed, so only staff can choose now");
    }
    call.store->change([&] {
        call.store->run("UPDATE teams SET chosen = ?, chosen_by_staff = ? WHERE id = ?", chosen,
                        call.is_by_staff(), team.id);
    });
    return calls::team(call);
}

} // namespace dagor::host
