#include <dagor/game.hpp>
#include <dagor/games/connect4.hpp>
#include <dagor/grid_text.hpp>

#include <string>
#include <string_view>

namespace dagor {
namespace {

struct Connect4Plugin : Connect4 {
    using Connect4::Connect4;

    static constexpr GameInfo info{
        .name = "connect4",
        .summary = "Connect Four: drop discs, and make four in a row",
        .test_options = "size=4x4 size=7x8 size=6x9 size=8x7",
    };

    static Connect4Plugin configure(Parameters& options, std::string_view position) {
        const Grid size = size_option(options, GridText::size_of(position, {6, 7}), 4);
        if (!connect4::Board::fits(size)) {
            throw Refusal("size " + format_size(size) +
                          " is too large: the largest boards are 6x9, 7x8 and 8x7");
        }
        return Connect4Plugin(size);
    }

    static const char* seat_name(Seat seat) { return seat == 0 ? "X" : "O"; }

    static std::string format_move(const State& /*state*/, Move move) { return move_text(move); }

    std::string format_state(const State& state) const {
        return GridText::format(grid(), symbols(Accessors(*this, state)),
                                *seat_name(state.to_move));
    }

    State parse_state(std::string_view text) const {
        const GridText rows(text);
        rows.require(grid(), ".XOxo");
        const auto discs = [&](std::string_view wanted) {
            Bits bits = 0;
            rows.cells_with(wanted).for_each(
                [&](int cell) { bits |= board().bit(Cell::numbered(cell)); });
            return bits;
        };
        State state{{discs("Xx"), discs("Oo")}, rows.to_move("XO")};
        if (((taken(state) + board().bottom()) & taken(state)) != 0) {
            throw Refusal("a disc floats above an empty cell");
        }
        state.outcome = judge(state, board().has_line(state.discs[0]) ? 0 : 1);
        return state;
    }

    std::string draw(const State& state, Seat /*viewer*/) const {
        return draw_grid(grid(), 1, symbols(Accessors(*this, state)));
    }
};

} // namespace
} // namespace dagor

DAGOR_GAME(dagor::Connect4Plugin)
