#include <dagor/game.hpp>
#include <dagor/games/othello/foresight.hpp>
#include <dagor/grid_discs.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace dagor {
namespace {

struct OthelloPlugin : othello::Foreseeing {
    using Foreseeing::Foreseeing;

    static constexpr GameInfo info{
        .name = "othello",
        .summary = "Othello: turn over runs of discs, and end with more",
        .aliases = "reversi",
        .test_options = "size=4x4 size=6x6",
    };

    static OthelloPlugin configure(Parameters& options, std::string_view position) {
        const std::string preset = format_size(DiscText::size_of(position, {8, 8}));
        const std::string text = options.text("size", preset.c_str(), "4x4, 6x6 or 8x8");
        const Grid size = parse_size(text).value_or(Grid{});
        if (size != Grid{4, 4} && size != Grid{6, 6} && size != Grid{8, 8}) {
            throw Refusal("othello's size is 4x4, 6x6 or 8x8, not " + in_quotes(text));
        }
        options.restate("size", format_size(size));
        return OthelloPlugin(size.rows);
    }

    static const char* seat_name(Seat seat) { return seat == 0 ? "X" : "O"; }

    static std::string format_move(const State& /*state*/, Move move) { return move_text(move); }

    Move parse_move(const State& state, std::string_view text) const {
        if (same_name(trim(text), "pass")) {
            if (state.placements != 0) {
                throw Refusal("only a side that cannot place a disc may pass" + legal_texts(state));
            }
            return pass;
        }
        const Accessors now(*this, state);
        const Cell cell = parse_cell_name(text, grid());
        if ((state.placements & othello::bit(cell)) == 0) {
            throw Refusal(cell_name(cell) +
                          (now.empty(cell) ? " turns no disc over" : " is taken") +
                          legal_texts(state));
        }
        return now.place(cell);
    }

    std::string format_state(const State& state) const {
        return GridText::format(grid(), symbols(Accessors(*this, state)),
                                *seat_name(state.to_move));
    }

    State parse_state(std::string_view text) const {
        const DiscText read(text, grid());
        std::array<Bits, 2> discs{};
        for (int place = 0; place < grid().count(); ++place) {
            if (const std::optional<Seat> seat = read.owner(grid().nth(place))) {
                discs[*seat] |= othello::bit(grid().nth(place));
            }
        }
        return state_of(discs, read.to_move());
    }

    std::string draw(const State& state, Seat /*viewer*/) const {
        const Accessors now(*this, state);
        return draw_grid(grid(), 1, symbols(now), Coordinates::Letters) + " X has " +
               std::to_string(now.discs(0)) + ", and O has " + std::to_string(now.discs(1)) + ".\n";
    }

    void scene(const Moment<State>& moment, Canvas& canvas) const {
        constexpr DiscTones tones{Tone::Black, Tone::White};
        const Accessors now(*this, moment.view);
        canvas.key(tones.disc(0), tones.disc(1));
        show_named_cells(canvas, grid(), Tone::Green);
        show_discs(canvas, now, tones);
        if (const std::optional<Cell> last =
                moment.history.empty() ? std::nullopt : Accessors::target(moment.history.back())) {
            show_dot(canvas, *last, Tone::Red);
        }
        for (const Move move : moment.moves) {
            if (const std::optional<Cell> cell = Accessors::target(move)) {
                show_dot(canvas, *cell, Tone::Gold);
            }
        }
        canvas.row();
        const std::string black = std::to_string(now.discs(0));
        const std::string white = std::to_string(now.discs(1));
        canvas.add({.text = "Black " + black + "\n[es] Negras " + black});
        canvas.add({.text = "White " + white + "\n[es] Blancas " + white});
        for (const Move move : moment.moves) {
            if (move == pass) {
                canvas.add({.kind = ItemKind::Button, .spot = "Pass", .text = "Pass\n[es] Pasar"});
                canvas.bind(move, {"Pass"});
            } else {
                canvas.bind(move, {move_text(move)});
            }
        }
    }

    static constexpr std::array metrics{"margin", "discs"};

    /// A game that a fault or a move limit cut short has no winner to give the empty cells to.
    std::array<int, metrics.size()> measure(const State& state, Seat seat) const {
        const Accessors now(*this, state);
        const int lead = now.discs(seat) - now.discs(other(seat));
        return {state.outcome == Outcome::Ongoing ? lead : margin(state, seat), now.discs(seat)};
    }

    /// The last action is the pass.
    ArrayShape array_shape() const {
        ArrayShape shape = grid_shape(grid(), 3);
        ++shape.actions;
        return shape;
    }

    void write_array(const State& state, Seat seat, std::span<std::int8_t> array) const {
        write_disc_planes(Accessors(*this, state), state.to_move, seat, array);
    }

    std::size_t move_index(const State& /*state*/, Move move) const {
        const std::optional<Cell> cell = Accessors::target(move);
        return cell ? cell_index(grid(), *cell) : static_cast<std::size_t>(grid().count());
    }

    static Ladder ladder() {
        return {.beginner = "random",
                .easy = "alphabeta:depth=1,noise=1500,mistakes=20",
                .medium = "alphabeta:nodes=100,noise=800",
                .hard = "alphabeta:nodes=5000,noise=400",
                .master = "champion:solve_time=0.1"};
    }

private:
    static std::string legal_texts(const State& state) {
        std::string texts;
        for (const Move move :
             MoveList<max_moves>([&](MoveSink& sink) { legal_moves(state, sink); })) {
            texts.append(texts.empty() ? "" : " ").append(move_text(move));
        }
        return "; the legal moves are " + texts;
    }
};

} // namespace
} // namespace dagor

DAGOR_GAME(dagor::OthelloPlugin)
