// The store's settings.
#include "match/spec.hpp"
#include "store/game_store.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/program.hpp"

#include <algorithm>

namespace dagor::test {

using namespace host;

TEST_CASE("A setting that Dagor 1.0 did not store agrees with any value") {
    const TempFolder folder;
    const GameStore store(
        folder.write("league.db", slurp(source_path("tests/compat/1.0/stored/league.db"))),
        Database::Mode::Existing);
    const Assignments stored = store.settings();
    Conditions conditions{.game = load_game("caballos"), .seed = 1};
    const Assignments usual = settings_of(conditions);
    for (const Assignment& setting : stored) {
        CAPTURE(setting.name);
        CHECK((setting.value != "?" ||
               std::ranges::count(usual, setting.name, &Assignment::name) == 1));
    }
    conditions.readable_hash = "0123456789abcdef";
    CHECK(changed_settings(stored, settings_of(conditions)) == changed_settings(stored, usual));
    conditions.seed = 2;
    CHECK(changed_settings(stored, settings_of(conditions)) != changed_settings(stored, usual));
}

} // namespace dagor::test
