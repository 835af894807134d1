// The example that lets an engine of GTP play Othello. tests/bench tries it on a real engine.
#include "tests/support/catch.hpp"
#include "tests/support/needs.hpp"

#include <string>

namespace dagor::test {
namespace {

/// It shows each command, and refuses to be told of a pass. $1 is its move, or `die`; $2 is one
/// more command that it lists, or refuses.
constexpr const char* mock_engine = R"(echo 'A banner'
while read -r command rest; do
    echo "<$command${rest:+ }$rest>" >&2
    case "$command $rest" in
    "play "*" pass" | "$2 black d3") printf '? illegal move\n\n' ;;
    list_commands*) printf '= play\r\n%s\r\ngenmove\r\n\r\n' "$2" ;;
    genmove*) if [ "$1" = die ]; then exit 3; fi; printf '= %s\n\n' "$1" ;;
    *) printf '=\n\n' ;;
    esac
done
)";

/// All that `ask` prints, with this command for the engine.
std::string ask_engine(const std::string& engine, const Words& options) {
    const std::string player = source_path("docs/examples/gtp.py").string() + ":engine=" + engine;
    const Run run = run_host(Words{"ask", "--game", "othello", "--player", player} + options);
    return run.out + run.err;
}

std::string ask_mock(const std::string& arguments, const Words& options = {}) {
    const TempFolder folder;
    const std::string script = folder.write("mock engine.sh", mock_engine);
    return ask_engine("/bin/sh '" + script + "' " + arguments, options + Words{"--no-confine"});
}

} // namespace

TEST_CASE("An engine of GTP is told the moves of an opening, and gives its own") {
    const std::string said = ask_mock("B3", {"--moves", "d3 c3"});
    for (const char* part : {"<boardsize 8>", "<clear_board>", "<play black d3>", "<play white c3>",
                             "<genmove black>", "b3"}) {
        CHECK_THAT(said, contains(part));
    }
    CHECK_THAT(said, !contains("Error"));
}

TEST_CASE("An engine of GTP may refuse to be told of a pass") {
    const std::string said = ask_mock("e3", {"--moves", "d3 c3 b3 b2 f5 a3 a1 c1 pass"});
    CHECK_THAT(said, contains("<play black pass>") && contains("<genmove white>"));
    CHECK_THAT(said, !contains("Error"));
}

TEST_CASE("A position that no moves lead to is set up, if the engine of GTP can do that") {
    const Words position{"--position", "XO../..../..../..XX X"};
    CHECK_THAT(ask_mock("c1 grhino-setup_board", position),
               contains("<grhino-setup_board XO............XX X>") && !contains("Error"));
    CHECK_THAT(ask_mock("c1", position), contains("the engine cannot set up a position"));
}

TEST_CASE("What goes wrong with an engine of GTP is named") {
    CHECK_THAT(ask_engine("no-such-engine", {"--no-confine"}),
               contains("there is no program 'no-such-engine'"));
    CHECK_THAT(ask_mock("die"),
               contains("the engine ended with the exit status 3, and did not answer 'genmove"));
    CHECK_THAT(ask_mock("c3 play", {"--moves", "d3"}),
               contains("the engine refused 'play black d3': illegal move"));
    CHECK_THAT(ask_mock("a1"), contains("the engine chose 'a1'; the legal moves are d3 c4 f5 e6"));
    CHECK_THAT(ask_mock("resign"), contains("the engine resigned"));
}

TEST_CASE("Confined, the example says how to let it start its engine of GTP") {
    NEEDS_CONFINEMENT();
    CHECK_THAT(ask_engine("/bin/cat", {}), contains("add --no-confine"));
}

} // namespace dagor::test
