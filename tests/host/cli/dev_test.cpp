// ./dev, on a system that has no apt.
#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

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

} // namespace
} // namespace dagor::test
