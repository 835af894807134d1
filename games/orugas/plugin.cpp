#include "scene.hpp"

#include <dagor/game.hpp>
#include <dagor/games/orugas/foresight.hpp>
#include <dagor/grid_arrays.hpp>
#include <dagor/grid_text.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace dagor {
namespace {

struct OrugasPlugin : orugas::Foreseeing {
    using Foreseeing::Foreseeing;

    static constexpr GameInfo info{
        .name = "orugas",
        .summary = "Two caterpillars grow on a board that wraps round; the one with no move loses",
        .test_options = "size=4x4 size=10x10 size=4x10 size=10x4",
        .move_limit = 200,
    };

    static OrugasPlugin configure(Parameters& options, std::string_view position) {
        return OrugasPlugin(size_option(options, GridText::size_of(position, {5, 8}), 4));
    }

    static const char* seat_name(Seat seat) { return seat == 0 ? "B" : "N"; }

    static std::string format_move(const State& /*state*/, Move move) {
        return format_cell(cell_of(move));
    }

    std::string format_state(const State& state) const {
        return GridText::format(grid(), symbols(Accessors(*this, state)),
                                *seat_name(state.to_move));
    }

    State parse_state(std::string_view text) const {
        const GridText board(text);
        board.require(grid(), ".BbNn");
        State state;
        state.bodies = {board.cells_with("Bb"), board.cells_with("Nn")};
        for (const Seat seat : {0, 1}) {
            const Bitboard heads = board.cells_with(seat_name(seat));
            if (heads.count() != 1) {
                throw Refusal(std::string("it needs exactly one head ") + seat_name(seat) +
                              ", and has " + std::to_string(heads.count()));
            }
            heads.for_each([&](int cell) { state.heads[seat] = static_cast<std::uint8_t>(cell); });
        }
        state.to_move = static_cast<std::uint8_t>(board.to_move("BN"));
        return state;
    }

    std::string draw(const State& state, Seat /*viewer*/) const {
        return draw_grid(grid(), 1, symbols(Accessors(*this, state)));
    }

    void scene(const Moment<State>& moment, Canvas& canvas) const {
        OrugasScene(*this, canvas).show(moment);
    }

    ArrayShape array_shape() const { return grid_shape(grid(), 5); }

    void write_array(const State& state, Seat seat, std::span<std::int8_t> array) const {
        PlaneWriter planes(grid(), array);
        for (const Seat owner : {seat, other(seat)}) {
            planes.add_cells(Bitboard::of(state.heads[owner]));
            planes.add_cells(state.bodies[owner]);
        }
        planes.add_constant(state.to_move == seat ? 1 : 0);
    }

    std::size_t move_index(const State& /*state*/, Move move) const {
        return cell_index(grid(), cell_of(move));
    }

    static Ladder ladder() {
        return {.beginner = "random",
                .easy = "alphabeta:depth=1,mistakes=20",
                .medium = "alphabeta:nodes=100,noise=50",
                .hard = "alphabeta:nodes=10000,noise=50",
                .master = "champion:solve_time=0.1"};
    }
};

} // namespace
} // namespace dagor

DAGOR_GAME(dagor::OrugasPlugin)
