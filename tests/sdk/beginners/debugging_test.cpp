// Finding the line of a crash, with and without gdb, and asking a player about one position.
#include "tests/sdk/beginners/workbench.hpp"

#include <nlohmann/json.hpp>

#include <cstddef>
#include <string>
#include <tuple>
#include <utility>

namespace dagor::test {
namespace {

/// Runs the debugger's command that a match printed, and then `more` of gdb's own commands.
std::string debug_as_told(const Workbench& bench, const std::string& summary,
                          const std::string& more) {
    const std::size_t start = summary.find("gdb -q ");
    REQUIRE(start != std::string::npos);
    std::string command = summary.substr(start, summary.find('\n', start) - start);
    command.insert(command.find("--args"), "-nx -batch " + more + " ");
    const Run run = run_shell(
        command, {.folder = bench.folder.path().string(), .environment = {"DEBUGINFOD_URLS="}});
    return run.out + run.err;
}

#define NEEDS_GDB()                                                                                \
    SKIP_UNLESS(run_shell("gdb -nx -batch -ex 'python pass'").status == 0, Installable,            \
                "there is no gdb with Python");                                                    \
    SKIP_UNLESS(run_shell("gdb -nx -batch -ex run /bin/true").status == 0, Unavailable,            \
                "this machine lets no debugger run a program")

/// Each act is a line of its own. It catches one exception first, which must stop nothing.
constexpr const char* acts =
    R"(std::string act; std::vector<int> none; int* volatile nowhere = nullptr;
    Player(Parameters& parameters) : act(parameters.text("act", "")) {
        if (act == "constructor") throw std::logic_error("no book"); }
    Move choose(Turn<Orugas>& turn) {
        try { turn.position().cell(99, 0); } catch (const std::out_of_range&) {}
        if (act == "at") none.at(3);
        if (act == "text") throw "just a text";
        if (act == "null") *nowhere = 1;
        if (act == "illegal") turn.after(Move{99});
        if (act == "index") turn.position().moves()[7];
        return turn.moves()[0]; })";

} // namespace

TEST_CASE("An exception names the line that threw it", "[slow]") {
    const Workbench bench;
    const Words runtime =
        GENERATE(Words{}, Words{"-static-libstdc++", "-static-libgcc", "-Wl,--exclude-libs,ALL"});
    bench.build(player_with(acts), Words{"-O1", "-gdwarf-4", "-DDAGOR_CHECKS"} + runtime);
    for (const auto& [act, words, line] :
         {std::tuple{"at", "vector::_M_range_check", "bot.cpp:10\n"},
          {"text", "just a text", "bot.cpp:11\n"},
          {"illegal", "the move 99, which is not legal", "bot.cpp:13\n"},
          {"index", "there is no move 7 in a list of 4", "bot.cpp:14\n"}}) {
        const std::string out = bench.play({}, std::string("bot.so:act=") + act).out;
        CHECK_THAT(out, contains("threw an exception: ") && contains(words) && contains(line) &&
                            !contains("bot.cpp:9\n") && !contains("thrown at"));
    }
    // With no debugger there, the stop that is meant for one does nothing.
    const Run trusted = bench.play({"--trust"}, "bot.so:act=text");
    CHECK(trusted.status == 0);
    CHECK_THAT(trusted.out, contains("threw an exception: just a text\n"));
}

TEST_CASE("Source that the host compiles names its line too, after the SDK's function", "[slow]") {
    const Workbench bench;
    bench.folder.write("offboard.cpp", beginners_source("offboard"));
    const Run run = run_host({"check", "offboard.cpp", "--game", "orugas", "--json"},
                             {.folder = bench.folder.path().string(),
                              .environment = {"XDG_CACHE_HOME=" + bench.folder / "cache"}});
    const std::string problem = run.json()["problems"][0]["message"];
    CHECK_THAT(problem, contains("is off the board\n  in dagor::Orugas::Accessors::cell") &&
                            contains("offboard.cpp:5\n"));
    CHECK(count_in(problem, "\n  in ") == 2);
}

TEST_CASE("The printed gdb command stops at the player's own line", "[slow]") {
    NEEDS_GDB();
    const Workbench bench;
    bench.build(beginners_source("offboard"), {"-O2", "-g"});
    CHECK_THAT(debug_as_told(bench, bench.play().out, "-ex 'info line'"),
               contains("at bot.cpp:5\n5\t for(int r=") && contains("An exception is leaving"));

    bench.build(player_with(acts), {"-g"});
    for (const auto& [act, line] : {std::pair{"at", "at bot.cpp:10\n"},
                                    {"null", "at bot.cpp:12\n"},
                                    {"constructor", "at bot.cpp:7\n"}}) {
        const std::string summary = bench.play({}, std::string("bot.so:act=") + act).out;
        CHECK_THAT(debug_as_told(bench, summary, "-ex 'print act'"),
                   contains(line) && contains(std::string("$1 = ")) && !contains("bot.cpp:9\n"));
    }
}

TEST_CASE("A player can be asked about a position that is typed") {
    const Words ask{"ask", "--game", "gato", "--player", "alphabeta:depth=9", "--moves"};
    // Only a search that looks past its own move sees that it has to block.
    const auto reply = run_host(ask + Words{"22 11 21", "--json"}).json();
    CHECK(reply["move"] == "20");
    CHECK(reply["position"] == ".../.x./.oo x");
    CHECK(reply["fault"].is_null());
    CHECK_THAT(run_host(ask + Words{"22 11 21"}).out, contains("Position: .../.x./.oo x") &&
                                                          contains("alphabeta plays 20") &&
                                                          contains("depth"));

    const Run over = run_host(ask + Words{"00 10 01 11 02"});
    CHECK(over.status == 2);
    CHECK_THAT(over.err, contains("the game is over"));
}

TEST_CASE("A player can be asked about a position of a stored game") {
    const std::string game = GENERATE("orugas", "checkers", "mtg");
    const Workbench bench;
    const std::string player = game == "mtg" ? "greedy" : "minimax:depth=1";
    REQUIRE(bench
                .host({"--game", game, "--p1", player, "--p2", player, "--games", "2", "--seed",
                       "3", "--record", "games"})
                .status == 0);
    const Words ask{"ask", "games", "--player", player};
    for (const char* move : {"1", "4"}) {
        const auto reply = bench.host(ask + Words{"--only", "2", "--move", move, "--json"}).json();
        CHECK(reply["move"].is_string());
        CHECK(reply["move"] == reply["played"]);
    }
    for (const auto& [more, cause] : {std::pair{Words{}, "choose one with --only"},
                                      {Words{"--only", "1"}, "--move is missing"},
                                      {Words{"--only", "1", "--move", "9999"}, "--move"},
                                      {Words{"--only", "1", "--moves", "1"}, "not both"}}) {
        const Run run = bench.host(ask + more);
        CHECK(run.status == 2);
        CHECK_THAT(run.err, contains(cause));
    }
}

TEST_CASE("Asked about a game that it lost by a fault, a player meets it with the same history",
          "[slow]") {
    const Workbench bench;
    bench.build(player_with(R"(Move choose(Turn<Orugas>& turn) {
        turn.log("after ", turn.history());
        if (turn.move_number() == 3) throw std::runtime_error("stuck");
        return turn.moves()[0]; })"),
                {"-g"});
    bench.play({"--record", "game"});
    const auto moves = nlohmann::json::parse(slurp(bench.folder / "game"))["moves"].get<Words>();
    const Run run = bench.host({"ask", "game", "--player", "bot.so"});
    CHECK(run.status == 1);
    CHECK_THAT(run.out, contains("bot threw an exception: stuck") && contains("bot.cpp:7\n") &&
                            contains("after [" + moves.at(0) + ", " + moves.at(1) + "]"));
}

} // namespace dagor::test
