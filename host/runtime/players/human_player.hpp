// A person who types moves. They are not timed.
#pragma once

#include "players/player.hpp"
#include "plugin/configured_game.hpp"

#include <array>
#include <cstdio>
#include <utility>

namespace dagor::host {

class HumanPlayer final : public Player {
public:
    static constexpr const char* name = "human";
    static constexpr const char* alias = "interactivo";

    HumanPlayer(ConfiguredGame game, std::FILE* terminal)
        : game_(std::move(game)), terminal_(terminal) {}

    void new_game(const std::array<const char*, 2>& /*names*/) override {}

    /// Asks until the answer is a legal move. Throws Abandoned at the end of the input, or `quit`.
    const Choice& choose(const dagor_turn& turn, const Allowance& time) override;

    void end_game(const dagor_turn& /*turn*/, const Allowance& /*time*/) override {}

private:
    ConfiguredGame game_;
    std::FILE* terminal_;
    Choice choice_;
};

} // namespace dagor::host
