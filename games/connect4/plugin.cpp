#include <dagor/game.hpp>
#include <dagor/games/connect4/foresight.hpp>
#include <dagor/grid_discs.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace dagor {
namespace {

constexpr int line_length = 4;

struct Connect4Plugin : connect4::Foreseeing {
    using Foreseeing::Foreseeing;

    static constexpr GameInfo info{
        .name = "connect4",
        .summary = "Connect Four: drop discs, and make four in a row",
        .aliases = "connect-four",
        .test_options = "size=4x4 size=7x8 size=6x9 size=8x7",
    };

    static Connect4Plugin configure(Parameters& options, std::string_view position) {
        using connect4::Board;
        const Grid size =
            size_option(options, DiscText::size_of(position, {6, 7}),
                        {Board::min_side, Board::min_side}, {Board::max_rows, Board::max_columns});
        if (!Board::fits(size)) {
            throw Refusal("size " + format_size(size) +
                          " is too large: the largest boards are 6x9, 7x8 and 8x7");
        }
        return Connect4Plugin(size);
    }

    static const char* seat_name(Seat seat) { return seat == 0 ? "X" : "O"; }

    static std::string format_move(const State& /*state*/, Move move) { return move_text(move); }

    Move parse_move(const State& state, std::string_view text) const {
        const std::optional<int> number = parse_integer<int>(trim(text));
        if (!number || *number < 1 || *number > grid().columns) {
            throw Refusal(in_quotes(text) + " is not a column from 1 to " +
                          std::to_string(grid().columns));
        }
        if (Accessors(*this, state).height(*number - 1) == grid().rows) {
            throw Refusal("column " + std::to_string(*number) + " is full");
        }
        return Move{*number - 1};
    }

    std::string format_state(const State& state) const {
        return GridText::format(grid(), symbols(Accessors(*this, state)),
                                *seat_name(state.to_move));
    }

    State parse_state(std::string_view text) const {
        const DiscText read(text, grid());
        State state{.to_move = read.to_move()};
        for (int place = 0; place < grid().count(); ++place) {
            const Cell cell = grid().nth(place);
            if (const std::optional<Seat> seat = read.owner(cell)) {
                if (cell.row + 1 < grid().rows && !read.owner({cell.row + 1, cell.column})) {
                    throw Refusal("a disc in column " + move_text(Move{cell.column}) +
                                  " floats above an empty cell; the top row comes first");
                }
                state.discs[*seat] |= board().bit(cell);
            }
        }
        require_no_early_line(read, line_length);
        state.outcome = judge(state, other(state.to_move));
        return state;
    }

    std::string draw(const State& state, Seat /*viewer*/) const {
        return draw_grid(grid(), 1, symbols(Accessors(*this, state)), Coordinates::Columns);
    }

    /// A frame with holes. A click on the empty part of a column drops a disc into it.
    void scene(const Moment<State>& moment, Canvas& canvas) const {
        constexpr DiscTones tones{Tone::Red, Tone::Gold};
        const Accessors now(*this, moment.view);
        canvas.key(tones.disc(0), tones.disc(1));
        show_coordinates(canvas, grid(), Coordinates::Columns);
        canvas.add({.kind = ItemKind::Square,
                    .tone = Tone::Shaded,
                    .box = {0, 0, 1.0 * grid().columns, 1.0 * grid().rows}});
        for (int column = 0; column < grid().columns; ++column) {
            const int holes = grid().rows - now.height(column);
            for (int row = 0; row < holes; ++row) {
                canvas.add({.kind = ItemKind::Disc, .box = disc_box({row, column})});
            }
            if (holes > 0) { // A text with no letters, which is there only to be clicked.
                canvas.add(
                    {.box = {1.0 * column, 0, 1, 1.0 * holes}, .spot = move_text(Move{column})});
            }
        }
        show_discs(canvas, now, tones);
        show_disc_lines(canvas, now, line_length, Tone::White);
        if (!moment.history.empty()) {
            const int column = Accessors::column_of(moment.history.back());
            show_dot(canvas, {grid().rows - now.height(column), column}, Tone::White);
        }
        for (const Move move : moment.moves) {
            canvas.bind(move, {move_text(move)});
        }
    }

    ArrayShape array_shape() const {
        ArrayShape shape = grid_shape(grid(), 3);
        shape.actions = static_cast<std::uint32_t>(grid().columns);
        return shape;
    }

    void write_array(const State& state, Seat seat, std::span<std::int8_t> array) const {
        write_disc_planes(Accessors(*this, state), state.to_move, seat, array);
    }

    static std::size_t move_index(const State& /*state*/, Move move) { return move.value; }

    static Ladder ladder() {
        return {.beginner = "random",
                .easy = "alphabeta:depth=1,noise=500,mistakes=20",
                .medium = "alphabeta:nodes=200,noise=400,mistakes=3",
                .hard = "alphabeta:nodes=10000,noise=1000",
                .master = "champion:solve_time=0.1"};
    }
};

} // namespace
} // namespace dagor

DAGOR_GAME(dagor::Connect4Plugin)
