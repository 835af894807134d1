// A track from 0 to 10, with each hop in the tone of the seat that made it.
#pragma once

#include <dagor/games/d10.hpp>
#include <dagor/scene.hpp>

#include <string>

namespace dagor {

inline void show_d10(Canvas& canvas, const Moment<D10::State>& moment) {
    const auto counter = [](Seat seat, Box box) {
        return Item{.kind = ItemKind::Disc,
                    .tone = seat == 0 ? Tone::Blue : Tone::Red,
                    .box = box,
                    .text = seat == 0 ? "A" : "B"};
    };
    canvas.key(counter(0, {}), counter(1, {}));
    canvas.board({-0.2, -3.4, D10::goal + 1.4, 5.6});
    canvas.add({.box = {0, -3, D10::goal + 1, 2.4}, .text = std::to_string(moment.view.total)});
    for (int total = 0; total <= D10::goal; ++total) {
        canvas.add({.kind = ItemKind::Square,
                    .tone = total == D10::goal ? Tone::Shaded : Tone::Plain,
                    .stress = total == moment.view.total ? Stress::Strong : Stress::None,
                    .box = Box::at(total, 0),
                    .spot = std::to_string(total)});
        canvas.add({.box = Box::at(total, 1).scaled(0.5), .text = std::to_string(total)});
    }
    D10::State state = *moment.start;
    for (const Move move : moment.history) {
        const Seat mover = state.to_move;
        D10::apply(state, move);
        canvas.add(counter(mover, Box::at(state.total, 0).scaled(0.76)));
    }
    canvas.row();
    for (const Move move : moment.moves) {
        canvas.bind(move, {std::to_string(moment.view.total + move.value)});
        const std::string amount = std::to_string(move.value);
        const std::string add = "Add " + amount;
        canvas.add({.kind = ItemKind::Button,
                    .spot = add,
                    .text = std::string(add).append("\n[es] Sumar ").append(amount)});
        canvas.bind(move, {add});
    }
}

} // namespace dagor
