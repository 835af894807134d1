// The texts of checkers: positions, moves and drawings.
#include "tests/games/checkers/board_fixture.hpp"
#include "tests/support/catch.hpp"

#include <string>

namespace dagor::test {

TEST_CASE("A FEN is read however it is spelled") {
    const std::string clean = "B:W18,24,K10:B12,16,K22";
    for (const char* text : {"B:W18,24,K10:B12,16,K22", "B:BK22,16,12:WK10,24,18.",
                             " b : w 18, 24, k10 : b12,16,k22, ", "B:Wd4,g3,Kd6:Bh6,g5,Kc3",
                             "B:W18,24,K10:B12,16,K22:H0:F1"}) {
        CHECK(CheckersBoard("english", text).fen() == clean);
    }
    CHECK(CheckersBoard("international", "W:W31-50:B1-20").fen() ==
          CheckersBoard("international").fen());
    CHECK(CheckersBoard("english", "W:WK1-3:B").fen() == "W:WK1,K2,K3:B");
    CHECK(CheckersBoard("english", "W:B5").fen() == "W:W:B5");
}

TEST_CASE("A bad FEN is refused with its cause") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {"?:W21:B1", "starts with the side to move"},
        {"B", "lists each side's pieces"},
        {"B:21:B1", "must start with its side"},
        {"B:W21:B21", "square 21 is given twice"},
        {"B:W33:B1", "-o variant=international"},
        {"B:W0:B1", "squares are 1 to 32"},
        {"B:W99999999999:B1", "is not a square"},
        {"B:WK:B1", "is not a square"},
        {"B:Wa2:B1", "light square"},
        {"B:Wj2:B1", "not on the 8x8 board"},
        {"B:W30-21:B1", "from low to high"},
        {"B:W20-32:B1", "White has 13 pieces"},
        {"B:W2:B1", "write K2"},
    }));
    CHECK_THROWS_WITH(CheckersBoard("english", text), contains(cause));
}

TEST_CASE("A position with a square above 32 implies the international variant") {
    const auto variant_for = [](const std::string& fen) {
        return typed<Checkers>(load_game("checkers", "", fen)).variant();
    };
    CHECK(variant_for("W:W31-50:B1-20") == Checkers::Variant::International);
    CHECK(variant_for("W:W21-32:B1-12:H0:F40") == Checkers::Variant::English);
}

TEST_CASE("A move is read however it is spelled") {
    const CheckersBoard board("russian");
    for (const char* text : {"22x18", "22:18", " 22 - 18 ", "22 18", "2218", "22-18!?", "c3-d4",
                             "C3D4", "22\u201318", "\u04413-d4"}) {
        CHECK(board.move(text) == board.move("22-18"));
    }
}

TEST_CASE("A capture has its full path only where its ends are ambiguous") {
    // The example in the PDN standard.
    const CheckersBoard board("international", "W:WK47:B14,19,29,31,42");
    CHECK(board.legal() == Texts{"47x38x24x13x36", "47x38x20x9x36"});
    CHECK(board.move("47x33x24x13x36") == board.move("47x38x24x13x36"));
    CHECK(board.move("47x20x36") == board.move("47x38x20x9x36"));
    CHECK_THROWS_WITH(board.move("47x36"), contains("ambiguous: write one of 47x38x"));
    CHECK_THROWS_WITH(board.move("47x13x24x36"), contains("is not legal"));
}

TEST_CASE("A bad move is refused with its cause") {
    CheckersBoard board("english");
    CHECK_THROWS_WITH(board.move("11-17"), contains("Black may play 9-13"));
    CHECK_THROWS_WITH(board.move("11-15-18"), contains("is not legal"));
    CHECK_THROWS_WITH(board.move("11"), contains("is not a move"));
    CHECK_THROWS_WITH(board.move(""), contains("is not a move"));
    CHECK_THROWS_WITH(board.move("c3-d4"), contains("-o variant=russian"));
    CHECK_THROWS_WITH(board.move("33-28"), contains("-o variant=international"));
    CHECK_THROWS_WITH(board.play("11-15 22-18 8-11"), contains("Black must capture, with 15x22"));
}

TEST_CASE("The drawing numbers the squares, and turns round for Black") {
    const CheckersBoard board("english", "B:WK32:B1");
    const std::string white = board.rules().draw(board.state());
    const std::string black = board.rules().draw(board.state(), 0);
    CHECK(split(white, '\n')[0] == "   b   .   .   .       1   2   3   4");
    CHECK(split(black, '\n')[0] == "   W   .   .   .      32  31  30  29");
    CHECK(board.rules().draw(board.state(), 1) == white);
}

} // namespace dagor::test
