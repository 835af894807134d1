#include "conformance/array_checks.hpp"

#include <dagor/text.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {
namespace {

void check_shape(const ArrayShape& shape) {
    const auto [first, second, third] = shape.lengths;
    require(first > 0 && (second > 0 || third == 0),
            "array_shape has to give one to three lengths, and then zeros");
    // Each length is bounded first, so that the product cannot overflow.
    constexpr std::size_t most = DAGOR_MAX_ARRAY_SIZE;
    require(first <= most && second <= most && third <= most && array_size(shape) <= most,
            "array_shape gives an array of more than DAGOR_MAX_ARRAY_SIZE numbers");
    require(shape.actions > 0 && shape.actions <= DAGOR_MAX_ACTIONS,
            "array_shape gives no actions, or more than DAGOR_MAX_ACTIONS");
}

void check_indices(const GuardedGame& game, const AnyState& view, std::span<const Move> moves,
                   std::uint32_t actions) {
    const auto text = [&](Move move) { return in_quotes(game.format_move(view, move)); };
    const std::vector<std::uint32_t> indices = game.index_moves(view, moves);
    std::map<std::uint32_t, Move> seen;
    for (std::size_t place = 0; place < moves.size(); ++place) {
        const std::uint32_t index = indices[place];
        if (index >= actions) {
            throw Violation("the move " + text(moves[place]) + " has the index " +
                            std::to_string(index) + ", but array_shape gives only " +
                            std::to_string(actions) + " actions");
        }
        if (const auto [earlier, is_new] = seen.emplace(index, moves[place]); !is_new) {
            throw Violation("the legal moves " + text(earlier->second) + " and " +
                            text(moves[place]) + " have the same index, " + std::to_string(index));
        }
    }
    require(game.index_moves(view, moves.last(1)).front() == indices.back(),
            "a move's index depends on the other moves that are asked about");
}

} // namespace

void check_arrays(const GuardedGame& game, const AnyState& state, std::span<const Move> moves) {
    const std::optional<ArrayShape> shape = game.array_shape();
    if (!shape) {
        return;
    }
    check_shape(*shape);
    for (const Seat seat : {0, 1}) {
        const AnyState view = game.rules().observe(state, seat);
        game.write_array(view, seat);
        if (!moves.empty() && seat == game.rules().to_move(state)) {
            check_indices(game, view, moves, shape->actions);
        }
    }
}

} // namespace dagor::host
