// Starter projects and the docs' code, built as their readers would build them.
#include "plugin/installation.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

#include <nlohmann/json.hpp>

#include <cstddef>
#include <filesystem>
#include <regex>
#include <string>

namespace dagor::test {
namespace {

/// The blocks of code in one language on a Markdown page.
Words blocks_in(const std::string& page, const std::string& language) {
    const std::string fence = "```" + language + "\n";
    Words blocks;
    for (std::size_t at = page.find(fence); at != std::string::npos; at = page.find(fence, at)) {
        at += fence.size();
        blocks.push_back(page.substr(at, page.find("```", at) - at));
    }
    return blocks;
}

/// Makes a project, follows the first commands in its README, and gives its plugin's path.
std::string build_starter(const TempFolder& folder, const Words& options) {
    const std::string project = folder / "mi bot ñ";
    REQUIRE(run_host(Words{"new", project} + options).status == 0);
    const Run run =
        run_shell(blocks_in(slurp(project + "/README.md"), "sh").at(0), {.folder = project});
    CAPTURE(run.out, run.err);
    REQUIRE(run.status == 0);
    CHECK(run.err.empty());
    return project + "/mi_bot_ñ.so";
}

/// The low end of the interval of a player's score against `random`.
double least_score(const std::string& game, const std::string& player, const char* games) {
    const auto summary = run_host({"--game", game, "--p1", player, "--p2", "random", "--games",
                                   games, "--seed", "1", "--json"})
                             .json();
    CHECK(summary["players"][0]["faults"].empty());
    return summary["low"];
}

std::string compile(const TempFolder& folder, const std::string& name, const std::string& source) {
    const Run run = Program({"c++", "-std=c++20", "-O2", "-Wall", "-Wextra", "-Werror", "-shared",
                             "-fPIC", "-I" + host::Installation().headers().string(),
                             folder.write(name + ".cpp", source), "-o", folder / (name + ".so")})
                        .wait();
    CAPTURE(run.err);
    REQUIRE(run.status == 0);
    return folder / (name + ".so");
}

} // namespace

TEST_CASE("Each game's starter builds as its README says, and beats random", "[slow]") {
    const std::string game =
        GENERATE("d10", "supergato", "orugas", "caballos", "gato", "checkers", "mtg");
    CAPTURE(game);
    const TempFolder folder;
    CHECK(least_score(game, build_starter(folder, {"--game", game}), "200") > 0.5);
}

TEST_CASE("The starter of each classic game beats random clearly", "[slow]") {
    const std::string game = GENERATE("connect4", "othello", "kalah", "gomoku");
    CAPTURE(game);
    const TempFolder folder;
    CHECK(least_score(game, build_starter(folder, {"--game", game}),
                      game == "gomoku" ? "30" : "60") > 0.7);
}

TEST_CASE("The starter in C beats random in each of Dagor's games") {
    const TempFolder folder;
    const std::string player = build_starter(folder, {"--game", "orugas", "--lang", "C"});
    for (const char* game : {"d10", "supergato", "orugas", "caballos", "gato"}) {
        CAPTURE(game);
        CHECK(least_score(game, player + ":playouts=20", "100") > 0.5);
    }
    fs::remove(player);
    CHECK(run_shell("make", {.folder = fs::path(player).parent_path()}).err.empty());
    CHECK(fs::exists(player));
}

TEST_CASE("The starter game passes its check, and a starter player beats random at it", "[slow]") {
    const TempFolder games;
    const TempFolder players;
    const std::string game = build_starter(games, {"--kind", "game"});
    CHECK(least_score(game, build_starter(players, {"--game", game}), "100") > 0.5);
}

TEST_CASE("A starter overwrites nothing") {
    const TempFolder folder;
    const std::string source = folder.write("bot/bot.cpp", "// Mine.\n");
    const Run run = run_host({"new", folder / "bot", "--game", "orugas"});
    CHECK(run.status == 2);
    CHECK(slurp(source) == "// Mine.\n");
    CHECK_FALSE(fs::exists(folder / "bot/README.md"));
}

TEST_CASE("The tutorial's players compile, and each is better than the last", "[slow]") {
    const TempFolder folder;
    const Words sources = blocks_in(slurp(source_path("docs/students/tutorial.md")), "cpp");
    REQUIRE(sources.size() == 3);
    double last = 0;
    for (const std::string& source : sources) {
        const double score = least_score("orugas", compile(folder, "mybot", source), "200");
        CHECK(score > last);
        last = score;
    }
    CHECK(last > 0.9);
}

TEST_CASE("The Spanish tutorial has the same code and commands, but for comments and texts") {
    const auto code_of = [](const char* page) {
        const std::string text = slurp(source_path(page));
        Words blocks = blocks_in(text, "cpp") + blocks_in(text, "sh");
        for (std::string& block : blocks) {
            block = std::regex_replace(block, std::regex(R"(//.*|"[^"]*")"), "");
        }
        return blocks;
    };
    CHECK(code_of("docs/students/tutorial.es.md") == code_of("docs/students/tutorial.md"));
}

TEST_CASE("The ABI's headers are C, and each of the SDK's stands alone", "[slow]") {
    const fs::path headers = host::Installation().headers();
    for (const auto& entry : fs::recursive_directory_iterator(source_path("sdk/include"))) {
        const bool is_c = entry.path().extension() == ".h";
        if (is_c || entry.path().extension() == ".hpp") {
            const Run run = Program({is_c ? "cc" : "c++", is_c ? "-std=c11" : "-std=c++20", "-Wall",
                                     "-Wextra", "-Wpedantic", "-Werror", "-fsyntax-only",
                                     "-I" + headers.string(), "-x", is_c ? "c" : "c++", "-"},
                                    {.input = "#include \"" + entry.path().string() + "\"\n"})
                                .wait();
            CAPTURE(run.err);
            CHECK(run.status == 0);
        }
    }
}

} // namespace dagor::test
