// Connect Four, Othello, Kalah and Gomoku: their counts, texts, typed access and evaluations.
#include "tests/games/classics/perft.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/data.hpp"
#include "tests/support/games.hpp"
#include "tests/support/program.hpp"

#include <dagor/games/gomoku.hpp>
#include <dagor/games/kalah.hpp>
#include <dagor/text.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>
#include <string_view>

namespace dagor::test {
namespace {

/// As the game writes it, with the options that it implies.
std::string tidy_position(const std::string& name, const std::string& typed_text,
                          const std::string& options = "") {
    const auto game = load_game(name, options, typed_text);
    return game.rules().format_state(game.parse_position(typed_text));
}

AnyState after_moves(const host::ConfiguredGame& game, std::string_view moves) {
    AnyState state = game.rules().start(0);
    for (const std::string_view move : words(moves)) {
        game.rules().apply(state, game.parse_move(state, std::string(move)));
    }
    return state;
}

std::string tidy_move(const std::string& name, std::string_view before, const std::string& move) {
    const auto game = load_game(name);
    const AnyState state = after_moves(game, before);
    return game.rules().format_move(state, game.parse_move(state, move));
}

std::string drawing_of(const std::string& name, const std::string& position) {
    const auto game = load_game(name, "", position);
    return game.rules().draw(game.parse_position(position), spectator);
}

/// The margin, and then the discs or the store.
std::array<double, 2> metrics_of(const std::string& name, const std::string& position, Seat seat) {
    const auto game = load_game(name, "", position);
    std::array<double, 2> values{};
    game.metrics()->measure(game.rules().bytes(), game.parse_position(position).data(), seat,
                            values.data());
    return values;
}

std::string alphabeta_reply(const std::string& name, const Words& where, const char* limit) {
    const Words ask{"ask", "--game", name, "--player", std::string("alphabeta:") + limit, "--json"};
    return run_host(ask + where).json().at("move");
}

} // namespace

TEST_CASE("The classic games give the known perft counts") {
    CHECK(check_classic_perft(3'100'000) == 27);
}

TEST_CASE("A position may be typed untidily, and implies its options") {
    const std::string small = "..../.OX./.XO./.... X";
    for (const char* text : {"  ..../.ox./.xo./....   x ", ".... / .OX. / .XO. / .... X",
                             "....\r\n.OX.\r\n.XO.\r\n....\r\nX\r\n", "-----OX--XO----- X;"}) {
        CHECK(tidy_position("reversi", text) == small);
    }
    CHECK(tidy_position("connect4", "..... ..... ..o.. ..x.. x") == "...../...../..O../..X.. X");
    CHECK(tidy_position("gomoku", "x----------------------o- X") ==
          "X..../...../...../...../...O. X");
    CHECK(tidy_position("mancala", " 1, 2 ,3 : 0   4,5,6: 3  n") == "1,2,3:0 4,5,6:3 N");
    CHECK(tidy_position("kalah", "6,6,6,6,6,6:0 6,6,6,6,6,6:0 S").starts_with("6,6,"));
    CHECK(tidy_position("kalah", "0,0:3 1,2:1 N") == "0,0:3 0,0:4 N");
}

TEST_CASE("An impossible position is refused with its cause") {
    for (const auto& [name, text, options, cause] : std::to_array<std::array<const char*, 4>>({
             {"connect4", "..../..X./..../.... O", "", "a disc in column 3 floats"},
             {"connect4", "..../..../OOOO/XXXX X", "", "both sides have a line of 4"},
             {"connect4", "..../..../OOO./XXXX X", "", "the side to move has a line of 4"},
             {"connect4", "..../..../..../.... X", "size=6x7", "its board is 4x4"},
             {"connect4", "..../..../..../..R. X", "", "may hold only the symbols"},
             {"connect4", "..../..../..../....", "", "the side to move, X or O"},
             {"connect4", "..../..../...../.... X", "", "differ in length"},
             {"connect4", "", "size=8x8", "the largest boards are"},
             {"connect4", "", "size=3x7", "rows run from 4 to 8, and columns from 4 to 9"},
             {"othello", "", "size=5x5", "4x4, 6x6 or 8x8"},
             {"othello", "..../.OX./.XO./.... B", "", "X or O, not 'B'"},
             {"gomoku", "XXXXX/OOOOO/...../...../..... X", "", "both sides have a line of 5"},
             {"gomoku", "", "size=20x20", "run from 5 to 19"},
             {"kalah", "5,4,4,4,4,4:0 4,4,4,4,4,4:0 S", "", "49 seeds, but the game has only 48"},
             {"kalah", "256,0:0 1,0:0 S", "", "257 seeds"},
             {"kalah", "4,4:0 4,4,4:0 S", "", "S has 2 pits, but N has 3"},
             {"kalah", "4,4:0 4,4:0 S", "pits=6", "its sides have 2 pits"},
             {"kalah", "4,-1:0 4,4:0 S", "", "'-1' is not a number of seeds"},
             {"kalah", "4,4 4,4 S", "", "each side's pits and store"},
             {"kalah", "", "pits=8,seeds=8", "128 seeds in all"},
         })) {
        CHECK_THROWS_WITH(tidy_position(name, text, options), contains(cause));
    }
}

TEST_CASE("A move may be typed untidily, and a wrong one is refused with its cause") {
    CHECK(tidy_move("connect4", "", " 4\r") == "4");
    CHECK(tidy_move("othello", "", "D3") == "d3");
    CHECK(tidy_move("othello", "d3 c3 b3 b2 f5 a3 a1 c1", " PASS ") == "pass");
    CHECK(tidy_move("gomoku", "", " O 15") == "o15");
    CHECK(tidy_move("kalah", "", "6 ") == "6");
    for (const auto& [name, before, move, cause] : std::to_array<std::array<const char*, 4>>({
             {"connect4", "", "0", "not a column from 1 to 7"},
             {"connect4", "1 1 1 1 1 1", "1", "column 1 is full"},
             {"othello", "", "a1", "a1 turns no disc over; the legal moves are d3 c4 f5 e6"},
             {"othello", "", "D4", "d4 is taken"},
             {"othello", "", "pass", "only a side that cannot place a disc may pass"},
             {"othello", "", "i9", "runs from a1 to h8"},
             {"gomoku", "h8", "H8", "h8 is taken"},
             {"gomoku", "", "a0", "runs from a1 to o15"},
             {"gomoku", "", "77", "a column's letter and a row's number"},
             {"kalah", "3", "3", "pit 3 of S is empty"},
             {"kalah", "", "7", "not a pit from 1 to 6"},
         })) {
        CHECK_THROWS_WITH(tidy_move(name, before, move), contains(cause));
    }
}

TEST_CASE("A person sees the cells on one line, and no number stands for one") {
    Launch person;
    person.input = "2\nD3\nquit\n";
    const Run run = run_host({"--game", "othello", "--p1", "human", "--p2", "random"}, person);
    CHECK_THAT(run.out + run.err, contains("Legal moves: d3 c4 f5 e6\n") && contains("plays d3"));
}

TEST_CASE("A drawing names what a move names") {
    CHECK(drawing_of("connect4", "..../..../..../.X.. O") == "   1 2 3 4\n"
                                                             "   . . . .\n"
                                                             "   . . . .\n"
                                                             "   . . . .\n"
                                                             "   . X . .\n");
    CHECK(drawing_of("othello", ".X../.XX./.XO./.... O").starts_with("    a b c d\n 1  . X . .\n"));
    CHECK(drawing_of("kalah", "1,12:3 4,0:8 S") == "    N   2    1\n"
                                                   "       (0)  (4)\n"
                                                   "    8              3\n"
                                                   "       (1) (12)\n"
                                                   "    S   1    2\n");
}

TEST_CASE("The margin gives the empty cells, or the seeds that are left, to their side") {
    using Values = std::array<double, 2>;
    CHECK(metrics_of("othello", "XXX./..../..../...O O", 0) == Values{14, 3});
    CHECK(metrics_of("othello", "XXX./..../..../...O O", 1) == Values{-14, 1});
    CHECK(metrics_of("othello", "X.../..../..../...O O", 0) == Values{0, 1});
    CHECK(metrics_of("othello", ".X../.XX./.XO./.... O", 0) == Values{3, 4});
    CHECK(metrics_of("kalah", "0,0:3 1,2:2 N", 1) == Values{2, 5});
}

TEST_CASE("A position of Kalah tells its seeds, and what a move does") {
    const std::string text = "1,0,2,3:2 0,1,5,0:4 S";
    const auto game = load_game("kalah", "", text);
    const Position<Kalah> position(typed<Kalah>(game), typed<Kalah>(game.parse_position(text)));
    CHECK(std::array{position.pits(), position.seeds(0), position.seeds(1, 2), position.store(1),
                     position.opposite(1)} == std::array{4, 6, 5, 4, 2});
    CHECK(position.captured_by(position.sow(0)) == 6);
    CHECK(position.captured_by(position.sow(3)) == 0);
    CHECK(position.moves_again(position.sow(2)));
    CHECK_FALSE(position.moves_again(position.sow(3)));
    CHECK_THROWS_AS(position.seeds(0, 4), std::out_of_range);
}

TEST_CASE("A position of Gomoku tells its stones and lines") {
    const auto game = load_game("gomoku");
    const Position<Gomoku> position(typed<Gomoku>(game),
                                    typed<Gomoku>(after_moves(game, "k12 o1 l12 a2 n12")));
    CHECK(std::string{position.cell(11, 10), position.cell(0, 14), position.cell(0, 0)} == "XO.");
    CHECK(Gomoku::move_text(position.place({11, 12})) == "m12");
    CHECK(position.target(position.moves().back()) == Cell{14, 14});
    CHECK(std::array{position.stones(0), position.longest_line(0, {11, 12}),
                     position.longest_line(1, {1, 0}),
                     position.windows(0, 3)} == std::array{3, 4, 1, 2});
    CHECK(position.has_open_three(0));
    CHECK_FALSE(position.has_open_three(1));
    CHECK_THROWS_AS(position.owner({0, 15}), std::out_of_range);
}

TEST_CASE("A small search of Gomoku blocks threes and fours, and makes its own") {
    const char* const limit = GENERATE("depth=1", "nodes=3000");
    for (const auto& [moves, good] : std::to_array<std::array<const char*, 2>>({
             {"h8 a1 i8 a3 j8", "g8 k8"},              // An open three.
             {"h8 a1 i9 a3 k11", "g7 j10 l12"},        // A split one.
             {"h8 h7 h9 a1 h10 a3 h11", "h12"},        // A four.
             {"h8 c3 i8 c4 j8 c5", "g8 k8"},           // Its own three comes first.
             {"h8 g8 i8 a1 j8 a3 k9 a5 k10 a9", "k8"}, // A four and a three at once.
         })) {
        CAPTURE(limit, moves);
        CHECK(std::ranges::count(words(good),
                                 alphabeta_reply("gomoku", {"--moves", moves}, limit)) == 1);
    }
}

TEST_CASE("A search of Kalah counts a second move in a row as its own") {
    // Pit 1 captures at once. Pit 4 ends in the store, and the capture is still there to make.
    const Words where{"--position", "1,0,0,1:0 1,0,2,0:0 S"};
    CHECK(alphabeta_reply("kalah", where, "depth=2,eval=stores") == "4");
}

TEST_CASE("Each classic game's example rubric loads, with its opponents") {
    const std::string name = GENERATE("connect4", "othello", "kalah", "gomoku");
    const Run run = run_host({"grade", "uniform", "--dry-run", "--rubric",
                              source_path("docs/examples/rubrics/" + name + ".toml")});
    CAPTURE(name, run.err);
    CHECK(run.status == 0);
}

} // namespace dagor::test
