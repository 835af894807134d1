// The moves, draws and evaluations of checkers.
#include "tests/games/checkers/board_fixture.hpp"
#include "tests/games/checkers/slow_rules.hpp"
#include "tests/support/catch.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::test {
namespace {

/// Pieces thrown on the board, sparse or dense, which gives far wilder captures than play does.
checkers::State scattered(const Checkers& game, Random& random) {
    const checkers::Ruleset& rules = game.rules();
    checkers::State state;
    state.to_move = static_cast<std::uint8_t>(random.below(2));
    const double kings = random.real();
    for (const Seat seat : {0, 1}) {
        for (int left = random.between(1, rules.pieces_per_side()); left > 0; --left) {
            const checkers::Squares square = checkers::only(
                checkers::square_numbered(random.between(1, rules.square_count()), rules.size));
            state.pieces[seat] |= square & ~state.pieces[other(seat)];
            state.kings |= random.chance(kings) ? square : 0;
        }
        state.kings |= state.pieces[seat] & checkers::regions_of(game.variant()).far_row[seat];
    }
    return state;
}

/// Calls `check(game, state)` on seeded positions of every variant.
template <class Check> void for_scattered_positions(int count, Check&& check) {
    for (const checkers::Ruleset& rules : checkers::rulesets) {
        const auto game = load_game("checkers", std::string("variant=") + rules.name);
        Random random(7);
        for (int index = 0; index < count; ++index) {
            const AnyState state = erased(scattered(typed<Checkers>(game), random));
            INFO(rules.name << " " << game.rules().format_state(state));
            check(game, state);
        }
    }
}

double value_of(const CheckersBoard& board, std::string_view name, Seat seat,
                std::vector<double> weights = {}) {
    const auto all = board.rules().evaluations();
    const auto found =
        std::find_if(all.begin(), all.end(), [&](const auto& one) { return one.name == name; });
    REQUIRE(found != all.end());
    for (std::size_t index = weights.size(); index < found->weight_count; ++index) {
        weights.push_back(found->weights[index].default_value);
    }
    return board.rules().evaluate(board.state(), seat, found - all.begin(), weights.data());
}

} // namespace

TEST_CASE("Checkers gives the published perft counts") {
    CHECK(check_published_perft(12'000'000) == 71);
}

TEST_CASE("The bitboards give the moves that the rules give cell by cell") {
    for_scattered_positions(4000, [](const host::ConfiguredGame& game, const AnyState& state) {
        const Position<Checkers> board(typed<Checkers>(game), typed<Checkers>(state));
        const auto moves = legal_moves(game.rules(), state);
        std::set<PlainMove> found;
        for (const Move move : moves) {
            std::set<int> victims;
            for (const auto& victim : board.victims(move)) {
                victims.insert(victim.cell.number());
            }
            const Cell to = Checkers::Accessors::to(move);
            found.emplace(Checkers::Accessors::from(move).number(), to.number(), victims,
                          board.after(move).is_king(to));
        }
        REQUIRE(found.size() == moves.size());
        REQUIRE(found == SlowRules(board).moves());
        REQUIRE((game.rules().outcome(state) == Outcome::Ongoing) == !moves.empty());
    });
}

TEST_CASE("The fast loops of checkers give what the plain ones do") {
    Random fast(1);
    Random slow(1);
    for_scattered_positions(600, [&](const host::ConfiguredGame& game, const AnyState& state) {
        const AnyGame& rules = game.rules();
        REQUIRE(rules.perft(state, 3) == plain::perft(rules, state, 3));
        const auto most_moves = static_cast<unsigned>(fast.below(200));
        slow.next();
        AnyState fast_end = state;
        AnyState slow_end = state;
        REQUIRE(rules.playout(fast_end, fast, most_moves) ==
                plain::playout(rules, slow_end, slow, most_moves));
        REQUIRE(typed<Checkers>(fast_end) == typed<Checkers>(slow_end));
        REQUIRE(fast == slow);
        for (AnyState now = state; rules.outcome(now) == Outcome::Ongoing && !rules.stalled(now);) {
            const auto moves = legal_moves(rules, now);
            if (rules.first_win(now, moves) != plain::first_win(rules, now, moves)) {
                FAIL("first_win differs at " << rules.format_state(now));
            }
            rules.apply(now, fast.pick(moves));
        }
        slow = fast;
    });
}

TEST_CASE("Every move and position of checkers is read back from its text") {
    for_scattered_positions(1000, [](const host::ConfiguredGame& game, const AnyState& state) {
        const AnyGame& rules = game.rules();
        const auto* parser = rules.extension<dagor_move_parser_ext>(DAGOR_EXT_MOVE_PARSER);
        REQUIRE(typed<Checkers>(game.parse_position(rules.format_state(state))) ==
                typed<Checkers>(state));
        for (const Move move : legal_moves(rules, state)) {
            const std::string text = rules.format_move(state, move);
            Move parsed{0};
            detail::require_ok([&](dagor_text* error) {
                return parser->parse_move(rules.bytes(), state.data(), text.c_str(), &parsed.value,
                                          error);
            });
            REQUIRE(parsed == move);
        }
    });
}

TEST_CASE("Black starts in English checkers, and White in the others") {
    CHECK(CheckersBoard("english").fen() ==
          "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12");
    CHECK(CheckersBoard("english").rules().seat_name(0) == "Black");
    for (const char* variant : {"brazilian", "russian", "international"}) {
        const CheckersBoard board(variant);
        CHECK(board.rules().to_move(board.state()) == 0);
        CHECK(board.rules().seat_name(0) == "White");
        CHECK(board.fen().starts_with("W:"));
    }
}

TEST_CASE("Only English men cannot capture backwards, and only English kings cannot fly") {
    CHECK(CheckersBoard("english", "W:W14:B18").legal() == Texts{"14-9", "14-10"});
    CHECK(CheckersBoard("russian", "W:W14:B18").legal() == Texts{"14x23"});
    CHECK(CheckersBoard("english", "W:WK29:B15").legal() == Texts{"29-25"});
    CHECK(CheckersBoard("brazilian", "W:WK29:B15").legal() == Texts{"29x11", "29x8", "29x4"});
}

TEST_CASE("Brazilian checkers must capture the most pieces, and Russian need not") {
    CHECK(CheckersBoard("russian", "W:W29,32:B19,25,27").legal() == Texts{"29x22", "32x16"});
    CHECK(CheckersBoard("brazilian", "W:W29,32:B19,25,27").legal() == Texts{"32x16"});
}

TEST_CASE("A man that touches the far row in a capture fares as its variant says") {
    const std::string fen = "W:W9:B6,7,28";
    CHECK(CheckersBoard("english", fen).play("9x2").fen() == "B:WK2:B7,28");
    CHECK(CheckersBoard("brazilian", fen).play("9x11").fen() == "B:W11:B28");
    CHECK(CheckersBoard("russian", fen).legal() == Texts{"9x11", "9x16", "9x20"});
    CHECK(CheckersBoard("russian", fen).play("9x20").fen() == "B:WK20:B28");
}

TEST_CASE("A flying king must land where it can go on capturing") {
    CHECK(CheckersBoard("russian", "W:WK29:B19,22").legal() == Texts{"29x24", "29x28"});
}

TEST_CASE("A capture in a circle is one move, whichever way round it goes") {
    CheckersBoard board("english", "W:WK26:B1,14,15,22,23");
    CHECK(board.legal() == Texts{"26x26"});
    CHECK(board.move("26x17x10x19x26") == board.move("26x19x10x17x26"));
    CHECK(board.play("26x26").fen() == "B:WK26:B1");
}

TEST_CASE("A composed position may have hundreds of captures") {
    const CheckersBoard board("international",
                              "W:WK2-5,K36,K46:BK7-11,K15,K16,K20,K21,K24,K27,K29,K32,K33,K38,K42,"
                              "K43,K49");
    CHECK(board.legal().size() == 407);
    CHECK(SlowRules(board.position()).moves().size() == 407);
}

TEST_CASE("A side that is blocked loses, as one with no pieces does") {
    for (const char* fen : {"B:W25,29,30:B21", "B:W32:B"}) {
        const CheckersBoard board("english", fen);
        CHECK(board.legal().empty());
        CHECK(board.rules().outcome(board.state()) == Outcome::Seat1Wins);
    }
}

TEST_CASE("Kings that shuffle are drawn after each variant's number of moves") {
    const auto [variant, fen, there, back, limit] =
        GENERATE(table<std::string, std::string, std::string, std::string, int>({
            {"english", "B:WK32,21:BK1,12", "1-5 32-27", "5-1 27-32", 40},
            {"brazilian", "B:WK31,21:BK1,12", "1-5 31-26", "5-1 26-31", 15},
            {"russian", "B:WK31,21:BK1,12", "1-5 31-26", "5-1 26-31", 15},
            {"international", "B:WK49,36:BK1,15", "1-6 49-43", "6-1 43-49", 25},
        }));
    CheckersBoard board(variant, fen);
    const std::uint64_t hash = board.rules().hash(board.state());
    for (int played = 0; played < limit; ++played) {
        REQUIRE_FALSE(board.stalled());
        REQUIRE((board.rules().hash(board.state()) == hash) == (played % 2 == 0));
        board.play(played % 2 == 0 ? there : back);
    }
    CHECK(board.stalled());
    CHECK(board.rules().outcome(board.state()) == Outcome::Ongoing);
    CHECK(board.rules().reversible_moves(board.state()) == 2U * limit);
    CHECK(board.rules().repetitions() == 3);
    board.play(variant == "international" ? "15-20" : "12-16");
    CHECK_FALSE(board.stalled());
    CHECK(board.rules().reversible_moves(board.state()) == 0);
}

TEST_CASE("A game that goes on long past its draw stays stalled") {
    CHECK(CheckersBoard("english", "B:WK32:BK1").play("1-5 32-27 5-1 27-32", 64).stalled());
}

TEST_CASE("International checkers limits the endings against a lone king") {
    const std::string shuffle = "49-43 1-6 43-49 6-1";
    SECTION("to 16 moves against three pieces, though a man moves") {
        CheckersBoard board("international", "W:WK49,36,46:BK1");
        CHECK_FALSE(board.play(shuffle, 7).play("36-31 1-6 31-26").stalled());
        CHECK(board.play("6-1").stalled());
    }
    SECTION("to 5 moves against two") {
        CheckersBoard board("international", "W:WK49,36:BK1");
        CHECK_FALSE(board.play(shuffle, 2).play("36-31").stalled());
        CHECK(board.play("1-6").stalled());
    }
    SECTION("to 5 moves from an early capture") {
        CheckersBoard board("international", "W:WK49,36,17:BK1");
        CHECK_FALSE(board.play("17-12 1x45").play("49-43 45-50 43-49 50-45", 2).stalled());
        CHECK_FALSE(board.play("49-43").stalled());
        CHECK(board.play("45-50").stalled());
    }
    SECTION("but a late capture does not add to the 16") {
        CheckersBoard board("international", "W:WK49,36,K47:BK1");
        CHECK_FALSE(board.play(shuffle, 7).play("47-29 1x45 49-43").stalled());
        CHECK(board.play("45-50").stalled());
    }
    SECTION("and not against four pieces, nor on the small board") {
        CHECK_FALSE(
            CheckersBoard("international", "W:WK49,36,46,47:BK1").play(shuffle, 9).stalled());
        CHECK_FALSE(
            CheckersBoard("brazilian", "B:WK31:BK1").play("1-5 31-26 5-1 26-31", 4).stalled());
    }
}

TEST_CASE("Each evaluation is a seat's own total less the opponent's") {
    // Black: a man on the edge, one on the next ring, a king in the centre. White: a king on the
    // edge, and a man in the centre.
    const CheckersBoard board("english", "B:WK32,19:B1,6,K14");
    CHECK(value_of(board, "material", 0) == (2 + 2 + 5) - (5 + 2));
    CHECK(value_of(board, "edge", 0) == (4 + 2 + 5) - (10 + 2));
    CHECK(value_of(board, "zones", 0, {1, 10, 100, 3}) == (1 + 10 + 300) - (3 + 100));
    CHECK(value_of(board, "zones", 1) == -value_of(board, "zones", 0));
    CHECK(value_of(board, "material", 1, {1, 0}) == -1);
    const CheckersBoard large("international", "W:W50,44,39,28:B");
    CHECK(value_of(large, "zones", 0, {1, 10, 100, 3}) == 1 + 10 + 100 + 100);
}

TEST_CASE("A position of checkers tells a player about its pieces and moves") {
    const CheckersBoard board("russian", "W:W9,K29:B6,K7,28");
    const Position<Checkers> position = board.position();
    const Move move = board.move("9x20");
    CHECK(position.rows() == 8);
    CHECK(std::string{position.cell(2, 1), position.cell(7, 0), position.cell(1, 2),
                      position.cell(1, 4), position.cell(0, 1), position.cell(0, 0)} == "wWbB. ");
    CHECK(std::array{position.men(0), position.kings(0), position.men(1)} == std::array{1, 1, 2});
    CHECK(std::array{position.crown_row(0), position.crown_row(1)} == std::array{0, 7});
    CHECK(position.must_capture());
    CHECK(position.crowns(move));
    CHECK(position.number(Checkers::Accessors::to(move)) == 20);
    CHECK(position.number({0, 0}) == 0);
    REQUIRE(position.victims(move).size() == 2);
    CHECK(position.victims(move)[1].is_king);
    CHECK_THROWS_WITH(position.owner({8, 1}), "row 8, column 1 is off the board");
}

} // namespace dagor::test
