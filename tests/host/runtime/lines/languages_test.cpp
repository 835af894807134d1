// Players in each language of the table, as students hand them in.
#include "tests/host/features/grade/download.hpp"
#include "tests/support/needs.hpp"

#include <dagor/text.hpp>

#include <nlohmann/json.hpp>

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

namespace dagor::test {
namespace {

std::string starter(const char* file) { return slurp(source_path("sdk/starters") / file); }
std::string java_starter() { return starter("java/Bot.java.in"); }
std::string node_starter() { return starter("javascript/@NAME@.js.in"); }
std::string rust_starter() { return starter("rust/@NAME@.rs.in"); }

std::string changed(std::string text, std::string_view old, std::string_view fresh) {
    return text.replace(text.find(old), old.size(), fresh);
}

std::string in_utf16(std::string_view ascii) {
    std::string bytes = "\xFF\xFE";
    for (const char letter : ascii) {
        bytes.append({letter, '\0'});
    }
    return bytes;
}

/// Runs the host in the folder, which also keeps its builds.
Run run_in(const TempFolder& folder, const Words& words, const Words& environment = {}) {
    return run_host(words,
                    {.folder = folder.path(),
                     .environment = Words{"XDG_CACHE_HOME=" + folder / "cache"} + environment});
}

} // namespace

TEST_CASE("One strategy plays the same games in every language, in every game", "[slow]") {
    NEEDS_LANGUAGES();
    NEEDS_PYTHON();
    const TempFolder folder;
    for (const char* language : {"java", "javascript", "rust"}) {
        REQUIRE(run_in(folder, {"new", language, "--game", "gato", "--lang", language}).status ==
                0);
    }
    folder.write("bot.py", "import dagor\nclass Bot(dagor.Player):\n"
                           "    def choose(self, turn): return turn.random.pick(turn.moves)\n");
    std::size_t games = 0;
    for (const auto& plugin : fs::directory_iterator(host::Installation().plugins() / "games")) {
        const auto moves_of = [&](const std::string& player) {
            fs::remove(folder / "games");
            const Run run =
                run_in(folder, {"--game", plugin.path().stem(), "--p1", player, "--p2", "random",
                                "--games", "6", "--seed", "7", "--jobs", "1", "--record", "games"});
            CAPTURE(run.err);
            REQUIRE(run.status == 0);
            Json moves;
            const std::string records = slurp(folder / "games");
            for (const std::string_view line : split(trim(records), '\n')) {
                moves.push_back(Json::parse(line).at("moves"));
            }
            return moves;
        };
        const Json expected = moves_of("uniform");
        games += expected.size();
        for (const char* player :
             {"bot.py", "java/Bot.java", "javascript/javascript.js", "rust/rust.rs"}) {
            CAPTURE(plugin.path(), player);
            CHECK(moves_of(player) == expected);
        }
    }
    CHECK(games >= 7 * 6);
}

TEST_CASE("Untidy hand-ins in Java get their grade", "[slow]") {
    NEEDS_LANGUAGES();
    const Download course;
    const std::string helped =
        changed(java_starter(), "randomBelow(moves.length)", "Helper.zero()");
    const std::string helper = "public class Helper { public static int zero() { return 0; } }";
    course.put("renamed-1.java", "\xEF\xBB\xBF// Año\r\n" + java_starter());
    course.put("maven/src/main/java/mx/tec/Bot.java",
               "package mx.tec;\nimport mx.util.*;\n// A\xF1o\n" + helped);
    course.put("maven/src/main/java/mx/util/Helper.java", "package mx.util;\n" + helper);
    course.put("maven/src/main/java/mx/util/Helper old.java", "package mx.util; class Helper {");
    course.put("maven/src/test/java/BotTest.java", "import org.junit.Test; class BotTest {}");
    course.put("maven/target/classes/mx/tec/Bot.class", "stale");
    course.put("maven/pom.xml", "<project/>");
    course.put("wrong.java", changed(java_starter(), "return moves[", "return mvoes["));
    const Json scores = course.scores();
    CHECK(scores["renamed-1"] == 10);
    CHECK(scores["maven"] == 10);
    CHECK_THAT(scores["wrong"].dump(), contains("wrong.java:13: error: cannot find symbol"));

    course.write("loose/Bot.java", helped);
    course.write("loose/Helper.java", helper);
    CHECK(run_in(course, {"check", "loose/Bot.java", "--game", "gato"}).status == 0);
}

TEST_CASE("Untidy hand-ins in other languages get their grade", "[slow]") {
    NEEDS_LANGUAGES();
    const Download course;
    course.put("wide.js", in_utf16(node_starter()));
    course.put("node/bot.js", "require('./lib/util');\n" + node_starter());
    course.put("node/lib/util.js", "console.log(require('fs').readFileSync('book.txt', 'utf8'));");
    course.put("node/book.txt", "e4");
    course.put("node/node_modules/other/index.js", "throw 1;");
    course.put("module.mjs", changed(node_starter(), "const readline = require(\"node:readline\")",
                                     "import readline from 'node:readline'"));
    course.put("cargo/src/main.rs", "mod util;\n" + rust_starter());
    course.put("cargo/src/util.rs", "pub fn unused() {}");
    course.put("cargo/build.rs", "fn main() { panic!() }");
    course.put("cargo/target/.rustc_info.json", "{}");
    course.put("cargo/target/debug/old.rs", rust_starter());
    course.put("plain.py", "import sys\nfor line in sys.stdin:\n    word, *rest = line.split()\n"
                           "    if word == 'moves': first = rest[0]\n"
                           "    if word == 'go': print('move', first, flush=True)\n");
    course.put("source.c", slurp(source_path("tests/fixtures/lines/first_move.c")));
    REQUIRE(course.shell("cc in/source.c -o in/binary; chmod -x in/binary").status == 0);
    course.put("typo.js", "const a = ;\n" + node_starter());
    course.put("crate.rs", "use rand::Rng;\n" + rust_starter());
    const Json scores = course.scores();
    for (const char* name : {"wide", "node", "module", "cargo", "plain", "source", "binary"}) {
        CAPTURE(name);
        CHECK(scores[name] == 10);
    }
    CHECK_THAT(scores["typo"].dump(), contains("SyntaxError"));
    CHECK_THAT(scores["crate"].dump(), contains("does not compile") && contains("rand"));

    const Run tournament = course.host({"tournament", "in/node", "in/binary", "random", "--game",
                                        "gato", "--games", "2", "--db", "cup.db", "--json"});
    CAPTURE(tournament.err);
    CHECK(tournament.status == 0);
}

TEST_CASE("A missing or broken runtime is nobody's zero") {
    const Download course;
    course.put("ana.js", node_starter());
    const Words grade{"grade", "in", "--rubric", "rubric.toml", "--out", "out"};
    for (const auto& [tool, message] : {std::pair{"no-such-node", "install Node.js"},
                                        {"/bin/false", "cannot run players in javascript"}}) {
        const std::string table =
            course.write("table.toml", std::string("[javascript]\ntool = '") + tool + "'\n");
        const Run run = run_in(course, grade, {"DAGOR_LANGUAGES=" + table});
        CHECK(run.status != 0);
        CHECK_THAT(run.err, contains(message));
        CHECK_FALSE(fs::exists(course / "out/grades.csv"));
    }
}

TEST_CASE("A page's script beside a player does not make the run need its language") {
    const Download course;
    course.put_plugin("ana/bot.so");
    course.put("ana/docs/page.js", "console.log('hello');");
    const std::string table = course.write("table.toml", "[javascript]\ntool = 'no-such-node'\n");
    const Run run = run_in(course, {"grade", "in", "--rubric", "rubric.toml", "--out", "out"},
                           {"DAGOR_LANGUAGES=" + table});
    CHECK(run.status == 0);
}

TEST_CASE("Staff add a language, and a mistake in its table names the line") {
    const TempFolder folder;
    folder.write("bot.dash",
                 "while read -r word first rest; do\n case $word in moves) move=$first;;"
                 " go) echo \"move $move\";; esac\ndone\n");
    const Words match{"--game", "gato", "--p1", "bot.dash", "--p2", "random", "--json"};
    const auto run_with = [&](const std::string& table) {
        return run_in(folder, match, {"DAGOR_LANGUAGES=" + folder.write("table.toml", table)});
    };
    const Run run = run_with("\xEF\xBB\xBF[dash]\r\nendings = 'DASH'\r\ntool = 'sh'\r\n"
                             "run = ['{tool}', '{program}']\r\n");
    CHECK(run.json()["players"][0]["faults"].empty());
    CHECK_THAT(run_with("[dash]\nending = '.dash'\n").err,
               contains("line 2") && contains("endings"));
    CHECK_THAT(run_with("[dash]\nrun = ['sh', '{program}']\n").err,
               contains("write tool = \"sh\""));
}

TEST_CASE("A submission supplies no command") {
    const Download course("languages = ['c', 'shell']");
    course.put("ana", "#!/usr/bin/touch " + course / "ran\n");
    course.put("ben/Makefile", "all:\n\ttouch " + course / "ran\n");
    course.put("ben/languages.toml", "[c]\nrun = ['/usr/bin/touch', '" + course / "ran']\n");
    course.put("eva.js", node_starter());
    const Json scores = course.scores();
    CHECK_THAT(scores["ana"].dump(), contains("holds no player"));
    CHECK_THAT(scores["ben"].dump(), contains("holds no player"));
    CHECK_THAT(scores["eva"].dump(), contains("is in javascript, and this course takes only"));
    CHECK_FALSE(fs::exists(course / "ran"));
}

} // namespace dagor::test
