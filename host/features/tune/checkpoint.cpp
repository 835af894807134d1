#include "checkpoint.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "outputs.hpp"
#include "../tournament/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <filesystem>
#include <iterator>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host::tune {
namespace {

/// Changes with the form of a line, or with how one generation leads to the next.
constexpr int checkpoint_format = 1;
constexpr std::size_t largest_checkpoint = 256 * mebibyte;
constexpr std::string_view finished_line = R"({"finished":true})";

/// All that decides a generation, but the seed. More generations or another validation change none.
Assignments search_settings(const Tuning& tuning) {
    const Plan& plan = tuning.plan;
    Assignments settings = settings_of({}, std::span(&tuning.conditions, 1));
    std::erase_if(settings,
                  [](const Assignment& one) { return one.name == "seed" || one.name == "games"; });
    std::vector<std::string> seats;
    for (std::size_t population = 0; population < plan.sides.size(); ++population) {
        seats.push_back(tuning.seat_name(population));
    }
    Assignments ranges;
    for (const Gene& gene : tuning.space.genes) {
        ranges.push_back({gene.name(), gene.range()});
    }
    const Assignments own{
        {"the game's hash", tuning.conditions.game.plugin().file->hash},
        {"the player's hash", tuning.player.file->hash},
        {"the player's settings", format_assignments(tuning.player.settings)},
        {"the opponent's hash", tuning.opponent.file->hash},
        {"the opponent's settings", format_assignments(tuning.opponent.settings)},
        {"mode", plan.coevolves() ? "coevolve" : "sparring"},
        {"seat", tuning.conditions.fixed_seats ? join(seats, ", ") : "both"},
        {"side", std::to_string(plan.sides.front())},
        {"range", format_assignments(ranges)},
        {"fitness", tuning.fitness.text()},
        {"population", std::to_string(plan.population)},
        {"parents", std::to_string(plan.parents)},
        {"mutation", format_number(plan.mutation)},
        {"games", std::to_string(plan.games)},
    };
    settings.insert(settings.end(), own.begin(), own.end());
    for (Assignment& setting : settings) {
        setting.value = printable(setting.value); // JSON would not give back what is not UTF-8.
    }
    return settings;
}

Json marks_json(const std::optional<Marks>& marks) {
    return marks ? Json::array({marks->fitness, marks->winrate}) : Json();
}

std::optional<Marks> marks_in(const Json& json) {
    return json.is_null() ? std::nullopt : std::optional(Marks{json.at(0), json.at(1)});
}

std::string line_of(const Generation& generation, std::size_t number) {
    Json populations = Json::array();
    for (const Population& population : generation) {
        Json faults = Json::array();
        for (const auto& [reason, headline, details] : population.faults) {
            faults.push_back(Json::array({name_of(reason), headline, details}));
        }
        populations.push_back({{"genomes", population.genomes},
                               {"sound", population.sound},
                               {"best", marks_json(population.best)},
                               {"mean", marks_json(population.mean)},
                               {"untuned", marks_json(population.untuned)},
                               {"faults", std::move(faults)}});
    }
    return format_json({{"generation", number}, {"populations", std::move(populations)}});
}

Population population_in(const Json& json) {
    Population population{.genomes = json.at("genomes").get<std::vector<Genome>>(),
                          .sound = json.at("sound"),
                          .best = marks_in(json.at("best")),
                          .mean = marks_in(json.at("mean")),
                          .untuned = marks_in(json.at("untuned"))};
    for (const Json& fault : json.at("faults")) {
        population.faults.push_back(
            {reason_named(fault.at(0).get<std::string>()).value(), fault.at(1), fault.at(2)});
    }
    return population;
}

bool fits(const Population& population, const Tuning& tuning) {
    return population.genomes.size() == tuning.plan.population &&
           population.sound <= population.genomes.size() &&
           std::ranges::all_of(population.genomes, [&](const Genome& genome) {
               return std::ranges::equal(tuning.space.genes, genome, &Gene::holds);
           });
}

/// Nothing unless the line is that generation of this search.
std::optional<Generation> generation_in(std::string_view line, std::size_t number,
                                        const Tuning& tuning) {
    try {
        const Json json = parse_json(line);
        Generation generation;
        std::ranges::transform(json.at("populations"), std::back_inserter(generation),
                               population_in);
        if (json.at("generation") == number && generation.size() == tuning.plan.sides.size() &&
            std::ranges::all_of(generation, [&](auto& one) { return fits(one, tuning); })) {
            return generation;
        }
        return std::nullopt;
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

struct Heading {
    std::uint64_t seed = 0;
    std::map<std::string, std::string> settings;
};

Heading heading_in(std::string_view line) {
    try {
        if (const Json json = parse_json(line); json.at("format") == checkpoint_format) {
            return {parse_integer<std::uint64_t>(json.at("seed").get<std::string>()).value(),
                    json.at("settings").get<std::map<std::string, std::string>>()};
        }
    } catch (const std::exception&) {
        throw Refusal("its first line is damaged");
    }
    throw Refusal("it has a format that this host does not read");
}

} // namespace

Checkpoint::Checkpoint(fs::path path, const Tuning& tuning, Resumption resumption)
    : path_(std::move(path)), settings_(search_settings(tuning)), seed_(tuning.conditions.seed) {
    if (resumption.restart || !is_there(path_)) {
        return;
    }
    try {
        take_up(read_text_file(path_, largest_checkpoint), tuning, resumption.any_seed);
    } catch (const Refusal& refusal) {
        throw Refusal(fmt::format("cannot resume from {}: {}.\nUse another --out, or give that "
                                  "search up with --restart.",
                                  in_quotes(text_of(path_), 400), refusal.what()));
    }
}

void Checkpoint::take_up(std::string_view text, const Tuning& tuning, bool any_seed) {
    const std::vector<std::string_view> lines = split(trim(text), '\n');
    if (lines.front().empty()) {
        return;
    }
    Heading stored = heading_in(lines.front());
    std::vector<std::string> changes;
    const auto compare = [&](const std::string& name, const auto& before, const auto& now) {
        if (before != now) {
            changes.push_back(
                fmt::format("{} was {}, and is now {}", name, in_quotes(before), in_quotes(now)));
        }
    };
    for (const auto& [name, value] : settings_) {
        compare(name, stored.settings[name], value);
    }
    compare("seed", std::to_string(stored.seed), std::to_string(any_seed ? stored.seed : seed_));
    if (!changes.empty()) {
        if (lines.back() == finished_line) {
            return;
        }
        throw Refusal("it holds another search, which has not finished: " + join(changes, "; "));
    }
    seed_ = stored.seed;
    for (const std::string_view line : std::span(lines).subspan(1)) {
        std::optional<Generation> generation = generation_in(line, history_.size() + 1, tuning);
        if (!generation) {
            break;
        }
        history_.push_back(std::move(*generation));
    }
}

void Checkpoint::add(Generation generation) {
    append(line_of(generation, history_.size() + 1));
    history_.push_back(std::move(generation));
}

void Checkpoint::finish() { append(std::string(finished_line)); }

void Checkpoint::append(const std::string& line) {
    if (!file_) {
        Json heading{{"format", checkpoint_format}, {"seed", std::to_string(seed_)}};
        for (const auto& [name, value] : settings_) {
            heading["settings"][name] = value;
        }
        std::string text = format_json(heading) + "\n";
        for (std::size_t number = 1; number <= history_.size(); ++number) {
            text += line_of(history_[number - 1], number) + "\n";
        }
        replace_file(path_, text);
        file_.emplace(path_, OutputFile::Mode::Append);
    }
    file_->write(line + "\n");
    file_->flush();
}

} // namespace dagor::host::tune
