// The way back to a platform's gradebook, and what staff do in a real term.
#include "base/csv.hpp"
#include "grade/names.hpp"
#include "tests/host/features/grade/download.hpp"

#include <filesystem>
#include <string>
#include <utility>

namespace dagor::test {
namespace {

const std::string canvas = "Student,ID,SIS User ID,Section,Essay (7),Project 2 (81)\r\n    Points "
                           "Possible,,,,5.00,10.00\r\n"
                           "\"López, Ana\",4821,A01,=1,4.50,\r\n\"Ruiz, "
                           "Ben\",4822,A02,=1,,3\r\n\"Ruiz, Ben\",4823,A03,=1,,\r\n";

TEST_CASE("Canvas's gradebook gets one column filled, however a spreadsheet saved it") {
    const Download download;
    download.put_plugin("lopezana_4821_905512_bot.so");
    download.put("ruizben_4823_905513_bot.so", "broken");
    download.put_plugin("gone_4999_905514_bot.so", "2");
    const std::string semicolons =
        "sep=;\nStudent;ID;SIS User ID;Section;Essay (7);Project 2 (81)\n    Points "
        "Possible;;;;5.00;10.00\n"
        "L\xF3pez, Ana;4821;A01;=1;4.50;\nRuiz, Ben;4822;A02;=1;;3\nRuiz, Ben;4823;A03;=1\n;;;;;\n";
    for (const std::string& saved : {canvas, "\xEF\xBB\xBF" + canvas, semicolons}) {
        download.write("export.csv", saved);
        const Run run = download.run({"--gradebook", "export.csv", "--column", "project 2"});
        CHECK_THAT(run.out, contains("'gone' matches nobody") &&
                                contains("handed in nothing, and their cells are left as they "
                                         "were:\n  Ruiz, Ben (4822)"));
        host::CsvTable expected = host::parse_csv(canvas);
        expected[2][5] = "10";
        expected[4][5] = "0";
        CHECK(host::parse_csv(download.out("gradebook.csv")) == expected);
    }
    CHECK_THAT(download.out("feedback.zip"), contains("dagor_4821_905512_feedback.txt"));
}

TEST_CASE("A gradebook that cannot be used is refused before any game, with the cause") {
    const Download download;
    download.put_plugin("a.so");
    const auto refusal = [&](const std::string& text, const std::string& column) {
        download.write("export.csv", text);
        return download.run({"--gradebook", "export.csv", "--column", column}).err;
    };
    CHECK_THAT(refusal(canvas, "Projekt 2 (81)"),
               contains("did you mean") && contains("Project 2"));
    CHECK_THAT(refusal(canvas, "ID"), contains("says who the students are"));
    CHECK_THAT(refusal(canvas, "Section"), contains("says who the students are"));
    CHECK_THAT(refusal("Student,ID,Section,Total\nPoints Possible,,,(read only)\na,1,,", "Total"),
               contains("filled in by the platform"));
    CHECK_THAT(refusal("Identifier,Full name,Status,Grade\nParticipant 1,a,,", "Status"),
               contains("give the column Grade"));
    CHECK_THAT(refusal("Student,ID,Section,P (1),P (2)\na,1,,,", "P"),
               contains("'P (1)' or 'P (2)'"));
    CHECK_THAT(refusal("Student,ID,Section,P\na,1.2E+11,,", "P"), contains("shortened an id"));
    CHECK_THAT(refusal("Student,ID\n\"a,1", "P"), contains("never closed"));
    CHECK_THAT(refusal(std::string("PK\3\4\0\0", 6), "P"), contains("workbook"));
    CHECK_THAT(refusal("", "P"), contains("no students"));
    CHECK_FALSE(fs::exists(download / "out"));
}

TEST_CASE("A column that is out of other points than the rubric gets a warning") {
    const Download download;
    download.put_plugin("a.so");
    for (const auto& [text, column] :
         {std::pair{"Identifier;Full name;Grade;Maximum Grade\nParticipant 1;a;;100,00", "Grade"},
          {"Username,P [Puntos totales: 100 Puntuación] |81\na,", "P"},
          {"Username,P Points Grade <Numeric MaxPoints:100>\na,", "P"}}) {
        download.write("export.csv", text);
        CHECK_THAT(download.run({"--gradebook", "export.csv", "--column", column, "--dry-run"}).err,
                   contains("out of 100 points"));
    }
}

TEST_CASE("The number of a Moodle group is never taken for a participant's") {
    const Download download;
    download.put_plugin("Rojo_12_assignsubmission_file/bot.so");
    const Words options{"--gradebook", "export.csv", "--column", "Grade"};
    download.write("export.csv",
                   "Identifier,Full name,Grade\nParticipant 11,Ana,\nParticipant 12,Beto,\n");
    CHECK_THAT(download.run(options).out, contains("'Rojo' matches nobody"));
    CHECK(download.filled_column(2) == Words{"", ""});
    download.write(
        "export.csv",
        "Identifier,Full name,Grade,Group\nParticipant 11,Ana,,Rojo\nParticipant 12,Beto,,Azul\n");
    download.run(options);
    CHECK(download.filled_column(2) == Words{"10", ""});
}

TEST_CASE("One who has left Blackboard's class does not give their grade to a namesake") {
    const Download download;
    download.put_plugin("P_alopez2_attempt_2026-03-01-10-00-00_bot.so");
    download.put("P_alopez2_attempt_2026-03-01-10-00-00.txt", "Name: Ana López (alopez2)\r\n");
    download.write("export.csv", "Last Name,First Name,Username,P\nLópez,Ana,alopez,\n");
    download.run({"--gradebook", "export.csv", "--column", "P"});
    CHECK(download.filled_column(3) == Words{""});
}

TEST_CASE("A later run forgets no overrides, and leaves no gradebook that is out of date") {
    const Download download;
    download.put_plugin("ana.so");
    download.write("export.csv", "Name,P\nAna,\n");
    download.write("mine.toml", "[[submission]]\nname = 'ana'\npoints = 12\nreason = 'Bonus'");
    CHECK_THAT(
        download.run({"--gradebook", "export.csv", "--column", "P", "--overrides", "mine.toml"})
            .out,
        contains("ana. Set to 12: Bonus") && contains("more points than the rubric"));
    CHECK(download.scores()["ana"] == 12);
    CHECK_FALSE(fs::exists(download / "out/gradebook.csv"));
    CHECK_THAT(download.out("gradebook.outdated.csv"), contains("Ana,12"));
    download.write("out/overrides.toml", "");
    CHECK_THAT(download.run().err, contains("two overrides files"));
}

TEST_CASE("Only a deadline that is later than the rubric's excuses Canvas's mark of lateness") {
    const Download download("deadline = '2026-03-01'\nlate_penalty = '10%'");
    download.put_plugin("ana_LATE_4821_905512_bot.so");
    download.write("out/overrides.toml", "[[submission]]\nname = 'ana'\ndeadline = '2025-03-04'");
    CHECK(download.scores()["ana"] == 9);
    CHECK_THAT(download.run({"--dry-run"}).out, contains("Late by 1 day, which costs 10%"));
    download.write("out/overrides.toml", "[[submission]]\nname = 'ana'\ndeadline = '2026-03-04'");
    CHECK(download.scores()["ana"] == 10);
    download.set_rubric("late_penalty = 1");
    CHECK_THAT(download.run().err, contains("\"1%\" or \"100%\""));
}

TEST_CASE("Moodle's worksheet is filled in any language, for each member of a group") {
    const Download download;
    download.put_plugin("Rojo-Ana_11_assignsubmission_file_/bot.so");
    download.put_plugin("Rojo-Beto_12_assignsubmission_file_/bot.so");
    download.write(
        "export.csv",
        "Identificador,Nombre "
        "completo,Calificación\nParticipante11,Ana,\nParticipante12,Beto,\nParticipante13,Caro,\n");
    download.run({"--gradebook", "export.csv", "--column", "Calificacion"});
    CHECK(download.filled_column(2) == Words{"10", "10", ""});
    CHECK_THAT(download.out("feedback.zip"),
               contains("dagor_12_assignsubmission_file_/feedback.txt"));
}

TEST_CASE("Students are matched by id or by name, with their teams, and never by a guess") {
    const Download download;
    download.put_plugin("P_alopez_attempt_2026-03-01-10-00-00_bot.so");
    download.put_plugin("51235-90871 - Beto Núñez - Mar 1, 2026 800 PM - bot.so", "1");
    download.put_plugin("51236-90871 - Eva Paz - Mar 1, 2026 800 PM - bot.so", "2");
    download.put_plugin("Los Linces/bot.so", "3");
    download.write("export.csv",
                   "Username,Last Name,First Name,P Points Grade <Numeric "
                   "MaxPoints:10>,End-of-Line Indicator\n"
                   "#alopez,López,Ana,,#\n#bn,Nunez,Beto,,#\n#ep1,Paz,Eva,,#\n#ep2,Paz,Eva,,#\n#cc,"
                   "Cruz,Caro,,#\n#dd,Díaz,Dani,,#\n#ff,Flor,Fer,,#\n");
    download.write("teams.csv",
                   "Equipo;Miembro 1;Miembro 2\nlos-linces;cc;Dani Diaz\nOtro;alopez;ff\n");
    const Run run =
        download.run({"--gradebook", "export.csv", "--column", "P", "--teams", "teams.csv"});
    CHECK(download.filled_column(3) == Words{"10", "10", "", "", "10", "10", "10"});
    CHECK_THAT(run.out, contains("'Eva Paz' could be by") && !contains("handed in nothing"));
    CHECK(host::is_same_person("lopezana", "Ana López"));
    CHECK_FALSE(host::is_same_person("Ana García López", "López García, Ana"));
    CHECK(host::is_same_person("Team 7", "team7"));
    CHECK_FALSE(host::is_same_person("1-2", "2-1"));
    CHECK_FALSE(host::is_same_person("team 1-11", "team 11-1"));
}

TEST_CASE("The # before an id is no part of it, and by itself is no id") {
    const Download download;
    download.put_plugin("51235-90871 - Beto Ruiz - Mar 1, 2026 800 PM - bot.so");
    download.put_plugin("007.so", "2");
    download.write("export.csv", "OrgDefinedId,Last Name,First Name,P\n#,Paz,Eva,\n#5,Ruiz,Beto,\n"
                                 "#007,Cruz,Caro,\n");
    download.run({"--gradebook", "export.csv", "--column", "P"});
    CHECK(download.filled_column(3) == Words{"", "10", "10"});
}

TEST_CASE("An override for a number that two students have is refused") {
    const Download download;
    download.put_plugin("Ana_11_assignsubmission_file/bot.so");
    download.put_plugin("Beto_12_assignsubmission_file/bot.so", "2");
    download.write("export.csv", "Identifier,Full name,ID number,Grade\nParticipant 11,Ana,30,\n"
                                 "Participant 12,Beto,11,\n");
    download.write("out/overrides.toml", "[[submission]]\nname = '11'\npoints = 1\nreason = 'x'");
    CHECK_THAT(download.run({"--gradebook", "export.csv", "--column", "Grade"}).err,
               contains("it could be Ana or Beto"));
}

TEST_CASE("Staff are told of a deadline without a penalty, and of a penalty without a deadline") {
    const Download download("deadline = '2026-03-01'");
    download.put_plugin("P_ana_attempt_2026-03-05-10-00-00_bot.so");
    CHECK_THAT(download.run().out, contains("a deadline but no late_penalty"));
    download.set_rubric("late_penalty = '10%'");
    CHECK_THAT(download.run().out, contains("a late_penalty but no deadline"));
    download.set_rubric("deadline = '2026-03-01'\nlate_penalty = '10%'");
    CHECK_THAT(download.run().out, contains("Late by 4 days") && !contains("late_penalty"));
}

TEST_CASE("Lateness costs by the day, and staff's extensions and changes outlast a new run") {
    const Download download("deadline = 2026-03-01 23:59:59\nlate_penalty = '10%'");
    for (const auto& [name, time] : {std::pair{"ontime", "01-23-59-59"},
                                     {"late", "02-00-00-00"},
                                     {"later", "04-09-00-00"},
                                     {"excused", "04-09-00-00"},
                                     {"changed", "30-09-00-00"}}) {
        download.put_plugin(std::string("P_") + name + "_attempt_2026-03-" + time + "_bot.so",
                            name);
    }
    CHECK(download.scores() ==
          Json{{"ontime", 10}, {"late", 9}, {"later", 7}, {"excused", 7}, {"changed", 0}});
    download.write("out/overrides.toml",
                   "[[submission]]\nname = 'excused'\ndeadline = '2026-03-04'\n"
                   "[[submission]]\nname = 'Changed'\npoints = 8.5\nreason = 'Was ill'\n"
                   "[[submission]]\nname = 'late'\nadjust = -2\nreason = 'No report'\n");
    CHECK(download.scores({"--afresh"}) ==
          Json{{"ontime", 10}, {"late", 7}, {"later", 7}, {"excused", 10}, {"changed", 8.5}});
    CHECK_THAT(download.out("feedback/changed.txt"),
               contains("changed: 8.5 of 10 points") && contains("Was ill"));
    CHECK_THAT(download.out("feedback/later.txt"), contains("3 days late"));
    CHECK_THAT(download.out("summary.txt"), contains("lowest 7, first quartile 7, median 8.5"));

    download.write("out/overrides.toml", "[[submission]]\nname = 'late'\npoints = 1");
    CHECK_THAT(download.run().err, contains("needs a reason"));
    download.write("out/overrides.toml",
                   "[[submission]]\nname = 'excusd'\npoints = 1\nreason = 'x'");
    CHECK_THAT(download.run().err, contains("did you mean") && contains("excused"));
}

TEST_CASE("A time with a zone is compared with a deadline that has one") {
    const Download download("deadline = '2026-03-01 23:59'\nlate_penalty = 0.5");
    download.put_plugin("submission_1/bot.so");
    download.put("submission_metadata.yml", "submission_1:\n  :submitters:\n  - :name: Ana\n  "
                                            ":created_at: 2026-03-02 05:30:00.123456000 Z\n");
    CHECK_THAT(download.run().err, contains("needs a time zone"));
    download.set_rubric("deadline = '2026-03-01 23:59 -06:00'\nlate_penalty = 0.5");
    CHECK(download.scores()["Ana"] == 10);
    download.set_rubric("deadline = '2026-03-01 23:59 -05:00'\nlate_penalty = 0.5");
    CHECK(download.scores()["Ana"] == 5);
}

TEST_CASE("Points are rounded once, at the end") {
    const Download download;
    std::string rubric =
        "game = 'gato'\nopponent = 'uniform'\ngames = 2\nmin_score = 0\npoints = 0.125\n";
    for (int test = 0; test < 8; ++test) {
        rubric += "[[test]]\nname = 't" + std::to_string(test) + "'\n";
    }
    download.write("rubric.toml", rubric);
    const Json json = download.run({"--json"}, "random").json();
    CHECK(json["max_score"] == 1);
    CHECK(json["submissions"][0]["score"] == 1);
}

TEST_CASE("Feedback leads with the grade and the most important thing to fix, in Spanish too") {
    const Download download;
    const std::string player = fixture("faulty") + ":act=illegal";
    const auto feedback = [&] {
        download.run({}, player);
        return download.out("feedback/faulty.txt");
    };
    CHECK(feedback().starts_with("faulty: 0 of 10 points\n\nThe most important thing to fix:\n  It "
                                 "made an illegal move in 2 games."));
    download.set_rubric("language = 'es'");
    CHECK(feedback().starts_with("faulty: 0 de 10 puntos\n\nLo más importante que corregir:\n  "
                                 "Hizo una jugada ilegal en 2 partidas."));
    CHECK_THAT(feedback(), contains("contra random") && contains("falla: jugada ilegal") &&
                               !contains("against"));
    download.put("ana/essay.docx", "");
    download.run();
    CHECK_THAT(download.out("feedback/ana.txt"), contains("La entrega no contiene ningún jugador"));
}

} // namespace
} // namespace dagor::test
