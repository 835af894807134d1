// Who may make each call, and what no answer to a team may hold.
#include "tests/host/arena/running_arena.hpp"
#include "tests/support/sandbox.hpp"
#include "web/site.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

namespace dagor::test {
namespace {

/// Prints, draws and fails with a word that only its own team may read. It fails in a third of its
/// games.
std::string telltale(const std::string& word) {
    return host::filled(R"(import dagor
class Bot(dagor.Player):
    def choose(self, turn):
        print("@-log <script>")
        turn.draw.note("@-drawing")
        if turn.random.below(12) == 0:
            raise ValueError("@-error")
        return turn.moves[0]  # @-source
)",
                        {{"@", word}});
}

/// A route, and how to call it well.
struct RouteRow {
    std::string method;
    std::string route;
    std::string word; ///< For its ID or NAME.
    Json given;
    int for_owner;
    int for_another;

    std::string path() const { return host::filled(route, {{"ID", word}, {"NAME", word}}); }
};

TEST_CASE("Every route answers no token, a wrong one, a replaced one, another team and its owner") {
    NEEDS_CONFINEMENT();
    const RunningArena arena;
    const std::string replaced = arena.token("Owls");
    const std::string team = std::to_string(arena.id_of("Owls"));
    arena.act("", "/api/teams/" + team + "/link");
    const Id own = arena.enter("Owls", {{"bot.so", plugin_bytes()}});
    const std::string version = std::to_string(own);
    const Json games = arena.await("Owls", arena.path_of(own) + "/games",
                                   [](Json& list) { return !list["games"].empty(); });
    const std::string game = games["games"][0]["id"].dump();
    const Id rival = arena.enter("Moles", {{"bot.so", plugin_bytes()}});
    const Json live = arena.act("Owls", arena.path_of(own) + "/play");
    const std::string spare = std::to_string(arena.id_of("Moles"));
    const Json nothing = Json::object();
    const std::vector<RouteRow> rows{
        {"POST", "/api/session", "", nothing, 200, 200},
        {"DELETE", "/api/session", "", nothing, 200, 200},
        {"GET", "/api/course", "", nothing, 200, 200},
        {"GET", "/api/rules", "", nothing, 200, 200},
        {"GET", "/api/starters/NAME", "python", nothing, 200, 200},
        {"GET", "/api/standings", "", nothing, 200, 200},
        {"POST", "/api/submissions", "", nothing, 400, 400}, // It is let in, and has no form.
        {"GET", "/api/submissions/ID", version, nothing, 200, 404},
        {"GET", "/api/submissions/ID/files", version, nothing, 200, 404},
        {"GET", "/api/teams/ID", team, nothing, 200, 404},
        {"POST", "/api/teams/ID/choice", team, {{"version", own}}, 200, 404},
        {"GET", "/api/submissions/ID/games", version, nothing, 200, 404},
        {"POST", "/api/submissions/ID/challenges", version, {{"opponent", rival}}, 200, 404},
        {"POST", "/api/play/NAME", "show", {{"id", live["id"]}}, 200, 400},
        {"POST", "/api/submissions/ID/play", version, nothing, 200, 404},
        {"GET", "/api/games/ID", game, nothing, 200, 404},
        {"GET", "/api/games/ID/review", game, nothing, 200, 404},
        {"GET", "/api/staff", "", nothing, 403, 403},
        {"POST", "/api/deadline", "", {{"deadline", "2999-01-01 Z"}}, 403, 403},
        {"POST", "/api/teams/ID/extension", team, {{"deadline", "2999-02-01 Z"}}, 403, 403},
        {"POST", "/api/teams/ID/link", spare, nothing, 403, 403},
        {"POST", "/api/teams/ID/withdrawal", team, {{"withdrawn", false}}, 403, 403},
        {"POST", "/api/submissions/ID/withdrawal", version, {{"withdrawn", false}}, 403, 403},
        {"GET", "/api/downloads/NAME", "links.csv", nothing, 403, 403},
        {"POST", "/api/export", "", nothing, 403, 403},
        {"POST", "/api/final", "", nothing, 403, 403},
        {"GET", "/api/final", "", nothing, 403, 403},
        {"POST", "/api/final/advance", "", nothing, 403, 403},
        {"POST", "/api/grading", "", nothing, 403, 403},
    };
    for (const host::Route& route : host::arena_routes()) {
        INFO("This route needs a row: " << route.method << " " << route.path);
        CHECK(std::ranges::count_if(rows, [&](const RouteRow& row) {
                  return row.method == route.method && row.route == route.path;
              }) == 1);
    }
    for (const RouteRow& row : rows) {
        CAPTURE(row.method, row.route);
        const auto status_with = [&](const std::string& token) {
            return call_port(arena.port(), row.method, row.path(), bearer(token), row.given.dump())
                .status;
        };
        CHECK(status_with("") == 401);
        CHECK(status_with(std::string(32, 'a')) == 401);
        CHECK(status_with(replaced) == 401);
        CHECK(status_with(arena.token("Foxes")) == row.for_another);
        CHECK(status_with(arena.token("Owls")) == row.for_owner);
        CHECK(status_with(arena.token("")) == (row.for_owner == 403     ? 200
                                               : row.for_another == 400 ? 400
                                                                        : 200));
    }
    CHECK(upload_to(arena.port(), arena.token("Foxes"), {{"a.py", ""}}, "?team=" + team).status ==
          404);
    for (const char* path :
         {"/api/starters/..", "/api/downloads/arena.db", "/api/teams/x", "/links.csv"}) {
        CHECK(arena.ask("", path).status == 404);
    }
}

TEST_CASE("No answer to a team holds another's things, a hidden test or the grading seed") {
    NEEDS_CONFINEMENT();
    NEEDS_PYTHON();
    RunningArena arena("", small_roster, std::string("seed = 4815162342108\n") + small_rubric);
    const Id own = arena.enter("Owls", {{"OWL-name.py", telltale("OWL")}});
    const Id rival = arena.enter("Foxes", {{"FOX-name.py", telltale("FOX")}});
    arena.verdict(arena.upload("Foxes", {{"FOX-name.py", "FOX-source("}}));
    for (int round = 0; round < 3; ++round) {
        arena.act("Owls", arena.path_of(own) + "/challenges", {{"opponent", rival}});
    }
    arena.await("Owls", arena.team_path("Owls"), [](Json& page) {
        const Json& last = page["challenges"][0];
        return last["wins"].get<int>() + last["losses"].get<int>() + last["draws"].get<int>() ==
                   10 &&
               !page["versions"][0]["score"].is_null();
    });
    // Further games of the ladder would push the logs of these out of the store.
    arena.write_settings("free_disk_mib = 999999999");
    arena.await("", "/api/staff", [](Json& page) { return page["state"] == "paused"; });
    arena.act("", "/api/grading");
    arena.await("", "/api/staff", [](Json& page) { return page["grading"]["running"] == false; });
    const std::string report = slurp(arena.act("", "/api/export")["report"].get<std::string>());

    // It asks every route that reads, with every id that there is.
    const auto last_game = arena.store()->number("SELECT max(id) FROM results");
    const auto all_for = [&](const std::string& team) {
        const std::string token = bearer(arena.token(team));
        std::string all;
        for (const host::Route& route : host::arena_routes()) {
            const Id most = route.path == "/api/games/ID"       ? last_game
                            : route.path.find("ID") != all.npos ? 10
                                                                : 1;
            for (Id id = 1; id <= most && route.method == "GET"; ++id) {
                const std::string path =
                    host::filled(route.path, {{"ID", std::to_string(id)}, {"NAME", "cpp"}});
                Answer answer = call_port(arena.port(), "GET", path, token);
                if (answer.body.starts_with("PK")) {
                    answer.body =
                        run_shell("unzip -p got.zip; unzip -l got.zip",
                                  {.folder = fs::path(arena.folder().write("got.zip", answer.body))
                                                 .parent_path()})
                            .out;
                }
                all += answer.head + answer.body;
            }
        }
        return all;
    };
    const std::string for_owls = all_for("Owls");
    const std::string for_staff = all_for("");
    for (const std::string kind : {"-log", "-drawing", "-error", "-source", "-name"}) {
        CAPTURE(kind);
        CHECK(for_owls.find("OWL" + kind) != std::string::npos);
        CHECK(for_staff.find("FOX" + kind) != std::string::npos);
    }
    for (const std::string& secret :
         {std::string("FOX-"), std::string("HIDDEN-TEST"), std::string("4815162342108"),
          arena.token("Foxes"), arena.course()}) {
        CAPTURE(secret);
        CHECK(for_owls.find(secret) == std::string::npos);
        CHECK(report.find(secret) == std::string::npos);
    }

    // A game of the rubric's would show a start of the grading seed.
    const Id of_a_test = arena.store()->number(
        "SELECT game FROM records JOIN results ON game = id WHERE match NOT IN (SELECT match FROM "
        "encounters WHERE match NOT NULL)");
    REQUIRE(of_a_test != 0);
    CHECK(arena.ask("Owls", fmt::format("/api/games/{}", of_a_test)).status == 404);

    const std::string token = arena.token("Owls");
    const Run run = arena.stop();
    CHECK((run.out + run.err + slurp(arena.course() + "/arena.db")).find(token) ==
          std::string::npos);
    CHECK((fs::status(arena.course() + "/links.csv").permissions() & fs::perms::others_read) ==
          fs::perms::none);
}

TEST_CASE("A verdict says nothing of a hidden test that comes first") {
    NEEDS_CONFINEMENT();
    NEEDS_PYTHON();
    const RunningArena arena(
        "", small_roster,
        host::filled(small_rubric,
                     {{"opponent = \"random\"",
                       "opponent = 'random'\nvisibility = 'hidden'\nload_time = 0.7654"},
                      {"games = 10", "load_time = 0.6543"}}));
    const Json version = arena.verdict(arena.upload(
        "Owls",
        {{"bot.py", "import dagor\nwhile True: pass\nclass Bot(dagor.RandomPlayer): pass\n"}}));
    CHECK_THAT(version["problems"].dump(), contains("654") && !contains("765"));
}

TEST_CASE("A cookie counts only beside the page's own header") {
    NEEDS_CONFINEMENT();
    const RunningArena arena;
    const std::string head = arena.post("Owls", "/api/session").head;
    CHECK_THAT(head, contains("HttpOnly; SameSite=Strict") && !contains("Secure") &&
                         !contains("Access-Control"));
    const std::size_t start = head.find("dagor-");
    const std::string cookie =
        "Cookie: a=b; " + head.substr(start, head.find(';', start) - start) + "\r\n";
    const auto status_with = [&](const std::string& headers) {
        return call_port(arena.port(), "GET", "/api/course", cookie + headers).status;
    };
    CHECK(status_with("X-Dagor: 1\r\n") == 200);
    CHECK(status_with("") == 401);
    CHECK(status_with("X-Dagor: 1\r\nSec-Fetch-Site: same-site\r\n") == 401);
    CHECK_THAT(call_port(arena.port(), "POST", "/api/session",
                         cookie + "X-Dagor: 1\r\nX-Forwarded-Proto: https\r\n")
                   .head,
               contains("; Secure"));
    REQUIRE(run_host({"arena", arena.course(), "--new-link", " owls"}).status == 0);
    CHECK(status_with("X-Dagor: 1\r\n") == 401);
    CHECK(arena.ask("Owls", "/api/course").status == 200);
}

TEST_CASE("Uploads, storage and wrong tokens have limits") {
    NEEDS_CONFINEMENT();
    const RunningArena arena(
        "upload_mib = 1\nuploads_per_hour = 2\nstorage_mib = 1\nfree_disk_mib = 999999999");
    const auto error_of = [&](const std::string& team, const host::Files& files) {
        return upload_to(arena.port(), arena.token(team), files).json().value("error", "");
    };
    const std::string half(600'000, 'x');
    CHECK(error_of("Owls", {{"a.py", half}, {"b.py", half}}) == "upload_mib");
    CHECK(error_of("Owls", {{"a.py", half}}).empty());
    CHECK(error_of("Owls", {{"a.py", half}}) == "storage_mib");
    CHECK(error_of("Owls", {{"a.py", ""}}).empty());
    CHECK(error_of("Owls", {{"a.py", ""}}) == "uploads_per_hour");
    CHECK(error_of("Foxes", {{"../../arena.toml", ""}}) == "refused");
    CHECK(error_of("Foxes", {{"a.py", ""}}).empty());

    // These are refused before a byte of the body is sent.
    const auto status_before_body = [&](const std::string& path, const std::string& token) {
        return Client(arena.port(),
                      fmt::format("POST {} HTTP/1.1\r\nContent-Length: 9000000\r\n{}\r\n", path,
                                  bearer(token)))
            .status();
    };
    CHECK(status_before_body("/api/submissions", "") == "HTTP/1.1 401");
    CHECK(status_before_body("/api/submissions", arena.token("Moles")) == "HTTP/1.1 413");
    CHECK(status_before_body("/api/deadline", arena.token("")) == "HTTP/1.1 413");

    CHECK(Client(arena.port(), "POST /api/submissions HTTP/1.1\r\nTransfer-Encoding: chunked\r\n" +
                                   bearer(arena.token("Moles")) + "\r\n900000\r\n")
              .status() == "HTTP/1.1 413");
    host::Files empty_files;
    for (int number = 0; number < 300; ++number) {
        empty_files[std::to_string(number)] = "";
    }
    CHECK(error_of("Moles", empty_files) == "storage_mib");

    const auto guess_from = [&](const std::string& address) {
        return call_port(arena.port(), "GET", "/api/course",
                         bearer("guess") + "X-Forwarded-For: " + address + "\r\n")
            .status;
    };
    for (unsigned count = 0; count < host::ArenaSite::wrong_tokens_a_minute; ++count) {
        REQUIRE(guess_from(fmt::format("forged-{}, one", count)) == 401);
    }
    CHECK(guess_from("one") == 429);
    CHECK(guess_from("another") == 401);
    CHECK(call_port(arena.port(), "GET", "/api/course",
                    bearer(arena.token("Owls")) + "X-Forwarded-For: one\r\n")
              .status == 200);
}

TEST_CASE("An arena listens on loopback, runs once, and needs full confinement") {
    NEEDS_CONFINEMENT();
    const RunningArena arena;
    CHECK_THAT(slurp(arena.folder() / "printed"), contains("\"http://127.0.0.1:"));
    CHECK_THAT(run_host({"arena", arena.course()}).err, contains("is running"));
    const Run unconfined = run_host({"arena", arena.course()}, {.prepare = without_landlock});
    CHECK(unconfined.status == 2);
    CHECK_THAT(unconfined.err, contains("cannot confine"));
    CHECK_THAT(run_host({"arena", arena.folder().path()}).err, contains("has no arena.toml"));
}

} // namespace
} // namespace dagor::test
