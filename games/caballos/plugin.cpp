#include "scene.hpp"

#include <dagor/game.hpp>
#include <dagor/games/caballos.hpp>
#include <dagor/grid_arrays.hpp>
#include <dagor/grid_text.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dagor {
namespace {

constexpr const char* position_shape =
    "a position is the size, the four pieces and the side to move, as in "
    "'5x8 rB13 rN36 cB20 cN07 B'";

Grid size_in(std::string_view position) {
    const auto parts = words(position);
    const std::optional<Grid> size = parts.size() == 6 ? parse_size(parts[0]) : std::nullopt;
    if (!size) {
        throw Refusal(position_shape);
    }
    return *size;
}

struct CaballosPlugin : Caballos {
    using Caballos::Caballos;

    static constexpr GameInfo info{
        .name = "caballos",
        .summary = "Two knights dance; the first to land on the other's king or knight wins",
        .aliases = "caballos-bailadores",
        .test_options = "size=5x5 size=10x10 size=5x10 size=10x5",
        .move_limit = 200,
    };

    static CaballosPlugin configure(Parameters& options, std::string_view position) {
        return CaballosPlugin(
            size_option(options, trim(position).empty() ? Grid{5, 8} : size_in(position), 5));
    }

    static const char* seat_name(Seat seat) { return seat == 0 ? "B" : "N"; }

    static std::string format_move(const State& /*state*/, Move move) {
        return format_cell(cell_of(move));
    }

    std::string format_state(const State& state) const {
        const Accessors board(*this, state);
        return format_size(grid()) + " rB" + format_cell(board.king(0)) + " rN" +
               format_cell(board.king(1)) + " cB" + format_cell(board.knight(0)) + " cN" +
               format_cell(board.knight(1)) + " " + seat_name(state.to_move);
    }

    State parse_state(std::string_view text) const {
        require_size(size_in(text), grid());
        const auto parts = words(text);
        const State state{{find_piece(parts, "rB"), find_piece(parts, "rN")},
                          {find_piece(parts, "cB"), find_piece(parts, "cN")},
                          static_cast<std::uint8_t>(parse_seat(parts.back(), "BN"))};
        const auto& [kings, knights, side, reserved] = state;
        if (kings[0] == kings[1] || knights[0] == kings[0] || knights[1] == kings[1]) {
            throw Refusal("a king shares its cell with the other king or its own knight");
        }
        if (knights[0] == kings[1] && knights[1] == kings[0]) {
            throw Refusal("both kings are taken");
        }
        return state;
    }

    std::string draw(const State& state, Seat /*viewer*/) const {
        const Accessors board(*this, state);
        return draw_grid(grid(), 2,
                         [&](Cell cell) { return std::string(board.cell(cell.row, cell.column)); });
    }

    void scene(const Moment<State>& moment, Canvas& canvas) const {
        show_caballos(canvas, moment, grid());
    }

    ArrayShape array_shape() const { return grid_shape(grid(), 5); }

    void write_array(const State& state, Seat seat, std::span<std::int8_t> array) const {
        PlaneWriter planes(grid(), array);
        for (const Seat owner : {seat, other(seat)}) {
            planes.add_cells(Bitboard::of(state.knights[owner]));
            planes.add_cells(Bitboard::of(state.kings[owner]));
        }
        planes.add_constant(state.to_move == seat ? 1 : 0);
    }

    std::size_t move_index(const State& /*state*/, Move move) const {
        return cell_index(grid(), cell_of(move));
    }

    /// A short search finds every win, so the levels differ by their mistakes.
    static Ladder ladder() {
        return {.beginner = "uniform",
                .easy = "alphabeta:nodes=300,mistakes=82",
                .medium = "alphabeta:nodes=300,mistakes=60",
                .hard = "alphabeta:nodes=300,mistakes=33",
                .master = "perfect:solve_time=0.1"};
    }

private:
    std::uint8_t find_piece(const std::vector<std::string_view>& parts,
                            std::string_view piece) const {
        for (const std::string_view part : parts) {
            if (part.size() == 4 && same_name(part.substr(0, 2), piece)) {
                const Cell cell{part[2] - '0', part[3] - '0'};
                if (!grid().contains(cell)) {
                    throw Refusal(in_quotes(part) + " is not on the " + format_size(grid()) +
                                  " board");
                }
                return static_cast<std::uint8_t>(cell.number());
            }
        }
        throw Refusal("it has no " + std::string(piece) + "; " + position_shape);
    }
};

} // namespace
} // namespace dagor

DAGOR_GAME(dagor::CaballosPlugin)
