#include "scene.hpp"

#include "notation.hpp"

#include <dagor/grid_scene.hpp>

#include <cmath>
#include <cstddef>
#include <string>
#include <vector>

namespace dagor::checkers {
namespace {

constexpr const char* crown = "M14 82 2 26 30 50 50 10 70 50 98 26 86 82Z";

class Painter {
public:
    Painter(Canvas& canvas, const Checkers& game, Seat viewer)
        : canvas_(canvas), game_(game), rules_(game.rules()),
          turned_(sees_board_turned(rules_, viewer)) {}

    void squares(Squares stressed) {
        canvas_.key(man(0, {}), man(1, {}));
        canvas_.board({-0.1, -0.1, rules_.size + 0.2, rules_.size + 0.2});
        const Grid grid{rules_.size, rules_.size};
        for (int place = 0; place < grid.count(); ++place) {
            const Cell cell = grid.nth(place);
            Item item{.kind = ItemKind::Square, .box = box(cell)};
            if (is_dark(cell)) {
                item.tone = Tone::Shaded;
                item.stress =
                    (stressed & only(square_at(cell))) != 0 ? Stress::Strong : Stress::None;
                item.spot = item.text = format_square(rules_, square_at(cell));
            }
            canvas_.add(item);
        }
    }

    /// The way that a move went, over what is left of its victims.
    void trail(const State& before, Move move) {
        for_each(victims_of(move), [&](Square square) {
            Item victim = man(other(before.to_move), box(cell_at(square)).scaled(0.5));
            victim.stress = Stress::Faint;
            canvas_.add(victim);
        });
        const Path path = paths_of(game_, before, move, 1).front();
        for (std::size_t leg = 1; leg < path.size(); ++leg) {
            Box line = box(cell_at(path[leg - 1])).toward(box(cell_at(path[leg])));
            const bool is_last = leg + 1 == path.size();
            // The arrow's head stops short of the piece.
            const double kept = is_last ? 1 - 0.3 / std::abs(line.width) : 1;
            line.width *= kept;
            line.height *= kept;
            canvas_.add({.kind = is_last ? ItemKind::Arrow : ItemKind::Line,
                         .tone = Tone::Gold,
                         .box = line,
                         .weight = 0.1});
        }
    }

    void pieces(const State& state) {
        for (const Seat seat : {0, 1}) {
            for_each(state.pieces[seat], [&](Square square) {
                const Box where = box(cell_at(square));
                canvas_.add(man(seat, where.scaled(0.74)));
                if ((state.kings & only(square)) != 0) {
                    canvas_.add(figure(crown, Tone::Gold, where.scaled(0.44)));
                }
            });
        }
    }

    void clicks(const State& state, Move move) {
        constexpr std::size_t most_ways = 64;
        for (const Path& path : paths_of(game_, state, move, most_ways)) {
            std::vector<std::string> spots;
            for (const Square square : path) {
                spots.push_back(format_square(rules_, square));
            }
            canvas_.bind(move, spots);
        }
    }

private:
    Box box(Cell cell) const {
        const int last = rules_.size - 1;
        return box_of(turned_ ? Cell{last - cell.row, last - cell.column} : cell);
    }

    Item man(Seat seat, Box where) const {
        const bool is_black = rules_.colour_of(seat) == Colour::Black;
        return {.kind = ItemKind::Disc, .tone = is_black ? Tone::Black : Tone::White, .box = where};
    }

    Canvas& canvas_;
    const Checkers& game_;
    const Ruleset& rules_;
    bool turned_;
};

} // namespace

void show(Canvas& canvas, const Moment<State>& moment, const Checkers& game) {
    Painter painter(canvas, game, moment.viewer);
    if (moment.history.empty()) {
        painter.squares(0);
    } else {
        const Move last = moment.history.back();
        painter.squares(only(start_of(last)) | only(end_of(last)));
        painter.trail(*moment.previous, last);
    }
    painter.pieces(moment.view);
    for (const Move move : moment.moves) {
        painter.clicks(moment.view, move);
    }
}

} // namespace dagor::checkers
