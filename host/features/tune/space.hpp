// Which of a player's parameters are searched, and why the others are not.
#pragma once

#include "gene.hpp"
#include "match/conditions.hpp"
#include "players/entrant.hpp"

#include <string>
#include <vector>

namespace dagor::host::tune {

struct Space {
    struct Kept {
        Parameter parameter;
        std::string reason;
    };

    std::vector<Gene> genes;
    std::vector<Kept> kept;

    Genome origin() const;
    Assignments values(const Genome& genome) const;
};

/// Every parameter is a gene, except for those that the player's settings fix, limits on work or
/// strength, texts, and those that decide which other parameters the player declares. The last kind
/// is found by trying their values.
///
/// Throws a Refusal if one of `ranges` does not fit, or nothing is left to tune.
Space space_of(const Entrant& player, const Assignments& ranges, const Conditions& conditions);

/// The player with these values added to its settings.
Entrant with_values(Entrant player, const Assignments& values);

} // namespace dagor::host::tune
