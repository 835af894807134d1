#include "breeding.hpp"

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace dagor::host::tune {

std::vector<Genome> founders(std::span<const Gene> genes, Genome origin, std::size_t count,
                             Random& random) {
    std::vector<Genome> genomes{std::move(origin)};
    while (genomes.size() < count) {
        Genome& genome = genomes.emplace_back();
        for (const Gene& gene : genes) {
            genome.push_back(gene.any(random));
        }
    }
    return genomes;
}

std::vector<Genome> children_of(std::span<const Gene> genes, std::vector<Genome> parents,
                                double mutation, Random& random) {
    random.shuffle(parents);
    std::vector<Genome> children;
    for (std::size_t first = 0; first < parents.size(); first += 2) {
        Genome one = parents[first];
        Genome other = parents[(first + 1) % parents.size()];
        for (std::size_t place = 0; place < genes.size(); ++place) {
            if (random.chance(0.5)) {
                std::swap(one[place], other[place]);
            }
        }
        children.push_back(std::move(one));
        children.push_back(std::move(other));
    }
    children.resize(parents.size());
    for (Genome& child : children) {
        for (std::size_t place = 0; place < genes.size(); ++place) {
            if (random.chance(mutation)) {
                child[place] = genes[place].mutated(child[place], random);
            }
        }
    }
    return children;
}

} // namespace dagor::host::tune
