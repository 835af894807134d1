// Each caterpillar as one connected body, which leaves by one edge and comes back by the other.
#pragma once

#include <dagor/games/orugas.hpp>
#include <dagor/grid_scene.hpp>

#include <algorithm>
#include <cstdlib>

namespace dagor {

class OrugasScene {
public:
    OrugasScene(const Orugas& game, Canvas& canvas) : game_(&game), canvas_(&canvas) {}

    void show(const Moment<Orugas::State>& moment) {
        canvas_->key(head(0, {}), head(1, {}));
        show_grid(*canvas_, moment, game_->grid());
        Orugas::State state = *moment.start;
        for (const Seat seat : {0, 1}) {
            Bitboard loose = state.bodies[seat];
            guess_links(seat, state.heads[seat], loose);
        }
        for (const Move move : moment.history) {
            link(state.to_move, Cell::numbered(state.heads[state.to_move]), cell_of(move));
            Orugas::apply(state, move);
        }
        for (const Seat seat : {0, 1}) {
            state.bodies[seat].for_each([&](int number) {
                const Box box = box_of(Cell::numbered(number));
                canvas_->add(number == state.heads[seat] ? head(seat, box.scaled(0.88))
                                                         : segment(seat, box.scaled(0.64)));
            });
        }
    }

private:
    static Tone tone_of(Seat seat) { return seat == 0 ? Tone::White : Tone::Black; }

    static Item segment(Seat seat, Box box) {
        return {.kind = ItemKind::Disc, .tone = tone_of(seat), .box = box};
    }

    static Item head(Seat seat, Box box) {
        Item item = segment(seat, box);
        item.text = seat == 0 ? "B" : "N";
        return item;
    }

    /// A state does not say in what order a body grew, so the start's is traced back from its head.
    /// Going first where the fewest ways lead on tends to take it all in one line.
    void guess_links(Seat seat, unsigned cell, Bitboard& loose) {
        loose = loose & ~Bitboard::of(cell);
        const auto ways_on = [&](unsigned next) {
            return loose.has(next) ? (game_->around(next) & loose).count() : Grid::max_cells;
        };
        while (!(game_->around(cell) & loose).empty()) {
            const unsigned next = std::ranges::min(game_->neighbours(cell), {}, ways_on);
            link(seat, Cell::numbered(static_cast<int>(cell)),
                 Cell::numbered(static_cast<int>(next)));
            guess_links(seat, next, loose);
        }
    }

    void link(Seat seat, Cell from, Cell to) {
        const auto line = [&](Box start, Box end) {
            canvas_->add({.kind = ItemKind::Line,
                          .tone = tone_of(seat),
                          .box = start.toward(end),
                          .weight = 0.34});
        };
        const int down = to.row - from.row;
        const int right = to.column - from.column;
        if (const int distance = std::abs(down + right); distance == 1) {
            line(box_of(from), box_of(to));
        } else {
            const double half = 0.5 / distance;
            line(box_of(from), box_of(from).moved(-right * half, -down * half));
            line(box_of(to), box_of(to).moved(right * half, down * half));
        }
    }

    const Orugas* game_;
    Canvas* canvas_;
};

} // namespace dagor
