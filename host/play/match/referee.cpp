#include "match/referee.hpp"

#include "base/errors.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {

namespace {

[[noreturn]] void blame_game(const AnyGame& game, const AnyState& state, std::string_view problem) {
    throw StaffError(fmt::format("the game {} is at fault: {} at {}", game.name(), problem,
                                 game.format_state(state)));
}

} // namespace

Seat seat_to_move(const AnyGame& game, const AnyState& state) {
    const Seat seat = game.to_move(state);
    if (seat != 0 && seat != 1) {
        blame_game(game, state, fmt::format("its to_move gives {}, and not 0 or 1,", seat));
    }
    return seat;
}

Referee::Referee(const AnyGame& game, Rulings rulings)
    : game_(game), rulings_(rulings),
      watches_draws_(rulings.draws && game.extension<void>(DAGOR_EXT_DRAWS) != nullptr),
      legal_(DAGOR_MAX_MOVES) {
    history_.reserve(256);
}

void Referee::start(const AnyState& state) {
    start_ = state;
    state_ = state;
    history_.clear();
    positions_.clear();
    outcome_ = Outcome::Ongoing;
    reason_ = Reason::Rules;
    judge();
}

Fault Referee::illegal(Move move) const {
    std::vector<std::string> texts;
    for (const Move one : legal()) {
        const std::string text = game_.format_move(state_, one);
        const bool plain = parse_integer<dagor_move>(text) == one.value;
        texts.push_back(plain ? text : fmt::format("{} ({})", text, one.value));
    }
    return {Reason::IllegalMove,
            fmt::format("chose the move {}, which is not legal\nposition: {}\nlegal moves: {}",
                        move.value, game_.format_state(game_.observe(state_, to_move())),
                        join(texts, " "))};
}

void Referee::end_by_rules() {
    const Outcome outcome = game_.outcome(state_);
    if (outcome != Outcome::Draw && !winner_of(outcome)) {
        blame_game(game_, state_, "it has neither a move nor an outcome");
    }
    end(outcome, Reason::Rules);
}

bool Referee::is_drawn() {
    const std::uint64_t position = positions_.emplace_back(game_.hash(state_));
    const std::size_t recent =
        std::min(positions_.size(), std::size_t{game_.reversible_moves(state_)} + 1);
    const auto times = std::ranges::count(std::span(positions_).last(recent), position);
    return game_.stalled(state_) || (game_.repetitions() != 0 && times >= game_.repetitions());
}

} // namespace dagor::host
