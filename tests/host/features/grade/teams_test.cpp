// Each member gets the team's grade, and nobody else does.
#include "tests/host/features/grade/download.hpp"

#include <string>

namespace dagor::test {
namespace {

/// Team 1-11 has a player that works, and team 11-1 has one that does not.
struct ClassInTeams : Download {
    ClassInTeams() {
        put_plugin("1-11/bot.so");
        put("11-1/bot.so", "broken");
        write("export.csv",
              "ID,Name,P\n1,Ana López,\n2,Beto Ruiz,\n3,Eva Paz,\n4,Eva Paz,\n5,Caro Cruz,\n");
    }

    Run grade(const std::string& teams, const std::string& overrides = "") const {
        write("teams.csv", teams);
        write("out/overrides.toml", overrides);
        return run({"--gradebook", "export.csv", "--column", "P", "--teams", "teams.csv"});
    }
};

const std::string usual_teams = "team,member 1,member 2\n1-11,1,2\n11-1,3,\n";

TEST_CASE("A teams file gives the same grades in each form that staff keep it in") {
    const ClassInTeams course;
    const std::string in_spanish = "Equipo,Grupo,Matrícula,Nombre\n"
                                   "1-11,5,1,Ana López\n1-11,5,,Beto Ruiz\n11-1,5,3,Eva Paz\n";
    const std::string by_name = "group,group_id,first name,last name,id\n"
                                "1-11,4,Ana,López,\n1-11,4,Beto,Ruiz,\n11-1,5,Eva,Paz,3\n";
    for (const std::string& teams :
         Words{usual_teams, in_spanish, by_name,
               "team, member 1, member 2\n1-11, \"López, Ana\", \"Ruiz, Beto\"\n11-1, 3\n",
               "\r\nteam;member 1;member 2\r\n1-11;1;2\r\n11-1;3;\r\n",
               "No.,Team,Members,Repository\n4,1-11,\"Ana Lopez, Beto Ruiz\",x\n5,11-1,3,y\n"}) {
        CAPTURE(teams);
        CHECK(course.grade(teams).status == 0);
        CHECK(course.filled_column(2) == Words{"10", "10", "0", "", ""});
    }
}

TEST_CASE("A member of a teams file who cannot be identified is reported") {
    const ClassInTeams course;
    CHECK_THAT(
        course.grade("team,member 1,member 2,member 3\n1-11,1,Eva Paz,Beto Rius\n,5,,\n").out,
        contains("could be 'Eva Paz (3)' or 'Eva Paz (4)'") &&
            contains("'Beto Rius', of the team '1-11', is not in") && contains("names no team"));
    CHECK(course.filled_column(2) == Words{"10", "", "", "", ""});
    CHECK_THAT(course.grade("team,id,name\n1-11,1,Beto Ruiz\n").out,
               contains("No one student is meant"));
    CHECK_THAT(course.grade("team,id\n1-11,1\n11-1,1\n").err, contains("'Ana López' in both"));
}

TEST_CASE("A member in a column with no title is reported") {
    const ClassInTeams course;
    for (const std::string& titles : Words{"team,members", "team,members,,"}) {
        CAPTURE(titles);
        CHECK_THAT(course.grade(titles + "\n1-11,1,2,a note\n").out,
                   contains("'2' is not counted in the team '1-11', because column 3") &&
                       !contains("a note"));
        CHECK(course.filled_column(2) == Words{"10", "", "", "", ""});
    }
}

TEST_CASE("A teams file that cannot be read is refused, with its name and the cause") {
    const ClassInTeams course;
    CHECK_THAT(course.grade("team,id\n1-11,\"1\n").err,
               contains("'teams.csv': line 2: a quotation mark"));
    CHECK_THAT(course.grade(std::string("PK\3\4\0\0", 6)).err,
               contains("'teams.csv': it is a workbook"));
    CHECK_THAT(course.grade("Our teams\n" + usual_teams).err, contains("on its first line"));
}

TEST_CASE("A change for one member leaves the rest of the team as it was") {
    const ClassInTeams course;
    const std::string change = "\nname = 'Beto Ruiz'\nadjust = -4\nreason = 'Did no work'\n";
    CHECK_THAT(course.grade(usual_teams, "[[submission]]" + change).err,
               contains("that is one of a team"));
    const Run run =
        course.grade(usual_teams, "[[student]]" + change +
                                      "[[student]]\nname = '5'\npoints = 7\nreason = 'Oral exam'\n"
                                      "[[submission]]\nname = '4'\ndeadline = '2026-04-01'");
    CHECK(course.filled_column(2) == Words{"10", "6", "0", "", "7"});
    CHECK_THAT(run.out, contains("Beto Ruiz, in the gradebook alone. Changed by -4") &&
                            contains("no submission yet"));
}

TEST_CASE("Where two of a team hand in, one player counts, or else staff say which") {
    const ClassInTeams course;
    course.put_plugin("Beto Ruiz/bot.so");
    CHECK_THAT(course.grade(usual_teams).out, !contains("identical files"));
    CHECK(course.filled_column(2) == Words{"10", "10", "0", "", ""});
    CHECK_THAT(
        course.grade(usual_teams, "[[submission]]\nname = 'Beto Ruiz'\npoints = 1\nreason = 'x'")
            .out,
        contains("no student gets that submission's grade"));

    course.put("Beto Ruiz/bot.so", "an early draft");
    CHECK_THAT(course.grade(usual_teams).out, contains("gets neither grade"));
    CHECK(course.filled_column(2) == Words{"", "", "0", "", ""});
    course.grade(usual_teams, "[[submission]]\nname = 'Beto Ruiz'\nstudents = "
                              "[]\n[[submission]]\nname = '11-1'\nstudents = ['4']");
    CHECK(course.filled_column(2) == Words{"10", "10", "", "0", ""});
}

} // namespace
} // namespace dagor::test
