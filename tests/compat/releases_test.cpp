// What each release froze in its folder here still works. docs/contributors/compatibility.md has
// the promises.
#include "base/hash.hpp"
#include "base/text.hpp"
#include "plugin/installation.hpp"
#include "serve/site.hpp"
#include "tests/host/arena/running_arena.hpp"
#include "tests/host/runtime/python/python.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/needs.hpp"
#include "tests/support/program.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <iterator>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::test {
namespace {

/// The folders of the releases that froze this part.
std::vector<fs::path> releases(const char* part = ".") {
    std::vector<fs::path> folders;
    for (const auto& entry : fs::directory_iterator(source_path("tests/compat"))) {
        if (entry.is_directory() && fs::exists(entry.path() / part)) {
            folders.push_back(entry.path());
        }
    }
    REQUIRE(!folders.empty());
    return folders;
}

/// The words of each line.
std::vector<Words> lines_of(const std::string& text) {
    std::vector<Words> lines;
    for (const std::string_view line : split(trim(text), '\n')) {
        const auto parts = words(line);
        lines.emplace_back(parts.begin(), parts.end());
    }
    return lines;
}

std::vector<Json> json_lines(const fs::path& file) {
    const std::string text = slurp(file);
    std::vector<Json> lines;
    for (const std::string_view line : split(trim(text), '\n')) {
        lines.push_back(Json::parse(line));
    }
    return lines;
}

void compile(const fs::path& source, const fs::path& headers, const Words& more) {
    const Words compiler =
        source.extension() == ".c" ? Words{"cc", "-std=c11"} : Words{"c++", "-std=c++20"};
    const Run run = Program(compiler + Words{"-I" + headers.string(), source} + more).wait();
    CAPTURE(source, headers, run.err);
    REQUIRE(run.status == 0);
}

/// Every key that `then` has is in `now`. Unless it is to be `exact`, a value need only be of the
/// same kind, and a list's first item stands for all. Null stands for anything.
void check_covers(const Json& now, const Json& then, bool exact) {
    if (then.is_object()) {
        for (const auto& member : then.items()) {
            INFO(member.key());
            REQUIRE(now.contains(member.key()));
            check_covers(now[member.key()], member.value(), exact);
        }
    } else if (then.is_array()) {
        REQUIRE(
            (now.is_array() && (exact ? now.size() == then.size() : now.size() >= then.size())));
        for (std::size_t place = 0; place < then.size(); ++place) {
            check_covers(now[place], then[place], exact);
        }
    } else if (!then.is_null()) {
        CHECK(std::string(now.type_name()) == then.type_name());
        CHECK((!exact || now == then));
    }
}

TEST_CASE("No release's folder has been changed") {
    for (const fs::path& release : releases()) {
        const std::vector<Words> sums = lines_of(slurp(release / "SHA256SUMS"));
        for (const Words& line : sums) {
            CAPTURE(line.at(1));
            CHECK(host::sha256(slurp(release / line.at(1))) == line.at(0));
        }
        CHECK(std::ranges::count_if(fs::recursive_directory_iterator(release),
                                    [](const auto& entry) { return entry.is_regular_file(); }) ==
              std::ssize(sums) + 1);
    }
}

TEST_CASE("Every size, offset and constant of a released ABI is as it was") {
    for (const fs::path& release : releases()) {
        compile(release / "layout.c", host::Installation().headers(), {"-fsyntax-only"});
    }
}

TEST_CASE("Every released option is still there") {
    for (const fs::path& release : releases()) {
        for (const Words& line : lines_of(slurp(release / "options.txt"))) {
            const std::string help = run_host({line.at(0), "--help"}).out;
            for (const std::string& option : std::span(line).subspan(1)) {
                CHECK_THAT(help, contains(" " + option + " ") || contains(" " + option + ","));
            }
        }
    }
}

TEST_CASE("What a release stored opens whole, and its calls print all that they did", "[slow]") {
    NEEDS_CONFINEMENT();
    for (const fs::path& release : releases()) {
        const TempFolder folder;
        fs::copy(release / "stored", folder.path(), fs::copy_options::recursive);
        for (const Json& then : json_lines(release / "calls.jsonl")) {
            INFO(then["call"]);
            const Run run =
                run_host(lines_of(then["call"]).at(0) + Words{"--json"}, {.folder = folder.path()});
            CHECK(run.status == 0);
            check_covers(run.json(), then["prints"], then["exact"]);
        }
    }
}

TEST_CASE("A released arena's folder opens whole, and its calls answer as they did", "[slow]") {
    NEEDS_CONFINEMENT();
    NEEDS_PYTHON();
    for (const fs::path& release : releases("arena.jsonl")) {
        const RunningArena arena(RunningArena::Stored{release / "stored/course"});
        const std::vector<Json> calls = json_lines(release / "arena.jsonl");
        for (const Json& then : calls) {
            INFO(then["path"]);
            if (then["answers"].contains("id")) {
                arena.verdict(then["answers"]["id"]); // A later release may check it again.
            }
            check_covers(arena.get(then["team"], then["path"]), then["answers"], then["exact"]);
        }
        const Run upload = run_host(
            {"submit", arena.token(calls.at(0)["team"], 2), release / "stored/bot.py", "--json"});
        check_covers(upload.json(), calls.at(0)["answers"], false);
    }
}

TEST_CASE("The released calls of serve answer with every key") {
    for (const fs::path& release : releases("serve.jsonl")) {
        host::Site site{host::Lobby(host::Catalog(), {})};
        for (const Json& then : json_lines(release / "serve.jsonl")) {
            const host::HttpResponse response = site.answer(
                {"POST",
                 "/api/" + then["call"].get<std::string>(),
                 {{"Host", "localhost:80"}, {"Authorization", "Bearer " + site.token()}},
                 then["body"].dump()});
            CAPTURE(then["call"], response.body);
            REQUIRE(response.status == 200);
            check_covers(Json::parse(response.body), then["answers"], false);
        }
    }
}

TEST_CASE("Every released name of the Python package is there, with its parameters in place") {
    NEEDS_NUMPY();
    const Run run = run_python({source_path("tests/compat/python_interface.py")});
    for (const fs::path& release : releases("python.json")) {
        check_covers(run.json(), Json::parse(slurp(release / "python.json")), true);
    }
}

TEST_CASE("A released player in each language still plays", "[slow]") {
    NEEDS_PYTHON();
    NEEDS_LANGUAGES();
    for (const fs::path& release : releases("players")) {
        for (const auto& player : fs::directory_iterator(release / "players")) {
            CAPTURE(player.path());
            const Json match = run_host({"--game", "gato", "--p1", player.path(), "--p2", "uniform",
                                         "--games", "2", "--seed", "1", "--json"})
                                   .json();
            CHECK(match["games"] == 2);
            CHECK(match["players"][0]["faults"] == Json::object());
        }
    }
}

TEST_CASE("A game's weight keeps a name that alphabeta has since taken", "[slow]") {
    const TempFolder folder;
    const fs::path release = source_path("tests/compat/1.1"); // Its Nim has a weight.
    const std::string source =
        host::filled(slurp(release / "sources/nim.cpp"),
                     {{"dagor_weight, 1>", "dagor_weight, 3>"},
                      {R"({"odd",)",
                       R"({"selective", "", 1, 0, 9}, {"mistakes", "", 100, 0, 100}, {"noise",)"}});
    const std::string game = folder / "nim.so";
    compile(folder.write("nim.cpp", source), release / "include", {"-shared", "-fPIC", "-o", game});
    const Json parameters = run_host({"list", "alphabeta", "--game", game, "--json"})
                                .json()["players"][0]["parameters"];
    CHECK(std::ranges::count_if(parameters, [](const Json& one) {
              return one["name"] == "selective" && one["type"] == "real";
          }) == 1);
    const Json match =
        run_host({"--game", game, "--p1", "alphabeta", "--p2", "uniform", "--position",
                  "3 4 5 First", "--fixed-seats", "--games", "20", "--json"})
            .json();
    CHECK(match["players"][0]["wins"] == 20);
}

/// A typed player is named after its game. `nim` is a game, and the others play Orugas.
void try_plugins(const fs::path& release, const fs::path& headers) {
    const TempFolder folder;
    const Json games = run_host({"list", "--json"}).json()["games"];
    for (const auto& entry : fs::directory_iterator(release / "sources")) {
        const std::string name = entry.path().stem();
        const std::string plugin = folder / (name + ".so");
        CAPTURE(name);
        compile(entry.path(), headers, {"-O1", "-shared", "-fPIC", "-o", plugin});
        if (name == "nim") {
            CHECK(run_host({"check", plugin, "--json"}).json()["ok"] == true);
            CHECK(run_host({"solve", "--game", plugin}).status == 0);
            continue;
        }
        const bool is_typed =
            std::ranges::any_of(games, [&](const Json& game) { return game["name"] == name; });
        const Json match = run_host({"--game", is_typed ? name : "orugas", "--p1", plugin, "--p2",
                                     "uniform", "--games", "60", "--seed", "1", "--json"})
                               .json();
        CHECK(match["players"][0]["faults"] == Json::object());
        CHECK(match["low"] > 0.5);
    }
}

TEST_CASE("Plugins that are built against a release's headers still play", "[slow]") {
    for (const fs::path& release : releases()) {
        try_plugins(release, release / "include");
    }
}

TEST_CASE("Source that was written for a release still builds and plays", "[slow]") {
    for (const fs::path& release : releases()) {
        try_plugins(release, host::Installation().headers());
    }
}

} // namespace
} // namespace dagor::test
