// The commands for a game's author: `measure` and `handout`, and grading with what that makes.
#include "measure/advice.hpp"
#include "submissions/source_text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/needs.hpp"
#include "tests/support/program.hpp"

#include <nlohmann/json.hpp>

#include <cstddef>
#include <filesystem>
#include <regex>
#include <string>

namespace dagor::test {
namespace {

/// Runs a script in a folder, with the host on the PATH, and requires it to succeed.
Run shell_in(const std::string& folder, const std::string& script) {
    const std::string bin = fs::path(host_path()).parent_path().string();
    Run run = run_shell("set -e; PATH='" + bin + "':$PATH\n" + script, {.folder = folder});
    CAPTURE(script, run.out, run.err);
    REQUIRE(run.status == 0);
    return run;
}

std::string first_commands(const std::string& readme) {
    const std::string page = slurp(readme);
    const std::size_t start = page.find("```sh\n") + 6;
    return page.substr(start, page.find("```", start) - start);
}

std::string topics_of(const host::Measurements& found) {
    std::string topics;
    for (const host::Advice& advice : host::advice_for(found)) {
        topics += (topics.empty() ? "" : " ") + advice.topic;
    }
    return topics;
}

host::Estimate about(double value) { return {value, {value - 0.05, value + 0.05}}; }

} // namespace

TEST_CASE("A new game is handed out, moved, and graded with in C++ and Python", "[slow]") {
    NEEDS_CONFINEMENT();
    NEEDS_PYTHON();
    const TempFolder folder;
    shell_in(folder.path(), "dagor-host new stones --kind game; cd stones; make CXX='c++ -Werror'\n"
                            "echo '// secret' >include/unused.hpp; echo 'Take stones.' >RULES.md");
    CHECK(shell_in(folder.path(), "dagor-host handout stones/stones.so -o stones=5 --out made")
              .err.empty());
    const std::string moved = folder / "week 3 ñ";
    fs::rename(folder / "made", moved);
    fs::remove_all(folder / "stones");
    const std::string build = fs::path(host_path()).parent_path().parent_path().string();
    for (const auto& entry : fs::recursive_directory_iterator(moved)) {
        if (entry.is_regular_file() && entry.path().extension() != ".so") {
            CHECK_THAT(slurp(entry.path()), !contains(folder.path().string()) && !contains(build) &&
                                                !contains("DAGOR_GAME(") && !contains("// secret"));
        }
    }
    CHECK_THAT(slurp(moved + "/README.md"), contains("`stones.so` runs only on Linux"));
    CHECK_THAT(slurp(moved + "/RULES.md"), contains("Take stones.") && contains("-o stones=5") &&
                                               contains("Seat 0 is First") && contains("master"));
    for (const char* language : {"cpp", "c", "python"}) {
        const std::string starter = moved + "/starters/" + language;
        CHECK_THAT(shell_in(starter, first_commands(starter + "/README.md")).out,
                   contains("stones (stones=5)"));
    }

    const std::string header = slurp(moved + "/include/stones.hpp");
    const auto player = [](const std::string& include) {
        return "#include " + include + "\n#include <dagor/player.hpp>\n" +
               "struct Bot { dagor::Move choose(dagor::Turn<MyGame>& turn) {\n"
               "    turn.position().stones(0); return turn.moves()[0]; } };\n"
               "DAGOR_PLAYER(Bot, MyGame)\n";
    };
    folder.write("in/starter.cpp", slurp(moved + "/starters/cpp/mybot.cpp"));
    folder.write("in/snake.py", slurp(moved + "/starters/python/mybot.py"));
    folder.write("in/path.cpp", player(R"("C:\Users\me\include\Stones.hpp")"));
    folder.write("in/changed/bot.cpp", player("\"stones.hpp\"") + "Mine mine;");
    folder.write("in/changed/stones.hpp", header + "struct Mine {};");
    folder.write("in/old/bot.cpp", player("\"stones.hpp\""));
    folder.write("in/old/stones.hpp",
                 std::regex_replace(header, std::regex("stones/1"), "stones/0"));
    folder.write("in/copy/bot.cpp", player("\"../../include/stones.hpp\""));
    folder.write("in/copy/stones.hpp", header);
    folder.write("in/lost/src/bot.cpp", player("\"../../include/stones.hpp\"") + "Mine mine;");
    folder.write("in/lost/stones.hpp", header + "struct Mine {};");
    for (const char* team : {"in/whole1", "in/whole2"}) {
        fs::copy(moved, folder / team, fs::copy_options::recursive);
        fs::remove(folder / team + "/starters/cpp/mybot.so");
        fs::remove(folder / team + "/starters/c/mybot.so");
        folder.write(team + std::string("/starters/cpp/mybot.cpp"),
                     player("<stones.hpp>") + "// " + team);
    }
    const std::string rubric =
        std::regex_replace(slurp(moved + "/rubric.toml"), std::regex("games = \\d+"), "games = 2");
    folder.write("week 3 ñ/rubric.toml", rubric);
    const auto grade = [&](const char* operand) {
        return run_host({"grade", folder / operand, "--rubric", moved + "/rubric.toml", "--out",
                         folder / "out", "--seed", "1", "--json"});
    };
    const auto graded = grade("in").json();
    CHECK(graded["max_score"] == 100);
    REQUIRE(graded["submissions"].size() == 9);
    for (const auto& row : graded["submissions"]) {
        CAPTURE(row.dump());
        CHECK(row["problem"].is_null());
        CHECK(row["score"] >= 10);
        const std::string name = row["name"];
        const std::string look = row["look"].dump();
        CHECK((look.find("is unchanged") != look.npos) == (name == "starter" || name == "snake"));
        CHECK((look.find("own copy") != look.npos) == (name == "changed" || name == "lost"));
        if (name.starts_with("whole")) { // Its own player plays, and no starter is a rival.
            CHECK(look == "[]");
        }
    }
    CHECK_THAT(graded["flags"].dump(), !contains("stones.so"));
    const std::string feedback = slurp(folder / "out/feedback/path.txt");
    CHECK_THAT(feedback, contains("dagor-host --game stones.so "));

    // A header that is out of step, or missing, is the staff's mistake.
    folder.write(
        "week 3 ñ/include/stones.hpp",
        std::regex_replace(header, std::regex(R"(moves\.add\()"), "if (moves.size() < 2) $&"));
    CHECK_THAT(grade("in/starter.cpp").err, contains("They differ in the legal moves of"));
    folder.write("week 3 ñ/include/stones.hpp", slurp(folder / "in/old/stones.hpp"));
    CHECK_THAT(grade("in/starter.cpp").err, contains("but the game's plugin has"));
    folder.write("week 3 ñ/rubric.toml",
                 std::regex_replace(rubric, std::regex("headers = .*"), ""));
    const Run without = grade("in/starter.cpp");
    CHECK(without.status == 2);
    CHECK_THAT(without.err, contains("no folder of headers holds the typed header of stones"));
}

TEST_CASE("A shipped game's hand-out has its headers, its rules and its options") {
    const TempFolder folder;
    const Run run = run_host({"handout", "warcaby", "--out", folder / "out"});
    CHECK(run.status == 0);
    CHECK(run.err.empty());
    CHECK(fs::exists(folder / "out/checkers.so"));
    CHECK(fs::exists(folder / "out/include/dagor/games/checkers/board.hpp"));
    CHECK_FALSE(fs::exists(folder / "out/include/dagor/position.hpp"));
    CHECK_THAT(slurp(folder / "out/RULES.md"), contains("If you can capture, you must."));
    CHECK_THAT(slurp(folder / "out/rubric.toml"), contains("game = \"checkers\"") &&
                                                      contains(R"("variant" = "brazilian")") &&
                                                      contains("random_plies = 4"));
}

TEST_CASE("A hand-out overwrites nothing, and is not made of a game that fails its check") {
    const TempFolder folder;
    folder.write("mine/notes.txt", "Mine.");
    CHECK_THAT(run_host({"handout", "gato", "--out", folder / "mine"}).err,
               contains("is already there"));
    CHECK_FALSE(fs::exists(folder / "mine/rubric.toml"));

    const Words broken{"handout", fixture("broken_game"), "--out", folder / "new"};
    CHECK_THAT(run_host(broken + Words{"-o", "flaw=leak"}).err, contains("observe leaks a secret"));
    CHECK_THAT(run_host(broken + Words{"--header", folder / "mine/notes.txt"}).err,
               contains("has no class with the game's layout"));
    CHECK_FALSE(fs::exists(folder / "new"));
    const Run bare = run_host(broken);
    CHECK(bare.status == 0);
    CHECK_THAT(bare.err, contains("No typed header was found") && contains("No RULES.md"));
}

TEST_CASE("The class of a game's rules is found by its layout") {
    const auto found = host::layouts_in(R"(
        // layout = "comment/1"
        namespace my::games { namespace v2 {
        inline constexpr int many = 1'000; enum class Side { A, B };
        struct Helper { char brace = '{'; const char* text = "}"; };
        struct Rules final : Base<int> {
            struct State {};
            static constexpr const char* layout = "mine/2";
        }; } }
        class Other { public: static constexpr auto layout{"other/1"}; };)");
    REQUIRE(found.size() == 2);
    CHECK(found[0].layout == "mine/2");
    CHECK(found[0].class_name == "my::games::v2::Rules");
    CHECK(found[1].layout == "other/1");
    CHECK(found[1].class_name == "Other");
}

TEST_CASE("measure finds what is known of small games, with any number of jobs") {
    const Words call{"measure", "gato", "--games", "40", "--sims", "1024", "--json"};
    const Run run = run_host(call + Words{"--jobs", "1"});
    CHECK(run.out == run_host(call + Words{"--jobs", "3"}).out);
    CHECK(run.out != run_host(call + Words{"--seed", "2"}).out);
    const auto gato = run.json();
    CHECK(gato["seed"] == "1");
    CHECK(gato["finished"] == true);
    CHECK(gato["self_play"]["draws"]["low"] > 0.5);
    CHECK(gato["self_play"]["branching"]["low"] > 4.5);
    CHECK(gato["self_play"]["branching"]["high"] < 5.5);
    CHECK(gato["search"].size() == 3);
    CHECK_THAT(gato["advice"].dump(), contains("\"solved\"") && contains("\"drawish\""));

    // The first seat wins D10, in seven moves.
    const auto d10 = run_host({"measure", "d10", "--games", "20", "--json"}).json()["self_play"];
    CHECK(d10["first_seat"]["value"] == 1);
    CHECK(d10["length"] == nlohmann::json{{"value", 7}, {"low", 7}, {"high", 7}});
    const auto other_starts =
        run_host({"measure", "d10", "--games", "20", "--position", "0 B", "--json"}).json();
    CHECK(other_starts["self_play"]["first_seat"]["value"] == 0);

    const auto cut = run_host({"measure", "othello", "--games", "8", "--sims", "16", "--max-moves",
                               "3", "--json"})
                         .json();
    CHECK(cut["self_play"]["cut_off"]["value"] == 1);
    CHECK(cut["solved_in"].is_null());
}

TEST_CASE("measure takes a game with secrets and no evaluation, and stops at its time") {
    const Run secret =
        run_host({"measure", fixture("broken_game"), "--games", "4", "--sims", "16"});
    CHECK(secret.status == 0);
    CHECK_THAT(secret.out, contains("Score of the first seat, A") && !contains("solved"));

    const auto late =
        run_host({"measure", "gomoku", "--games", "1000000", "--time", "0.2", "--json"}).json();
    CHECK(late["finished"] == false);
    CHECK(late["advice"].back()["topic"] == "unfinished");
}

TEST_CASE("Advice names a flaw only when its whole interval shows it") {
    const host::Measurements good{
        .self_play = host::SelfPlay{256, 200, about(0.55), about(0.1), {}, about(30), about(7)},
        .steps = {{256, 64, 200, about(0.8)}, {1024, 256, 200, about(0.7)}}};
    const auto with = [&](auto change) {
        host::Measurements found = good;
        change(found);
        return topics_of(found);
    };
    CHECK(topics_of(good) == "suits");
    CHECK(with([](auto& found) { found.self_play->first_seat = about(0.68); }) == "suits");
    CHECK(with([](auto& found) { found.self_play->first_seat = about(0.2); }) == "one-sided");
    CHECK(with([](auto& found) { found.self_play->cut_off = about(0.2); }) == "cut-off");
    CHECK(with([](auto& found) { found.self_play->branching = about(1.8); }) == "suits");
    CHECK(with([](auto& found) { found.self_play->branching = about(1.2); }) == "narrow");
    CHECK(with([](auto& found) { found.self_play->length = about(5); }) == "short");
    CHECK(with([](auto& found) { found.steps[1].score = about(0.5); }) == "levels-off");
    CHECK(with([](auto& found) { found.steps = {{1024, 256, 200, about(0.5)}}; }) == "no-gain");
    CHECK(with([](auto& found) { found.steps = {{16, 4, 200, about(0.5)}}; }) == "little-search");
    CHECK(with([](auto& found) { found.steps[1].score = {0.5, {0.2, 0.8}}; }) == "unclear");
}

} // namespace dagor::test
