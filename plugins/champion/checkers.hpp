// Plays checkers by a selective alpha-beta, on a network that has learnt from its own games.
#pragma once

#include "checkers_network.hpp"

#include <dagor/parameters.hpp>
#include <dagor/search.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace dagor::champion {

/// In the order of Variant. `./dev train` makes these files.
inline constexpr std::array<Weights, 4> trained_weights{{
#ifndef __clang_analyzer__ // clang-tidy would take many minutes over these numbers.
    {
#include "checkers_weights/english.inc"
    },
    {
#include "checkers_weights/brazilian.inc"
    },
    {
#include "checkers_weights/russian.inc"
    },
    {
#include "checkers_weights/international.inc"
    },
#endif
}};

class CheckersChampion {
public:
    using Game = Checkers;

    CheckersChampion(const Checkers& game, Parameters& parameters)
        : network_(game.rules(), trained_weights[static_cast<std::size_t>(game.variant())]),
          limits_{.nodes = static_cast<std::uint64_t>(
                      parameters.budget("nodes", 0, {0, 1'000'000'000'000},
                                        "positions to visit for a move; 0 is no limit")),
                  .seconds = search::time_parameter(parameters)} {}

    Move choose(Turn<Checkers>& turn) { return search::play(searcher_, turn, network_, limits_); }

private:
    Network network_;
    search::Limits limits_;
    search::AlphaBeta searcher_{{.selective = true}};
};

} // namespace dagor::champion
