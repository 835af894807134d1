// The five small games against what Dagor does.
#include "tests/support/catch.hpp"
#include "tests/support/data.hpp"
#include "tests/support/games.hpp"

#include <dagor/games/caballos.hpp>
#include <dagor/games/d10.hpp>
#include <dagor/games/gato.hpp>
#include <dagor/games/orugas.hpp>
#include <dagor/games/supergato.hpp>
#include <dagor/text.hpp>

#include <nlohmann/json.hpp>

#include <array>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::test {
namespace {

struct Totals {
    std::set<std::string> positions;
    std::map<Outcome, int> games;
};

void walk(const AnyGame& game, const AnyState& state, Totals& totals) {
    totals.positions.insert(game.format_state(state));
    const auto moves = legal_moves(game, state);
    if (moves.empty()) {
        ++totals.games[game.outcome(state)];
    }
    for (const Move move : moves) {
        walk(game, after(game, state, move), totals);
    }
}

template <Rules G> Position<G> position_of(const host::ConfiguredGame& game, const char* text) {
    return {typed<G>(game), typed<G>(game.parse_position(text))};
}

} // namespace

TEST_CASE("Dagor's recorded games play out move for move") {
    const std::string text = slurp(source_path("tests/data/dagor/games.jsonl"));
    const auto lines = split(trim(text), '\n');
    REQUIRE(lines.size() == 64);
    for (const std::string_view line : lines) {
        const auto played = nlohmann::json::parse(line);
        const std::string start = played["steps"][0]["position"];
        const auto game = load_game(played["game"], "", start);
        const AnyGame& rules = game.rules();
        AnyState state = game.parse_position(start);
        for (const auto& step : played["steps"]) {
            REQUIRE(rules.format_state(state) == step["position"].get<std::string>());
            REQUIRE(game.legal_texts(state) == step["legal"].get<std::vector<std::string>>());
            rules.apply(state, game.parse_move(state, step["move"]));
        }
        CHECK(rules.format_state(state) == played["final"].get<std::string>());
        CHECK((rules.outcome(state) != Outcome::Ongoing) == played["over"].get<bool>());
        const auto winner = winner_of(rules.outcome(state));
        CHECK((winner ? nlohmann::json(rules.seat_name(*winner)) : nlohmann::json()) ==
              played["winner"]);
    }
}

TEST_CASE("Perft agrees with Dagor") {
    const auto rows = read_table("dagor/perft.tsv");
    REQUIRE(rows.size() == 25);
    for (const Row& row : rows) {
        CAPTURE(row.at("position"), row.at("depth"));
        const auto game = load_game(row.at("game"), "", row.at("position"));
        CHECK(perft(game.rules(), game.parse_position(row.at("position")),
                    std::stoi(row.at("depth"))) == std::stoull(row.at("nodes")));
    }
}

TEST_CASE("Gato has the known totals of tic-tac-toe") {
    const auto game = load_game("gato");
    const AnyState start = game.rules().start(0);
    Totals totals;
    walk(game.rules(), start, totals);
    CHECK(totals.positions.size() == 5478);
    CHECK(totals.games == std::map<Outcome, int>{{Outcome::Seat0Wins, 131184},
                                                 {Outcome::Seat1Wins, 77904},
                                                 {Outcome::Draw, 46080}});
    unsigned depth = 0;
    for (const std::uint64_t nodes : {9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872}) {
        CHECK(perft(game.rules(), start, ++depth) == nodes);
    }
}

TEST_CASE("A SuperGato line neither runs along a diagonal nor wraps round an edge") {
    for (const char* text : {"X.O/.XO/..X O", "........XX/X........./OO........ O"}) {
        const auto game = load_game("supergato", "", text);
        CHECK(game.rules().outcome(game.parse_position(text)) == Outcome::Ongoing);
    }
}

TEST_CASE("Typed positions tell what their texts say") {
    const auto orugas = load_game("orugas", "size=4x5");
    const auto worms = position_of<Orugas>(orugas, ".bB../...../n...N/..... B");
    CHECK(worms.cell(0, 1) == 'b');
    CHECK(worms.cell(2, 4) == 'N');
    CHECK(worms.head(0) == Cell{0, 2});
    CHECK(worms.owner({2, 0}) == 1);
    CHECK(worms.exits(1) == 3);
    CHECK(worms.neighbours({0, 4}) == std::array<Cell, 4>{{{3, 4}, {1, 4}, {0, 3}, {0, 0}}});
    CHECK(worms.after(move_to({3, 2})).head(0) == Cell{3, 2});
    CHECK_THROWS_WITH(worms.cell(4, 0), "row 4, column 0 is off the board");

    const auto caballos = load_game("caballos");
    const auto knights = position_of<Caballos>(caballos, "5x8 rB13 rN36 cB15 cN07 B");
    CHECK(knights.king(1) == Cell{3, 6});
    CHECK(knights.cell(0, 7) == "cN");
    CHECK(knights.distance({0, 0}, {1, 1}) == 4);
    CHECK(knights.after(Move{36}).winner() == 0);
    CHECK(knights.after(Move{7}).cell(0, 7) == "cB");

    const auto supergato = load_game("supergato", "size=3x4");
    CHECK(position_of<SuperGato>(supergato, ".X../..O./.X.. O").cell(1, 2) == 'O');
    const auto gato = load_game("gato");
    CHECK(position_of<Gato>(gato, "..x/.o./... o").owner({0, 2}) == 1);
    const auto d10 = load_game("d10");
    CHECK(position_of<D10>(d10, "4 A").after(Move{2}).total() == 6);
}

TEST_CASE("A size is read as people type it") {
    for (const std::string size : {"6x7", "6X7",
                                   "6\xC3\x97"
                                   "7",
                                   " 6 x 7 "}) {
        CHECK(load_game("orugas", "SIZE=" + size).options() == host::Assignments{{"size", "6x7"}});
    }
    CHECK_THROWS_WITH(load_game("orugas", "size=3x8"), contains("run from 4 to 10"));
    CHECK_THROWS_WITH(load_game("caballos", "size=5x11"), contains("run from 5 to 10"));
    CHECK_THROWS_WITH(load_game("supergato", "size=big"), contains("rows x columns"));
    CHECK_THROWS_WITH(load_game("gato", "size=4x4"), contains("always 3x3"));
}

TEST_CASE("A malformed position is refused with its cause") {
    const auto [name, text, cause] = GENERATE(table<std::string, std::string, std::string>({
        {"d10", "11 A", "from 0 to 10"},
        {"d10", "4 C", "A or B"},
        {"gato", "ooo/xxx/... o", "both sides have a line"},
        {"gato", "..../..../.... o", "its board is 3x4"},
        {"supergato", "X../../... O", "differ in length"},
        {"supergato", "X.Z/.../... O", "only the symbols"},
        {"orugas", "B.../..../..../.... B", "exactly one head N"},
        {"orugas", "B..N/..../..../....", "side to move"},
        {"caballos", "5x8 rB13 rN36 cB20 cN08 B", "not on the 5x8 board"},
        {"caballos", "5x8 rB13 rN36 cB13 cN07 B", "shares its cell"},
        {"caballos", "5x8 rB13 rN36 cB20 cB21 B", "it has no cN"},
    }));
    CHECK_THROWS_WITH(load_game(name, "", text).parse_position(text), contains(cause));
}

} // namespace dagor::test
