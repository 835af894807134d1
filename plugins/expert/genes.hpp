// The expert's nine parameters, which the OpenMTG.ai paper calls its genes.
#pragma once

#include <dagor/parameters.hpp>

#include <array>

namespace dagor::mtg {

struct Genes {
    int costmin = 2;
    int powmin = 3;
    int toughmin = 3;
    double aggressive = 0.75;
    double defensive = 0.75;
    double opp_life = 0.75;
    double opp_creatures = 0.75;
    double own_life = 0.75;
    double own_creatures = 0.75;

    /// A style sets the defaults of the nine.
    static Genes read(Parameters& parameters) {
        static constexpr std::array<Genes, 3> styles{{
            {},
            {2, 3, 3, 0.9, 0.6, 0.9, 0.7, 0.6, 0.7},
            {2, 3, 3, 0.6, 0.9, 0.6, 0.8, 0.9, 0.8},
        }};
        Genes genes =
            styles.at(parameters.choice("style", "even", "even gold silver",
                                        "the others' defaults: gold attacks, silver defends"));
        const auto threshold = [&](const char* name, int& value, const char* summary) {
            value = parameters.integer(name, value, {0, 5}, summary);
        };
        const auto weight = [&](const char* name, double& value, const char* summary) {
            value = parameters.real(name, value, {0, 1}, summary);
        };
        threshold("costmin", genes.costmin, "the least cost of a creature worth a removal spell");
        threshold("powmin", genes.powmin, "power that makes a creature worth removing");
        threshold("toughmin", genes.toughmin, "toughness that makes a creature worth removing");
        weight("aggressive", genes.aggressive, "the lean to attack: scales the two opp_ weights");
        weight("defensive", genes.defensive, "the lean to defend: scales the two own_ weights");
        weight("opp_life", genes.opp_life, "how much the opponent's life matters");
        weight("opp_creatures", genes.opp_creatures, "how much the opponent's creatures matter");
        weight("own_life", genes.own_life, "how much its own life matters");
        weight("own_creatures", genes.own_creatures, "how much its own creatures matter");
        return genes;
    }
};

/// What one seat cares about, with the two leans applied. The default is a seat with even genes,
/// which is what the expert takes its opponent to be.
struct Concerns {
    double their_life = 1;
    double their_creatures = 1;
    double own_life = 1;
    double own_creatures = 1;

    static Concerns of(const Genes& genes) {
        return {genes.aggressive * genes.opp_life, genes.aggressive * genes.opp_creatures,
                genes.defensive * genes.own_life, genes.defensive * genes.own_creatures};
    }

    double attack() const { return (their_life + their_creatures) / 2; }
    double defence() const { return (own_life + own_creatures) / 2; }
    double overall() const { return (attack() + defence()) / 2; }
};

/// The score of winning, which no gene weighs.
inline constexpr double decisive = 1000;

} // namespace dagor::mtg
