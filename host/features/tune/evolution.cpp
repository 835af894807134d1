#include "evolution.hpp"

#include "breeding.hpp"
#include "evaluation.hpp"
#include "players/probe.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace dagor::host::tune {
namespace {

/// In co-evolution, the other population's best few. One alone would breed answers to its quirks.
std::vector<Entrant> opponents_of(const Tuning& tuning, const Generation* last,
                                  std::size_t population) {
    constexpr std::size_t panel = 5;
    if (!tuning.plan.coevolves()) {
        return tuning.opponents;
    }
    if (last == nullptr || (*last)[1 - population].sound == 0) {
        return {tuning.player};
    }
    const Population& rivals = (*last)[1 - population];
    std::vector<Entrant> opponents;
    while (opponents.size() < std::min<std::uint64_t>({panel, rivals.sound, tuning.plan.games})) {
        opponents.push_back(tuning.player_with(rivals.genomes[opponents.size()]));
    }
    return opponents;
}

/// Each candidate's marks. Their faults go to the listener, and are added to `faults`.
std::vector<std::optional<Marks>> mark_all(std::span<const Entrant> candidates,
                                           const EvaluationSet& set, const Tuning& tuning,
                                           const Listener& listener,
                                           std::vector<FaultReport>& faults) {
    std::vector<std::optional<Marks>> marks;
    for (const Assessment& assessment : assess(candidates, set, tuning, listener)) {
        marks.push_back(assessment.marks);
        if (assessment.fault) {
            listener.on_fault(faults.emplace_back(*assessment.fault));
        }
        if (assessment.opponent_fault && !tuning.plan.coevolves()) {
            listener.on_opponent_fault(*assessment.opponent_fault);
        }
    }
    return marks;
}

struct Candidate {
    Genome genome;
    std::optional<double> fitness; ///< Nothing once it has faulted, which is below any number.
};

/// Ties keep their order, so nothing overtakes an older genome without being better.
void keep_fittest(std::vector<Candidate>& ranked, std::size_t count) {
    std::ranges::stable_sort(ranked, std::greater(), &Candidate::fitness);
    ranked.resize(std::min(count, ranked.size()));
}

std::vector<Genome> candidates_after(const Tuning& tuning, const Population* last, Random random) {
    const Plan& plan = tuning.plan;
    if (last == nullptr) {
        return founders(tuning.space.genes, tuning.space.origin(), plan.population, random);
    }
    std::vector<Genome> genomes = last->genomes;
    std::ranges::move(children_of(tuning.space.genes,
                                  {genomes.begin(), genomes.begin() + plan.parents}, plan.mutation,
                                  random),
                      std::back_inserter(genomes));
    return genomes;
}

Population select(std::vector<Genome> genomes, const EvaluationSet& set, const Tuning& tuning,
                  const Listener& listener) {
    std::vector<Entrant> candidates;
    candidates.reserve(genomes.size() + 1);
    for (const Genome& genome : genomes) {
        candidates.push_back(tuning.player_with(genome));
    }
    candidates.push_back(tuning.player);
    Population population;
    const auto marks = mark_all(candidates, set, tuning, listener, population.faults);
    population.untuned = marks.back();

    std::vector<Candidate> ranked;
    std::vector<Marks> elders;
    for (std::size_t place = 0; place < genomes.size(); ++place) {
        Candidate& candidate = ranked.emplace_back(Candidate{std::move(genomes[place])});
        if (const std::optional<Marks>& own = marks[place]) {
            candidate.fitness = own->fitness;
            if (!population.best || own->fitness > population.best->fitness) {
                population.best = own;
            }
            if (place < tuning.plan.population) {
                elders.push_back(*own);
            }
        }
    }
    population.mean = elders.empty() ? std::nullopt : std::optional(mean_of(elders));
    keep_fittest(ranked, tuning.plan.population);
    for (Candidate& candidate : ranked) {
        population.sound += candidate.fitness ? 1 : 0;
        population.genomes.push_back(std::move(candidate.genome));
    }
    return population;
}

/// A game ignores a value that the player does not declare, where a command line would be refused.
bool is_accepted(const Tuning& tuning, const Genome& genome) {
    try {
        probe(tuning.player_with(genome), tuning.conditions.game, tuning.conditions.limits);
        return true;
    } catch (const Refusal&) {
        return false;
    } catch (const Fault&) {
        return false;
    }
}

/// The untuned values come first, so that they win a tie.
std::vector<Candidate> finalists_of(const Tuning& tuning, const Population& last) {
    std::vector<Candidate> ranked{{tuning.space.origin(), 0}};
    for (const Genome& genome : last.genomes) {
        if (std::ranges::find(ranked, genome, &Candidate::genome) == ranked.end() &&
            is_accepted(tuning, genome)) {
            ranked.push_back({genome, 0});
        }
    }
    return ranked;
}

/// The most ranked in each round.
std::vector<std::size_t> rounds_of(const Plan& plan) {
    std::vector<std::size_t> rounds{plan.population + 1};
    while (rounds.back() > Final::places) {
        rounds.push_back(std::max(Final::places, (rounds.back() + 1) / 2));
    }
    return rounds;
}

} // namespace

Generation evolve(const Tuning& tuning, std::span<const Generation> history,
                  const Listener& listener) {
    const Generation* last = history.empty() ? nullptr : &history.back();
    Generation generation;
    for (std::size_t population = 0; population < tuning.plan.sides.size(); ++population) {
        const Random random(tuning.seed_for(Purpose::Breeding, 2 * history.size() + population));
        const EvaluationSet set{tuning.conditions_for(Purpose::Generation, history.size()),
                                tuning.plan.games, tuning.plan.sides[population],
                                opponents_of(tuning, last, population)};
        const Population* before = last != nullptr ? &(*last)[population] : nullptr;
        generation.push_back(
            select(candidates_after(tuning, before, random), set, tuning, listener));
        if (last == nullptr && generation.back().sound == 0) {
            const FaultReport& first = generation.back().faults.front();
            throw Refusal("every genome of the first generation faulted, so fix the player or "
                          "narrow a --range: " +
                          first.headline + "\n" + first.details);
        }
    }
    return generation;
}

Final hold_final(const Tuning& tuning, const Generation& last, std::size_t population,
                 const Listener& listener) {
    Final result;
    std::vector<Candidate> ranked = finalists_of(tuning, last[population]);
    const std::vector<std::size_t> rounds = rounds_of(tuning.plan);
    for (std::size_t round = 0; round < rounds.size(); ++round) {
        const EvaluationSet set{tuning.conditions_for(Purpose::Final, round),
                                tuning.plan.games << round, tuning.plan.sides[population],
                                opponents_of(tuning, &last, population)};
        std::vector<Entrant> candidates;
        for (const Candidate& candidate : ranked) {
            if (candidate.fitness) {
                candidates.push_back(tuning.player_with(candidate.genome));
            }
        }
        const auto marks = mark_all(candidates, set, tuning, listener, result.faults);
        listener.on_games((rounds[round] - candidates.size()) * set.games);
        for (std::size_t place = 0; place < marks.size(); ++place) {
            std::optional<double>& total = ranked[place].fitness;
            if (marks[place]) {
                *total += marks[place]->fitness * static_cast<double>(set.games);
            } else {
                total.reset();
            }
        }
        keep_fittest(ranked, round + 1 < rounds.size() ? rounds[round + 1] : Final::places);
    }
    std::ranges::transform(ranked, std::back_inserter(result.best), &Candidate::genome);
    return result;
}

std::uint64_t generation_games(const Plan& plan, std::size_t generation) {
    return (plan.population + (generation > 0 ? plan.parents : 0) + 1) * plan.games;
}

std::uint64_t final_games(const Plan& plan) {
    std::uint64_t games = 0;
    std::uint64_t each = plan.games;
    for (const std::size_t ranked : rounds_of(plan)) {
        games += ranked * std::exchange(each, 2 * each);
    }
    return games;
}

} // namespace dagor::host::tune
