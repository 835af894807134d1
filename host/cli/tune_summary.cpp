#include "tune_summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {
namespace {

std::string as_seat(const tune::Tuning& tuning, std::size_t population) {
    const std::string seat = tuning.seat_name(population);
    return seat.empty() ? "" : " as " + seat;
}

std::string opponent_in_words(const tune::Tuning& tuning, const Entrant& opponent) {
    const bool is_untuned =
        opponent.file == tuning.player.file && opponent.settings == tuning.player.settings;
    return is_untuned ? "the untuned " + opponent.name : tune::label_of(opponent);
}

std::string opponents_in_words(const tune::Tuning& tuning) {
    std::vector<std::string> names;
    names.reserve(tuning.opponents.size());
    for (const Entrant& opponent : tuning.opponents) {
        names.push_back(opponent_in_words(tuning, opponent));
    }
    return join(names, " and ");
}

void print_tuned_values(const tune::Tuning& tuning, const tune::Findings& findings,
                        const Console& console) {
    std::vector<std::vector<std::string>> rows{{"parameter", "range", "untuned"}};
    for (std::size_t population = 0; population < findings.champions.size(); ++population) {
        rows[0].push_back("tuned" + as_seat(tuning, population));
    }
    for (std::size_t place = 0; place < tuning.space.genes.size(); ++place) {
        const tune::Gene& gene = tuning.space.genes[place];
        rows.push_back({gene.name(), gene.range(), gene.declared().value});
        for (const tune::Champion& champion : findings.champions) {
            rows.back().push_back(gene.text(champion.genome()[place]));
        }
    }
    console.print("\n{}", format_table(rows, "llrrr"));
}

std::vector<std::string> performance_row(const char* label, const tune::Performance& performance) {
    const std::optional<Interval>& interval = performance.interval;
    return {label, fmt::format("{:.1f}%", 100 * performance.marks.winrate),
            interval ? fmt::format("{:.1f}% to {:.1f}%", 100 * interval->low, 100 * interval->high)
                     : "-",
            std::to_string(performance.faults), fmt::format("{:#.4g}", performance.marks.fitness)};
}

/// `scale` turns the gain into the units that it is told in.
void print_gain(const Gain& gain, std::string_view measure, double scale, std::string_view unit,
                const Console& console) {
    if (!gain.interval) {
        return;
    }
    const std::string figures =
        fmt::format("{:+.3g}{}, with a 95% interval of {:+.3g} to {:+.3g}", scale * gain.mean, unit,
                    scale * gain.interval->low, scale * gain.interval->high);
    if (gain.is_real()) {
        console.print(Style::Good, "The gain in {} is real: {}.\n", measure, figures);
    } else if (gain.interval->high < 0) {
        console.print(Style::Bad, "There is no gain in {}, but a loss: {}.\n", measure, figures);
    } else if (gain.interval->low == gain.interval->high) {
        console.print(Style::Bad, "There is no gain in {}: the two did just the same.\n", measure);
    } else {
        console.print(Style::Bad, "There is no gain in {} beyond luck: {}.\n", measure, figures);
    }
}

void print_by_opponent(const tune::Tuning& tuning, const tune::Validation& validation,
                       const Console& console) {
    std::vector<std::vector<std::string>> rows{
        {"against", "tuned", "95% interval", "untuned", "95% interval"}};
    for (std::size_t place = 0; place < tuning.opponents.size(); ++place) {
        const std::vector tuned = performance_row("", validation.by_opponent[place].tuned);
        const std::vector untuned = performance_row("", validation.by_opponent[place].untuned);
        rows.push_back({opponent_in_words(tuning, tuning.opponents[place]), tuned[1], tuned[2],
                        untuned[1], untuned[2]});
    }
    console.print("\nIn {} against each:\n{}", count_of(validation.by_opponent[0].games, "game"),
                  format_table(rows, "lrrrr"));
}

void print_validation(const tune::Tuning& tuning, const tune::Comparison& validation,
                      std::size_t population, const Console& console) {
    std::vector<std::vector<std::string>> rows{{"", "score", "95% interval", "faults", "fitness"},
                                               performance_row("tuned", validation.tuned),
                                               performance_row("untuned", validation.untuned)};
    if (tuning.fitness.is_winrate()) {
        std::ranges::for_each(rows, [](auto& row) { row.pop_back(); });
    }
    console.print("\nIn {} that the search never saw,{} against {}:\n{}",
                  count_of(validation.games, "game"), as_seat(tuning, population),
                  opponents_in_words(tuning), format_table(rows, "lrrrr"));
    if (!validation.in_winrate.interval) {
        console.print(Style::Bad, "Every pair of games was the same, so they show no gain. Vary "
                                  "their starts with --random-plies.\n");
    }
    print_gain(validation.in_winrate, "score", 100, " points", console);
    if (!tuning.fitness.is_winrate()) {
        print_gain(validation.in_fitness, "fitness", 1, "", console);
    }
}

} // namespace

void print_tuning(const tune::Tuning& tuning, std::size_t resumed, const Console& console) {
    const tune::Plan& plan = tuning.plan;
    console.print("Tuning {}{} in {}, {}, with the seed {}.\n", tuning.player.name,
                  plan.coevolves() ? "" : as_seat(tuning, 0), tuning.conditions.game.title(),
                  plan.coevolves() ? "by co-evolution" : "against " + opponents_in_words(tuning),
                  tuning.conditions.seed);
    const unsigned plies = tuning.conditions.random_plies;
    console.print("{} of {}, at {} an evaluation{}. The fitness is {}.\n",
                  count_of(plan.generations, "generation"), count_of(plan.population, "genome"),
                  count_of(plan.games, "game"),
                  plies > 0 ? ", each after " + count_of(plies, "random move") : "",
                  tuning.fitness.text());
    for (const auto& [parameter, reason] : tuning.space.kept) {
        console.print(Style::Faint, "Not tuned: {}={} ({})\n", parameter.name, parameter.value,
                      reason);
    }
    if (resumed > 0) {
        console.print("Resuming after generation {}; --restart begins again.\n", resumed);
    }
}

void print_findings(const tune::Tuning& tuning, const tune::Findings& findings,
                    const tune::Outputs& outputs, double seconds, const Console& console) {
    if (findings.champions.empty()) {
        console.print("\nStopped after {} of {}; the same command resumes.\n",
                      findings.history.size(), count_of(tuning.plan.generations, "generation"));
    } else {
        print_tuned_values(tuning, findings, console);
    }
    for (std::size_t population = 0; population < findings.champions.size(); ++population) {
        const tune::Validation& validation = findings.champions[population].validation;
        print_validation(tuning, validation.overall, population, console);
        if (tuning.opponents.size() > 1) {
            print_by_opponent(tuning, validation, console);
        }
    }
    console.print("\nThis run took {}.\n", format_seconds(seconds));
    for (std::size_t population = 0; population < findings.champions.size(); ++population) {
        const std::string file = text_of(outputs.parameters(population));
        console.print("To play with the tuned values{}: --p{} {}\n", as_seat(tuning, population),
                      tuning.plan.sides[population] + 1,
                      shell_word(tuning.player.target + ":@" + file));
    }
    if (!findings.history.empty()) {
        console.print("The history is in {} and {}.\n", text_of(outputs.history()),
                      text_of(outputs.plot()));
    }
    if (const std::size_t faults = tune::faults_in(findings).size(); faults > 0) {
        console.print(Style::Bad, "{} lists {}, with the values that caused each.\n",
                      text_of(outputs.faults()), count_of(faults, "fault"));
    }
}

} // namespace dagor::host
