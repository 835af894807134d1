// What each release froze in its folder here still works. docs/contributors/compatibility.md has
// the promises.
#include "base/hash.hpp"
#include "base/text.hpp"
#include "plugin/installation.hpp"
#include "tests/support/catch.hpp"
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

using Json = nlohmann::json;

std::vector<fs::path> releases() {
    std::vector<fs::path> folders;
    for (const auto& entry : fs::directory_iterator(source_path("tests/compat"))) {
        if (entry.is_directory()) {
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
    for (const fs::path& release : releases()) {
        const TempFolder folder;
        fs::copy(release / "stored", folder.path());
        const std::string calls = slurp(release / "calls.jsonl");
        for (const std::string_view line : split(trim(calls), '\n')) {
            const Json then = Json::parse(line);
            INFO(then["call"]);
            const Run run =
                run_host(lines_of(then["call"]).at(0) + Words{"--json"}, {.folder = folder.path()});
            CHECK(run.status == 0);
            check_covers(run.json(), then["prints"], then["exact"]);
        }
    }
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
