// Moves, cells and positions print, compare and hash.
#include "plugin/instance.hpp"
#include "tests/sdk/beginners/workbench.hpp"
#include "tests/support/games.hpp"

#include <dagor/games/caballos.hpp>
#include <dagor/games/checkers.hpp>
#include <dagor/games/connect4.hpp>
#include <dagor/games/d10.hpp>
#include <dagor/games/gato.hpp>
#include <dagor/games/gomoku.hpp>
#include <dagor/games/kalah.hpp>
#include <dagor/games/mtg.hpp>
#include <dagor/games/orugas.hpp>
#include <dagor/games/othello.hpp>
#include <dagor/games/supergato.hpp>
#include <dagor/player.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>
#include <vector>

namespace dagor::test {
namespace {

template <class Value> std::string printed(const Value& value) {
    std::ostringstream out;
    out << value;
    return out.str();
}

namespace own {

std::string cell_name(const Cell& /*cell*/) { return "its own"; }

/// The type of the argument brings the SDK's function into this call too.
std::string name_of_corner() { return cell_name(Cell{0, 0}); }

} // namespace own

/// A player that does whatever the test says.
template <class G> struct Puppet {
    static inline std::function<void(Turn<G>&)> act;

    static Move choose(Turn<G>& turn) {
        act(turn);
        return turn.moves()[0];
    }
};

struct KeptLog final : host::Services {
    double time_left() override { return 1; }
    double cpu_seconds() override { return 0; }
    void log(std::string_view more) override { text += more; }

    std::string text;
};

/// Calls `act` in a player's turn, after each side has taken its last move twice. Gives the log.
template <class G> std::string in_turn(const std::string& name, std::function<void(Turn<G>&)> act) {
    const host::ConfiguredGame loaded = load_game(name);
    const AnyGame& game = loaded.rules();
    const AnyState start = game.start(1);
    AnyState state = start;
    std::vector<Move> history;
    while (history.size() < 4) {
        history.push_back(legal_moves(game, state).back());
        game.apply(state, history.back());
    }
    const auto moves = legal_moves(game, state);
    const AnyState view = game.observe(state, game.to_move(state));
    const dagor_turn turn{.size = sizeof turn,
                          .seat = game.to_move(state),
                          .state = view.data(),
                          .moves = detail::as_numbers(moves.data()),
                          .move_count = static_cast<std::uint32_t>(moves.size()),
                          .outcome = DAGOR_ONGOING,
                          .moves_played = 4,
                          .start = game.has_secrets() ? nullptr : start.data(),
                          .history =
                              game.has_secrets() ? nullptr : detail::as_numbers(history.data())};
    KeptLog log;
    Puppet<G>::act = std::move(act);
    host::Instance player(*detail::export_player<Puppet<G>, G>()->player, game, {}, log, false);
    player.seed_rand(); // As for any player that is not shipped.
    REQUIRE(player.new_game().ok());
    REQUIRE(player.choose(turn));
    return log.text;
}

template <class G> void check_operators(const std::string& name) {
    CAPTURE(name);
    in_turn<G>(name, [](Turn<G>& turn) {
        for (const Move move : turn.moves()) {
            CHECK(printed(move) == turn.text(move));
        }
        Position<G> earlier = turn.start();
        for (const Move move : turn.history()) {
            CHECK(printed(move) == turn.text(earlier, move));
            earlier = earlier.after(move);
        }
        CHECK(earlier == turn.position());

        std::set<Position<G>> ordered;
        std::unordered_set<Position<G>> hashed;
        std::set<std::string> texts;
        for (int round = 0; round < 2; ++round) {
            for (const Move move : turn.moves()) {
                const Position<G> next = turn.position().after(move);
                CHECK(printed(next) == turn.text(next));
                CHECK(next != turn.position());
                ordered.insert(next);
                hashed.insert(next);
                texts.insert(turn.text(next));
            }
        }
        CHECK(ordered.size() == texts.size());
        CHECK(hashed.size() == texts.size());
    });
}

/// A move of a later position has a text too.
template <class G> void check_later_moves(const std::string& name) {
    CAPTURE(name);
    in_turn<G>(name, [](Turn<G>& turn) {
        const Position<G> next = turn.after(turn.moves()[0]);
        REQUIRE(!next.over());
        for (const Move move : next.moves()) {
            CHECK(printed(move) == turn.text(next, move));
        }
    });
}

} // namespace

TEST_CASE("Moves and positions print as their game writes them, and can be keys") {
    check_operators<D10>("d10");
    check_operators<Gato>("gato");
    check_operators<SuperGato>("supergato");
    check_operators<Orugas>("orugas");
    check_operators<Caballos>("caballos");
    check_operators<Checkers>("checkers");
    check_operators<Mtg>("mtg");
    check_operators<Connect4>("connect4");
    check_operators<Othello>("othello");
    check_operators<Kalah>("kalah");
    check_operators<Gomoku>("gomoku");
    for (const char* name : {"d10", "gato", "supergato", "orugas", "caballos", "checkers", "mtg"}) {
        check_operators<AnyGame>(name);
    }
}

TEST_CASE("A typed player prints the moves that it looks ahead to") {
    check_later_moves<Gato>("gato");
    check_later_moves<SuperGato>("supergato");
    check_later_moves<Orugas>("orugas");
    check_later_moves<Caballos>("caballos");
    check_later_moves<Checkers>("checkers");
    check_later_moves<Connect4>("connect4");
    check_later_moves<Othello>("othello");
    check_later_moves<Kalah>("kalah");
    check_later_moves<Gomoku>("gomoku");
    in_turn<Orugas>("orugas", [](auto&) { CHECK(printed(Move{9}) == "09"); });
    in_turn<Mtg>("mtg", [](Turn<Mtg>& turn) {
        const mtg::CardId card = turn.position().deck(0)[0];
        CHECK(printed(mtg::Action{mtg::Verb::Attack, card}.move()) ==
              "attack:" + std::string(turn.position().card(card).name()));
    });
}

TEST_CASE("Outside a player's call, a move prints as its number and a position as its board") {
    in_turn<Gato>("gato", [](auto&) {});
    const Gato gato;
    const Position<Gato> position = Position<Gato>(gato, {}).after(move_to({0, 1}));
    CHECK(printed(Move{1}) == "1");
    CHECK(printed(position) == ".o./.../..., seat 1 to move");
    CHECK(printed(position.after(Move{0}).after(Move{2}).moves()) == "[10, 11, 12, 20, 21, 22]");
    CHECK(printed(std::set<Cell>{{1, 0}, {0, 12}}) == "[(0, 12), (1, 0)]");
    CHECK(printed(win_for(1)) == "seat 1 wins");
}

TEST_CASE("Positions are equal whatever their move counters say") {
    const host::ConfiguredGame loaded = load_game("checkers");
    const Checkers::State start = typed<Checkers>(loaded).start(0);
    Checkers::State later = start;
    later.king_moves = 4;
    CHECK(Position(typed<Checkers>(loaded), start) == Position(typed<Checkers>(loaded), later));
    CHECK(Position(loaded.rules(), erased(start)) == Position(loaded.rules(), erased(later)));
}

TEST_CASE("Moves and cells work with the standard algorithms and containers") {
    static_assert(Cell{0, 9} < Cell{1, 0} && Cell{1, -1} > Cell{0, 9} && Cell{1, 2} <= Cell{1, 2});
    static_assert(Move{2} >= Move{1} && !(Move{2} <= Move{1}));
    std::vector<std::pair<int, Move>> scored{{1, Move{5}}, {1, Move{3}}, {0, Move{9}}};
    std::ranges::sort(scored);
    CHECK(scored[1].second == Move{3});
    std::vector moves{Move{1}, Move{3}, Move{2}};
    std::shuffle(moves.begin(), moves.end(), Random(1));
    std::ranges::sort(moves, std::greater());
    CHECK(printed(moves) == "[3, 2, 1]");
    CHECK(std::hash<Move>()(Move{1}) != std::hash<Move>()(Move{2}));
    CHECK(std::hash<Cell>()({1, 2}) != std::hash<Cell>()({2, 1}));

    MoveList<4> list;
    CHECK_THROWS_AS(list.back(), std::out_of_range);
    list.push_back(Move{7});
    CHECK((list.front() == Move{7} && list.back() == Move{7}));
    CHECK_THROWS_WITH(list.at(1), "there is no move 1 in a list of 1");
}

TEST_CASE("A player's own cell_name is called, and not the SDK's") {
    CHECK(own::name_of_corner() == "its own");
    CHECK(dagor::cell_name({2, 3}) == "d3");
}

TEST_CASE("A log takes lists, pairs, optionals and enums") {
    CHECK(in_turn<Gato>("gato", [](Turn<Gato>& turn) {
              turn.log(turn.position().winner(), ' ', std::optional(1), ' ', turn.outcome(), ' ',
                       std::map<Move, std::vector<int>>{{Move{1}, {2, 3}}}, ' ', mtg::Verb::Keep,
                       ' ', turn.moves().first(2));
          }) == "none 1 ongoing [(01, [2, 3])] 1 [00, 01]\n");
}

TEST_CASE("Players that print moves and keep them in containers compile and play", "[slow]") {
    const Workbench bench;
    bench.build(beginners_source("print_move"));
    const std::string out = bench.play().out;
    CHECK_THAT(out, contains("I play " + out.substr(out.find("1. bot (B) plays ") + 17, 2) + "\n"));
    bench.build(beginners_source("stl"));
    CHECK_THAT(bench.play().out, contains("bot | (") && !contains("crash"));
}

TEST_CASE("A player's own operators and hashes do what they did in release 1.0", "[slow]") {
    const std::string style = GENERATE("1", "2", "3");
    const auto log_with = [&](const Workbench& bench) {
        bench.build(beginners_source("own_operators"), {"-DSTYLE=" + style, "-Wall", "-Werror"});
        return bench.host({"ask", "--game", "orugas", "--player", "bot.so", "--json"}).json();
    };
    const auto then = log_with({.headers = source_path("tests/compat/1.0/include").string()});
    const auto now = log_with({});
    CHECK_THAT(then["log"].get<std::string>(), contains("3 numbers\n00010\n1234\n"));
    CHECK(now["log"] == then["log"]);
    CHECK(now["move"] == then["move"]);
}

} // namespace dagor::test
