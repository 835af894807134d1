// What players draw: from each language to the record, within the limits, and who may see it.
#include "pages/replay_bundle.hpp"
#include "plugin/drawing.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/needs.hpp"

#include <nlohmann/json.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace dagor::test {

using namespace host;

namespace {

Words small_orugas() { return {"--game", "orugas", "--position", "B.../..../..N./.... B"}; }

std::string artist(const std::string& act) { return fixture("artist") + ":act=" + act; }

/// One game, read back from its file.
Record recorded(const std::string& p1, const Words& game, const std::string& p2 = "uniform") {
    const TempFolder folder;
    const Run run = run_host(
        game + Words{"--p1", p1, "--p2", p2, "--seed", "1", "--json", "--record", folder / "g"});
    INFO(run.err);
    REQUIRE(run.status == 0);
    return parse_record(slurp(folder / "g"));
}

Words each_kind() {
    return {"mark 1,2 red",  "arrow 0,0 30 green", "arrow 30",
            "label 30 0.25", "line 30 12",         "note move 1 of seat 0"};
}

Replay replayed(const Record& record) {
    return replay_record(load_game(record.game, "", record.start), record);
}

nlohmann::json page_of(const Replay& replay, const Viewing& viewing) {
    ReplayBundle bundle;
    bundle.add(replay, viewing);
    return nlohmann::json::parse(bundle.json({{"page", 1}}))["games"][0];
}

/// What a page makes of these items, drawn before the first move.
nlohmann::json shown(const std::string& name, const Words& items) {
    const ConfiguredGame game = load_game(name);
    const AnyState start = game.rules().start(1);
    Replay replay{game, {}, start, {legal_moves(game.rules(), start).front()}, {}};
    replay.record.notes = {{.drawing = items}};
    return page_of(replay, {.private_seats = PrivateSeats::Both})["moves"][0]["drawing"];
}

} // namespace

TEST_CASE("A C++ player's drawing is kept with its move, confined or trusted") {
    for (const Words& trust : {Words{}, Words{"--trust"}}) {
        const Record record = recorded(artist("each"), small_orugas() + trust);
        CHECK(record.notes.at(0).drawing == each_kind());
        CHECK(record.notes.at(1).drawing.empty());
        CHECK(record.notes.at(2).drawing.back() == "note move 3 of seat 0");
        CHECK_THAT(format_record(record), !contains("too late"));
    }
}

TEST_CASE("A Python player draws as a C++ one does, and no value makes it raise") {
    NEEDS_PYTHON();
    const TempFolder folder;
    const std::string bot = folder.write("bot.py", R"(import dagor
class Bot(dagor.Player):
    def choose(self, turn):
        first = turn.moves[0]
        if turn.move_number == 1:
            turn.draw.mark((1, 2), "red")
            turn.draw.arrow([0, 0], first, "green")
            turn.draw.arrow(first)
            turn.draw.label(first, 1 / 4)
            turn.draw.line([first, turn.after(first).moves[0]])
            turn.draw.note("move", turn.move_number, "of seat", turn.seat)
        elif turn.move_number == 3:
            turn.draw.line(None)
            turn.draw.note("año \udc80")
        else:
            while turn.draw:
                turn.draw.note("x" * 94)
        return first
)");
    const Record record = recorded(bot, small_orugas());
    CHECK(record.reason == Reason::Rules);
    CHECK(record.notes.at(0).drawing == each_kind());
    CHECK(record.notes.at(2).drawing ==
          Words{"note (TypeError was raised while drawing)", "note año \\udc80"});
    CHECK(record.notes.at(4).drawing.size() == max_drawn_per_move / 100 + 1);
}

TEST_CASE("A program draws by lines, between go and its answer") {
    const TempFolder folder;
    const std::string bot = folder.write("bot", R"(#!/bin/sh
while read -r word first rest; do
    [ $word = moves ] && move=$first
    [ $word = go ] || continue
    printf 'draw mark 1,2 red\r\n  draw\tarrow 0,0 30 green\ndraw arrow 30\ndraw label 30 0.25\n'
    printf 'draw line 30 12\ndraw is likely\ndraw note move 1 of seat 0\nmove %s\n' $move
done
)");
    CHECK(recorded(bot, small_orugas()).notes.at(0).drawing == each_kind());
    const Run run = run_host(small_orugas() + Words{"--p1", bot, "--p2", "uniform"});
    CHECK_THAT(run.out, contains("draw is likely") && !contains("draw label"));
}

TEST_CASE("A player is offered no drawing where no record is kept") {
    const TempFolder folder;
    const Words match = small_orugas() + Words{"--p1", artist("tell"), "--p2", "uniform"};
    CHECK_THAT(run_host(match).out, contains("is not kept") && !contains("is kept"));
    CHECK_THAT(run_host(match + Words{"--record", folder / "g"}).out, contains("is kept"));
    CHECK_THAT(slurp(folder / "g"), !contains("drawings"));
}

TEST_CASE("Nothing that a player draws changes its game") {
    for (const Words& game : {small_orugas(), Words{"--game", "mtg", "--max-moves", "30"}}) {
        const Record plain = recorded(artist("nothing"), game);
        for (const char* act : {"each", "wrongly", "flood"}) {
            const Record drawn = recorded(artist(act), game);
            CHECK(drawn.moves == plain.moves);
            CHECK(drawn.reason == plain.reason);
        }
    }
    CHECK(recorded(artist("wrongly"), small_orugas()).notes.at(0).drawing ==
          Words{"arrow ? 0,2", "line 30 ?", "note (an exception was thrown while drawing)",
                "note two lines \\x1b[2J \\xff"});
}

TEST_CASE("A drawing is cut at the limit for a move, and at that for a game") {
    const Record record = recorded(artist("flood"), {"--game", "gomoku"}, artist("each"));
    std::vector<std::size_t> counts;
    std::size_t total = 0;
    for (const MoveNote& note : record.notes) {
        if (note.drawing.back() == cut_item) {
            total += counts.emplace_back(note.drawing.size() - 1);
        } else {
            CHECK(note.drawing.size() == each_kind().size()); // The opponent has its own room.
        }
    }
    CHECK(counts.at(0) == max_drawn_per_move / 100);
    CHECK(counts.back() == 0);
    CHECK(total == max_drawn_per_game / 100);
}

TEST_CASE("An item is cut between two characters, and only if it is too long") {
    std::size_t room = max_drawn_per_game;
    const std::string longest = "note " + std::string(max_drawn_item - 5, 'x');
    CHECK(drawing_within(longest + "\n\n", room) == Words{longest});
    CHECK(room == max_drawn_per_game - max_drawn_item - 1);
    const std::string almost = longest.substr(0, max_drawn_item - 1);
    CHECK(drawing_within(almost + "ñandú\nmark 11", room) == Words{almost, "mark 11", "cut"});
}

TEST_CASE("The limits hold for a record that was edited") {
    Record record = recorded(artist("each"), small_orugas());
    record.notes.at(0).drawing.assign(10'000, "mark 11");
    CHECK(parse_record(format_record(record)).notes.at(0).drawing.size() ==
          max_drawn_per_move / 8 + 1);
}

TEST_CASE("A page finds a place by a move, a name or a row and a column") {
    const auto boxes = [](const char* game, const std::string& item) {
        return shown(game, {item})["shapes"][0]["boxes"];
    };
    const auto json = [](const char* text) { return nlohmann::json::parse(text); };
    CHECK(boxes("othello", "mark d3") == json("[[3, 2, 1, 1]]"));
    CHECK(boxes("othello", "label a8 -1.5") == json("[[0, 7, 1, 1]]"));
    CHECK(boxes("othello", "arrow 0,1 h8 RED") == json("[[1, 0, 1, 1], [7, 7, 1, 1]]"));
    CHECK(boxes("checkers", "arrow 11-15") == boxes("checkers", "arrow 11 15"));
    CHECK(boxes("checkers", "arrow 11-15").size() == 2);
    CHECK(boxes("checkers", "mark 11-15") == boxes("checkers", "mark 15"));

    const Words lost{"mark 8,0", "mark z9", "mark d3 pink", "arrow d3 ?", "label d3", "circle d3"};
    CHECK(shown("othello", lost) == nlohmann::json{{"unplaced", lost}});
}

TEST_CASE("A page numbers the last line's moves, as far as they are legal") {
    const nlohmann::json drawing = shown("othello", {"line c4", "line d3 c3 h8 b3"});
    CHECK(drawing["line"] == "d3 c3 h8 b3");
    REQUIRE(drawing["shapes"].size() == 2);
    CHECK(drawing["shapes"][1] == nlohmann::json::parse(R"(
        {"kind": "step", "text": "2", "seat": 1, "boxes": [[2, 2, 1, 1]]})"));
}

TEST_CASE(
    "A page has the private things of the seats that it is told to show, and by default none") {
    Replay replay = replayed(recorded(artist("each"), small_orugas(), artist("each")));
    replay.record.outcome = Outcome::Seat0Wins;
    replay.record.reason = Reason::Crash;
    replay.record.message = "the fault of seat 1";
    Viewing viewing{.name = {.number = 1}, .logs = {"the log of seat 0", "the log of seat 1"}};
    CHECK_THAT(page_of(replay, viewing).dump(), !contains("of seat") && !contains("act="));

    for (const PrivateSeats seats :
         {PrivateSeats::Nobody, PrivateSeats::Seat0, PrivateSeats::Seat1, PrivateSeats::Both}) {
        viewing.private_seats = seats;
        const nlohmann::json game = page_of(replay, viewing);
        const Record record = redacted(replay, seats);
        for (const Seat seat : {0, 1}) {
            const bool is_shown = ((static_cast<unsigned>(seats) >> seat) & 1U) != 0;
            const std::string sign = "of seat " + std::to_string(seat);
            CHECK(game["moves"][seat].contains("drawing") == is_shown);
            CHECK(game["seats"][seat].contains("log") == is_shown);
            CHECK(game["seats"][seat].contains("settings") == is_shown);
            CHECK((game.dump().find(sign) != std::string::npos) == is_shown);
            CHECK((format_record(record).find(sign) != std::string::npos) == is_shown);
        }
        CHECK(game["ending"]["reason"] == "crash");
        CHECK(game["ending"]["fault"] == (includes(seats, 1) ? "the fault of seat 1" : ""));
    }
}

TEST_CASE("In a game with secrets, a seat never sees what the other drew or printed") {
    const Replay replay =
        replayed(recorded(artist("each"), {"--game", "mtg", "--max-moves", "20"}, artist("each")));
    Viewing viewing{.viewer = 0,
                    .private_seats = PrivateSeats::Both,
                    .logs = {"the log of seat 0", "the log of seat 1"}};
    CHECK_THAT(page_of(replay, viewing).dump(), contains("of seat 0") && !contains("of seat 1"));
    viewing.viewer = spectator;
    CHECK_THAT(page_of(replay, viewing).dump(), contains("move 2 of seat"));
}

TEST_CASE("A submission's losses have its own drawings, and not its opponent's") {
    NEEDS_CONFINEMENT();
    const TempFolder folder;
    folder.write("class/ana.so", slurp(fixture("artist")));
    folder.write("boss.so", slurp(fixture("artist")));
    folder.write("rubric.toml", R"(game = "gato"
seed = 1
[[test]]
name = "beats the boss"
opponent = "boss.so:act=wrongly"
games = 10
min_score = 0.5
points = 1
)");
    const Run run = run_host({"grade", "class", "--rubric", "rubric.toml", "--out", "graded"},
                             {.folder = folder.path()});
    INFO(run.err);
    REQUIRE(run.status == 0);
    for (const char* file :
         {"graded/feedback/ana.losses.html", "graded/feedback/ana.losses.jsonl"}) {
        CHECK_THAT(slurp(folder / file),
                   (contains("move 1 of seat") || contains("move 2 of seat")) &&
                       !contains("while drawing"));
    }
}

TEST_CASE("`check` runs the code that draws, since a grader will") {
    NEEDS_PYTHON();
    const TempFolder folder;
    const std::string player = folder.write("bot.py", R"(import dagor
class Bot(dagor.Player):
    def choose(self, turn):
        if turn.draw:
            turn.draw.note(1 / 0)
        return turn.moves[0]
)");
    const Run run = run_host({"check", player, "--game", "gato"});
    CHECK(run.status == 1);
    CHECK_THAT(run.out, contains("ZeroDivisionError"));
}

TEST_CASE("A tournament neither stores nor shows drawings") {
    const TempFolder folder;
    const Launch there{.folder = folder.path()};
    REQUIRE(run_host({"tournament", "--game", "gato", "--games", "2", "--db", "t.db",
                      fixture("artist"), "uniform"},
                     there)
                .status == 0);
    REQUIRE(run_host({"report", "--db", "t.db", "--html", "t.html"}, there).status == 0);
    CHECK_THAT(slurp(folder / "t.html"), contains("\"frames\"") && !contains("1 of seat"));
    CHECK_THAT(slurp(folder / "t.db"), contains("\"moves\"") && !contains("1 of seat"));
}

} // namespace dagor::test
