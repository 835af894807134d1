// Files that are no plugin, or not the right one, and what `check` makes of plugins.
#include "plugin/installation.hpp"
#include "plugin/library.hpp"
#include "tests/support/account.hpp"
#include "tests/support/catch.hpp"

#include <nlohmann/json.hpp>

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::test {
namespace {

using nlohmann::json;

std::string changed(std::string bytes, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = bytes.find(from, at)) != std::string::npos; at += to.size()) {
        bytes.replace(at, to.size(), to);
    }
    return bytes;
}

/// What the C compiler makes of a source.
std::string compiled(const std::string& source, const Words& options = {"-shared", "-fPIC"}) {
    const TempFolder folder;
    const Words command{"cc", "-I" + host::Installation().headers().string(),
                        folder.write("in.c", "#include <dagor/abi.h>\n" + source), "-o",
                        folder / "out"};
    REQUIRE(Program(command + options).wait().status == 0);
    return slurp(folder / "out");
}

std::string messages_in(const json& list) {
    std::string all;
    for (const json& item : list) {
        all += item["message"].get<std::string>() + "\n";
    }
    return all;
}

} // namespace

TEST_CASE("A plugin loads by a bare name, and with any letters in its path") {
    const Account account(GENERATE(false, true));
    for (const std::string name : {"mybot.so", "año 2, a:b/mi bot.so", "x:depth=3,y.so"}) {
        account.folder().write(name, slurp(fixture("first_move")));
        const json player = account.play(name, {"--json"}).json()["players"][0];
        CHECK(player["name"] == fs::path(name).stem().string());
        CHECK(player["faults"].empty());
    }
}

TEST_CASE("Each kind of unloadable file gets a message of its own before any game") {
    const Account account(GENERATE(false, true));
    const std::string good = slurp(fixture("first_move"));
    const std::string entry = "const dagor_plugin* dagor_plugin_entry(void) ";
    const std::vector<std::pair<std::string, std::string>> files{
        {"", "it is empty"},
        {good.substr(0, 40), "cut short"},
        {good.substr(0, good.size() / 3), "cut short"},
        {good.substr(0, good.size() - 1), "cut short"},
        {"#include <dagor/player.hpp>\n", "it is text"},
        {"\xCF\xFA\xED\xFE" + good, "a macOS binary; compile its source again"},
        {"MZ\x90" + good, "a Windows binary; compile its source again"},
        {"PK\x03\x04" + good, "an archive; unpack it"},
        {std::string(good).replace(18, 2, {'\xF3', '\0'}), "another CPU (RISC-V"},
        {compiled("int main(void) { return 0; }", {}), "a program, not a library"},
        {compiled("int x;", {"-c"}), "an object file"},
        {compiled("int x;"), "has no dagor_plugin_entry; end its source with DAGOR_PLAYER"},
        {compiled(entry + "{ static dagor_plugin it = {sizeof it, 2, 0, 0, 0}; return &it; }"),
         "version 2 of the plugin ABI"},
        {compiled(entry + "{ static dagor_player_table none; static dagor_plugin it = {sizeof it, "
                          "1, 0, 0, &none}; return &it; }"),
         "lacks a member"},
        {compiled("int _Z9heuristici(int); " + entry + "{ _Z9heuristici(1); return 0; }"),
         "it uses 'heuristic(int)', which nothing defines"},
        {slurp(fixture("broken_game")), "it is a game, not a player; give it to --game"},
        {changed(good, "dagor.orugas/1", "dagor.orugas/0"),
         "built for the layout 'dagor.orugas/0'"},
        {changed(good, "libstdc++.so.6", "libstdc++.so.9"), "needs the library 'libstdc++.so.9'"},
        {changed(good, "GLIBC_2.", "GLIBC_9."), "needs a newer glibc"},
        {changed(good, "GLIBCXX_3.", "GLIBCXX_9."), "needs a newer libstdc++"},
    };
    const auto require_refused = [](const Run& run, const std::string& cause) {
        CHECK(run.status == 2);
        CHECK(run.out.empty());
        CHECK_THAT(run.err, contains(cause));
    };
    for (const auto& [bytes, cause] : files) {
        account.folder().write("bot.so", bytes);
        require_refused(account.play("bot.so"), cause);
    }
    account.folder().write("bot.so", good);
    require_refused(account.play("bat.so"), "there is no such file; did you mean 'bot.so'?");
    account.folder().write("team/notes.txt", "");
    require_refused(account.play(account.folder() / "team"), "it holds no player");
    require_refused(account.run({"--game", "gato", "--p1", "bot.so", "--p2", "random"}),
                    "use --game orugas");
    require_refused(account.run({"--game", "bot.so", "--p1", "random", "--p2", "random"}),
                    "it is a player, not a game");
}

TEST_CASE("A sound player is fit to hand in, on the smallest, largest and lopsided boards") {
    const std::string random = host::Installation().plugins() / "players/random.so";
    const Run run = run_host({"check", random, "--game", "caballos", "--json"});
    CHECK(run.status == 0);
    CHECK(run.json()["ok"] == true);
    CHECK(run.json()["problems"].empty());
    CHECK_THAT(messages_in(run.json()["warnings"]),
               !contains("first legal move") && !contains("win in one"));
    CHECK_THAT(messages_in(run.json()["facts"]),
               contains("5x5") && contains("10x10") && contains("5x10") && contains("10x5") &&
                   contains("Slowest move") && contains("Peak memory"));
}

TEST_CASE("A player that takes the first move, and so misses wins, is warned") {
    const json result = run_host({"check", fixture("first_move"), "--json"}).json();
    CHECK(result["ok"] == true);
    CHECK_THAT(messages_in(result["warnings"]),
               contains("always takes the first legal move") && contains("misses a win in one"));
}

TEST_CASE("A player that faults, or does not load, is not fit to hand in") {
    const TempFolder folder;
    const auto [player, cause] =
        GENERATE_COPY(table<std::string, std::string>({{":act=segfault", "faulty.cpp:"},
                                                       {":act=loop", "timeout: in "},
                                                       {":act=illegal", "To play that game again"},
                                                       {"", "it is text"}}));
    const Run run = run_host(
        {"check", player.empty() ? folder.write("bot.so", "text") : fixture("faulty") + player,
         "--move-time", "0.05", "--json"});
    CHECK(run.status == 1);
    CHECK(run.json()["ok"] == false);
    CHECK_THAT(messages_in(run.json()["problems"]), contains(cause));
}

TEST_CASE("The check of a game catches each deliberate flaw") {
    CHECK(run_host({"check", fixture("broken_game")}).status == 0);
    const std::vector<std::pair<std::string, std::string>> flaws{
        {"duplicate", "lists a move twice"},
        {"too_many", "more moves than max_moves"},
        {"unstable", "legal_moves gives other bytes"},
        {"spaces", "has a space"},
        {"lost_text", "reads back as another position"},
        {"stray_bytes", "equal states must be equal"},
        {"endless", "has not ended"},
        {"outcome", "there is an outcome, and yet moves"},
        {"leak", "observe leaks a secret"},
        {"secret_moves", "the legal moves depend on a secret"},
        {"no_secrets", "observe hides nothing"},
        {"perft", "perft differs"},
        {"playout", "playout differs"},
        {"crash", "SIGABRT"},
        {"careless", "parse_state accepts"},
        {"unclickable", "no clicks make the legal move '+1'"},
        {"no_spot", "the spot 'nowhere', which no item has"},
        {"same_clicks", "would make"},
        {"no_panel", "in the wrong panel, or in none"},
        {"no_shape", "array_shape has to give one to three lengths"},
        {"long_array", "write_array writes past the end"},
        {"same_index", "the legal moves '+1' and '+2' have the same index, 0"},
        {"high_index", "the move '+2' has the index 2"},
        {"illegal_policy", "playout_move gives a move that is not legal"},
        {"peeking_policy", "playout_move depends on a secret"},
    };
    for (const auto& [flaw, cause] : flaws) {
        CAPTURE(flaw);
        const Run run = run_host({"check", fixture("broken_game"), "-o", "flaw=" + flaw, "--json"});
        CHECK(run.status == 1);
        CHECK_THAT(messages_in(run.json()["problems"]),
                   contains(cause) && contains("--seed ") && contains("--moves "));
    }
}

TEST_CASE("The check of a game catches each untruth that it tells the solver") {
    CHECK(run_host({"check", fixture("misleading_game")}).status == 0);
    for (const auto& [untruth, cause] :
         {std::pair("bound", "foresee says that the score of '2 "),
          {"key", "the same key, but their scores are"},
          {"short_key", "the same key, but their scores are"},
          {"endgame", "search_endgame, or expand in C, is wrong"},
          {"margin", "final_margin has to be above 0 for the winner"}}) {
        CAPTURE(untruth);
        const Run run = run_host({"check", fixture("misleading_game"), "-o",
                                  std::string("untruth=") + untruth, "--json"});
        CHECK(run.status == 1);
        CHECK_THAT(messages_in(run.json()["problems"]), contains(cause));
    }
}

TEST_CASE("The check of a game that hangs ends", "[slow]") {
    CHECK_THAT(run_host({"check", fixture("broken_game"), "-o", "flaw=hang"}).out,
               contains("of CPU"));
}

TEST_CASE("A check finds a crash on the second move, however much time a move may take") {
    const Words time =
        GENERATE(Words{"--move-time", "10"}, Words{"--move-time", "0"}, Words{"--clock", "60+1"});
    const Run run =
        run_host(Words{"check", fixture("faulty") + ":act=abort_later", "--game", "orugas"} + time);
    CHECK(run.status == 1);
    CHECK_THAT(run.out, contains("SIGABRT"));
}

TEST_CASE("A game that names no seat to move is blamed") {
    const Run run = run_host({"--game", fixture("broken_game"), "-o", "flaw=no_seat", "--p1",
                              "uniform", "--p2", "uniform"});
    CHECK(run.status == 2);
    CHECK_THAT(run.err, contains("the game broken is at fault: its to_move gives 2"));
}

TEST_CASE("A game that crashes is blamed") {
    const Run run = run_host({"--game", fixture("broken_game"), "-o", "flaw=crash", "--p1",
                              "uniform", "--p2", "uniform", "--games", "20"});
    CHECK(run.status == 2);
    CHECK_THAT(run.err, contains("broken_game.so' is at fault: it crashed"));
}

TEST_CASE("A player's extensions are asked for only if its table is long enough to have the call") {
    CHECK(host::Library(fixture("extended")).player_extension("test.answer/1") != nullptr);
    CHECK(host::Library(fixture("extended")).player_extension("test.other/1") == nullptr);
    CHECK(host::Library(fixture("extended_of_1_0")).player_extension("test.answer/1") == nullptr);
}

} // namespace dagor::test
