// How a scene learns of the last move.
#include "plugin/scene.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace dagor::test {
namespace {

/// Calls `check` with each of the first moments of a random game, after its start.
template <class Check> void for_each_moment(const AnyGame& rules, const Check& check) {
    Random random(1);
    const AnyState start = rules.start(1);
    std::vector<Move> history;
    for (AnyState state = start; history.size() < 30 && !legal_moves(rules, state).empty();) {
        const AnyState previous = state;
        rules.apply(state, history.emplace_back(random.pick(legal_moves(rules, state))));
        check(host::Played{start, history, previous, state});
    }
}

} // namespace

TEST_CASE("The scene of a game that can be long needs no more of the history than its last move") {
    for (const char* name : {"caballos", "checkers", "kalah"}) {
        const host::ConfiguredGame game = load_game(name);
        for_each_moment(game.rules(), [&](const host::Played& all) {
            const host::Played last{all.start, all.history.last(1), all.previous, all.state};
            CHECK(scene_of(game.rules(), last, spectator, {}) ==
                  scene_of(game.rules(), all, spectator, {}));
        });
    }
}

TEST_CASE(
    "A game shows the same scene under a host of release 1.0, which gives no previous state") {
    const host::ConfiguredGame game = load_game("checkers");
    const AnyGame& rules = game.rules();
    for_each_moment(rules, [&](const host::Played& played) {
        const dagor_moment moment{.size = offsetof(dagor_moment, previous),
                                  .viewer = spectator,
                                  .view = played.state.data(),
                                  .history_count =
                                      static_cast<std::uint32_t>(played.history.size()),
                                  .history = detail::as_numbers(played.history.data()),
                                  .start = played.start.data()};
        std::vector<Box> boxes;
        const dagor_canvas canvas{.size = sizeof canvas,
                                  .context = &boxes,
                                  .add = [](void* context, const dagor_item* item) {
                                      static_cast<std::vector<Box>*>(context)->push_back(
                                          {item->x, item->y, item->width, item->height});
                                  }};
        rules.extension<dagor_scene_ext>(DAGOR_EXT_SCENE)
            ->describe(rules.bytes(), &moment, &canvas);

        const host::Scene scene = scene_of(rules, played, spectator, {}).value();
        std::vector<Box> expected;
        expected.reserve(scene.items.size());
        for (const Item& item : scene.items) {
            expected.push_back(item.box);
        }
        CHECK(boxes == expected);
    });
}

} // namespace dagor::test
