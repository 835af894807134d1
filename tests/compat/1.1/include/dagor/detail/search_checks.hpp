// Gives one readable error for a call of a search that fits none of those in search.hpp.
//
// These overloads take their arguments through conversions, so any that fits is chosen first.
#pragma once

#include <dagor/search/budget.hpp>
#include <dagor/turn.hpp>

namespace dagor {
namespace detail {

struct SomeTurn {
    template <Rules G> SomeTurn(const Turn<G>& /*turn*/) {}
};

struct Anything {
    Anything() = default;
    template <class T> Anything(const T& /*value*/) {}
};

// Only the text is a macro: a compiler would print each expansion that led to the assertion.
#define DAGOR_DETAIL_WRITE(call)                                                                   \
    "Write " call ". A heuristic is declared as `double heuristic(const "                          \
    "dagor::Position<Game>& position, dagor::Seat me)`, with the const."

template <bool Fits> Move wrong_minimax() {
    static_assert(Fits, DAGOR_DETAIL_WRITE("dagor::minimax(turn, heuristic, 4)"));
    return Move{0};
}
template <bool Fits> Move wrong_alphabeta() {
    static_assert(Fits, DAGOR_DETAIL_WRITE("dagor::alphabeta(turn, heuristic, {.depth = 4})"));
    return Move{0};
}
template <bool Fits> Move wrong_mcts() {
    static_assert(Fits, DAGOR_DETAIL_WRITE(
                            "dagor::mcts(turn, {.nodes = 1000}), perhaps with a heuristic second"));
    return Move{0};
}

#undef DAGOR_DETAIL_WRITE

} // namespace detail

// NOLINTBEGIN(readability-named-parameter)

template <bool Fits = false>
Move minimax(detail::SomeTurn, detail::Anything = {}, detail::Anything = {}) {
    return detail::wrong_minimax<Fits>();
}
template <bool Fits = false> Move minimax(detail::SomeTurn, detail::Anything, search::Limits) {
    return detail::wrong_minimax<Fits>();
}

template <bool Fits = false>
Move alphabeta(detail::SomeTurn, detail::Anything = {}, detail::Anything = {}) {
    return detail::wrong_alphabeta<Fits>();
}
template <bool Fits = false> Move alphabeta(detail::SomeTurn, detail::Anything, search::Limits) {
    return detail::wrong_alphabeta<Fits>();
}

template <bool Fits = false> Move mcts(detail::SomeTurn, detail::Anything, detail::Anything = {}) {
    return detail::wrong_mcts<Fits>();
}
template <bool Fits = false> Move mcts(detail::SomeTurn, detail::Anything, search::Limits) {
    return detail::wrong_mcts<Fits>();
}

// NOLINTEND(readability-named-parameter)

} // namespace dagor
