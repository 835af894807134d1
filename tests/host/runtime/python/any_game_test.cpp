// dagor.Player in the host: what it is told, its mistakes, and untidy hand-ins.
#include "python/outline.hpp"
#include "serve/site.hpp"
#include "tests/host/runtime/python/scene.hpp"
#include "tests/support/needs.hpp"

#include <nlohmann/json.hpp>

#include <filesystem>
#include <string>

namespace dagor::test {
namespace {

/// A file with a player that runs `body`, on line 4, and then makes the first move.
std::string bot(const std::string& body = "pass") {
    return "import dagor\nclass Bot(dagor.Player):\n    def choose(self, turn):\n        " + body +
           "\n        return turn.moves[0]\n";
}

TEST_CASE("The API for any game passes its tests under a plain python3") {
    NEEDS_PYTHON();
    const std::string file = GENERATE("test_api.py", "test_native.py");
    const Run run = run_python({source_path("tests/python/" + file)});
    INFO(run.err);
    CHECK(run.status == 0);
    CHECK_THAT(run.err, contains("OK"));
}

TEST_CASE("A dagor.Player is told apart from a program's own Player") {
    NEEDS_PYTHON();
    const auto has_player = [](const char* source) {
        return host::may_hold_player(source) && host::outline_of(source).has_player;
    };
    for (const char* source :
         {"class A(dagor.Player): pass", "import dagor as d\nclass A(Mixin, d.Player): pass",
          "from dagor import Player as P\nclass A(P): pass", "class A(dagor.Player:",
          "class A(Player):\n def choose(s, t): 0", "class A(dagor.RandomPlayer): pass"}) {
        CAPTURE(source);
        CHECK(has_player(source));
    }
    for (const char* source :
         {"import dagor\nclass Player: pass\nclass A(Player):\n def choose(s): 0",
          "import dagor\nfrom model import Player\nclass A(Player):\n def choose(s): 0",
          "import dagor, model\nclass A(model.Player): pass", "x: dagor.Player\nclass A: pass"}) {
        CAPTURE(source);
        CHECK(!has_player(source));
    }
}

TEST_CASE("A dagor.Player is told its clocks, the names and the end, and can report") {
    NEEDS_PYTHON();
    const Scene scene;
    const std::string source =
        bot("print('clock', round(turn.clock), turn.increment, 4 < turn.time_left <= 5); "
            "turn.report(depth=3, nodes=77, score=-1.5)") +
        "    def on_start(self, turn): print('start', turn.names, turn.seat, turn.move_limit)\n"
        "    def on_end(self, turn): print('end', turn.winner, turn.history, turn.moves)\n";
    const Words options{"--game",  fixture("bare_game"), "--position", "16",          "--clock",
                        "90+0.25", "--move-time",        "5",          "--max-moves", "9"};
    CHECK_THAT(scene.play(source, options).err,
               contains("start ('equipo', 'random') 0 9") &&
                   contains("start ('random', 'equipo') 1 9") && contains("clock 90 0.25 True") &&
                   contains("end 1 [<Move +1>, <Move +1>] []") && contains("end 0 [<Move +2>] []"));
    CHECK(scene.records("equipo.py", options)[0]["reports"][0] ==
          nlohmann::json{{"depth", 3}, {"nodes", 77}, {"score", -1.5}});
}

TEST_CASE("Kept state gives one object a fresh history in each game") {
    NEEDS_PYTHON();
    const Scene scene;
    const Run run = scene.play(bot("assert len(turn.history) == turn.move_number - 1") +
                                   "    games = 0\n    def on_end(self, turn): self.games += 1; "
                                   "print('game', self.games, 'of mine')\n",
                               {"--keep-state"});
    check_clean(run);
    CHECK_THAT(run.err, contains("game 2 of mine"));
}

TEST_CASE("Parameters reach a constructor that does not call ours") {
    NEEDS_PYTHON();
    const Scene scene;
    scene.write("a.py", bot() + R"(    DEPTH = dagor.Integer(4, 1, 9)
    king = dagor.Real(1.5, 0, 3)
    loud = dagor.Boolean(False)
    style = dagor.Choice("shy", ["bold", "shy"])
    file = dagor.Text("a")
    def __init__(self): print(self)
)");
    CHECK_THAT(scene.match("a.py:depth=2,loud=yes,style=BOLD,file=año").err,
               contains("Bot(DEPTH=2, king=1.5, loud=True, style='bold', file='año')"));
    check_refused(scene.match("a.py:depth=10"), {"depth cannot be '10'", "from 1 to 9"});
    check_refused(scene.match("a.py:kong=1"), {"did you mean 'king'"});

    scene.write("b.py", "import dagor, dataclasses\n@dataclasses.dataclass\n"
                        "class Bot(dagor.RandomPlayer):\n    n: int = dagor.Integer(4, 1, 9)\n"
                        "    def __post_init__(self): print(self)\n");
    CHECK_THAT(scene.match("b.py:n=2").err, contains("Bot(n=2)"));
}

TEST_CASE("tune finds a Python player's best parameter, and leaves its budget alone") {
    NEEDS_PYTHON();
    const Scene scene;
    scene.write("a.py", bot("return min(turn.moves, key=lambda move: "
                            "int(turn.after(move).text.split()[0]) % 3 != self.aim)") +
                            "    aim = dagor.Integer(0, 0, 2)\n"
                            "    work = dagor.Integer(5, 0, 999, budget=True)\n");
    const Run run =
        scene.host({"tune",   "--game",  "d10",       "--player",           "a.py", "--opponent",
                    "random", "--out",   "best.json", "--population",       "8",    "--generations",
                    "1",      "--games", "40",        "--validation-games", "100",  "--seed",
                    "1",      "--jobs",  "1",         "--random-plies",     "0"});
    INFO(run.err);
    const auto best = nlohmann::json::parse(slurp(scene / "best.json"))["parameters"];
    CHECK(best["aim"] == 1);
    CHECK(best.value("work", 5) == 5);
}

TEST_CASE("A dagor.Player's mistake shows its own traceback, with advice") {
    NEEDS_PYTHON();
    const Scene scene;
    const Run run = scene.play(bot("dagor.alphabeta(turn, self.judge, 2)") +
                               "    def judge(self, position): return position.after('99')\n");
    check_fault(run, "crash",
                {R"(File "equipo.py", line 4, in choose)", R"(File "equipo.py", line 6, in judge)",
                 "'99' is not a legal move here"});
    CHECK_THAT(run.out, !contains(".py\", line 1") && !contains("dagor/_"));
    check_fault(scene.play(bot("turn.moves()")), "crash", {"with no () after"});
    check_fault(scene.play(bot("turn.posicion")), "crash", {"Did you mean 'position'?"});
    check_fault(scene.play(bot() + "    def choose(turn): pass\n"), "crash",
                {"def choose(self, turn)"});
    check_fault(scene.play(bot() + "    def on_end(self): pass\n"), "crash",
                {"def on_end(self, turn)"});
    check_fault(scene.play(bot() + "    def __init__(self, name): pass\n"), "crash",
                {"def __init__(self)."});
    check_fault(scene.play(bot("return")), "illegal-move", {"`return` missing", "legal moves: "});
    check_fault(scene.play(bot("return 0")), "illegal-move", {"returned: 0"});
    check_fault(scene.play(bot("while True: pass"), {"--move-time", "0.05"}), "timeout", {});
    check_clean(scene.play(bot("return str(turn.moves.pop())")));
}

TEST_CASE("A file with no dagor.Player that can play is refused, with the cause") {
    NEEDS_PYTHON();
    const Scene scene;
    check_refused(scene.play("import dagor\nclass A(dagor.Player):\n def chose(s, t): 0"),
                  {"A has no method choose(self, turn)", "'chose'"});
    check_refused(scene.play("from dagor import *\nclass A(Player): pass"),
                  {"add `from dagor import Player`"});
    check_refused(scene.play("class A(dagor.Player): pass"), {"add `import dagor`"});
    check_refused(scene.play("class A:\n def choose(s, t): 0", {"--game", "gato"}),
                  {"derive one from dagor's Player"});
    const std::string both = bot("print('new')") + player("print('old')");
    check_refused(scene.play(both), {"several player classes: Bot, Equipo"});
    CHECK_THAT(scene.match("equipo.py:class=Equipo").err, contains("old") && !contains("new"));
    CHECK_THAT(scene.match("equipo.py", {"--game", "gato"}).err, contains("new"));
}

TEST_CASE("Test code at the top level of a file costs its player nothing") {
    NEEDS_PYTHON();
    const Scene scene;
    for (const char* script :
         {"print(dagor.match('orugas', Bot, games=10**9))",
          "assert dagor.match(dagor.load('orugas'), Bot()).games[0].winner == 0",
          "print(Bot().choose(dagor.Turn(dagor.load('../staff/game.so').start())))"}) {
        check_clean(scene.play(bot() + script));
    }
    check_refused(scene.play(bot() + "1 / 0"), {"ZeroDivisionError"});
}

TEST_CASE("A confined player can load a shipped game, and open a table of its positions") {
    NEEDS_PYTHON();
    const Scene scene;
    run_python({"-c",
                "import dagor, pickle, sys; start = dagor.load('warcaby').start(); "
                "open(sys.argv[1], 'wb').write(pickle.dumps({start: start.move('24-20')}))",
                scene.write("team/book.pickle", "")});
    scene.write("team/a.py", "import pickle\nBOOK = pickle.load(open('book.pickle', 'rb'))\n" +
                                 bot("return BOOK.get(turn.position, turn.moves[0])"));
    CHECK(scene.records("team", {"--game", "warcaby"})[0]["moves"][0] == "24-20");
}

TEST_CASE("Untidy hand-ins of a dagor.Player are checked, ranked and graded") {
    NEEDS_PYTHON();
    const Scene scene;
    const fs::path package = host::Installation().python() / "dagor";
    scene.write("class/loose.py", bot());
    scene.write("class/two.py", bot() + "class Sparring(dagor.RandomPlayer): pass\n");
    scene.write("class/broken.py", bot("if x = 1: pass"));
    scene.write("class/copy/bot.py", bot());
    scene.write("class/copy/dagor.py", "raise SystemExit");
    scene.write("class/copy/train.py", "import dagor, bot, torch\ndagor.match('gato', bot.Bot)");
    scene.write("class/renamed/bot.py", "import lib.dagor as dagor\n" + bot().substr(13));
    scene.write("class/renamed/lib/dagor.py", "raise SystemExit");
    scene.write("class/package/src/bot.py", bot());
    for (const auto& entry : fs::directory_iterator(package)) {
        if (entry.path().extension() == ".py") {
            scene.write("class/package/dagor/" + entry.path().filename().string(),
                        slurp(entry.path()));
        }
    }
    scene.write("class/data/base.py", "from dagor import Player\nclass Base(Player): pass");
    scene.write("class/data/first.txt", "0");
    scene.write("class/data/bot.py",
                "from base import Base\nclass Bot(Base):\n def choose(self, turn):\n"
                "  return turn.moves[int(open('first.txt').read())]");
    CHECK(scene.host({"check", "class/loose.py", "--game", "gato"}).status == 0);
    CHECK(scene.host({"check", "class/broken.py", "--game", "gato"}).status == 1);

    const auto ranked = scene
                            .host({"tournament", "--game", "gato", "--db", "t.db", "--games", "2",
                                   "--json", "class/loose.py", "class/two.py", "random"})
                            .json();
    CHECK(ranked["standings"].size() == 3);
    for (const auto& standing : ranked["standings"]) {
        CHECK(standing["faults"].empty());
    }

    scene.write("rubric.toml", "game = 'gato'\n[[test]]\nname = 'legal'\nopponent = 'random'\n"
                               "games = 2\nmin_score = 0\nmax_faults = 0\npoints = 7\n");
    scene.host({"grade", "class", "--rubric", "rubric.toml", "--out", "out", "--allow-unconfined"});
    CHECK_THAT(slurp(scene / "out/grades.csv"),
               contains("broken,0,7") && contains("loose,7,7") && contains("two,7,7") &&
                   contains("copy,7,7") && contains("renamed,7,7") && contains("package,7,7") &&
                   contains("data,7,7") && !contains("_orugas.py"));
}

TEST_CASE("A dagor.Player plays in the browser") {
    NEEDS_PYTHON();
    const Scene scene;
    const std::string file = scene.write("last.py", bot("return turn.moves[-1]"));
    host::Site site(host::Lobby(host::Catalog(), {.players = {{.target = file}}}));
    const auto post = [&](const std::string& action, const nlohmann::json& body) {
        return site
            .answer({"POST",
                     "/api/" + action,
                     {{"Host", "localhost"}, {"Authorization", "Bearer " + site.token()}},
                     body.dump()})
            .body;
    };
    post("new", {{"game", "gato"}, {"players", {"last", nullptr}}, {"seconds", 2}, {"seed", "1"}});
    CHECK_THAT(nlohmann::json::parse(post("advance", {{"id", 1}}))["games"][0]["moves"].dump(),
               contains("22"));
}

TEST_CASE("The Python starter of any other game beats random, and runs by itself") {
    NEEDS_PYTHON();
    const Scene scene;
    const std::string game = GENERATE(as<std::string>(), "gato", "warcaby", "mtg", "connect4",
                                      "reversi", "mancala", "gomoku", "");
    const std::string target = game.empty() ? fixture("bare_game") : game;
    CAPTURE(target);
    REQUIRE(scene.host({"new", "mine", "--game", target, "--lang", "python"}).status == 0);
    const std::string player = game == "mtg" ? "mine/mine.py:simulations=40" : "mine/mine.py";
    const auto players =
        scene.match(player, {"--game", target, "--games", "10", "--json"}).json()["players"];
    CHECK(players[0]["faults"].empty());
    CHECK(players[0]["wins"] >= 8);
    if (game != "mtg") {
        CHECK_THAT(run_python({scene / "mine/mine.py"}).out, contains("MyPlayer against random"));
    }
}

} // namespace
} // namespace dagor::test
