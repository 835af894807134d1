#include "exports.hpp"

#include "base/csv.hpp"
#include "base/json.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace dagor::host::tune {
namespace {

/// A number or a boolean goes as one. A text stays as it was typed.
Json typed(const Parameter& parameter, const std::string& text) {
    if (parameter.type == DAGOR_BOOLEAN) {
        return text == "true";
    }
    if (parameter.type == DAGOR_INTEGER || parameter.type == DAGOR_REAL) {
        if (const auto whole = parse_integer<std::int64_t>(text)) {
            return *whole;
        }
        if (const std::optional<double> number = parse_number(text)) {
            return *number;
        }
    }
    return text;
}

Json values_json(const Tuning& tuning, const Genome& genome) {
    Json json = Json::object();
    for (const auto& [parameter, reason] : tuning.space.kept) {
        for (const auto& [name, text] : tuning.player.settings) {
            if (same_name(name, parameter.name)) {
                json[parameter.name] =
                    typed(parameter, parameter.type == DAGOR_TEXT ? text : parameter.value);
            }
        }
    }
    for (std::size_t place = 0; place < genome.size(); ++place) {
        const Gene& gene = tuning.space.genes[place];
        json[gene.name()] = typed(gene.declared(), gene.text(genome[place]));
    }
    return json;
}

void add_interval(Json& json, const std::string& prefix, const std::optional<Interval>& interval) {
    json[prefix + "low"] = interval ? Json(interval->low) : Json();
    json[prefix + "high"] = interval ? Json(interval->high) : Json();
}

Json gain_json(const Gain& gain) {
    Json json{{"mean", gain.mean}};
    add_interval(json, "", gain.interval);
    json["real"] = gain.is_real();
    return json;
}

Json comparison_json(const Comparison& comparison) {
    Json json{{"games", comparison.games}, {"score", comparison.tuned.marks.winrate}};
    add_interval(json, "", comparison.tuned.interval);
    json["baseline"] = comparison.untuned.marks.winrate;
    add_interval(json, "baseline_", comparison.untuned.interval);
    json["gain"] = gain_json(comparison.in_winrate);
    json["fitness"] = comparison.tuned.marks.fitness;
    json["baseline_fitness"] = comparison.untuned.marks.fitness;
    json["fitness_gain"] = gain_json(comparison.in_fitness);
    json["faulted"] = comparison.tuned.faults;
    json["baseline_faulted"] = comparison.untuned.faults;
    return json;
}

Json validation_json(const Tuning& tuning, const Validation& validation) {
    Json json = comparison_json(validation.overall);
    json["seed"] = std::to_string(validation.seed);
    if (tuning.opponents.size() > 1) {
        for (std::size_t place = 0; place < tuning.opponents.size(); ++place) {
            Json one{{"opponent", label_of(tuning.opponents[place])}};
            one.update(comparison_json(validation.by_opponent[place]));
            json["opponents"].push_back(one);
        }
    }
    return json;
}

Json seat_json(const Tuning& tuning, std::size_t population) {
    const std::optional<Seat> seat = tuning.seat_of(population);
    return or_null(seat);
}

Json champion_json(const Tuning& tuning, const Champion& champion, std::size_t population) {
    Json finalists = Json::array();
    for (const Genome& genome : champion.final.best) {
        finalists.push_back(values_json(tuning, genome));
    }
    return {{"seat", seat_json(tuning, population)},
            {"best", finalists.front()},
            {"validation", validation_json(tuning, champion.validation)},
            {"finalists", finalists}};
}

void add_cells(std::vector<std::string>& cells, const std::optional<Marks>& marks) {
    cells.push_back(marks ? fmt::format("{:.6g}", marks->fitness) : "");
    cells.push_back(marks ? fmt::format("{:.6g}", marks->winrate) : "");
}

} // namespace

Json parameter_file(const Tuning& tuning, const Champion& champion, std::size_t population) {
    return {{"format", 1},
            {"game", tuning.conditions.game.title()},
            {"player", tuning.player.name},
            {"seat", seat_json(tuning, population)},
            {"fitness", tuning.fitness.text()},
            {"seed", std::to_string(tuning.conditions.seed)},
            {"parameters", values_json(tuning, champion.genome())},
            {"validation", validation_json(tuning, champion.validation)}};
}

Json findings_json(const Tuning& tuning, const Findings& findings, double seconds) {
    Json populations = Json::array();
    for (std::size_t population = 0; population < findings.champions.size(); ++population) {
        populations.push_back(champion_json(tuning, findings.champions[population], population));
    }
    std::map<std::string, std::uint64_t> faults;
    for (const auto& [stage, report] : faults_in(findings)) {
        ++faults[std::string(name_of(report.reason))];
    }
    const bool finished = !populations.empty();
    return {{"game", tuning.conditions.game.name()},
            {"player", tuning.player.name},
            {"seed", std::to_string(tuning.conditions.seed)},
            {"fitness", tuning.fitness.text()},
            {"best", finished ? populations.front()["best"] : Json()},
            {"validation", finished ? populations.front()["validation"] : Json()},
            {"populations", populations},
            {"generations", findings.history.size()},
            {"resumed", findings.resumed},
            {"faults", faults},
            {"seconds", seconds},
            {"finished", finished}};
}

std::string history_csv(const Tuning& tuning, std::span<const Generation> history) {
    std::vector<std::string> cells{
        "generation",   "seat",         "best_fitness",    "best_winrate",
        "mean_fitness", "mean_winrate", "untuned_fitness", "untuned_winrate",
        "faults"};
    std::ranges::transform(tuning.space.genes, std::back_inserter(cells), &Gene::name);
    std::string csv = std::string(csv_start) + csv_row(cells);
    for (std::size_t number = 1; number <= history.size(); ++number) {
        for (std::size_t place = 0; place < tuning.plan.sides.size(); ++place) {
            const Population& population = history[number - 1][place];
            const std::optional<Seat> seat = tuning.seat_of(place);
            cells = {std::to_string(number), seat ? std::to_string(*seat) : "both"};
            add_cells(cells, population.best);
            add_cells(cells, population.mean);
            add_cells(cells, population.untuned);
            cells.push_back(std::to_string(population.faults.size()));
            std::ranges::transform(tuning.space.values(population.genomes.front()),
                                   std::back_inserter(cells), &Assignment::value);
            csv += csv_row(cells);
        }
    }
    return csv;
}

std::string fault_log(const Findings& findings) {
    std::string log;
    for (const auto& [stage, report] : faults_in(findings)) {
        log += fmt::format("{}: {}\n{}", stage, report.headline, indented(report.details, "  "));
    }
    return printable(log);
}

} // namespace dagor::host::tune
