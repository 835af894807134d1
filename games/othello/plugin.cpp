#include <dagor/game.hpp>
#include <dagor/games/othello.hpp>
#include <dagor/grid_text.hpp>

#include <string>
#include <string_view>

namespace dagor {
namespace {

struct OthelloPlugin : Othello {
    using Othello::Othello;

    static constexpr GameInfo info{
        .name = "othello",
        .summary = "Othello: turn over runs of discs, and end with more",
        .aliases = "reversi",
        .test_options = "size=4x4 size=6x6",
    };

    static OthelloPlugin configure(Parameters& options, std::string_view position) {
        const Grid size = size_option(options, GridText::size_of(position, {8, 8}), 4);
        if (size.rows != size.columns || size.rows % 2 != 0 || size.rows > othello::max_side) {
            throw Refusal("the size of othello is 4x4, 6x6 or 8x8, not " + format_size(size));
        }
        return OthelloPlugin(size.rows);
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
                [&](int cell) { bits |= othello::bit(Cell::numbered(cell)); });
            return bits;
        };
        return state_of({discs("Xx"), discs("Oo")}, rows.to_move("XO"));
    }

    std::string draw(const State& state, Seat /*viewer*/) const {
        return draw_grid(grid(), 1, symbols(Accessors(*this, state)));
    }
};

} // namespace
} // namespace dagor

DAGOR_GAME(dagor::OthelloPlugin)
