#include "scene.hpp"

#include <dagor/game.hpp>
#include <dagor/games/d10.hpp>
#include <dagor/grid_text.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace dagor {
namespace {

struct D10Plugin : D10 {
    static constexpr GameInfo info{
        .name = "d10",
        .summary = "Add 1 or 2 to a total; whoever reaches 10 wins",
        .move_limit = 200,
    };

    static const char* seat_name(Seat seat) { return seat == 0 ? "A" : "B"; }

    static std::string format_move(const State& /*state*/, Move move) {
        return std::to_string(move.value);
    }

    static std::string format_state(const State& state) {
        return std::to_string(state.total) + " " + seat_name(state.to_move);
    }

    static State parse_state(std::string_view text) {
        const auto parts = words(text);
        const auto total = parts.size() == 2 ? parse_integer<int>(parts[0]) : std::nullopt;
        if (!total || *total < 0 || *total > goal) {
            throw Refusal("a position is a total from 0 to 10 and the side to move, as in '4 A'");
        }
        return {*total, parse_seat(parts[1], "AB")};
    }

    static std::string draw(const State& state, Seat /*viewer*/) {
        return " 0 1 2 3 4 5 6 7 8 9 10\n " + std::string(std::size_t{2} * state.total, '-') +
               "^\n";
    }

    static void scene(const Moment<State>& moment, Canvas& canvas) { show_d10(canvas, moment); }

    static ArrayShape array_shape() { return {{goal + 2}, max_moves}; }

    /// A 1 at the total, and then whether the seat is to move.
    static void write_array(const State& state, Seat seat, std::span<std::int8_t> array) {
        array[state.total] = 1;
        array.back() = state.to_move == seat ? 1 : 0;
    }

    static std::size_t move_index(const State& /*state*/, Move move) { return move.value - 1; }

    /// The game is too small for search to set levels apart, so they differ by their mistakes.
    static Ladder ladder() {
        return {.beginner = "uniform",
                .easy = "alphabeta:depth=1,mistakes=66",
                .medium = "alphabeta:depth=1,mistakes=38",
                .hard = "alphabeta:depth=1,mistakes=17",
                .master = "perfect"};
    }
};

} // namespace
} // namespace dagor

DAGOR_GAME(dagor::D10Plugin)
