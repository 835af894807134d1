#include "run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host::tune {
namespace {

std::uint64_t search_games(const Plan& plan, std::size_t first) {
    std::uint64_t games = 0;
    for (std::size_t generation = first; generation < plan.generations; ++generation) {
        games += generation_games(plan, generation);
    }
    return games;
}

} // namespace

Findings run(const Tuning& tuning, Checkpoint& checkpoint, const Listener& listener) {
    const std::size_t generations = tuning.plan.generations;
    Findings findings{.resumed = std::min(generations, checkpoint.history().size())};
    try {
        for (std::size_t done = findings.resumed; done < generations; ++done) {
            listener.on_stage(fmt::format("generation {} of {}", done + 1, generations));
            checkpoint.add(evolve(tuning, checkpoint.history(), listener));
        }
        const Generation& last = checkpoint.history()[generations - 1];
        for (std::size_t population = 0; population < last.size(); ++population) {
            listener.on_stage("the final");
            Final final = hold_final(tuning, last, population, listener);
            listener.on_stage("validation");
            Validation validation = validate(tuning, final.best.front(), population, listener);
            findings.champions.push_back({std::move(final), std::move(validation)});
        }
    } catch (const Abandoned&) {
        findings.champions.clear();
    }
    findings.history =
        checkpoint.history().first(std::min(generations, checkpoint.history().size()));
    return findings;
}

std::uint64_t games_left(const Plan& plan, std::size_t resumed) {
    return plan.sides.size() *
           (search_games(plan, resumed) + final_games(plan) + 2 * plan.validation_games);
}

std::uint64_t usual_validation_games(const Plan& plan) {
    return std::clamp<std::uint64_t>(search_games(plan, 0) / 1000 * 100, 200, 10'000);
}

std::vector<std::pair<std::string, FaultReport>> faults_in(const Findings& findings) {
    std::vector<std::pair<std::string, FaultReport>> faults;
    for (std::size_t number = 1; number <= findings.history.size(); ++number) {
        for (const Population& population : findings.history[number - 1]) {
            for (const FaultReport& report : population.faults) {
                faults.emplace_back(fmt::format("generation {}", number), report);
            }
        }
    }
    for (const auto& [final, validation] : findings.champions) {
        for (const FaultReport& report : final.faults) {
            faults.emplace_back("the final", report);
        }
        for (const Performance* performance :
             {&validation.overall.tuned, &validation.overall.untuned}) {
            if (performance->first_fault) {
                faults.emplace_back("validation", *performance->first_fault);
            }
        }
    }
    return faults;
}

} // namespace dagor::host::tune
