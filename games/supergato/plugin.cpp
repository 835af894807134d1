#include <dagor/game.hpp>
#include <dagor/games/supergato.hpp>
#include <dagor/grid_arrays.hpp>
#include <dagor/grid_scene.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace dagor {
namespace {

struct SuperGatoPlugin : SuperGato {
    using SuperGato::SuperGato;

    static constexpr GameInfo info{
        .name = "supergato",
        .summary = "Three marks in a row or a column win; diagonals do not count",
        .test_options = "size=3x3 size=10x10 size=3x10 size=10x3",
        .move_limit = 200,
    };

    static SuperGatoPlugin configure(Parameters& options, std::string_view position) {
        return SuperGatoPlugin(size_option(options, GridText::size_of(position, {4, 4}), 3));
    }

    static const char* seat_name(Seat seat) { return seat == 0 ? "X" : "O"; }

    static std::string format_move(const State& /*state*/, Move move) {
        return format_cell(cell_of(move));
    }

    std::string format_state(const State& state) const {
        return GridText::format(grid(), symbols(Accessors(*this, state)),
                                *seat_name(state.to_move));
    }

    State parse_state(std::string_view text) const {
        const GridText board(text);
        board.require(grid(), ".XOxo");
        State state{{board.cells_with("Xx"), board.cells_with("Oo")}, board.to_move("XO")};
        if (has_line(state.marks[0]) && has_line(state.marks[1])) {
            throw Refusal("both sides have a line");
        }
        state.outcome = judge(state, has_line(state.marks[0]) ? 0 : 1);
        return state;
    }

    std::string draw(const State& state, Seat /*viewer*/) const {
        return draw_grid(grid(), 1, symbols(Accessors(*this, state)));
    }

    void scene(const Moment<State>& moment, Canvas& canvas) const {
        show_marks(canvas, moment, Accessors(*this, moment.view), 0, {{0, 1}, {1, 0}});
    }

    ArrayShape array_shape() const { return grid_shape(grid(), 3); }

    void write_array(const State& state, Seat seat, std::span<std::int8_t> array) const {
        PlaneWriter planes(grid(), array);
        planes.add_cells(state.marks[seat]);
        planes.add_cells(state.marks[other(seat)]);
        planes.add_constant(state.to_move == seat ? 1 : 0);
    }

    std::size_t move_index(const State& /*state*/, Move move) const {
        return cell_index(grid(), cell_of(move));
    }

    /// The game is too small for search to set levels apart, so they differ by their mistakes.
    static Ladder ladder() {
        return {.beginner = "uniform",
                .easy = "alphabeta:nodes=500,noise=100,mistakes=78",
                .medium = "alphabeta:nodes=500,noise=100,mistakes=54",
                .hard = "alphabeta:nodes=500,noise=100,mistakes=29",
                .master = "perfect:solve_time=0.1"};
    }
};

} // namespace
} // namespace dagor

DAGOR_GAME(dagor::SuperGatoPlugin)
