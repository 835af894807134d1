// What students and staff do in a term, from the first upload to the gradebook.
#include "tests/host/arena/running_arena.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <map>
#include <string>
#include <thread>

namespace dagor::test {
namespace {

constexpr const char* first_mover = "import dagor\nclass Bot(dagor.Player):\n"
                                    "    def choose(self, turn):\n        return turn.moves[0]\n";

/// A deadline that all uploads so far have met, and that all later ones will miss.
std::string moment_between() {
    const host::Instant moment = host::this_instant();
    std::this_thread::sleep_until(moment + std::chrono::seconds(1));
    return host::format_moment(
        {moment.time_since_epoch() - std::chrono::hours(6), -std::chrono::minutes(360)});
}

/// By the first cell of each row.
std::map<std::string, std::string> column_of(const std::string& file, std::size_t column) {
    std::map<std::string, std::string> cells;
    for (const auto& row : host::parse_csv(host::read_text_file(file, 1 << 20))) {
        cells[row[0]] = row[column];
    }
    return cells;
}

TEST_CASE("An upload is checked, placed, rated and scored, and then the ladder rests") {
    NEEDS_CONFINEMENT();
    // The players are so far apart that luck cannot change their order, even in ten games.
    RunningArena arena("bosses = ['beginner', 'medium']");
    const Id weak = arena.enter("Owls", {{"bot.so", plugin_bytes("uniform")}});
    const Id strong = arena.enter("Foxes", {{"bot.so", plugin_bytes("perfect")}});
    arena.await("Owls", arena.path_of(weak), [](Json& one) { return !one["score"].is_null(); });
    const Json table = arena.await("Moles", "/api/standings", [](Json& one) {
        return one["state"] == "resting" && one["standings"][1]["games"] > 0;
    });
    REQUIRE(table["standings"].size() == 2);
    CHECK(table["standings"][0]["name"] == "Foxes");
    CHECK(table["standings"][0]["ranks"] == Json::array({1, 1}));
    CHECK(table["standings"][1]["rank"] == 2);
    CHECK(table["standings"][1]["elo_error"] > 0);
    CHECK(table["bosses"][0]["elo"] == 1000);
    CHECK(table["bosses"][1]["elo"] > 1000);
    CHECK(table["bosses"][1]["elo_error"] == 0);

    const Json own = arena.get("Foxes", arena.path_of(strong));
    CHECK(own["bosses"][0]["beaten"] == true);
    CHECK(own["score"]["max_points"] == 60);
    CHECK(own["score"]["tests"].size() == 1);
    const Json games = arena.get("Owls", arena.path_of(weak) + "/games")["games"];
    CHECK(games[0]["points"] == 0);
    CHECK(arena.ask("Owls", arena.path_of(weak) + "/games?skip=x").status == 400);
    const Json loss =
        arena.get("Owls", fmt::format("/api/games/{}/review", games[0]["id"].get<Id>()));
    const Json& game = loss["games"][0];
    CHECK(game["analyzed"] == true);
    CHECK(game["seats"][1 - game["ending"]["winner"].get<int>()]["name"] == "Owls v1");

    CHECK(arena.stop().status == 130);
    arena.start();
    CHECK(arena.get("Moles", "/api/standings")["standings"] == table["standings"]);
}

TEST_CASE("A failed upload says why, and leaves the last good version playing") {
    NEEDS_CONFINEMENT();
    NEEDS_PYTHON();
    const RunningArena arena;
    const Id good = arena.enter("Owls", {{"my bot/src/bot.py", first_mover}});
    const auto problem_of = [&](const host::Files& files) {
        const Json version = arena.verdict(arena.upload("Owls", files));
        CHECK(version["status"] == "failed");
        return version["problems"].at(0)["message"].get<std::string>();
    };
    CHECK_THAT(problem_of({{"bot.py", "def f(:\n"}}), contains("SyntaxError"));
    CHECK_THAT(problem_of({{"notes.pdf", "%PDF"}}), contains("hand in"));
    CHECK_THAT(problem_of({{"bot.py", host::filled(first_mover, {{"[0]", "[999]"}})}}),
               contains("IndexError"));
    CHECK(arena.get("Owls", "/api/standings")["standings"][0]["version"] == good);

    // One that faults only now and then may still be the team's best.
    const std::string unlucky = host::filled(first_mover, {{"[0]", "[999 * (turn.seat == 0)]"}});
    CHECK(arena.verdict(arena.upload("Owls", {{"bot.py", unlucky}}))["status"] == "ready");
}

TEST_CASE("A team chooses its version, challenges others and plays its own by hand") {
    NEEDS_CONFINEMENT();
    const RunningArena arena("challenges_per_hour = 3");
    const Id first = arena.enter("Owls", {{"bot.so", plugin_bytes()}});
    const Id second = arena.enter("Owls", {{"bot.so", plugin_bytes("uniform")}});
    const Id old_rival = arena.enter("Foxes", {{"bot.so", plugin_bytes()}});
    const Id rival = arena.enter("Foxes", {{"bot.so", plugin_bytes("uniform")}});
    const std::string team = arena.team_path("Owls");
    const auto counts = [&](Id version) {
        return arena.get("Owls", arena.path_of(version))["counts"] == true;
    };
    CHECK(counts(second));
    arena.act("Owls", team + "/choice", {{"version", first}});
    CHECK(counts(first));
    CHECK(arena.post("Owls", team + "/choice", {{"version", rival}}).status == 404);
    arena.act("Owls", team + "/choice", {{"version", nullptr}});
    CHECK(counts(second));

    const std::string challenges = arena.path_of(first) + "/challenges";
    CHECK(arena.post("Owls", challenges, {{"opponent", first}}).status == 409);
    const Id boss = arena.get("Owls", "/api/standings")["bosses"][0]["version"];
    for (const Id opponent : {second, boss, old_rival}) {
        arena.act("Owls", challenges, {{"opponent", opponent}});
    }
    CHECK(arena.post("Owls", challenges, {{"opponent", boss}}).json()["error"] ==
          "challenges_per_hour");
    const Json page = arena.await("Owls", team, [](Json& one) {
        int games = 0;
        for (const Json& challenge : one["challenges"]) {
            games += challenge["wins"].get<int>() + challenge["draws"].get<int>() +
                     challenge["losses"].get<int>();
        }
        return games == 30;
    });
    CHECK(page["challenges"][0]["opponent"]["version"] == rival);
    const std::string only = "/games?challenge=" + page["challenges"][0]["id"].dump();
    const Json games = arena.get("Owls", arena.path_of(first) + only)["games"];
    CHECK(games.size() == 10);
    CHECK(games[0]["opponent"]["version"] == rival);
    CHECK(arena.get("Owls", arena.path_of(second) + only)["games"].empty());

    Json live = arena.act("Owls", arena.path_of(first) + "/play", {{"seat", 0}});
    CHECK(arena.post("Foxes", "/api/play/show", {{"id", live["id"]}}).status == 400);
    while (!live["games"][0].contains("ending")) {
        const Json offer = live["games"][0].value("offer", Json());
        live = offer.is_null() ? arena.act("Owls", "/api/play/advance", {{"id", live["id"]}})
                               : arena.act("Owls", "/api/play/move",
                                           {{"id", live["id"]}, {"move", offer[0]["move"]}});
    }
    CHECK(live["games"][0]["ending"]["reason"] == "rules");
}

TEST_CASE("An upload counts from when it came, and its grade is what `grade` gives") {
    NEEDS_CONFINEMENT();
    NEEDS_PYTHON();
    const RunningArena arena("",
                             std::string(small_roster) + "Bats,Student E,5\nEels,Student F,6\n");
    arena.enter("Owls", {{"bot.so", plugin_bytes("uniform")}});
    arena.write_settings("free_disk_mib = 999999999");
    arena.await_notice("disk");
    const host::Files best{{"bot.so", plugin_bytes("minimax")}};
    const Id waiting = arena.upload("Owls", best);
    arena.upload("Bats", {{"bot.py", "def f(:\n"}});
    const std::string deadline = moment_between();
    arena.act("", "/api/deadline", {{"deadline", deadline}});
    CHECK_THAT(slurp(arena.course() + "/arena.toml"), contains("deadline = \"" + deadline));
    const Id late = arena.upload("Owls", {{"bot.so", plugin_bytes()}});
    arena.upload("Foxes", {{"bot.py", first_mover}});
    arena.upload("Moles", best);
    CHECK(arena.get("Owls", arena.path_of(waiting))["status"] == "queued");
    CHECK(arena.get("Owls", arena.path_of(late))["late"] == true);
    CHECK(arena.post("Owls", arena.team_path("Owls") + "/choice", {{"version", nullptr}}).status ==
          409);
    const std::string extension = arena.team_path("Foxes") + "/extension";
    CHECK(arena.post("", extension, {{"deadline", "2001-01-01 10:00 Z"}}).status == 409);
    CHECK_THAT(arena.post("", extension, {{"deadline", "2999-01-01"}}).body, contains("time zone"));
    arena.act("", extension, {{"deadline", "2999-01-01 23:59 +01:00"}});

    const Run graded = run_host({"arena", arena.course(), "--grade"});
    CAPTURE(graded.err);
    REQUIRE(graded.status == 0);
    CHECK_THAT(graded.err, contains("Owls is graded on version 2"));
    CHECK_THAT(graded.err, contains("Moles has nothing to grade"));
    CHECK_THAT(graded.err, contains("1 team may still upload"));

    const TempFolder& folder = arena.folder();
    folder.write("class/Owls/bot.so", best.at("bot.so"));
    folder.write("class/Foxes/bot.py", first_mover);
    REQUIRE(run_host({"grade", folder / "class", "--rubric", arena.course() + "/rubric.toml",
                      "--out", folder / "out", "--seed", arena.store()->note("seed").value()})
                .status == 0);
    const auto expected = column_of(folder / "out/grades.csv", 1);
    CHECK(std::stod(expected.at("Owls")) > 50);
    CHECK(column_of(arena.course() + "/graded/gradebook.csv", 3) ==
          std::map<std::string, std::string>{{"name", "grade"},
                                             {"Student A", expected.at("Owls")},
                                             {"Student B", expected.at("Owls")},
                                             {"Student C", expected.at("Foxes")},
                                             {"Student D", ""},
                                             {"Student E", "0"},
                                             {"Student F", ""}});

    // What a student saw of the visible test is that part of her grade.
    arena.write_settings("deadline = '" + deadline + "'");
    const Json seen = arena.await("Owls", arena.path_of(waiting),
                                  [](Json& one) { return !one["score"].is_null(); });
    CHECK(seen["score"]["points"] == std::stod(column_of(folder / "out/grades.csv", 6).at("Owls")));
}

TEST_CASE("The button grades into a platform's gradebook, with the rubric's penalty for lateness") {
    NEEDS_CONFINEMENT();
    const std::string yesterday = host::format_moment(
        {host::this_instant().time_since_epoch() - std::chrono::hours(12), std::chrono::minutes()});
    const RunningArena arena("gradebook = 'canvas.csv'\ncolumn = 'Bot'",
                             "team,name,id\nC++,Student A,A01\nC#,Student B,A02\n",
                             "deadline = '" + yesterday + "'\nlate_penalty = '10%'\n" +
                                 host::filled(small_rubric, {{"min_score = 1", "min_score = 0"},
                                                             {"partial_from = 0", ""}}));
    arena.write("canvas.csv", "Student,ID,SIS User ID,Section,Bot (77)\n\"B, Student\",902,A02,S,\n"
                              "\"A, Student\",901,A01,S,\n");
    CHECK(arena.verdict(arena.upload("C++", {{"bot.so", plugin_bytes()}}))["days_late"] == 1);
    arena.enter("C#", {{"bot.so", plugin_bytes("uniform")}});
    arena.act("", arena.team_path("C#") + "/extension", {{"deadline", "2999-01-01 23:59 Z"}});
    CHECK(arena.verdict(arena.upload("C++", {{"bot.so", plugin_bytes("uniform")}}))["counts"] ==
          true);
    arena.act("", "/api/grading");
    const Json page =
        arena.await("", "/api/staff", [](Json& one) { return one["grading"]["running"] == false; });
    CHECK(page["grading"]["problem"].get<std::string>().empty());
    CHECK_THAT(arena.ask("", "/api/downloads/gradebook.csv").body,
               contains("902,A02,S,100\r\n\"A, Student\",901,A01,S,90\r\n"));
}

TEST_CASE("Practice after a deadline with a penalty costs nothing, unless the team chooses it") {
    NEEDS_CONFINEMENT();
    const RunningArena arena;
    const Id in_time = arena.enter("Owls", {{"bot.so", plugin_bytes()}});
    arena.write("rubric.toml",
                "deadline = '" + moment_between() + "'\nlate_penalty = '25%'\n" + small_rubric);
    const Id late = arena.upload("Owls", {{"bot.so", plugin_bytes()}});
    const Json page = arena.await("Owls", arena.path_of(late), [](Json& one) {
        return one["days_late"] == 1 && one["status"] == "ready";
    });
    CHECK(page["counts"] == false);
    CHECK(arena.get("Owls", arena.path_of(in_time))["counts"] == true);
    REQUIRE(run_host({"arena", arena.course(), "--grade"}).status == 0);
    arena.await_notice("");
    arena.act("Owls", arena.team_path("Owls") + "/choice", {{"version", late}});
    CHECK(arena.get("Owls", arena.path_of(late))["counts"] == true);
    arena.await_notice("out of date");

    arena.write("graded/overrides.toml",
                "[[submission]]\nname = 'Owls'\ndeadline = '2999-01-01 Z'\n");
    CHECK_THAT(run_host({"arena", arena.course(), "--grade"}).err,
               contains("line 1: 'Owls': in an arena"));
    fs::remove(arena.course() + "/graded/overrides.toml");
    CHECK(run_host({"arena", arena.course(), "--grade", "--afresh"}).status == 0);
    arena.await_notice("");
    arena.write("graded/overrides.toml", "[[submission]]\nname = 'Owls'\npoints = 5\n");
    arena.await_notice("out of date");
}

TEST_CASE("A student who is missing from the gradebook does not give a namesake her grade") {
    NEEDS_CONFINEMENT();
    const RunningArena arena(
        "gradebook = 'export.csv'\ncolumn = 'Bot'",
        "team,name,id\nOwls,Student A,77\nFoxes,Student A,88\nMoles,Student B,x\n");
    arena.write("export.csv", "Name,ID,Bot\nStudent A,88,\nStudent B,99,\n");
    arena.enter("Owls", {{"bot.so", plugin_bytes()}});
    arena.enter("Moles", {{"bot.so", plugin_bytes("minimax")}});
    const Run run = run_host({"arena", arena.course(), "--grade"});
    CHECK_THAT(run.err,
               contains("of Owls, gets no grade") && contains("of Moles, was found by name"));
    const auto cells = column_of(arena.course() + "/graded/gradebook.csv", 2);
    CHECK(cells.at("Student A").empty());
    CHECK(!cells.at("Student B").empty());
}

TEST_CASE("In a game with secrets no deal comes twice, and a game by hand hides the bot's cards") {
    NEEDS_CONFINEMENT();
    const RunningArena arena(
        "", small_roster, host::filled(small_rubric, {{"orugas", "mtg"}, {"size = \"5x5\"", ""}}));
    const Id version = arena.enter("Owls", {{"bot.so", plugin_bytes()}});
    arena.await("Owls", arena.path_of(version), [](Json& one) { return one["games"] >= 10; });
    // A game without secrets draws from 1,000 starts, which are those of the first 2,000 games.
    CHECK(
        arena.store()->number(
            "SELECT min(CAST(json_extract(line, '$.index') AS INTEGER)) FROM records JOIN results "
            "ON game = results.id JOIN encounters USING (match)") >= 2000);
    CHECK(
        arena.store()->number(
            "SELECT count(*) - 2 * count(DISTINCT json_extract(line, '$.start')) FROM records JOIN "
            "results ON game = results.id JOIN encounters USING (match)") == 0);
    CHECK(arena.act("Owls", arena.path_of(version) + "/play")["watching"] == false);
}

TEST_CASE("Staff enter and withdraw bots, play a final, and export") {
    NEEDS_CONFINEMENT();
    RunningArena arena;
    arena.write("inbox/Last year.so", plugin_bytes("uniform"));
    arena.write("inbox/moles.so", plugin_bytes());
    arena.enter("Owls", {{"bot.so", plugin_bytes("minimax")}});
    const Id kept = arena.enter("Foxes", {{"bot.so", plugin_bytes("uniform")}});
    const Id withdrawn = arena.enter("Foxes", {{"bot.so", plugin_bytes()}});
    arena.act("", arena.path_of(withdrawn) + "/withdrawal", {{"withdrawn", true}});
    CHECK(arena.get("Foxes", arena.path_of(kept))["counts"] == true);
    arena.await("", "/api/standings", [](Json& one) {
        return one["standings"].size() == 4 && one["standings"][0]["name"] == "Owls" &&
               one["standings"][0]["ranks"][1] == 1;
    });
    CHECK(fs::is_empty(arena.course() + "/inbox"));
    CHECK(arena.get("Moles", arena.team_path("Moles"))["versions"].size() == 1);

    Json final = arena.act("", "/api/final", {{"teams", 8}, {"games", 20}});
    CHECK(final["results"]["rounds"][0]["byes"] == Json::array({"Owls v1"}));
    arena.act("", arena.path_of(kept) + "/withdrawal", {{"withdrawn", true}});
    CHECK_THAT(arena.post("", "/api/final/advance").body, contains("Foxes v1 has been withdrawn"));
    arena.act("", arena.path_of(kept) + "/withdrawal", {{"withdrawn", false}});
    arena.act("", "/api/final/advance");
    CHECK(arena.act("", "/api/final/advance")["games"][0]["moves"].size() == 1);
    arena.act("", "/api/final/advance", {{"to_the_end", true}});
    arena.stop(SIGKILL);
    arena.start();
    CHECK((final = arena.get("", "/api/final"))["results"]["games"] == 1);
    while (final["results"]["missing"] > 0) {
        final = arena.act("", "/api/final/advance", {{"to_the_end", true}});
    }
    CHECK(final["results"]["standings"][0]["name"] == "Owls v1");
    CHECK(arena.post("", "/api/final/advance").status == 400);

    arena.act("", arena.team_path("Moles") + "/withdrawal", {{"withdrawn", true}});
    const Json exported = arena.act("", "/api/export");
    CHECK_THAT(slurp(exported["report"].get<std::string>()), contains("Last year"));
    const Run tournament = run_shell(
        host::filled(exported["command"].get<std::string>(), {{"dagor-host", host_path()}}) +
            " --games 40 --json",
        {.folder = arena.folder().path()});
    CHECK(tournament.json()["standings"].size() == 3);
    CHECK(tournament.json()["standings"][0]["name"] == "Owls");
}

TEST_CASE("`submit` sends a file with its modules, or a folder, from the host and from dagor.py") {
    NEEDS_CONFINEMENT();
    NEEDS_PYTHON();
    SKIP_UNLESS(run_shell("curl --version").status == 0, Installable, "this machine lacks curl");
    const RunningArena arena;
    const TempFolder& folder = arena.folder();
    folder.write("mi equipo/jugador ñ.py", std::string("import helper\n") + first_mover);
    folder.write("mi equipo/helper.py", "DEPTH = 1\n");
    folder.write("mi equipo/env/pyvenv.cfg", "");
    folder.write("mi equipo/env/lib/large.py", std::string(std::size_t{11} << 20, '#'));
    folder.write("broken.py", "def f(:\n");
    const fs::path plain = fs::path(host_path()).parent_path() / "../share/dagor/python/dagor.py";
    const Words program = GENERATE_COPY(Words{host_path()}, Words{"/usr/bin/python3", plain});
    const auto submit = [&](const std::string& link, const std::string& path) {
        return Program(program + Words{"submit", link, path}, {.folder = folder.path()}).wait();
    };
    const std::string link = arena.token("Owls", 2);
    for (const char* path : {"mi equipo/jugador ñ.py", "mi equipo/"}) {
        const Run run = submit(" <" + link + ">", path);
        CAPTURE(run.err);
        CHECK(run.status == 0);
        CHECK_THAT(run.out, contains("2 files") && contains("the version that counts"));
    }
    const Run broken = submit(link, "broken.py");
    CHECK(broken.status == 1);
    CHECK_THAT(broken.out, contains("SyntaxError"));
    CHECK_THAT(submit(link, "missing.py").err, contains("no file or folder"));
    CHECK_THAT(submit(link, "mi equipo/env/lib/large.py").err, contains("up to 10 MiB"));
    CHECK_THAT(submit(link.substr(0, link.size() - 1), "broken.py").err,
               contains("not a team's link"));
    arena.act("", arena.team_path("Owls") + "/link");
    const Run replaced = submit(link, "broken.py");
    CHECK(replaced.status == 2);
    CHECK_THAT(replaced.err, contains("replaced"));
}

} // namespace
} // namespace dagor::test
