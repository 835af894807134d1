// The genetic algorithm's operators.
#pragma once

#include "gene.hpp"

#include <cstddef>
#include <span>
#include <vector>

namespace dagor::host::tune {

/// `origin`, and random genomes after it.
std::vector<Genome> founders(std::span<const Gene> genes, Genome origin, std::size_t count,
                             Random& random);

/// As many children as parents. The parents are paired at random, and each two give two children
/// by uniform crossover. Each gene of a child then mutates with the probability `mutation`.
std::vector<Genome> children_of(std::span<const Gene> genes, std::vector<Genome> parents,
                                double mutation, Random& random);

} // namespace dagor::host::tune
