// Kings and knights, with an arrow for the last jump.
#pragma once

#include <dagor/games/caballos.hpp>
#include <dagor/grid_scene.hpp>

namespace dagor {

inline void show_caballos(Canvas& canvas, const Moment<Caballos::State>& moment, Grid grid) {
    constexpr const char* king = "M45 2h10v9h9v9h-9v13C66 22 92 27 90 48 89 60 78 68 74 80h6v16H20V"
                                 "80h6C22 68 11 60 10 48 8 27 34 22 45 33V20h-9v-9h9Z";
    constexpr const char* knight =
        "M22 96V83h8C29 68 47 62 49 47 43 52 36 51 30 56l-7 6C15 62 9 56 10 50L30 21 31 4 44 14 50 "
        "3l6 12C82 22 86 52 80 83h6v13ZM33 33a4 4 0 0 0 8 0 4 4 0 0 0-8 0Z";
    const auto tone = [](Seat seat) { return seat == 0 ? Tone::White : Tone::Black; };
    const auto box = [](int cell) { return box_of(Cell::numbered(cell)).scaled(0.8); };
    const Caballos::State& now = moment.view;
    const Seat last = other(now.to_move);

    canvas.key(figure(knight, tone(0)), figure(knight, tone(1)));
    show_grid(canvas, moment, grid, true);
    if (const Caballos::State* before = moment.previous) {
        canvas.add({.kind = ItemKind::Arrow,
                    .tone = Tone::Gold,
                    .box = box(before->knights[last]).toward(box(now.knights[last])).scaled(0.72),
                    .weight = 0.1});
    }
    // A piece that has been taken shrinks into a corner of its cell.
    const auto piece = [&](const char* outline, Seat seat, int cell, bool is_taken) {
        const Box where = is_taken ? box(cell).scaled(0.45).moved(-0.3, 0.28) : box(cell);
        canvas.add(figure(outline, tone(seat), where));
    };
    piece(knight, last, now.knights[last], false);
    piece(knight, other(last), now.knights[other(last)], now.knights[0] == now.knights[1]);
    for (const Seat seat : {0, 1}) {
        piece(king, seat, now.kings[seat], now.kings[seat] == now.knights[other(seat)]);
    }
}

} // namespace dagor
