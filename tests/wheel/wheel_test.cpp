// The single dagor.py, in the system's Python. run.sh tests the wheel, and other Pythons too.
#include "tests/host/runtime/python/python.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/needs.hpp"

#include <string>

namespace dagor::test {
namespace {

void check_passes(const Words& script) {
    const host::os::Command& worker = host::python_interpreter().worker;
    const auto folder = host::Installation().starters().parent_path() / "python";
    const Run run =
        Program(Words{worker.words[0], "-B"} + script,
                {.environment = worker.environment + Words{"PYTHONPATH=" + folder.string()}})
            .wait();
    INFO(run.err);
    CHECK(run.status == 0);
}

TEST_CASE("The single dagor.py agrees with the host, and checks a player", "[slow]") {
    NEEDS_PYTHON();
    const auto build = host::Installation().headers().parent_path();
    check_passes({source_path("tests/wheel/test_wheel.py"), build.string()});
}

} // namespace
} // namespace dagor::test
