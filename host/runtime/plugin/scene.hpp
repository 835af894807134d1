// Asks a game for a scene, and keeps it as values. dagor/abi/scene.h says what it holds.
#pragma once

#include <dagor/any_game.hpp>
#include <dagor/scene.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {

struct Scene {
    /// One way to make a move.
    struct Clicks {
        Move move;
        std::vector<std::string> spots;

        friend bool operator==(const Clicks&, const Clicks&) = default;
    };

    std::vector<Item> items;
    std::vector<Clicks> clicks;

    friend bool operator==(const Scene&, const Scene&) = default;
};

/// All of one game so far, secrets included.
struct Played {
    const AnyState& start;
    std::span<const Move> history;
    const AnyState& previous; ///< Before the last move. It is not read if there is none.
    const AnyState& state;
};

inline AnyState view_of(const AnyGame& game, const AnyState& state, Seat viewer) {
    return viewer == spectator ? state : game.observe(state, viewer);
}

/// Nothing if the game has no scenes. The game is told only what `viewer` may know.
inline std::optional<Scene> scene_of(const AnyGame& game, const Played& played, Seat viewer,
                                     std::span<const Move> on_offer) {
    const auto* const extension = game.extension<dagor_scene_ext>(DAGOR_EXT_SCENE);
    if (extension == nullptr) {
        return std::nullopt;
    }
    const AnyState view = view_of(game, played.state, viewer);
    dagor_moment moment{.size = sizeof moment,
                        .viewer = viewer,
                        .view = view.data(),
                        .moves = detail::as_numbers(on_offer.data()),
                        .move_count = static_cast<std::uint32_t>(on_offer.size())};
    if (!game.has_secrets()) {
        moment.history_count = static_cast<std::uint32_t>(played.history.size());
        moment.history = detail::as_numbers(played.history.data());
        moment.start = played.start.data();
        moment.previous = played.history.empty() ? nullptr : played.previous.data();
    }
    Scene scene;
    scene.items.reserve(128);
    const dagor_canvas canvas{
        sizeof canvas,
        &scene,
        [](void* context, const dagor_item* item) {
            static_cast<Scene*>(context)->items.push_back(
                {static_cast<ItemKind>(item->kind), static_cast<Tone>(item->tone),
                 static_cast<Stress>(item->stress),
                 Box{item->x, item->y, item->width, item->height}, item->weight, item->spot,
                 item->text, item->badge, item->detail, item->value});
        },
        [](void* context, dagor_move move, const char* const* spots, std::uint32_t count) {
            static_cast<Scene*>(context)->clicks.push_back({Move{move}, {spots, spots + count}});
        },
    };
    extension->describe(game.bytes(), &moment, &canvas);
    return scene;
}

} // namespace dagor::host
