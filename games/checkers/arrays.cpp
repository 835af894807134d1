#include "arrays.hpp"

#include <dagor/grid_arrays.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace dagor::checkers {
namespace {

/// Where each square is in a plane: its cell's place in reading order, as one seat sees the board.
using Places = std::array<std::uint8_t, 64>;

constexpr Places places_seen_by(const Ruleset& rules, Seat seat) {
    const Grid grid{rules.size, rules.size};
    const auto last = static_cast<std::size_t>(grid.count()) - 1;
    Places places{};
    for_each(Regions(rules).board, [&](Square square) {
        const std::size_t place = cell_index(grid, cell_at(square));
        places[square] = static_cast<std::uint8_t>(
            rules.colour_of(seat) == Colour::White ? place : last - place);
    });
    return places;
}

const Places& places_of(const Checkers& game, Seat seat) {
    static constexpr auto all = [] {
        std::array<std::array<Places, 2>, rulesets.size()> tables{};
        for (std::size_t variant = 0; variant < rulesets.size(); ++variant) {
            tables[variant] = {places_seen_by(rulesets[variant], 0),
                               places_seen_by(rulesets[variant], 1)};
        }
        return tables;
    }();
    return all[static_cast<std::size_t>(game.variant())][seat];
}

/// A capture's place among the legal moves, if another with the same ends has the usual index.
std::optional<std::size_t> spare_place(const Checkers& game, const State& state, Move move) {
    const auto moves = legal_moves(game, state);
    const auto count = [](Move one) { return std::popcount(victims_of(one)); };
    const Move* const own = std::ranges::find(moves, move);
    for (const Move& rival : moves) {
        if (start_of(rival) == start_of(move) && end_of(rival) == end_of(move) &&
            (count(rival) < count(move) || (count(rival) == count(move) && &rival < own))) {
            return static_cast<std::size_t>(own - moves.begin());
        }
    }
    return std::nullopt;
}

} // namespace

ArrayShape array_shape(const Checkers& game) {
    const auto size = static_cast<std::uint32_t>(game.rules().size);
    const auto squares = static_cast<std::uint32_t>(game.rules().square_count());
    return {{6, size, size}, squares * squares + std::uint32_t{max_moves}};
}

void write_array(const Checkers& game, const State& state, Seat seat,
                 std::span<std::int8_t> array) {
    const Places& places = places_of(game, seat);
    PlaneWriter planes({game.rules().size, game.rules().size}, array);
    for (const Seat owner : {seat, other(seat)}) {
        for (const Squares kind : {~state.kings, state.kings}) {
            const std::span<std::int8_t> plane = planes.next();
            for_each(state.pieces[owner] & kind, [&](Square square) { plane[places[square]] = 1; });
        }
    }
    planes.add_constant(state.to_move == seat ? 1 : 0);
    planes.add_constant(std::min<int>(state.king_moves, INT8_MAX));
}

std::size_t move_index(const Checkers& game, const State& state, Move move) {
    const auto squares = static_cast<std::size_t>(game.rules().square_count());
    // Only one straight line joins two squares, so a move with one victim or none has no rival.
    if (without_lowest(victims_of(move)) != 0) {
        if (const std::optional<std::size_t> place = spare_place(game, state, move)) {
            return squares * squares + *place;
        }
    }
    // Every second cell is dark.
    const Places& places = places_of(game, state.to_move);
    return places[start_of(move)] / 2U * squares + places[end_of(move)] / 2U;
}

} // namespace dagor::checkers
