#include "base/csv.hpp"
#include "base/hash.hpp"
#include "submissions/intake.hpp"
#include "submissions/platform.hpp"
#include "tests/support/account.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/needs.hpp"
#include "tests/support/program.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstddef>
#include <filesystem>
#include <future>
#include <iterator>
#include <string>
#include <thread>
#include <utility>
#include <vector>

namespace dagor::test {
namespace {

using host::Submission;
using Submissions = std::vector<Submission>;

/// A class's folder, and the folder in which a run keeps its copies.
struct Course {
    TempFolder folder;
    host::ConfiguredGame game = load_game("gato");
    host::IntakeRequest request{{folder / "in"}, folder / "kept", 2};

    std::string put(const std::string& name, const std::string& bytes) const {
        return folder.write("in/" + name, bytes);
    }

    Submissions take() const { return host::take_in(request, host::Catalog(), game, {}); }
};

std::string plugin() {
    return slurp(host::Catalog().find(host::PluginKind::Player, "random")->path);
}

/// The starter player in C, which compiles in a tenth of the time of one in C++.
std::string c_player() {
    const TempFolder folder;
    REQUIRE(run_host({"new", folder / "bot", "--game", "gato", "--lang", "c"}).status == 0);
    return slurp(folder / "bot/bot.c");
}

Words names_of(const Submissions& submissions) {
    Words names;
    std::ranges::transform(submissions, std::back_inserter(names), &Submission::name);
    return names;
}

void check_all_play(const Submissions& submissions) {
    for (const Submission& submission : submissions) {
        INFO(submission.name << ": " << submission.problem);
        REQUIRE(submission.entrant);
        CHECK(submission.entrant->name == submission.name);
    }
}

std::string problem_of(const Submissions& submissions, const std::string& name) {
    const auto found = std::ranges::find(submissions, name, &Submission::name);
    REQUIRE(found != submissions.end());
    CHECK(found->entrant.has_value() == found->problem.empty());
    return found->problem;
}

} // namespace

TEST_CASE("A spreadsheet's cells stay text, and its numbers stay numbers") {
    CHECK(host::csv_row(Words{"Ñu", "-12.5", "+3", "", "a,b", "say \"hi\"", "x\ny"}) ==
          "Ñu,-12.5,+3,,\"a,b\",\"say \"\"hi\"\"\",\"x\ny\"\r\n");
    CHECK(host::csv_row(Words{"=1+1", "-1+1", "+A1", "@SUM(A1)", " =1", "\t=1", "a;=1"}) ==
          "'=1+1,'-1+1,'+A1,'@SUM(A1),' =1,\"\t'=1\",\"a;'=1\"\r\n");
}

TEST_CASE("The names that learning platforms give are read") {
    const auto read = [](const std::string& text) {
        const auto name = host::read_platform_names(std::array{fs::path(text)}).front();
        return name ? name->origin.student.name + "|" + name->origin.student.id + "|" + name->file +
                          (name->origin.late ? "|late" : "")
                    : "none";
    };
    CHECK(read("lópezana_4821_905512_my_bot.cpp") == "lópezana|4821|my_bot.cpp");
    CHECK(read("team7_LATE_4821_905512_1_2_bot.so") == "team7|4821|1_2_bot.so|late");
    CHECK(read("lopezana_4821_text.html") == "lopezana|4821|");
    CHECK(read("LATE_anon_qX7bk_905512_bot.c") == "anon_qX7bk|anon_qX7bk|bot.c|late");
    CHECK(read("Ana López_4821_assignsubmission_file") == "Ana López|4821|");
    CHECK(read("Ana López_4821_assignsubmission_file_") == "Ana López|4821|");
    CHECK(read("Ana López_4821_assignsubmission_file_bot.py") == "Ana López|4821|bot.py");
    CHECK(read("Project_1_alopez_attempt_2026-03-01-23-59-07_a_b.c") == "alopez|alopez|a_b.c");
    CHECK(read("Project 1_alopez_attempt_2026-03-01-23-59-07.txt") == "alopez|alopez|");
    CHECK(read("team_7_v2.cpp") == "none");
    CHECK(read("bot_1_2_final.cpp") == "none");
}

TEST_CASE("A folder is taken in as it arrives, with its clutter passed over") {
    Course course;
    for (const char* name :
         {"José Ñu, v1:2.so", "random.so", "team a/build/player.so", "team b/player.so",
          "Ana López_11_assignsubmission_file/player.so", "Jos\xE9.so",
          "ruizben_LATE_7_9001_bot.so", "Ana López_12_assignsubmission_file/player.so",
          "__MACOSX/._random.so", "._random.so", "team a/__MACOSX/old.so",
          "P1_cdiaz_attempt_2026-03-02-10-00-00_bot.so"}) {
        course.put(name, plugin());
    }
    for (const char* name :
         {".DS_Store", "Thumbs.db", "README.md", "team b/report.pdf",
          "ruizben_LATE_7_9002_notes.pdf", "P1_cdiaz_attempt_2026-03-01-10-00-00_old.so",
          "P1_cdiaz_attempt_2026-03-02-10-00-00.txt"}) {
        course.put(name, "no player");
    }
    std::vector<fs::path> passed_over;
    course.request.on_passed_over = [&](const host::PassedOver& one) {
        passed_over.emplace_back(one.file);
    };

    const Submissions all = course.take();
    REQUIRE(names_of(all) == Words{"Ana López (11)", "Ana López (12)", "José Ñu, v1:2", "José",
                                   "cdiaz", "random", "ruizben", "team a", "team b"});
    check_all_play(all);
    CHECK(passed_over ==
          std::vector<fs::path>{course.folder / "in/P1_cdiaz_attempt_2026-03-01-10-00-00_old.so",
                                course.folder / "in/README.md"});
    CHECK(all[5].entrant->in_worker());
    CHECK(all[5].hash == host::sha256(plugin()));
    CHECK((all[6].origin.late && all[6].origin.student.id == "7"));
}

TEST_CASE("Each unfit submission has its reason, and the others still play") {
    const Course course;
    course.put("good.so", plugin());
    course.put("cut.so", plugin().substr(0, 2000));
    course.put("essay_3_1001_essay.pdf", "words");
    course.put("kotlin.kt", "class Bot {}");
    course.put("notepad.cpp.txt", "int x;");
    course.put("program.c", "int main(void) { return 0; }");
    course.put("no entry.c", "int x;");
    course.put("packed.zip", "no zip file");
    course.put("two/a.so", plugin());
    course.put("two/b.so", plugin() + "x");
    course.put("typo.c", "int f(void) {\n  return nothing;\n}\n");
    course.put("unlinked.c", "int g(void);\nint f(void) { return g(); }\n");
    course.put("deep/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a.so", plugin());
    fs::resize_file(course.put("huge.so", ""), 300 * host::mebibyte);
    fs::create_directory(course.folder / "in/empty");

    const Submissions all = course.take();
    CHECK(problem_of(all, "good").empty());
    CHECK_THAT(problem_of(all, "cut"), contains("cannot load 'cut.so'"));
    CHECK_THAT(problem_of(all, "essay"), contains("no player, only 'essay.pdf'"));
    CHECK_THAT(problem_of(all, "kotlin"), contains("hand in a .cpp"));
    CHECK_THAT(problem_of(all, "notepad.cpp"), contains("only 'notepad.cpp.txt'"));
    CHECK_THAT(problem_of(all, "program"), contains("it is a program"));
    CHECK_THAT(problem_of(all, "no entry"), contains("DAGOR_PLAYER"));
    CHECK_THAT(problem_of(all, "packed"), contains("no zip file"));
    CHECK(problem_of(all, "two").empty());
    CHECK_THAT(problem_of(all, "typo"), contains("it does not compile: typo.c:2:10: error"));
    CHECK_THAT(problem_of(all, "unlinked"), contains("undefined reference to `g'"));
    CHECK_THAT(problem_of(all, "deep"), contains("16 levels"));
    CHECK_THAT(problem_of(all, "huge"), contains("256 MiB"));
    CHECK_THAT(problem_of(all, "empty"), contains("no file was handed in"));
}

TEST_CASE("Source is built from a team's files, a zip file, a numbered upload and UTF-16") {
    const Course course;
    const std::string player = c_player();
    const std::string helped = "#include \"util.h\"\n" + player + "int f(void) { return g(); }\n";
    course.put("team/project/src/bot.c", helped);
    course.put("team/project/src/util.c", "int g(void) { return 1; }");
    course.put("team/project/include/util.h", "int g(void);");
    course.put("team/project/src/test.c",
               "int g(void) { return 2; }\nint main(void) { return 0; }");
    course.put("team/project/src/draft.c", "not C /* DAGOR_PLAYER(Old, Gato) */");
    course.put("team/project/stale.so", "stale");
    course.put("ana_1_1001_bot-2.c", helped);
    course.put("ana_1_1002_util-1.h", "static int g(void) { return 1; }");
    course.put("-o.c", player);
    course.put("@list.c", player);
    std::string wide = "\xFF\xFE";
    for (const char letter : player) {
        wide += {letter, '\0'};
    }
    course.put("wide.c", wide);
    REQUIRE(run_shell("zip -qr ben_2_1003_all.zip team", {.folder = course.folder / "in"}).status ==
            0);

    const Submissions all = course.take();
    REQUIRE(names_of(all) == Words{"-o", "@list", "ana", "ben", "team", "wide"});
    check_all_play(all);
    CHECK(all[3].hash == all[4].hash);
    CHECK(all[0].code.begin()->first == all[5].code.begin()->first);
}

TEST_CASE("Source in C++ is built once, and found again", "[slow]") {
    const Course course;
    course.put("bot.cpp", R"(#include <dagor/player.hpp>
        struct Bot { dagor::Move choose(dagor::Turn<dagor::AnyGame>& t) { return t.moves()[0]; } };
        DAGOR_PLAYER(Bot, dagor::AnyGame))");
    const Submissions first = course.take();
    check_all_play(first);
    const fs::path built = first[0].entrant->file->path;
    const fs::file_time_type written = fs::last_write_time(built);
    CHECK(course.take()[0].entrant->file->path == built);
    CHECK(fs::last_write_time(built) == written);
}

TEST_CASE("A submission cannot read another's files or the grades") {
    NEEDS_CONFINEMENT();
    const Course course;
    const std::string player = c_player();
    const std::string victim = course.put("victim.c", player);
    const std::string grades = course.folder.write("grades.csv", "secret_grades");
    course.folder.write("kept/other/bot.c", player);
    course.put("absolute.c", "#include \"" + victim + "\"\n");
    course.put("beside.c", "#include \"victim.c\"\n");
    course.put("kept.c", "#include \"../other/bot.c\"\n");
    course.put("quoting.c", "#include \"" + grades + "\"\n");
    course.put("binary.c", player + R"(__asm__(".incbin \")" + grades + R"(\"");)");
    course.put("header/bot.c", "#include \"mine.h\"\n");
    fs::create_symlink(victim, course.folder / "in/header/mine.h");
    fs::create_symlink(victim, course.folder / "in/link.c");
    fs::create_directory_symlink(course.folder / "kept/other", course.folder / "in/folder");
    REQUIRE(run_shell("zip -qy zipped.zip link.c", {.folder = course.folder / "in"}).status == 0);

    const Submissions all = course.take();
    CHECK(all.size() == 10);
    for (const Submission& submission : all) {
        INFO(submission.name);
        CHECK(submission.entrant.has_value() == (submission.name == "victim"));
        CHECK_THAT(submission.problem, !contains("secret_grades"));
    }
    CHECK_THAT(problem_of(all, "absolute"), contains("Permission denied"));
    CHECK_THAT(problem_of(all, "kept"), contains("Permission denied"));
    CHECK_THAT(problem_of(all, "binary"), contains("grades.csv"));
    CHECK_THAT(problem_of(all, "link"), contains("symbolic links are not followed"));
}

TEST_CASE("A zip file's names are read as Windows, macOS and Linux write them") {
    // Each name takes the place of one with as many bytes.
    const std::string stored =
        GENERATE("a/se\xA4orita.h", "a/se\xC3\xB1orit.h", "a\\se\xA4orita.h");
    const std::string header =
        stored.find("rita") != std::string::npos ? "señorita.h" : "señorit.h";
    Course course;
    course.folder.write("team/bot.cpp", "#include \"a/" + header + "\"\n");
    course.folder.write("team/a/senorita.h", "#error the header was found\n");
    REQUIRE(
        run_shell("zip -qD0 ../team.zip bot.cpp a/senorita.h", {.folder = course.folder / "team"})
            .status == 0);
    std::string zip = slurp(course.folder / "team.zip");
    for (std::size_t at = 0; (at = zip.find("a/senorita.h", at)) != std::string::npos;) {
        zip.replace(at, stored.size(), stored);
    }
    course.put("team.zip", zip);
    CHECK_THAT(course.take()[0].problem, contains("the header was found"));
}

TEST_CASE("A build that takes too long is ended") {
    Course course;
    course.put("slow.cpp", "#include <regex>\nstd::regex slow(\"a\");\n");
    course.request.build_seconds = 0.1;
    CHECK(course.take()[0].problem == "it does not compile within 0.1 s of CPU time");
}

TEST_CASE("A build that is suspended for longer than its limit goes on", "[slow]") {
    Course course;
    course.put("paused.cpp", "#include <string>\n#error it got to the end\n");
    course.request.build_seconds = 2;
    const std::jthread pauser([] {
        int compiler = 0;
        while ((compiler = descendant_named(getpid(), "cc1plus")) == 0) {
        }
        kill(compiler, SIGSTOP);
        std::this_thread::sleep_for(std::chrono::seconds(3));
        kill(compiler, SIGCONT);
    });
    CHECK_THAT(course.take()[0].problem, contains("it got to the end"));
}

TEST_CASE("Two submissions called player.so get distinct names") {
    Course course;
    course.request.operands = {course.put("ana/player.so", plugin()),
                               course.put("ben/player.so", plugin()), course.folder / "in/ana",
                               "random", "RANDOM"};
    CHECK(names_of(course.take()) ==
          Words{"ana/player", "ben/player", "ana/player-2", "random", "random-2"});
}

TEST_CASE("A late entry takes nobody's name") {
    Course course;
    course.put("bot.so", plugin());
    course.put("random.so", plugin());
    CHECK(names_of(course.take()) == Words{"bot", "random"});
    course.put("Bot/player.so", plugin());
    course.request.operands.insert(course.request.operands.begin(), "random");
    CHECK(names_of(course.take()) == Words{"random-2", "Bot-2", "bot", "random"});
}

TEST_CASE("A run plays its own copy, which may lie among the submissions") {
    Course course;
    course.request.keep_in = course.folder / "in/out/kept";
    const std::string file = course.put("bot.so", plugin());
    const Submissions before = course.take();
    course.put("bot.so", plugin() + "changed");
    const Submissions after = course.take();
    REQUIRE(names_of(after) == Words{"bot"});
    CHECK(after[0].source == file);
    CHECK(after[0].hash != before[0].hash);
    CHECK(slurp(before[0].entrant->target) == plugin());
}

TEST_CASE("Runs that share a folder at once get the same players") {
    const Course course;
    course.put("a.c", c_player());
    course.put("b.so", plugin());
    auto other = std::async(std::launch::async, [&] { return course.take(); });
    const Submissions ours = course.take();
    const Submissions theirs = other.get();
    check_all_play(ours);
    check_all_play(theirs);
    CHECK(ours[0].entrant->file->hash == theirs[0].entrant->file->hash);
}

TEST_CASE("What is wrong with the call ends the run, and is nobody's problem") {
    Course course;
    course.put("README.md", "");
    CHECK_THROWS_WITH(course.take(), contains("holds no submission"));
    course.put("bot.so", plugin());
    course.request.keep_in = course.folder.write("file", "") + "/kept";
    CHECK_THROWS_WITH(course.take(), contains("cannot write"));
    for (const auto& [operand, cause] :
         {std::pair{"randon", "did you mean 'random'"}, std::pair{"gone.so", "no such file"},
          std::pair{"human", "only in a match"}, std::pair{"random:deep=1", "deep"}}) {
        course.request.operands = {operand};
        CHECK_THROWS_WITH(course.take(), contains(cause));
    }
}

} // namespace dagor::test
