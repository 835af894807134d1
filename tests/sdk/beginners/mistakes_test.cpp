// What the compiler, `check` and `grade` say about the mistakes in a player's class.
#include "tests/sdk/beginners/workbench.hpp"
#include "tests/support/needs.hpp"

#include <dagor/games/gato.hpp>
#include <dagor/player.hpp>

#include <nlohmann/json.hpp>

#include <string>
#include <utility>

namespace dagor::test {
namespace {

constexpr const char* good_choose = "Move choose(Turn<Orugas>& turn) { return turn.moves()[0]; }";

// NOLINTBEGIN(readability-identifier-naming): some of these are misspelled
namespace hooks {

struct Right {
    void on_start(const Turn<Gato>&) {}
    void on_start() {}
    static int on_end(Turn<Gato>) { return 0; }
};
struct Flags {
    bool on_start, on_end;
};
struct OtherGame {
    void on_start(Turn<AnyGame>&) {}
};
class Private {
    void on_start(Turn<Gato>&) {}
};
struct Inherited : Private {};
struct Overloaded {
    void on_start() {}
    void on_start(int) {}
};
struct Misspelled {
    void onStart(Turn<Gato>&) {}
};
struct Final final {
    void on_start() {}
};
struct Virtual {
    virtual ~Virtual() = default;
    virtual void on_start() {}
};

} // namespace hooks
// NOLINTEND(readability-identifier-naming)

template <class Player> std::pair<bool, bool> missed_hooks() {
    return {detail::MissesOnStart<Player, Gato>, detail::MissesOnEnd<Player, Gato>};
}

} // namespace

TEST_CASE("A hook is reported exactly when it is there and cannot be called") {
    for (const auto& missed : {missed_hooks<hooks::Right>(), missed_hooks<hooks::Flags>()}) {
        CHECK(missed == std::pair(false, false));
    }
    for (const auto& missed : {missed_hooks<hooks::OtherGame>(), missed_hooks<hooks::Private>(),
                               missed_hooks<hooks::Inherited>(), missed_hooks<hooks::Overloaded>(),
                               missed_hooks<hooks::Misspelled>(), missed_hooks<hooks::Final>(),
                               missed_hooks<hooks::Virtual>()}) {
        CHECK(missed == std::pair(true, false));
    }
}

TEST_CASE("A wrong hook gets a warning and never an error, also from installed headers", "[slow]") {
    const Workbench bench;
    const Run run = bench.compile(beginners_source("hook_noarg"),
                                  {"-Wall", "-Werror", "-isystem", bench.headers});
    CAPTURE(run.err);
    REQUIRE(run.status == 0);
    CHECK(count_in(run.err, "warning: ") == 2);
    CHECK_THAT(run.err, contains("bot.cpp:5:") && contains("Dagor never calls your on_start") &&
                            contains("Dagor never calls your on_end"));
    CHECK_THAT(bench.play().out,
               contains("bot | dagor: warning: Dagor never calls your on_start") &&
                   contains("on_start was never called") && !contains("ended"));

    const auto found = bench.host({"check", "bot.so", "--json"}).json();
    CHECK(found["ok"] == true);
    CHECK(count_in(found["warnings"].dump(), "Dagor never calls your on_") == 2);
}

TEST_CASE("A player with right hooks gets no warning, even with its macros in it", "[slow]") {
    const Workbench bench;
    const Run run = bench.compile(player_with(good_choose + std::string("void on_end(auto&) {}")),
                                  {"-Wall", "-Wextra", "-Wpedantic", "-g3"});
    CHECK(run.err.empty());
    CHECK_THAT(bench.host({"check", "bot.so"}).out,
               contains("is fit to hand in") && !contains("never calls"));
}

TEST_CASE("A grade's feedback warns of a wrong hook, which costs no points", "[slow]") {
    NEEDS_CONFINEMENT();
    const Workbench bench;
    bench.folder.write("in/ana.cpp", beginners_source("hook_noarg"));
    bench.folder.write("rubric.toml", "game = 'orugas'\nseed = 1\n[[test]]\nopponent = 'uniform'\n"
                                      "games = 2\nmin_score = 0\npoints = 10\n");
    const Words grade{"grade", "in", "--rubric", "rubric.toml", "--out"};
    REQUIRE(bench.host(grade + Words{"out"}).status == 0);
    REQUIRE(bench.host(grade + Words{"one", "--gradescope", "results.json"}).status == 0);
    const std::string warning = "Warning: Dagor never calls your on_start";
    CHECK_THAT(slurp(bench.folder / "out/feedback/ana.txt"),
               contains("10 of 10 points") && contains(warning));
    CHECK_THAT(slurp(bench.folder / "results.json"), contains(warning));
}

TEST_CASE("Each usual mistake gives one error, which says what to write", "[slow]") {
    const std::string good = good_choose;
    const auto in_choose = [](const std::string& line) {
        return player_with("static double guess(Position<Orugas>&, Seat);\n"
                           "Move choose(Turn<Orugas>& turn) { " +
                           line + "; return turn.moves()[0]; }");
    };
    const Workbench bench;
    for (const auto& [source, advice] : {
             std::pair{player_with("int choose(Turn<Orugas>&);"), "must return a dagor::Move"},
             {player_with("Move choose(Turn<AnyGame>&);"), "must take one parameter"},
             {player_with("private: " + good), "`choose` must be public"},
             {player_with("Move Choose(Turn<Orugas>&);"), "no public member called `choose`"},
             {player_with(good + "Player(int depth);"), "needs a public constructor"},
             {"#include <dagor/player.hpp>\nstruct Bot {};\nDAGOR_PLAYER(dagor::AnyGame, Bot)",
              "in that order"},
             {in_choose("alphabeta(turn, guess, {.depth = 2})"), "with the const"},
             {in_choose("mcts(turn, 1000)"), "{.nodes = 1000}"},
             {in_choose("turn.log(*this)"), "turn.log cannot print"},
             {in_choose("turn.random().shuffle(turn.moves())"), "Shuffle a copy"},
         }) {
        const Run run = bench.compile(source, {"-fsyntax-only"});
        CAPTURE(source);
        CHECK_THAT(run.err, contains(advice));
        CHECK(count_in(run.err, "error: ") == 1);
        CHECK(count_in(run.err, "\n") < 20);
    }
    const Run old = bench.compile(player_with(good), {"-std=c++17"});
    CHECK_THAT(old.err, contains("Add -std=c++20"));
    CHECK(count_in(old.err, "error: ") == 1);
}

} // namespace dagor::test
