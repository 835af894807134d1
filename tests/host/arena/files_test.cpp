// The files that staff type, and the forms that students send.
#include "course/arena_settings.hpp"
#include "course/enrolment.hpp"
#include "course/uploads.hpp"
#include "submissions/archives.hpp"
#include "tests/host/arena/running_arena.hpp"

#include <dagor/random.hpp>

#include <array>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace dagor::test {
namespace {

TEST_CASE("A roster is read as spreadsheets save it") {
    const TempFolder folder;
    const std::string text = GENERATE(
        as<std::string>(), "team,name,id\nLos Búhos,\"Student, A\",1\nFoxes,B,2\nLos Búhos,C,3\n",
        "\xEF\xBB\xBFTeam ; Name ; ID\r\nLos Búhos;Student, A;1\r\n;;\r\nFoxes;B;2\r\nlos  buhos "
        ";C;3",
        "Matr\xED"
        "cula\tNombre\tEquipo\r1\tStudent, A\tLos B\xFAhos\r2\tB\tFoxes\r3\tC\tLos B\xFAhos\r");
    const auto teams = host::read_class_list(folder.write("roster.csv", text));
    REQUIRE(teams.size() == 2);
    CHECK(teams[0].name == "Los Búhos");
    REQUIRE(teams[0].members.size() == 2);
    CHECK(teams[0].members[0].name == "Student, A");
    CHECK(teams[0].members[1].id == "3");
}

TEST_CASE("A mistake in the roster or in arena.toml names its line") {
    const TempFolder folder;
    const auto roster = [&](const std::string& text) {
        return host::read_class_list(folder.write("r.csv", text));
    };
    CHECK_THROWS_WITH(roster("team,who\nOwls,A"), contains("line 1: it has to begin"));
    CHECK_THROWS_WITH(roster(""), contains("line 1: it has to begin with the titles"));
    CHECK_THROWS_WITH(roster("\nOwls,A,1\n"), contains("line 2: it has to begin"));
    CHECK_THROWS_WITH(roster("team,name,id\r\n\r\nOwls,\"A\r\nB\",1\r\n,C,2\r\n"),
                      contains("line 5: it names no team"));
    CHECK_THROWS_WITH(roster("team,name,id\nOwls,A,x1\nFoxes,B,X1"),
                      contains("line 3: the id 'X1' is on line 2"));
    CHECK_THROWS_WITH(roster("team,name,id\nOwls,Student, A,1"),
                      contains("line 2: it has more cells"));
    CHECK_THROWS_WITH(roster("team,name,id\nOwls,A,1\nOwls,\"B,2\n"),
                      contains("line 3: a quotation mark"));

    const auto settings = [&](const std::string& line) {
        return host::read_arena_settings(folder.write("a.toml", "title = 'x'\n" + line));
    };
    for (const char* line :
         {"dedline = 1", "deadline = '2030-03-01 23:59'", "deadline = 'Friday'",
          "deadline = '2030-03-01 23:59 -60:00'", "port = 70000", "url = 'example.edu'",
          "bosses = []", "bosses = ['boss']", "upload_mib = 65", "column = 'P2'", "title2 = “x”"}) {
        CHECK_THROWS_WITH(settings(line), contains("line 2"));
    }
    CHECK(host::seconds_of(
              settings("deadline = 1970-01-02T00:00:00-06:00").deadline.value().instant()) ==
          108'000);
    CHECK(settings("bosses = ['Hard', 'easy']").bosses == Words{"easy", "hard"});
}

TEST_CASE("Setting the deadline changes that line alone") {
    const host::Moment moment = host::read_zoned_moment({"", "2030-3-1 9:05 -03:30"});
    const std::string line = "deadline = \"2030-03-01 09:05:59 -03:30\"\n";
    CHECK(host::with_deadline("# deadline = 1\r\nport = 1\r\n", moment) ==
          "# deadline = 1\nport = 1\n" + line);
    CHECK(host::with_deadline("a = 1\nDeadline = 'x'\nb = 2", moment) ==
          "a = 1\n" + line + "b = 2");
    CHECK(host::with_deadline("a = 1\n" + line, std::nullopt) == "a = 1\n");
}

TEST_CASE("Edits take effect while the arena runs, and a mistake never stops it") {
    NEEDS_CONFINEMENT();
    const RunningArena arena;
    const std::string owls = arena.token("Owls");
    const std::string moles = arena.token("Moles");
    const Id version = arena.enter("Owls", {{"bot.so", plugin_bytes()}});
    const auto status_with = [&](const std::string& token) {
        return call_port(arena.port(), "GET", "/api/course", bearer(token)).status;
    };

    arena.write("roster.csv", std::string(small_roster) + ",Student E,5\n");
    arena.write_settings("deadline = 'soon'");
    arena.await_notice("roster.csv': line 6");
    arena.await_notice("arena.toml': line 2");
    CHECK(status_with(moles) == 200);
    arena.enter("Foxes", {{"bot.so", plugin_bytes()}});

    arena.write_settings("url = 'https://example.edu/arena'");
    arena.write(
        "roster.csv",
        "team,name,id\n=Night owls,Student B,2\n=Night owls,Student A,1\nBats,Student E,5\n");
    arena.await_notice("");
    CHECK(arena.token("'=Night owls", 2) == "https://example.edu/arena/#token=" + owls);
    CHECK(arena.get("'=Night owls", arena.path_of(version))["counts"] == true);
    CHECK(arena.get("Bats", "/api/standings")["standings"].size() == 1);
    CHECK(status_with(moles) == 401);

    // A team that comes back has all that it had, and so has one whose row staff have lost.
    const std::string staff = arena.token("");
    fs::remove(arena.course() + "/links.csv");
    arena.write("roster.csv", small_roster);
    CHECK(eventually([&] { return status_with(moles) == 200; }));
    CHECK(status_with(owls) == 200);
    CHECK(status_with(staff) == 200);
    REQUIRE(run_host({"arena", arena.course(), "--new-staff-link"}).status == 0);
    CHECK(arena.get("", "/api/standings")["standings"].size() == 2);
}

TEST_CASE("Uploads and links follow the students when teams are renamed or numbered anew") {
    const TempFolder folder;
    host::ArenaStore store(folder / "arena.db");
    const auto enrol = [&](const std::string& rows) {
        const auto listed =
            host::read_class_list(folder.write("roster.csv", "team,name,id\n" + rows));
        store.change([&] { host::enrol_teams(store, listed); });
    };
    const auto id_of = [&](const char* name) {
        return store.number("SELECT id FROM teams WHERE enrolled AND name = ?", name);
    };
    enrol("T1,A,1\nT2,B,2\nT3,C,3\nT3,D,4\n");
    const Id first = id_of("T1");
    const Id second = id_of("T2");
    const Id third = id_of("T3");
    store.change([&] {
        store.add_version(first, host::this_instant(), 0, "");
        store.run("UPDATE versions SET scored_under = ?", std::string("stamp"));
    });

    enrol("T1,A,1\nT2,Ç,3\nT2,D,4\n");
    CHECK(id_of("T2") == third);
    CHECK(store.version(1).value().scored_under == "stamp");
    enrol("T2,A,1\nT1,D,4\nT3,B,2\nT4,Ç,3\n");
    CHECK(std::array{id_of("T2"), id_of("T1"), id_of("T3")} == std::array{first, third, second});
    CHECK(id_of("T4") > third);
    CHECK(store.version(1).value().scored_under.empty()); // Its new name has other games.
    enrol("T2,A,one\nT5,B,5\n");
    CHECK(id_of("T2") == first);
    CHECK(id_of("T5") != second); // A namesake.
    CHECK_THROWS_WITH(enrol("T5,B,5\nT2,E,6\n"), contains("line 3: 'T2' has uploads"));
    CHECK(id_of("T2") == first);
}

TEST_CASE("After a change to the rubric, the right version counts") {
    NEEDS_CONFINEMENT();
    NEEDS_PYTHON();
    const RunningArena arena;
    const Id plugin = arena.enter("Owls", {{"bot.so", plugin_bytes()}});
    const Id python =
        arena.enter("Owls", {{"bot.py", "import dagor\nclass Bot(dagor.RandomPlayer): pass\n"}});
    arena.write("rubric.toml", std::string("languages = ['plugin']\n") + small_rubric);
    arena.await("Owls", arena.path_of(python), [](Json& one) { return one["status"] == "failed"; });
    CHECK(arena.get("Owls", arena.path_of(plugin))["counts"] == true);

    // A late upload that plays does not stand in the way of one that came in time.
    const auto store = arena.store();
    store->change([&] { store->run("UPDATE versions SET received = 0"); });
    arena.act("", "/api/deadline", {{"deadline", "2001-01-01 Z"}});
    arena.enter("Owls", {{"bot.so", plugin_bytes()}});
    arena.write("rubric.toml", small_rubric);
    REQUIRE(run_host({"arena", arena.course(), "--grade"}).status == 0);
    CHECK_THAT(slurp(arena.course() + "/graded/grades.csv"), contains("bot.py"));
}

TEST_CASE("A running arena takes up a changed package once grading has read it") {
    NEEDS_CONFINEMENT();
    NEEDS_PYTHON();
    RunningArena arena;
    arena.stop();
    arena.write("lib/helper.py", "DEPTH = 1\n");
    arena.write("rubric.toml", std::string("python_packages = ['./lib']\n") + small_rubric);
    arena.start();
    arena.enter("Owls", {{"bot.so", plugin_bytes()}});
    arena.write("lib/helper.py", "DEPTH = 2\n");
    REQUIRE(run_host({"arena", arena.course(), "--grade"}).status == 0);
    arena.await_notice(""); // Otherwise it would call the new gradebook out of date.
}

TEST_CASE("Old builds make room for new ones") {
    NEEDS_CONFINEMENT();
    const RunningArena arena("storage_mib = 1");
    const std::string zip =
        host::make_zip({{"bot.so", "no plugin"}, {"book.txt", std::string(2'000'000, 'x')}},
                       host::FileStore(arena.folder() / "zips"));
    arena.verdict(arena.upload("Owls", {{"bot.zip", zip}}));
    const auto has_book = [&] {
        return run_shell("ls builds/*/*/book.txt", {.folder = arena.course()}).status == 0;
    };
    REQUIRE(has_book());
    CHECK(eventually(
        [&] { return arena.enter("Owls", {{"bot.so", plugin_bytes()}}) > 0 && !has_book(); }));
}

TEST_CASE("A form gives back the bytes of its files, and a broken one is refused") {
    Random random(3);
    const Words pieces{"\r\n", "--", "\r\n\r\n", "a", std::string(1, '\0'), "\"", "\r\n--"};
    for (int round = 0; round < 200; ++round) {
        std::string bytes;
        for (auto count = random.below(8); count > 0; --count) {
            bytes += random.pick(pieces);
        }
        const std::vector<host::FormFile> sent{{"a; b=\"c\".py", bytes}, {"dir/ñ.py", ""}};
        const host::Form form = host::form_of(sent, "file");
        CHECK(host::upload_files(host::files_in_form(form.content_type, form.body, "file")) ==
              host::Files{{"a; b=\"c\".py", bytes}, {"dir/ñ.py", ""}});
        const std::string cut = form.body.substr(0, random.below(form.body.size() - 2));
        CHECK_THROWS_AS(host::files_in_form(form.content_type, cut, "file"), Refusal);
    }
    const auto files = host::files_in_form(
        R"(Multipart/Form-Data; charset=utf-8; boundary="x")",
        "text\r\n--x\r\ncontent-disposition: form-data; name=note\r\n\r\n1\r\n--x\r\nContent-Type: "
        "a/b\r\n"
        "Content-Disposition: form-data; name=file; filename=.\\src\\a.py\r\n\r\n2\r\n--x--",
        "file");
    CHECK(host::upload_files(files) == host::Files{{"src/a.py", "2"}});
}

TEST_CASE("No name in a form leads out of the upload's folder") {
    const auto kept = [](const Words& names) {
        std::vector<host::FormFile> sent;
        for (const std::string& name : names) {
            sent.push_back({name, ""});
        }
        return host::upload_files(sent);
    };
    CHECK(kept({"/etc//./bot.py"}).contains("etc/bot.py"));
    for (const Words& names :
         {Words{"a/../../b"}, Words{"..\\b"}, Words{""}, Words{std::string("a\0b", 3)},
          Words{std::string(300, 'a')}, Words{"a", "./a"}, Words{"a", "a b", "a/b"}, Words{},
          Words(1001, "a")}) {
        CHECK_THROWS_AS(kept(names), Refusal);
    }
}

} // namespace
} // namespace dagor::test
