// South's pits run to the right along the bottom, and North's to the left along the top. Each
// side's store is at the end of its row.
#pragma once

#include <dagor/games/kalah.hpp>
#include <dagor/scene.hpp>

#include <string>

namespace dagor {

inline void show_kalah(Canvas& canvas, const Moment<Kalah::State>& moment, const Kalah& game) {
    const Kalah::Accessors now(game, moment.view);
    const auto tone = [](Seat seat) { return seat == 0 ? Tone::Blue : Tone::Red; };
    const auto bowl = [](Tone fill, Box box, const std::string& text) {
        return Item{.kind = ItemKind::Disc, .tone = fill, .box = box, .text = text};
    };

    canvas.key(bowl(tone(0), {}, "S"), bowl(tone(1), {}, "N"));
    canvas.board({-0.1, -0.5, now.pits() + 2.2, 3});
    for (const Seat seat : {0, 1}) {
        const Box store{seat == 0 ? now.pits() + 1.0 : 0, 0, 1, 2};
        canvas.add({.kind = ItemKind::Square, .tone = Tone::Shaded, .box = store});
        canvas.add(
            bowl(tone(seat), Box::at(store.x, 0.5).scaled(0.9), std::to_string(now.store(seat))));
        for (int pit = 0; pit < now.pits(); ++pit) {
            const Box box = seat == 0 ? Box::at(1 + pit, 1) : Box::at(now.pits() - pit, 0);
            const std::string name = Kalah::move_text(Move{pit});
            const bool is_last = moment.previous != nullptr && moment.previous->to_move == seat &&
                                 moment.history.back() == Move{pit};
            canvas.add({.kind = ItemKind::Square,
                        .stress = is_last ? Stress::Strong : Stress::None,
                        .box = box,
                        .spot = seat == moment.view.to_move ? name : ""});
            const int seeds = now.seeds(seat, pit);
            canvas.add(seeds > 0 ? bowl(tone(seat), box.scaled(0.72), std::to_string(seeds))
                                 : bowl(Tone::Shaded, box.scaled(0.72), ""));
            canvas.add({.stress = Stress::Faint,
                        .box = box.moved(0, seat == 0 ? 0.72 : -0.72).scaled(0.26),
                        .text = name});
        }
    }
    for (const Move move : moment.moves) {
        canvas.bind(move, {Kalah::move_text(move)});
    }
}

} // namespace dagor
