// Whole games of checkers, read and written as PDN.
#include "tests/games/checkers/board_fixture.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/data.hpp"
#include "tests/support/program.hpp"

#include <dagor/transcript.hpp>

#include <nlohmann/json.hpp>

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::test {
namespace {

using Transcripts = std::vector<Transcript>;

const dagor_exchange_ext& exchange_of(const CheckersBoard& board) {
    return *board.rules().extension<dagor_exchange_ext>(DAGOR_EXT_EXCHANGE);
}

Transcripts read_pdn(std::string_view bytes, const std::string& variant = "english") {
    const CheckersBoard board(variant);
    Transcripts games;
    const auto keep = [](void* context, const dagor_transcript* game) {
        static_cast<Transcripts*>(context)->push_back(Transcript::from_c(*game));
    };
    detail::require_ok([&](dagor_text* error) {
        return exchange_of(board).read_games(board.rules().bytes(), bytes.data(), bytes.size(),
                                             keep, &games, error);
    });
    return games;
}

std::string write_pdn(const Transcript& game, const std::string& variant) {
    const CheckersBoard board(variant);
    return detail::read_text([&](dagor_text* text) {
        game.as_c([&](const dagor_transcript& raw) {
            exchange_of(board).write_game(board.rules().bytes(), &raw, text);
        });
    });
}

/// The position that a game ends in. Throws if it has a flaw or an illegal move.
std::string replay(const Transcript& game, const std::string& variant = "english") {
    CheckersBoard board(game.options.empty() ? variant : std::string(split(game.options, '=')[1]),
                        game.start);
    for (const std::string& move : game.moves) {
        board.play(move);
    }
    if (!game.error.empty()) {
        throw Refusal(game.error);
    }
    return board.fen();
}

Transcripts read_sample(const std::string& name) {
    return read_pdn(slurp(source_path("tests/data/checkers") / name));
}

template <class Unit> std::string wide_bytes(std::basic_string_view<Unit> text, bool big_endian) {
    std::string bytes;
    for (const Unit unit : text) {
        for (std::size_t index = 0; index < sizeof unit; ++index) {
            bytes += static_cast<char>(unit >> 8 * (big_endian ? sizeof unit - 1 - index : index));
        }
    }
    return bytes;
}

} // namespace

TEST_CASE("A transcript from a plugin of ABI 1.0 has no annotations and no warning") {
    Transcript{.error = "cut", .annotations = "[Site here", .warning = "odd"}.as_c(
        [](dagor_transcript raw) {
            CHECK(Transcript::from_c(raw).warning == "odd");
            raw.size = 72;
            const Transcript old = Transcript::from_c(raw);
            CHECK(old.error + old.annotations + old.warning == "cut");
            raw.size = sizeof raw; // As its source gives when it is compiled again.
            raw.annotations = raw.warning = nullptr;
            CHECK(Transcript::from_c(raw).annotations + Transcript::from_c(raw).warning + "." ==
                  ".");
        });
}

TEST_CASE("PDN is read with each quirk of real files") {
    const std::vector<std::pair<Words, Outcome>> expected{
        {{"11-15", "22-18", "15x22", "25x18"}, Outcome::Seat0Wins},
        {{"11x15", "22x18", "15:22", "25-18"}, Outcome::Seat1Wins},
        {{"32-28", "17-21", "37-32", "11-17", "41-37", "6-11", "46-41", "1-06"}, Outcome::Draw},
        {{"9x18x25", "32-28"}, Outcome::Draw},
        {{"c3-d4", "f6e5", "d4:f6", "h8-g7", "f6:h8"}, Outcome::Seat0Wins},
        {{"11-15", "22-18", "15x22", "25x18", "8-11"}, Outcome::Seat1Wins},
        {{"32-28", "1-5", "28-32", "5-1", "32-28", "1-5", "28-32", "5-1", "32-28", "1-5", "28-32"},
         Outcome::Ongoing},
        {{}, Outcome::Ongoing},
        {{"1924"}, Outcome::Ongoing},
    };
    const Transcripts games = read_sample("quirks.pdn");
    REQUIRE(games.size() == expected.size());
    for (std::size_t index = 0; index < games.size(); ++index) {
        INFO("game " << index + 1);
        CHECK(games[index].moves == expected[index].first);
        CHECK(games[index].outcome == expected[index].second);
        CHECK_NOTHROW(replay(games[index]));
    }
    CHECK(replay(games[4]) == "B:W29,K4:B");
    CHECK(games[0].names[0] == "Player A"); // Black, in English.
    CHECK(games[4].names[0] == "Player C"); // White, in Russian.
    CHECK(games[0].options.empty());
    CHECK(games[4].options == "variant=russian");
}

TEST_CASE("A flaw in PDN costs only its own game, and names its line") {
    const Transcripts games = read_sample("flaws.pdn");
    const std::vector<std::pair<std::size_t, std::string>> expected{
        {4, "'8-11' is not legal"},
        {1, "line 8: 'resigns' is not a move"},
        {1, "line 11: a comment opens with { and is never closed"},
        {2, "line 14: a variation opens with ( and is never closed"},
        {0, "line 17: the tag 'White' has no closing"},
        {0, "line 22: GameType '22'"},
        {1, "line 26: a position is set up in the middle"},
        {1, "line 29: there is a ) with no ("},
        {0, "line 32: '[Result 1-0]' is not a tag"},
    };
    REQUIRE(games.size() == expected.size() + 2);
    for (std::size_t index = 0; index < expected.size(); ++index) {
        CHECK(games[index + 1].moves.size() == expected[index].first);
        CHECK_THROWS_WITH(replay(games[index + 1]), contains(expected[index].second));
    }
    CHECK_NOTHROW(replay(games.front()));
    CHECK(games.back().moves == Words{"9-13"});
}

TEST_CASE("PDN gives the same game, in UTF-8, in any encoding") {
    const auto check = [](const std::string& bytes, const std::string& name) {
        const Transcripts games = read_pdn(bytes);
        REQUIRE(games.size() == 1);
        CHECK(games[0].names[0] == name);
        CHECK(games[0].moves == Words{"11-15"});
        CHECK(games[0].error.empty());
    };
    check("\xEF\xBB\xBF[Black \"\u00C9lan\"]\r\n1. 11-15 *\r\n\x1A", "\u00C9lan");
    check("% Ends in a lone CR\r[Black \"A\tB\"]\r1.\u00A011\u201315 \u00BD-\u00BD", "A B");
    check("[Black \"\xC9lan \x8A\xE1h\"]\n1. 11-15 *", "\u00C9lan \u0160\u00E1h");
    check("[Black \"\xA8\xE6\xE8\xEA\"]\n1. 11-15 *", "\u0401\u0436\u0438\u043A");
    check("[Black \"\u00C9lan\"]\n{ caf\xE9 } 1. 11-15 *", "\u00C9lan");
    check("[Black \"\xED\xA0\x80z\"]\n1. 11-15 *", "\u00ED \u20ACz");
    check("[Black\u00A0\"A\u00A0B\"]\n1. 11-15 *", "A B");
    const std::u16string_view utf16 = u"\uFEFF[Black \"\u0401\U0001F451\"]\r\n1. 11-15 *";
    const std::u32string_view utf32 = U"\uFEFF[Black \"\u0401\U0001F451\"]\r\n1. 11-15 *";
    for (const bool big_endian : {false, true}) {
        check(wide_bytes(utf16, big_endian), "\u0401\U0001F451");
        check(wide_bytes(utf16.substr(1), big_endian), "\u0401\U0001F451");
        check(wide_bytes(utf32, big_endian), "\u0401\U0001F451");
    }
}

TEST_CASE("A site's PDN may name its variant, see the board from Black's side and write each hop") {
    const Transcripts games = read_pdn(R"([P1 "one"] [P2 "two"] [Variant "American/English"]
        1. g3-h4 b6-a5 2. c3-d4 f6-g5 3. h4xf6 g7xe5 4. e5xc3 b2xd4 0-1
        [Variant "English"] 1. f6-e5 *
        [Variant "Russian"] 1. c3-d4 *
        [Variant "Frisian"] 1. 32-28 *)",
                                       "brazilian");
    REQUIRE(games.size() == 4);
    CHECK(games[0].moves ==
          Words{"b6-a5", "g3-h4", "f6-e5", "c3-b4", "a5xc3", "b2xd4xf6", "g7xe5"});
    CHECK_NOTHROW(replay(games[0]));
    CHECK(games[0].names[0] == "one");
    CHECK(games[0].outcome == Outcome::Seat1Wins);
    CHECK(games[1].moves == Words{"f6-e5"});
    CHECK(games[2].options == "variant=russian");
    CHECK_THAT(games[3].error, contains("Variant 'Frisian'"));
}

TEST_CASE("The later moves of a game settle the route of a capture, if they can") {
    const auto game = [](const std::string& moves) {
        return read_pdn("[FEN \"B:W6,7,14,15:B2\"] 1. 2x18 " + moves).at(0);
    };
    CHECK(replay(game("14-9 *")) == "B:W6,9:B18");
    CHECK(replay(game("15-10 *")) == "B:W7,10:B18");
    CHECK_THROWS_WITH(replay(game("*")), contains("ambiguous"));
    CHECK_THROWS_WITH(replay(game("14-9 2. 1-5 *")), contains("'1-5' is not legal"));
}

TEST_CASE("A FEN tag with a square above 32 makes White the first seat") {
    CHECK(read_pdn(R"([White "Starts"] [FEN "W:W31-50:B1-20"] *)")[0].names[0] == "Starts");
}

TEST_CASE("An untagged game takes the large board from the rest of its file") {
    const std::string low = "[FEN \"W:W28:B7\"] 1. 28-22 7-12 *\n";
    const std::string large =
        GENERATE("[FEN \"W:W45:B6\"] 1. 45-40 6-11 *\n", "1. 33-28 18-23 *\n");
    const Transcripts games = read_pdn(low + large + "1. 11-15 23-19 *");
    REQUIRE(games.size() == 3);
    CHECK(games[0].options == "variant=international");
    CHECK(replay(games[0]) == "W:W22:B12");
    CHECK(games[2].options.empty());
    CHECK(read_pdn(large + low, "russian")[1].options.empty());
}

TEST_CASE("A remark may run on from a game's last move, with a warning, but from no other") {
    const TempFolder folder;
    const Run run = run_host(
        {"replay", folder.write("a.pdn", "1. 11-15 22-17Whiteresignedhere. 1-0"), "--json"});
    CHECK(run.json()["legal"] == 1);
    CHECK(run.json()["moves"] == 2);
    CHECK_THAT(run.err, contains("game 1, line 1: 'Whiteresignedhere.' follows the last move"));
    CHECK(read_pdn("1. 11-15Black wins here.1-0")[0].outcome == Outcome::Seat0Wins);
    CHECK_THAT(read_pdn("1. 11-15best 22-17 *")[0].error, contains("'best' is not a move"));
}

TEST_CASE("PDN that is exported again keeps its tags and comments") {
    const TempFolder folder;
    const std::string file = folder.write("a.pdn", R"({Our games} [Event "Club night"]
        [Annotator "C"] [Site "Town hall"] [Date "2020.01.02"] [Round "3"] [Black "A"] [White "B"]
        1. 11-15 {The usual
start} 23-19 (22-18 {Sharper}) 1-0 {Time})");
    REQUIRE(run_host({"replay", file, "--pdn", folder / "b.pdn"}).status == 0);
    CHECK(slurp(folder / "b.pdn") == R"([Event "Club night"]
[Site "Town hall"]
[Date "2020.01.02"]
[Round "3"]
[Black "A"]
[White "B"]
[Result "1-0"]
[GameType "21"]
[Annotator "C"]

{Our games} 1. 11-15 {The usual start} 23-19 {Time} *

)");
}

TEST_CASE("A file with no game in it is refused") {
    for (const char* text : {"", " \n", "Dear club, see you on Friday.", "{ Only a comment } *"}) {
        CHECK_THROWS_WITH(read_pdn(text), contains("holds no game"));
    }
}

TEST_CASE("PDN may nest to any depth, but a game has a limit of moves") {
    const std::string nested = std::string(200'000, '(') + "9-13" + std::string(200'000, ')');
    CHECK(read_pdn("1. 11-15 " + nested + " 22-18 *")[0].moves == Words{"11-15", "22-18"});
    std::string endless;
    for (int count = 0; count <= 100'000; ++count) {
        endless += "1-5 ";
    }
    CHECK_THAT(read_pdn(endless)[0].error, contains("at most 100000 moves"));
}

TEST_CASE("PDN is written with the result as a tag, and a star at the end") {
    const Transcript game{.outcome = Outcome::Seat0Wins,
                          .start = "W:WK32:BK1",
                          .names = {"first", ""},
                          .reason = "timeout",
                          .moves = {"32-28", "1-5", "28-32"}};
    CHECK(write_pdn(game, "english") == R"([Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[Black "first"]
[White "?"]
[Result "1-0"]
[GameType "21"]
[FEN "W:WK32:BK1"]
[Termination "timeout"]

1... 32-28 2. 1-5 28-32 *

)");
    CHECK_THAT(write_pdn({.outcome = Outcome::Seat1Wins}, "international"),
               contains("[Result \"0-2\"]\n[GameType \"20\"]\n\n*"));
    CHECK_THAT(write_pdn({.outcome = Outcome::Draw}, "international"), contains("\"1-1\""));
    CHECK_THAT(write_pdn({.outcome = Outcome::Draw}, "brazilian"), contains("\"1/2-1/2\""));
}

TEST_CASE("Games that are written as PDN are read back the same") {
    Random random(3);
    for (const checkers::Ruleset& rules : checkers::rulesets) {
        CheckersBoard board(rules.name);
        Transcript game{.names = {R"(a "quoted"] name)", R"(C:\bots\)"}};
        while (!board.legal().empty() && !board.stalled()) {
            const Move move = random.pick(legal_moves(board.rules(), board.state()));
            board.play(game.moves.emplace_back(board.rules().format_move(board.state(), move)));
        }
        game.outcome = board.rules().outcome(board.state());
        const std::string text = write_pdn(game, rules.name);
        const Transcripts games = read_pdn(text + text);
        REQUIRE(games.size() == 2);
        CHECK(games[1].moves == game.moves);
        CHECK(games[1].names == game.names);
        CHECK(games[1].outcome == game.outcome);
        CHECK(replay(games[1]) == board.fen());
        for (const std::string_view line : split(text, '\n')) {
            CHECK(line.size() < 80);
        }
    }
}

TEST_CASE("A match of warcaby goes to PDN and back through the command line") {
    const TempFolder folder;
    const nlohmann::json match = run_host({"--game", "warcaby", "--p1", "random", "--p2", "uniform",
                                           "--games", "20", "--random-plies", "3", "--seed", "1",
                                           "--record", folder / "match.jsonl", "--json"})
                                     .json();
    REQUIRE(run_host({"replay", folder / "match.jsonl", "--pdn", folder / "match.pdn"}).status ==
            0);
    CHECK_THAT(slurp(folder / "match.pdn"), contains("[GameType \"26\"]"));
    const nlohmann::json again =
        run_host({"replay", folder / "match.pdn", "--pdn", folder / "again.pdn", "--json"}).json();
    CHECK(again["legal"] == 20);
    CHECK(again["moves"] == match["moves"]);
    CHECK(slurp(folder / "again.pdn") == slurp(folder / "match.pdn"));
}

TEST_CASE("Replaying PDN names the game and the move that are illegal, and reads on") {
    const Run run =
        run_host({"replay", source_path("tests/data/checkers/flaws.pdn").string(), "--json"});
    const nlohmann::json summary = run.json();
    CHECK(run.status == 1);
    CHECK(summary["games"] == 11);
    CHECK(summary["legal"] == 2);
    CHECK(summary["errors"][0]["game"] == 2);
    CHECK(summary["errors"][0]["move"] == 3);
}

TEST_CASE("Real games of checkers replay, each move legal") {
    const auto shared = shared_folder();
    SKIP_UNLESS(shared && fs::exists(*shared / "reference/checkers/pdn"), Unavailable,
                "there is no folder of real games; DAGOR_SHARED names one");
    const auto [file, variant, count, moves] =
        GENERATE(table<std::string, std::string, std::size_t, std::size_t>({
            {"english_oca.pdn", "english", 43, 2280},
            {"english_inferno.pdn", "english", 68, 3306},
            {"intl_dutch96.pdn", "international", 13, 1381},
            {"intl_nk2009_annotated.pdn", "international", 7, 725},
            {"russian_ussr1947.pdn", "russian", 153, 8730},
            {"brazilian_lidraughts.pdn", "brazilian", 25, 1179},
        }));
    const Transcripts games = read_pdn(slurp(*shared / "reference/checkers/pdn" / file), variant);
    std::size_t played = 0;
    for (const Transcript& game : games) {
        CHECK_NOTHROW(replay(game, variant));
        played += game.moves.size();
    }
    CHECK(games.size() == count);
    CHECK(played == moves);
}

} // namespace dagor::test
