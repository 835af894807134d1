// The expert of the OpenMTG.ai paper: it scores each candidate play by its genes, and takes the
// best. It is a player (plugin.cpp), and also the game's policy for playouts.
#pragma once

#include "genes.hpp"
#include "skirmish.hpp"

#include <dagor/games/mtg.hpp>

#include <optional>
#include <span>

namespace dagor::mtg {

/// Plays one seat of one game. It can take over at any moment, even in the middle of a combat.
class Expert {
public:
    explicit Expert(const Genes& genes = {}) : genes_(genes) {}

    /// It looks only at what the mover may see, so `view` may also be a whole position.
    Move choose(const Position<Mtg>& view, std::span<const Move> moves);

private:
    Move main_move(const Position<Mtg>& view, bool can_play);
    CardId best_card(const Position<Mtg>& view) const;
    Move next_attacker(const Position<Mtg>& view);
    Move block(const Position<Mtg>& view);
    void follow_blocks(const Position<Mtg>& view);
    void exchange_attackers(int one, int another);
    double score(const Position<Mtg>& view, Action action) const;

    Genes genes_;
    std::optional<Squad> attackers_; ///< Those of the plan that are still to be declared.
    Blocks blocks_{};
    int blocks_turn_ = -1; ///< The turn that `blocks_` was planned for.
};

} // namespace dagor::mtg
