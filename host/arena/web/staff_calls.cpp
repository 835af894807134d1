#include "base/text.hpp"
#include "closing/export.hpp"
#include "closing/grading.hpp"
#include "web/calls.hpp"
#include "web/shapes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace dagor::host {
namespace {

/// What staff may download, by the name in the path.
std::map<std::string, fs::path> downloads_of(const CourseFolder& folder) {
    std::map<std::string, fs::path> files;
    for (const fs::path& file :
         {folder.links(), folder.graded() / "gradebook.csv", folder.graded() / "grades.csv",
          folder.graded() / "copies.html", folder.exported() / "report.html"}) {
        if (is_there(file)) {
            files[text_of(file.filename())] = file;
        }
    }
    return files;
}

/// Null or an empty text is none.
std::optional<Moment> deadline_in(const Call& call) {
    const Json given = call.given().at("deadline");
    const std::string text(trim(given.is_null() ? "" : given.get<std::string>()).substr(0, 100));
    return text.empty() ? std::nullopt : std::optional(read_zoned_moment({"the deadline", text}));
}

Json team_row(const Call& call, const Team& team, const std::optional<Version>& counting) {
    const std::vector<Version> versions = call.store->versions_of(team.id);
    Json row = team_json(team);
    row.update({{"uploads", versions.size()}, {"last", Json()}, {"counting", Json()}});
    if (!versions.empty()) {
        const Version& last = versions.front();
        row["last"] = {{"id", last.id},
                       {"number", last.number},
                       {"status", name_of(last.status)},
                       {"received", seconds_of(last.received)},
                       {"late", call.course->is_late(team, last.received)}};
    }
    if (counting) {
        const Json score = stored_score(call, *counting);
        row["counting"] = {{"id", counting->id},
                           {"number", counting->number},
                           {"points", score.is_null() ? Json() : score.at("points")}};
        row["counting"].update(rating_json(call.parts.matchmaker.ratings()->of(counting->id)));
    }
    return row;
}

template <class Value>
HttpResponse set_column(const Call& call, const char* sql, Id id, const Value& value) {
    call.store->change([&] { call.store->run(sql, value, id); });
    return json_response(Json::object());
}

unsigned count_in(const Json& given, const char* key, unsigned usual, unsigned most) {
    const double count = given.value(key, static_cast<double>(usual));
    if (count < 2 || count > most || count != static_cast<unsigned>(count)) {
        throw Refusal(fmt::format("a final takes from 2 to {} {}", most, key));
    }
    return static_cast<unsigned>(count);
}

} // namespace

HttpResponse calls::overview(const Call& call) {
    const GradingThread::State grading = call.parts.grading.state();
    std::vector<Team> teams = call.store->teams();
    std::erase_if(teams, [](const Team& team) {
        return team.role != Role::Team && team.role != Role::Guest;
    });
    const VersionOfEach counting = call.course->counting_versions(*call.store, teams);
    Json json{{"now", seconds_of(this_instant())},
              {"deadline", moment_json(call.course->deadline())},
              {"state", name_of(call.parts.matchmaker.activity()->state)},
              {"queue", call.store->queue().size()},
              {"grading",
               {{"running", grading.is_running},
                {"played", grading.played},
                {"due", grading.due},
                {"problem", printable(grading.problem)},
                {"summary", printable(grading.summary)}}},
              {"notices", Json::array()},
              {"downloads", Json::array()},
              {"teams", Json::array()}};
    for (const auto& [topic, message] : call.parts.arena.notices().all()) {
        json["notices"].push_back(
            {{"topic", topic.substr(0, topic.find(' '))}, {"message", printable(message)}});
    }
    if (!grading.is_running && is_gradebook_outdated(*call.course, call.parts.arena.folder(),
                                                     *call.store, teams, counting)) {
        json["notices"].push_back(
            {{"topic", "gradebook"},
             {"message",
              "The gradebook is out of date: a version that counts, the roster, the rubric, the "
              "overrides or the exported gradebook has changed. Grade again."}});
    }
    for (const auto& [name, file] : downloads_of(call.parts.arena.folder())) {
        json["downloads"].push_back(name);
    }
    for (std::size_t place = 0; place < teams.size(); ++place) {
        json["teams"].push_back(team_row(call, teams[place], counting[place]));
    }
    return json_response(json);
}

HttpResponse calls::set_deadline(const Call& call) {
    call.parts.arena.set_deadline(deadline_in(call));
    return json_response(Json::object());
}

HttpResponse calls::extend(const Call& call) {
    const std::optional<Moment> extension = deadline_in(call);
    const Team unextended{.role = call.team().role};
    const std::optional<Moment> earliest = call.course->penalty_from(unextended)
                                               ? call.course->penalty_from(unextended)
                                               : call.course->deadline_for(unextended);
    if (extension && (!earliest || extension->instant() <= earliest->instant())) {
        throw CallError(409, "no_extension",
                        "an extension has to be later than the class's deadline");
    }
    return set_column(call, "UPDATE teams SET extension = ? WHERE id = ?", call.id(),
                      extension ? format_moment(*extension) : "");
}

HttpResponse calls::replace_link(const Call& call) {
    const Team team = call.team();
    if (team.role != Role::Team && team.role != Role::Staff) {
        throw CallError::not_found();
    }
    return json_response({{"link", call.parts.arena.write_links(team.id)}});
}

HttpResponse calls::withdraw_team(const Call& call) {
    return set_column(call, "UPDATE teams SET withdrawn = ? WHERE id = ?", call.team().id,
                      call.given().at("withdrawn").get<bool>());
}

HttpResponse calls::withdraw_version(const Call& call) {
    if (call.team(call.version().team).role == Role::Boss) {
        throw Refusal("`bosses` in arena.toml says which bosses play");
    }
    return set_column(call, "UPDATE versions SET withdrawn = ? WHERE id = ?", call.id(),
                      call.given().at("withdrawn").get<bool>());
}

HttpResponse calls::start_grading(const Call& call) {
    call.parts.grading.start();
    return json_response(Json::object());
}

HttpResponse calls::download(const Call& call) {
    const auto files = downloads_of(call.parts.arena.folder());
    if (!files.contains(call.word)) {
        throw CallError::not_found();
    }
    return {.type = "application/octet-stream",
            .body = read_file(files.at(call.word), 1024 * mebibyte)};
}

HttpResponse calls::export_all(const Call& call) {
    return json_response(export_json(export_arena(call.parts.arena)));
}

HttpResponse calls::begin_final(const Call& call) {
    const Json given = call.given();
    const unsigned games = count_in(given, "games", 2, Final::max_games);
    if (games % 2 == 1) {
        throw Refusal("games are played in pairs, with the seats swapped; give an even number");
    }
    std::vector<Contender> seeds =
        ranked(call.course->contenders(*call.store), *call.parts.matchmaker.ratings());
    std::erase_if(seeds, [&, takes_guests = given.value("guests", false)](const Contender& one) {
        return one.team.role == Role::Guest && !takes_guests;
    });
    seeds.resize(
        std::min<std::size_t>(seeds.size(), count_in(given, "teams", 8, Final::max_teams)));
    return json_text_response(call.parts.final.begin(seeds, games));
}

HttpResponse calls::show_final(const Call& call) {
    return json_text_response(call.parts.final.show());
}

HttpResponse calls::advance_final(const Call& call) {
    return json_text_response(call.parts.final.advance(call.given().value("to_the_end", false)));
}

} // namespace dagor::host
