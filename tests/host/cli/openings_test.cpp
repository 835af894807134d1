// match --openings.
#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

#include <dagor/text.hpp>

#include <nlohmann/json.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace dagor::test {
namespace {

struct OpeningsMatch {
    Run run;
    Words starts;
    Words first_seats; ///< For each game, the name of the player in seat 0.
};

OpeningsMatch play_openings(const std::string& text, const Words& more) {
    const TempFolder folder;
    folder.write("openings.txt", text);
    OpeningsMatch match{run_host(Words{"--p1", "random", "--p2", "uniform", "--seed", "1",
                                       "--openings", "openings.txt", "--record", "games.jsonl"} +
                                     more,
                                 {.folder = folder.path()})};
    const std::string records = match.run.status == 0 ? slurp(folder / "games.jsonl") : "";
    for (const std::string_view line : split(records, '\n')) {
        if (!line.empty()) {
            const auto record = nlohmann::json::parse(line);
            match.starts.push_back(record["start"]);
            match.first_seats.push_back(record["players"][0]["name"]);
        }
    }
    return match;
}

TEST_CASE("Each opening of a file starts one pair of games, in the file's order") {
    const std::string file = "\xEF\xBB\xBF# Two\r\n\r\n  o../.../... x \r\n1. 11 00\r\n";
    const std::string corner = "o../.../... x";
    const std::string centre = "x../.o./... o";

    const OpeningsMatch pairs = play_openings(file, {"--game", "gato", "--games", "4"});
    CHECK(pairs.starts == Words{corner, corner, centre, centre});
    CHECK(pairs.first_seats == Words{"uniform", "random", "random", "uniform"});
    CHECK(pairs.run.err.empty());

    const OpeningsMatch again =
        play_openings(file, {"--game", "gato", "--games", "3", "--fixed-seats"});
    CHECK(again.starts == Words{corner, centre, corner});
    CHECK_THAT(again.run.err, contains("2 openings, enough for 2 games"));

    CHECK(play_openings(file, {"--game", "gato", "--only", "3"}).starts == Words{centre});
}

TEST_CASE("Openings that are pasted from a web page may have no-break spaces") {
    CHECK(play_openings("#\u00A0One\n11\u00A000\u00A0\n", {"--game", "gato"}).starts ==
          Words{"x../.o./... o"});
}

TEST_CASE("Openings go with a position, random moves and skipping") {
    CHECK(play_openings("1 2", {"--game", "d10", "--position", "2 A"}).starts == Words{"5 A"});
    CHECK(play_openings("8 A", {"--game", "d10", "--random-plies", "1"}).starts == Words{"9 B"});
    CHECK(play_openings("9 A\n2 A", {"--game", "d10", "--skip-decided", "1"}).starts ==
          Words{"2 A"});
}

TEST_CASE("An opening and --moves take the same lists of moves") {
    const std::string moves = GENERATE("f5 d6 c3", "1. f5 d6 2. c3", "f5d6c3");
    const auto position_after = [](const std::string& list) -> std::string {
        return run_host({"show", "--game", "othello", "--moves", list, "--json"})
            .json()["position"];
    };
    CHECK(position_after(moves) == position_after("f5 d6 c3"));
    CHECK(play_openings(moves, {"--game", "othello"}).starts == Words{position_after(moves)});
}

TEST_CASE("A bad file of openings is refused, with the line") {
    const auto refusal = [](const std::string& game, const std::string& text) {
        const Run run = play_openings(text, {"--game", game}).run;
        CHECK(run.status == 2);
        return run.err;
    };
    CHECK_THAT(refusal("gato", "11\r\n\r11 11\n"),
               contains("line 3 of 'openings.txt'") && contains("'11' is not a legal move"));
    CHECK_THAT(refusal("gato", "ooo/xx./... x"), contains("already over"));
    CHECK_THAT(refusal("gato", "# Nothing\n"), contains("has no openings"));
    CHECK_THAT(refusal("orugas", "11 12"), contains("needs --position"));
}

} // namespace
} // namespace dagor::test
