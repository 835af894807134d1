// Runs the tests, with Catch2 2 or 3, and tells CTest of one that could not run.
#define CATCH_CONFIG_RUNNER
#include "tests/support/catch.hpp"

#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <ostream>
#include <string_view>

namespace {

bool any_skipped = false;

} // namespace

void dagor::test::skip(Lack lack, std::string_view reason) {
    if (lack == Lack::Installable && std::getenv("DAGOR_NO_SKIPS") != nullptr) {
        FAIL("DAGOR_NO_SKIPS is set, and " << reason);
    }
    any_skipped = true;
    std::cout << "Skipped \"" << Catch::getResultCapture().getCurrentTestName() << "\": " << reason
              << std::endl; // NOLINT(performance-avoid-endl): Catch2 writes there too
}

int main(int count, char** words) { // NOLINT(bugprone-exception-escape): that fails the test
    const std::filesystem::path cache =
        std::filesystem::canonical("/proc/self/exe").parent_path() / "cache";
    setenv("XDG_CACHE_HOME", cache.c_str(), 1); // So that the user's own is left alone.
    if (Catch::Session().run(count, words) != 0) {
        return EXIT_FAILURE;
    }
    return any_skipped ? DAGOR_SKIP_STATUS : EXIT_SUCCESS;
}
