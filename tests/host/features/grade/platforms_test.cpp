// Each platform's download, as it comes.
#include "tests/host/features/grade/download.hpp"
#include "tests/support/needs.hpp"

#include <dagor/random.hpp>
#include <dagor/rules.hpp>

#include <fmt/format.h>

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <utility>

namespace dagor::test {
namespace {

TEST_CASE("Blackboard's titles and users may hold underscores, and a file's name may hold a date") {
    const Download download;
    for (const char* name : {"P_1_Lunes_1_attempt_2026-03-01-11-00-00_bot.so",
                             "P_1_Martes_1_attempt_2026-03-01-12-00-00_bot.so",
                             "P_1_ana_lopez_attempt_2026-03-01-10-00-00_bot.so",
                             "P_1_luis_lopez_attempt_2026-03-02-10-00-00_bot.so"}) {
        download.put_plugin(name);
    }
    download.put(
        "P_1_luis_lopez_attempt_2026-03-02-10-00-00_vs_ana_lopez_log_2026-04-02-09-00-00.txt",
        "log");
    download.put("P_1_ana_lopez_attempt_2026-03-05-10-00-00_report.pdf",
                 "a later attempt, with no code");
    CHECK(download.scores() ==
          Json{{"Lunes_1", 10}, {"Martes_1", 10}, {"ana_lopez", 10}, {"luis_lopez", 10}});
}

TEST_CASE("A receipt tells a lone Blackboard user from the title") {
    const Download download;
    download.put_plugin("P1_ana_lopez_attempt_2026-03-01-10-00-00_bot.so");
    download.put("P1_ana_lopez_attempt_2026-03-01-10-00-00.txt", "Name: Ana López (ana_lopez)\r\n");
    CHECK(download.rows()["ana_lopez"]["members"] == Words{"Ana López"});
}

TEST_CASE("Canvas's groups may be called by numbers, and a repeated file gets its name back") {
    NEEDS_PYTHON();
    const Download download;
    download.put("7_4823_905516_bot.py", "import util\n" + python_player());
    download.put("7_4823_905517_util-0a1b2c3d-1111-4222-8333-444455556666.py", "");
    download.put("team_1_4821_905512_bot-3.py", "import util\n" + python_player());
    download.put("team_1_4821_905513_util-1.py", "");
    download.put("team_2_LATE_4822_905514_2026_bot.py", python_player());
    const Json rows = download.rows();
    for (const auto& [name, id] :
         {std::pair{"7", "4823"}, {"team_1", "4821"}, {"team_2", "4822"}}) {
        CHECK(rows.at(name)["id"] == id);
        CHECK(rows.at(name)["score"] == 10);
    }
}

TEST_CASE("On Brightspace a later upload replaces a file of the same name") {
    const Download download;
    download.put("51234-90871 - Ana Ficticia - Feb 28, 2026 1159 PM - bot.so", "an early one");
    download.put_plugin("51234-90871 - Ana Ficticia - Mar 2, 2026 905 AM - bot.so");
    download.put_plugin("51235-90871 - Beto Inventado - Mar 1, 2026 800 PM/bot.so", "2");
    download.put("index.html", "");
    CHECK(download.scores() == Json{{"Ana Ficticia", 10}, {"Beto Inventado", 10}});
    CHECK_THAT(download.out("intake.txt"),
               contains("Feb 28") && contains("index.html") && !contains("several"));
}

TEST_CASE("A Gradescope export is named from its metadata, in a zip too") {
    const Download download;
    download.put_plugin("assignment_4410_export/submission_201/bot.so");
    download.put_plugin("assignment_4410_export/submission_202/bot.so", "2");
    download.put(
        "assignment_4410_export/submission_metadata.yml",
        "---\nsubmission_201:\n  :submitters:\n  - :name: \"Ana Pe\\xF1a\"\n    :sid: 'A01'\n"
        "submission_202:\n  :submitters:\n  - :name: Beto\n  - :name: Caro\n");
    REQUIRE(download.shell("cd in && zip -qr ../export.zip .").status == 0);
    for (const char* operand : {"in", "export.zip"}) {
        CHECK(download.scores({}, operand) == Json{{"Ana Peña", 10}, {"Beto, Caro", 10}});
    }
    download.put("assignment_4410_export/submission_metadata.yml", "a: [\n");
    CHECK_THAT(download.run().err, contains("submission_metadata.yml' is not YAML"));
}

TEST_CASE("The copies that Moodle gives a group's members are one submission") {
    const Download download;
    download.put_plugin("Azul-Caro Nadie_4823_assignsubmission_file_/bot.so", "azul");
    download.put_plugin("Rojo-2-Ana Ficticia_4821_assignsubmission_file_/bot.so");
    download.put_plugin("Rojo-2-Beto Inventado_4822_assignsubmission_file_/bot.so");
    const Json json = download.run({"--json"}).json();
    REQUIRE(json["submissions"].size() == 2);
    CHECK(json["submissions"][1]["name"] == "Rojo-2");
    CHECK(json["submissions"][1]["members"] == Words{"Ana Ficticia", "Beto Inventado"});
    CHECK(json["flags"].empty());
}

TEST_CASE("A later attempt that holds no player does not take the place of one that does") {
    NEEDS_PYTHON();
    const Download download("deadline = '2026-03-02'\nlate_penalty = 0.5");
    download.put("P_ana_attempt_2026-03-01-10-00-00_bot.py", python_player());
    download.put("P_ana_attempt_2026-03-05-10-00-00_plot.py", "print(1)");
    const Json row = download.rows()["ana"];
    CHECK(row["score"] == 10);
    CHECK_THAT(row["look"][0], contains("code that came after its player"));
}

TEST_CASE("A damaged upload does not replace an earlier one of the same name") {
    const Download download("deadline = '2026-03-02'\nlate_penalty = 0.5");
    download.write("bot.so", slurp(fixture("first_move")));
    download.put("P_ana_attempt_2026-03-05-10-00-00_all.zip", "damaged");
    REQUIRE(download.shell("zip -q in/P_ana_attempt_2026-03-01-10-00-00_all.zip bot.so").status ==
            0);
    CHECK(download.scores()["ana"] == 10);
    CHECK_THAT(download.out("intake.txt"), contains("the earlier file of the same name counts"));
}

TEST_CASE("A download is found within a folder, and refused if it is cut short") {
    const Download download;
    download.put_plugin("ana_4821_905512_bot.so");
    download.put_plugin("beto_4822_905513_bot.so", "2");
    download.put_plugin("caro_4823_905514_bot.so", "3");
    REQUIRE(download.shell("mkdir class && cd in && zip -q ../class/submissions.zip *").status ==
            0);
    CHECK(download.scores({}, "class") == Json{{"ana", 10}, {"beto", 10}, {"caro", 10}});
    const std::string whole = slurp(download / "class/submissions.zip");
    download.write("short.zip", whole.substr(0, whole.size() * 3 / 4));
    CHECK_THAT(download.run({}, "short.zip").err, contains("cut short or damaged"));
}

TEST_CASE("In any download, each file ends with its own student, and no working player gets a zero",
          "[slow]") {
    const std::string form = GENERATE(
        "{0}_{1}_{2}_{3}", "{0}_LATE_{1}_{2}_{3}", "{0}_{1}_assignsubmission_file/{3}",
        "{0}_{1}_assignsubmission_file_{3}", "Tarea_2_{0}{1}_attempt_2026-03-01-10-00-00_{3}",
        "{1}-90871 - {0} - Mar 1, 2026 905 AM - {3}");
    const Words students{"lopez", "lopez", "ana_lopez", "team_1", "7", "ñandú", "late", "x_y_z"};
    const Words players{"bot",
                        "my bot",
                        "1_2_bot",
                        "2026_final",
                        "x_11_assignsubmission_file_bot",
                        "lopez_12_345_bot",
                        "a - b",
                        "T_u_attempt_2026-01-01-00-00-00_bot",
                        "-o"};
    const Words clutter{"report.pdf", "notes.txt", "old.so", "draft.c", "plot.py", "backup.zip"};
    Random random(hash_bytes(form.data(), form.size()));
    const Download download;
    std::map<std::string, std::set<std::string>> files_by_id;
    for (int student = 0, file = 905500; student < 16; ++student) {
        const std::string id = std::to_string(4800 + student);
        const std::string name = random.pick(students);
        const std::string player = random.pick(players) + id + ".so";
        download.put_plugin(fmt::format(fmt::runtime(form), name, id, ++file, player), id);
        files_by_id[id].insert(player);
        for (std::size_t more = random.below(3); more > 0; --more) {
            const std::string other = id + random.pick(clutter);
            download.put(fmt::format(fmt::runtime(form), name, id, ++file, other), "not a player");
            files_by_id[id].insert(other);
        }
    }
    const Json rows = download.rows();
    CAPTURE(form, download.out("intake.txt"));
    REQUIRE(rows.size() == files_by_id.size());
    for (const Json& row : rows) {
        const std::string id = row["id"];
        CHECK(row["score"] == 10);
        CHECK(files_by_id.at(id.substr(id.size() - 4)).contains(row["player"].get<std::string>()));
    }
    // What does not play is reported under its own student.
    const Json dry = download.rows({"--dry-run"});
    for (const Json& row : dry) {
        const std::string id = row["id"];
        for (const Json& passed_over : row["passed_over"]) {
            CHECK_THAT(passed_over["file"], contains(id.substr(id.size() - 4)));
        }
    }
}

} // namespace
} // namespace dagor::test
