#include "grade/rubric.hpp"
#include "grade/similarity.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <limits>
#include <string>
#include <utility>
#include <vector>

namespace dagor::test {
namespace {

host::Rubric read(const std::string& text, const TempFolder& folder = {}) {
    return host::read_rubric(folder.write("rubric.toml", text), host::Catalog(), {});
}

/// A rubric of five lines, and then `more`.
std::string plain_and(const std::string& more) {
    return "game = 'caballos'\nopponent = 'random'\nmin_score = 0.6\npoints = 40\n[[test]]\n" +
           more;
}

/// Players who each choose the best move, 5, with this chance, and otherwise one of four others.
class Class {
public:
    Class(std::size_t size, double skill) : submissions_(size) {
        Random random(7);
        for (host::Submission& submission : submissions_) {
            submission.name = std::to_string(grades.size());
            host::Answers answers(100);
            std::ranges::generate(answers,
                                  [&] { return random.chance(skill) ? 5 : 1 + random.below(4); });
            grades.push_back({&submission, {}, answers});
        }
    }

    std::vector<Words> flagged() const {
        std::vector<Words> names;
        for (const host::Flag& flag : host::flag_same_moves(grades, 0.2)) {
            names.push_back(flag.names);
        }
        return names;
    }

    std::vector<host::Grade> grades;

private:
    std::vector<host::Submission> submissions_;
};

} // namespace

TEST_CASE("A test takes what it does not say from the top of the rubric") {
    const host::Rubric rubric = read(
        "size = '6x6'\nMove-Time = 0.5\nseed = '18446744073709551615'\n" +
        plain_and("[[test]]\nname = 'Ñ'\nopponent = 'minimax:depth=2'\nsize = '5x5'\ngames = '8'\n"
                  "min_score = '70%'\npoints = 2.5\nmove_time = 0\nmemory = 64\nmax_moves = 9\n"
                  "random_plies = 3\n"));
    REQUIRE(rubric.tests.size() == 2);
    const host::RubricTest& first = rubric.tests[0];
    const host::RubricTest& second = rubric.tests[1];
    CHECK(rubric.seed == std::numeric_limits<std::uint64_t>::max());
    CHECK(rubric.max_points() == 42.5);
    CHECK((first.name == "against random" && first.games == 100));
    CHECK(host::format_assignments(first.conditions.game.options()) == "size=6x6");
    CHECK(first.conditions.time.per_move == 0.5);
    CHECK((second.name == "Ñ" && second.games == 8 && second.marking.min_score == 0.7));
    CHECK(host::format_assignments(second.conditions.game.options()) == "size=5x5");
    CHECK(host::format_assignments(second.opponent.settings) == "depth=2");
    CHECK(second.conditions.time.per_move == host::unlimited);
    CHECK(second.conditions.limits.memory == 64 * host::mebibyte);
    CHECK((second.conditions.move_limit == 9 && second.conditions.random_plies == 3));
}

TEST_CASE("A rubric reads the same however it was saved") {
    const std::string text = plain_and("name = 'caf\xE9'\n");
    std::string wide = "\xFF\xFE";
    std::string windows;
    std::string mac;
    for (const char letter : text) {
        wide += {letter, '\0'};
        windows += letter == '\n' ? " \r\n" : std::string(1, letter);
        mac += letter == '\n' ? '\r' : letter == ' ' ? '\xA0' : letter;
    }
    for (const std::string& saved :
         {text, wide, windows, mac, "\xEF\xBB\xBF" + plain_and("name = 'café'")}) {
        CHECK(read(saved).tests[0].name == "café");
    }
}

TEST_CASE("The files that a rubric names are found beside it") {
    const TempFolder folder;
    folder.write("staff/best.json", R"({"depth": 3})");
    fs::copy_file(host::Catalog().resolve(host::PluginKind::Player, "minimax").path,
                  folder / "staff/bot.so");
    const host::Rubric rubric =
        read(plain_and("opponent = 'staff/bot.so:@staff/best.json'"), folder);
    CHECK(rubric.tests[0].opponent.in_worker());
    CHECK(host::format_assignments(rubric.tests[0].opponent.settings) == "depth=3");
}

TEST_CASE("A mistake in a rubric is refused with its line, and with how to fix it") {
    const std::vector<std::pair<std::string, std::string>> slips{
        {"min_scor = 0.5", "line 6: 'min_scor' is no key here; did you mean 'min_score'?"},
        {"min_score = 60", "line 6: min_score cannot be '60'; it is a share from 0 to 1"},
        {"min_score = 0,6", "no comma"},
        {"points = '1,000'", "with a point before any fraction"},
        {"points = nan", "points cannot be 'nan'"},
        {"games = 0", "whole number from 1"},
        {"games = [1]", "takes one value"},
        {"games = 2\nGAMES = 4", "given twice"},
        {"size = 5x8", "put a text in quotes"},
        {"size = “5x8”", "straight quotes"},
        {"size = '2x2'", "2x2"},
        {"options = 'size=5x5'", "options is a table"},
        {"opponent = 'randon'", "line 6: unknown player 'randon'; did you mean 'random'?"},
        {"opponent = 'human'", "cannot be a person"},
        {"partial_from = 0.6", "less than min_score"},
        {"visibility = 'hiden'", "did you mean 'hidden'?"},
        {"[[test]]", "two tests are called 'against random'"},
        {"[[tests]]", "did you mean 'test'?"},
        {"[similarity]\nhanded_out = 'gone.cpp'", "line 7: cannot read 'gone.cpp'"},
        {"a.b.c.d.e.f.g.h.i = 1", "nested more than 8 deep"},
        {std::string(3000, '#'), "over 2000 bytes"},
        {std::string(70'000, '\n'), "larger than the limit"}};
    for (const auto& [line, message] : slips) {
        CHECK_THROWS_WITH(read(plain_and(line)), contains(message));
    }
    CHECK_THROWS_WITH(read(""), contains("it names no game"));
    CHECK_THROWS_WITH(read("game = 'gato'"), contains("it has no test"));
    CHECK_THROWS_WITH(read("game = 'gato'\n[[test]]"),
                      contains("line 2: this test has no opponent"));
}

TEST_CASE("Points are all or nothing, unless they rise from a lower score") {
    host::Marking marking{.points = 40, .min_score = 0.6};
    CHECK(marking.points_for(host::Score{.wins = 59, .draws = 2, .losses = 39}.share(), 5) == 40);
    CHECK(marking.points_for(0.595, 0) == 0);
    marking.partial_from = 0.3;
    CHECK(marking.points_for(0.2, 0) == 0);
    CHECK_THAT(marking.points_for(0.4, 0), near(40.0 / 3, 1e-9));
    marking.max_faults = 1;
    CHECK(marking.points_for(1, 1) == 40);
    CHECK(marking.points_for(1, 2) == 0);
    CHECK(marking.points_for(0.4, 2) == 0);
}

TEST_CASE("A share that is exactly the threshold passes, although a division rounds it down") {
    const host::Marking marking{.points = 40, .min_score = 0.8};
    CHECK(marking.points_for(0.6 / 0.75, 0) == 40);
    CHECK(marking.points_for(0.799999, 0) == 0);
}

TEST_CASE("Copies are flagged, and players that merely share the best moves are not") {
    const double skill = GENERATE(0.2, 0.6, 0.9);
    Class grading(100, skill);
    CHECK(grading.flagged().empty());
    grading.grades[40].answers = grading.grades[70].answers = grading.grades[3].answers;
    grading.grades[70].answers[0] = 9;
    CHECK(grading.flagged() == std::vector<Words>{{"3", "40", "70"}});
}

TEST_CASE("A copy is flagged in a class of two, but not for the moves that it failed to make") {
    Class grading(2, 0.6);
    grading.grades[1].answers = grading.grades[0].answers;
    CHECK(grading.flagged() == std::vector<Words>{{"0", "1"}});
    for (host::Grade& grade : grading.grades) {
        std::fill(grade.answers.begin() + 10, grade.answers.end(), host::no_answer);
    }
    CHECK(grading.flagged().empty());
}

} // namespace dagor::test
