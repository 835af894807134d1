// What a program is told, and how its answers are read. These players are shell scripts.
#include "lines/messages.hpp"
#include "tests/support/account.hpp"
#include "tests/support/catch.hpp"

#include <dagor/text.hpp>

#include <nlohmann/json.hpp>

#include <limits>
#include <string>
#include <string_view>

namespace dagor::test {
namespace {

/// A script that runs `on_go` for each move, with the first legal move in $first.
std::string script(const Account& account, const std::string& on_go,
                   const std::string& on_line = "", const std::string& before = "") {
    return account.folder().write("bot", "#!/bin/sh\n" + before +
                                             "\nwhile read -r word first rest; do\n" + on_line +
                                             "\n[ $word = moves ] && move=$first\n"
                                             "if [ $word = go ]; then first=$move; " +
                                             on_go + "; fi\ndone\n");
}

constexpr const char* answer = "echo move $first";
constexpr const char* echo_line = "echo \"<$word $first${rest:+ }$rest>\"";

nlohmann::json faults_in(const Run& run) { return run.json()["players"][0]["faults"]; }

/// The lines that echo_line has shown.
std::string lines_heard(const Run& run) {
    std::string heard;
    for (const std::string_view line : split(run.out, '\n')) {
        if (line.ends_with('>') && line.find("| <") != line.npos) {
            heard.append(line.substr(line.find('<')));
        }
    }
    return heard;
}

} // namespace

TEST_CASE("A program is told of the start, each turn and the end") {
    const Account account(false);
    const Run run = account.run(
        {"--game", "orugas", "--position", "B.../..../..N./.... B", "--max-moves", "2", "--p1",
         script(account, answer, echo_line, "echo declare depth 3 1 9") + ":depth=4", "--p2",
         "minimax:depth=1", "--move-time", "1.5", "--seed", "1"});
    CAPTURE(run.out, run.err);
    CHECK_THAT(lines_heard(run), Catch::Matchers::Matches(
                                     R"(<start orugas 0 \d+><option size 4x4><parameter depth 4>)"
                                     R"(<position B\.\.\./\.\.\.\./\.\.N\./\.\.\.\. B>)"
                                     R"(<moves 30 10 03 01><go 1\.5><played \d\d><end draw>)"));
}

TEST_CASE("In a game with secrets, a program is not told the opponent's moves") {
    const Account account(false);
    const Run run = account.run({"--game", "mtg", "--p1", script(account, answer, echo_line),
                                 "--p2", "random", "--max-moves", "30", "--seed", "1"});
    CHECK_THAT(lines_heard(run), contains("<position ") && !contains("<played "));
}

TEST_CASE("Debugging prints and Windows' line ends do no harm") {
    const Account account(false);
    const std::string chatty = script(
        account, "echo move scores: 1 2; echo best move 99; echo moves; echo; echo oops >&2; "
                 "printf '  move  %s \\r\\n' $first; printf 'after'");
    const Run run = account.play(chatty, {"--seed", "1"});
    CHECK_THAT(run.out, contains("move scores: 1 2") && contains("best move 99") &&
                            contains("oops") && !contains("not legal") && !contains("slept"));
}

TEST_CASE("A program that did not flush, or did not end its line, is told so") {
    const Account account(false);
    std::string source = slurp(source_path("tests/fixtures/lines/first_move.c"));
    source.erase(source.find("fflush"), std::string_view("fflush(stdout)").size());
    const Words quick{"--move-time", "0.05"};
    CHECK_THAT(account.play(account.folder().write("bot.c", source), quick).out,
               contains("it forgot to flush"));
    CHECK_THAT(account.play(script(account, "printf 'move %s' $first"), quick).out,
               contains("without a line end"));
}

TEST_CASE("A program that leaves or fails after each game is started again") {
    const Account account(false);
    for (const std::string act : {"exit", "kill -SEGV $$"}) {
        const std::string player = script(account, answer, "[ $word = end ] && " + act);
        CHECK(faults_in(account.play(player, {"--games", "8", "--json"})).empty());
    }
}

TEST_CASE("A program's input closes after the last game") {
    const Account account(false);
    const std::string player = script(account, answer);
    account.folder().write("bot", slurp(player) + "echo closed >>" + account.folder() / "seen\n");
    account.play(player, {"--no-confine", "--games", "4", "--jobs", "1"});
    CHECK(slurp(account.folder() / "seen") == "closed\n");
}

TEST_CASE("A program that thinks on after its answer is stopped meanwhile") {
    const Account account(false);
    const std::string player =
        script(account, "echo move $first; until read -t 0; do :; done", "", "");
    const Run run = account.run({"--game", "gato", "--p1", player, "--p2",
                                 account.plugin("faulty") + ":act=nap", "--json"});
    // It would be charged 0.4 s for each of the other's naps.
    CHECK(run.json()["players"][0]["slowest_move_seconds"] < 0.3);
    CHECK(faults_in(run).empty());
}

TEST_CASE("Declared parameters are checked, and can be tuned") {
    const Account account(false);
    const std::string player =
        script(account, answer, "", "echo declare depth 3 1 9; echo declare greed 0.5 0 1");
    CHECK_THAT(account.play(player + ":dpeth=2").err, contains("did you mean 'depth'"));
    CHECK_THAT(account.play(player + ":depth=2.5").err, contains("depth"));
    CHECK(account.play(player + ":greed=0,25").status == 0);
    const Run run = account.run({"tune", "--game", "orugas", "--player", player, "--opponent",
                                 "random", "--population", "4", "--generations", "2", "--games",
                                 "4", "--out", "tuned", "--seed", "1"});
    CHECK_THAT(run.out + run.err, contains("depth") && contains("greed"));
    CHECK(run.status == 0);
}

TEST_CASE("Seconds are plain decimal numbers") {
    CHECK(host::seconds_text(2) == "2");
    CHECK(host::seconds_text(10) == "10");
    CHECK(host::seconds_text(0.00005) == "0.00005");
    CHECK(host::seconds_text(-1) == "0");
    CHECK(host::seconds_text(std::numeric_limits<double>::infinity()) == "1000000");
}

} // namespace dagor::test
