#include <dagor/game.hpp>
#include <dagor/games/gomoku.hpp>
#include <dagor/grid_discs.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace dagor {
namespace {

using gomoku::line_length;
using gomoku::max_side;

struct GomokuPlugin : Gomoku {
    using Gomoku::Gomoku;

    static constexpr GameInfo info{
        .name = "gomoku",
        .summary = "Gomoku: put down stones, and make five or more in a row",
        .aliases = "five-in-a-row",
        .test_options = "size=5x5 size=6x19 size=19x5",
    };

    static GomokuPlugin configure(Parameters& options, std::string_view position) {
        return GomokuPlugin(size_option(options, DiscText::size_of(position, {15, 15}),
                                        {line_length, line_length}, {max_side, max_side}));
    }

    static const char* seat_name(Seat seat) { return seat == 0 ? "X" : "O"; }

    static std::string format_move(const State& /*state*/, Move move) { return move_text(move); }

    Move parse_move(const State& state, std::string_view text) const {
        const Accessors now(*this, state);
        const Cell cell = parse_cell_name(text, grid());
        if (!now.empty(cell)) {
            throw Refusal(cell_name(cell) + " is taken");
        }
        return now.place(cell);
    }

    std::string format_state(const State& state) const {
        return GridText::format(grid(), symbols(Accessors(*this, state)),
                                *seat_name(state.to_move));
    }

    State parse_state(std::string_view text) const {
        const DiscText read(text, grid());
        require_no_early_line(read, line_length);
        State state{.to_move = static_cast<std::int16_t>(read.to_move())};
        for (int place = 0; place < grid().count(); ++place) {
            if (const std::optional<Seat> seat = read.owner(grid().nth(place))) {
                state.stones[*seat].add(gomoku::point_of(grid().nth(place)));
                ++state.stone_count;
            }
        }
        state.outcome = judge(state, !disc_lines(read, line_length).empty());
        return state;
    }

    std::string draw(const State& state, Seat /*viewer*/) const {
        return draw_grid(grid(), 1, symbols(Accessors(*this, state)), Coordinates::Letters);
    }

    void scene(const Moment<State>& moment, Canvas& canvas) const {
        constexpr DiscTones tones{Tone::Black, Tone::White};
        const Accessors now(*this, moment.view);
        canvas.key(tones.disc(0), tones.disc(1));
        show_named_cells(canvas, grid(), Tone::Plain);
        show_discs(canvas, now, tones);
        show_disc_lines(canvas, now, line_length, Tone::Red);
        if (!moment.history.empty()) {
            show_dot(canvas, Accessors::target(moment.history.back()), Tone::Red);
        }
        for (const Move move : moment.moves) {
            canvas.bind(move, {move_text(move)});
        }
    }

    ArrayShape array_shape() const { return grid_shape(grid(), 3); }

    void write_array(const State& state, Seat seat, std::span<std::int8_t> array) const {
        write_disc_planes(Accessors(*this, state), state.to_move, seat, array);
    }

    std::size_t move_index(const State& /*state*/, Move move) const {
        return cell_index(grid(), Accessors::target(move));
    }

    static Ladder ladder() {
        return {.beginner = "random",
                .easy = "alphabeta:depth=1,noise=2000,mistakes=30,eval=lines",
                .medium = "alphabeta:depth=1,noise=2000,mistakes=5",
                .hard = "alphabeta:depth=2,noise=300",
                .master = "alphabeta:time=0.2,noise=300"};
    }
};

} // namespace
} // namespace dagor

DAGOR_GAME(dagor::GomokuPlugin)
