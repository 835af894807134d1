// Copies of source, disguised or not.
#include "grade/copies.hpp"
#include "tests/host/features/grade/download.hpp"
#include "tests/support/made_up_code.hpp"
#include "tests/support/needs.hpp"

#include <array>
#include <cstddef>
#include <string>
#include <vector>

namespace dagor::test {
namespace {

TEST_CASE("Disguised copies rank above every honest pair, in a class that shares a starter") {
    const std::string starter = made_up_program(1000) + made_up_program(1001);
    const bool starter_is_known = GENERATE(true, false);
    const std::array<Disguise, 5> disguises{{{.new_names = true},
                                             {.reordered = true},
                                             {.reversed_loops = true},
                                             {.depth = 6},
                                             {true, true, true, 2}}};
    std::vector<host::SourceSet> submissions;
    submissions.reserve(40 + disguises.size());
    for (std::size_t student = 0; student < 40; ++student) {
        submissions.push_back(
            {std::to_string(student), {{"bot.py", starter + made_up_program(student)}}});
    }
    for (std::size_t copy = 0; copy < disguises.size(); ++copy) {
        submissions.push_back({"copy of " + std::to_string(copy),
                               {{"mio.py", made_up_program(copy, disguises[copy]) + starter}}});
    }
    const auto pairs = host::similar_pairs(
        submissions, {}, starter_is_known ? host::Files{{"starter.py", starter}} : host::Files());
    REQUIRE(pairs.size() >= disguises.size());
    for (std::size_t place = 0; place < pairs.size(); ++place) {
        CAPTURE(place, pairs[place].overlap);
        CHECK((pairs[place].right->name == "copy of " + pairs[place].left->name) ==
              (place < disguises.size()));
        CHECK((pairs[place].overlap >= host::flagged_overlap) == (place < disguises.size()));
    }
}

TEST_CASE("Many copies of one program do not hide a copy of another") {
    std::vector<host::SourceSet> submissions(16, {"ring", {{"bot.py", made_up_program(1)}}});
    for (std::size_t student = 2; student < 22; ++student) {
        submissions.push_back({std::to_string(student), {{"bot.py", made_up_program(student)}}});
    }
    submissions.push_back({"copy", {{"bot.py", made_up_program(2)}}});
    const auto pairs = host::similar_pairs(submissions, {}, {});
    REQUIRE(pairs.size() == 101);
    CHECK((pairs.back().left->name == "2" && pairs.back().right->name == "copy"));
}

TEST_CASE("Earlier years and files that do not load are compared, and staff get a page") {
    NEEDS_PYTHON();
    const Download download;
    download.put("ana.py", made_up_program(1, {.new_names = true}) + "# </script>\n");
    download.put("beto.py", made_up_program(2) + python_player());
    download.write("2025/old.py", made_up_program(1));
    const Json json = download.run({"--compare-with", "2025", "--json"}).json();
    CHECK(json["submissions"].size() == 2);
    REQUIRE(json["flags"].size() == 1);
    CHECK(json["flags"][0]["names"] == Words{"ana", "old (in 2025)"});
    CHECK_THAT(download.out("copies.html"),
               contains("valor0") && contains("score0") && !contains("# </script>"));
}

TEST_CASE("The framework is never flagged, and one text in two encodings is") {
    NEEDS_PYTHON();
    const Download download;
    for (const std::string team : {"garza", "nutria"}) {
        download.put(team + "/dagor.py", made_up_program(7));
        download.put(team + "/bot.py", python_player(team));
    }
    download.put("one.py", "# año\n" + python_player());
    download.put("two.py", "# a\xF1o\n" + python_player());
    const Json flags = download.run({"--json"}).json()["flags"];
    REQUIRE(flags.size() == 1);
    CHECK(flags[0]["names"] == Words{"one", "two"});
}

TEST_CASE("Two players that both take the first move are no evidence") {
    const Download download;
    download.write(
        "rubric.toml",
        "game = 'orugas'\n[[test]]\nopponent = 'random'\ngames = 2\nmin_score = 0\npoints = 1");
    download.put_plugin("a.so", "a");
    download.put_plugin("b.so", "b");
    CHECK(download.run({"--json"}).json()["flags"].empty());
}

TEST_CASE("A plugin that was handed in another year is flagged") {
    const Download download;
    download.put_plugin("ana.so");
    download.write("2025/beto.so", slurp(download / "in/ana.so"));
    CHECK_THAT(download.run({"--compare-with", "2025"}).out,
               contains("ana, beto (in 2025): identical files"));
}

} // namespace
} // namespace dagor::test
