// The search: generations of genomes, and then a final among the last of them.
//
// Fifty games say little about a genome, so a search that trusted one score would select luck.
// Here all of a generation play the same games, each generation has new ones, and no score outlives
// its generation.
#pragma once

#include "tuning.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace dagor::host::tune {

/// One population, at the end of a generation. A mark is missing where all that it covers faulted.
struct Population {
    std::vector<Genome> genomes; ///< The survivors, best first.
    std::size_t sound = 0;       ///< How many of them did not fault. They come first.
    std::optional<Marks> best;
    /// Of those that it began with, before selection, so that luck does not flatter it.
    std::optional<Marks> mean;
    std::optional<Marks> untuned; ///< On the same games.
    std::vector<FaultReport> faults;
};

/// A population for each of the plan's sides.
using Generation = std::vector<Population>;

/// The generation after `history`, which it depends on only through the last. Throws Abandoned, or
/// a Refusal if every one of the first genomes faults.
Generation evolve(const Tuning& tuning, std::span<const Generation> history,
                  const Listener& listener);

struct Final {
    static constexpr std::size_t places = 3;

    std::vector<Genome> best; ///< First to third.
    std::vector<FaultReport> faults;
};

/// Races the last generation, and the untuned values, on new games. Each round drops the worse half
/// and doubles the games. Throws Abandoned.
Final hold_final(const Tuning& tuning, const Generation& last, std::size_t population,
                 const Listener& listener);

/// The most games that one population plays in a generation, counting from 0, and in its final.
std::uint64_t generation_games(const Plan& plan, std::size_t generation);
std::uint64_t final_games(const Plan& plan);

} // namespace dagor::host::tune
