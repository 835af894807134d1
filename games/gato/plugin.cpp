#include <dagor/game.hpp>
#include <dagor/games/gato.hpp>
#include <dagor/grid_arrays.hpp>
#include <dagor/grid_scene.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace dagor {
namespace {

struct GatoPlugin : Gato {
    static constexpr GameInfo info{
        .name = "gato",
        .summary = "Tic-tac-toe",
        .aliases = "tictactoe tic-tac-toe",
        .move_limit = 200,
    };

    static GatoPlugin configure(Parameters& options, std::string_view /*position*/) {
        // It has the option so that one command line can serve every game on a grid.
        if (parse_size(options.text("size", "3x3", "always 3x3")) != grid) {
            throw Refusal("gato's size is always 3x3; supergato has larger boards");
        }
        options.restate("size", "3x3");
        return {};
    }

    static const char* seat_name(Seat seat) { return seat == 0 ? "o" : "x"; }

    static std::string format_move(const State& /*state*/, Move move) {
        return format_cell(cell_of(move));
    }

    std::string format_state(const State& state) const {
        return GridText::format(grid, symbols(Accessors(*this, state)), *seat_name(state.to_move));
    }

    static State parse_state(std::string_view text) {
        const GridText board(text);
        board.require(grid, ".oxOX");
        const auto marks = [&](std::string_view wanted) {
            return static_cast<std::uint32_t>(board.cells_with(wanted).words[0]);
        };
        State state{{marks("oO"), marks("xX")}, board.to_move("ox")};
        if (has_line(state.marks[0]) && has_line(state.marks[1])) {
            throw Refusal("both sides have a line");
        }
        state.outcome = judge(state, has_line(state.marks[0]) ? 0 : 1);
        return state;
    }

    std::string draw(const State& state, Seat /*viewer*/) const {
        return draw_grid(grid, 1, symbols(Accessors(*this, state)));
    }

    void scene(const Moment<State>& moment, Canvas& canvas) const {
        show_marks(canvas, moment, Accessors(*this, moment.view), 1,
                   {{0, 1}, {1, 0}, {1, 1}, {1, -1}});
    }

    static ArrayShape array_shape() { return grid_shape(grid, 3); }

    static void write_array(const State& state, Seat seat, std::span<std::int8_t> array) {
        PlaneWriter planes(grid, array);
        planes.add_cells({{state.marks[seat], 0}});
        planes.add_cells({{state.marks[other(seat)], 0}});
        planes.add_constant(state.to_move == seat ? 1 : 0);
    }

    static std::size_t move_index(const State& /*state*/, Move move) {
        return cell_index(grid, cell_of(move));
    }

    /// The game is too small for search to set levels apart, so they differ by their mistakes.
    static Ladder ladder() {
        return {.beginner = "uniform",
                .easy = "alphabeta:depth=4,noise=300,mistakes=72",
                .medium = "alphabeta:depth=4,noise=300,mistakes=46",
                .hard = "alphabeta:depth=4,noise=300,mistakes=22",
                .master = "perfect"};
    }
};

} // namespace
} // namespace dagor

DAGOR_GAME(dagor::GatoPlugin)
