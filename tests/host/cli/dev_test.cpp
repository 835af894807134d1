// ./dev, on a system that has no apt.
#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <filesystem>
#include <string>

namespace dagor::test {
namespace {

TEST_CASE("Without apt, ./dev names the missing programs before it builds") {
    const TempFolder programs;
    REQUIRE(run_shell("ln -s $(command -v bash) $(command -v dirname) $(command -v readlink) "
                      "$(command -v make) .",
                      {.folder = programs.path()})
                .status == 0);
    const Run run = Program({source_path("dev"), "demo"},
                            {.environment = {"PATH=" + programs.path().string(), "CXX="}})
                        .wait();
    CHECK(run.status == 1);
    CHECK_THAT(run.err, contains("missing: c++ addr2line cmake ninja") && contains("libfmt-dev"));
}

TEST_CASE("Configuring names every missing library at once") {
    const TempFolder build;
    const Run run = Program({"cmake", "-S", source_path(""), "-B", build.path(), "-DDAGOR_TESTS=ON",
                             "-DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON",
                             "-DCMAKE_DISABLE_FIND_PACKAGE_tomlplusplus=ON",
                             "-DCMAKE_DISABLE_FIND_PACKAGE_Catch2=ON"})
                        .wait();
    CHECK(run.status == 1);
    CHECK_THAT(run.err, contains("fmt 8") && contains("toml++") && contains("Catch2"));
}

TEST_CASE("A part of the host finds the headers of the layers below it, and no others") {
    const fs::path build = fs::path(host_path()).parent_path().parent_path();
    const nlohmann::json commands = nlohmann::json::parse(slurp(build / "compile_commands.json"));
    const auto finds = [&](const std::string& target, const std::string& header) {
        const auto entry = std::ranges::find_if(commands, [&](const nlohmann::json& one) {
            return one["command"].get<std::string>().find("/" + target + ".dir/") !=
                   std::string::npos;
        });
        REQUIRE(entry != commands.end());
        const std::string command = (*entry)["command"];
        const std::string test = "#if !__has_include(\"" + header + "\")\n#error\n#endif\n";
        return run_shell(command.substr(0, command.find(" -o ")) + " -xc++ -fsyntax-only -",
                         {.input = test, .folder = build})
                   .status == 0;
    };
    CHECK(finds("host_play_match", "worker/limits.hpp"));
    CHECK_FALSE(finds("host_play_match", "analysis/judge.hpp"));
    CHECK(finds("host_features_tune", "analysis/judge.hpp"));
    CHECK_FALSE(finds("host_features_tune", "tournament/plan.hpp"));
    CHECK_FALSE(finds("host_support_base", "worker/limits.hpp"));
}

} // namespace
} // namespace dagor::test
