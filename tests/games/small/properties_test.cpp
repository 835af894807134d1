// What holds for every game, through the C ABI.
#include "catalog/catalog.hpp"
#include "conformance/conformance.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace dagor::test {
namespace {

void try_games(const std::string& name, const host::Assignments& options, std::uint64_t games) {
    const auto loaded = load_game(name);
    const host::GuardedGame game(loaded.rules().table(), options);
    for (std::uint64_t seed = 0; seed < games; ++seed) {
        std::string steps;
        try {
            host::try_game(game, seed, [&](const std::string& step) { steps += step + " "; });
        } catch (const host::Violation& violation) {
            FAIL(name << " with " << host::format_assignments(options) << ", seed " << seed << ": "
                      << violation.what() << "\n"
                      << steps);
        }
        REQUIRE(steps.starts_with(game.format_state(game.start(seed))));
    }
}

} // namespace

TEST_CASE("Every shipped game keeps the ABI's contract") {
    const std::vector<std::string> names = host::Catalog().names(host::PluginKind::Game);
    REQUIRE(names.size() >= 7);
    for (const std::string& name : names) {
        const auto game = load_game(name);
        for (const auto& options : host::options_to_try(game.rules().table().test_options)) {
            try_games(name, options, 4);
        }
    }
}

TEST_CASE("The games on a grid keep it at every legal size") {
    for (const auto& [name, least] : {std::pair{"supergato", 3}, {"orugas", 4}, {"caballos", 5}}) {
        for (int rows = least; rows <= 10; ++rows) {
            for (int columns = least; columns <= 10; ++columns) {
                try_games(name, {{"size", std::to_string(rows) + "x" + std::to_string(columns)}},
                          2);
            }
        }
    }
}

} // namespace dagor::test
