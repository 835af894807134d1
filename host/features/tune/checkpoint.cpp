#include "checkpoint.hpp"

#include "base/json.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <filesystem>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host::tune {
namespace {

/// Changes with the form of a generation's note, or with how one generation leads to the next.
constexpr const char* checkpoint_format = "2";

std::string generation_note(std::size_t number) { return fmt::format("generation {}", number); }

/// All that decides a generation, but the seed. More generations or another validation change none.
Assignments search_settings(const Tuning& tuning) {
    const Plan& plan = tuning.plan;
    Assignments settings = settings_of(tuning.conditions);
    std::erase_if(settings, [](const Assignment& one) { return one.name == "seed"; });
    std::vector<std::string> seats;
    seats.reserve(plan.sides.size());
    for (std::size_t population = 0; population < plan.sides.size(); ++population) {
        seats.push_back(tuning.seat_name(population));
    }
    Assignments ranges;
    for (const Gene& gene : tuning.space.genes) {
        ranges.push_back({gene.name(), gene.range()});
    }
    std::vector<std::string> opponent_hashes;
    std::vector<std::string> opponent_settings;
    for (const Entrant& opponent : tuning.opponents) {
        opponent_hashes.push_back(opponent.file->hash);
        opponent_settings.push_back(format_assignments(opponent.settings));
    }
    const Assignments own{
        {"the checkpoint's format", checkpoint_format},
        {"the game's hash", tuning.conditions.game.plugin().file->hash},
        {"the player's hash", tuning.player.file->hash},
        {"the player's settings", format_assignments(tuning.player.settings)},
        {"the opponent's hash", join(opponent_hashes, "; ")},
        {"the opponent's settings", join(opponent_settings, "; ")},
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
    return settings;
}

Json marks_json(const std::optional<Marks>& marks) {
    return marks ? Json::array({marks->fitness, marks->winrate}) : Json();
}

std::optional<Marks> marks_in(const Json& json) {
    return json.is_null() ? std::nullopt : std::optional(Marks{json.at(0), json.at(1)});
}

std::string note_for(const Generation& generation) {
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
    return format_json(populations);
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

/// Nothing unless the note is a generation of this search.
std::optional<Generation> generation_in(std::string_view note, const Tuning& tuning) {
    try {
        Generation generation;
        std::ranges::transform(parse_json(note), std::back_inserter(generation), population_in);
        if (generation.size() == tuning.plan.sides.size() &&
            std::ranges::all_of(generation, [&](auto& one) { return fits(one, tuning); })) {
            return generation;
        }
        return std::nullopt;
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

} // namespace

Checkpoint::Checkpoint(fs::path path, const Tuning& tuning, Resumption resumption)
    : path_(std::move(path)), settings_(search_settings(tuning)), seed_(tuning.conditions.seed) {
    if (resumption.restart || !is_there(path_)) {
        return;
    }
    try {
        take_up(tuning, resumption.any_seed);
    } catch (const Refusal& refusal) {
        throw Refusal(fmt::format("cannot resume from {}: {}.\nUse another --out, or give that "
                                  "search up with --restart.",
                                  in_quotes(text_of(path_), 400), refusal.what()));
    }
}

void Checkpoint::take_up(const Tuning& tuning, bool any_seed) {
    const GameStore& store = store_.emplace(path_, Database::Mode::Create);
    const std::optional<std::uint64_t> seed =
        parse_integer<std::uint64_t>(store.note("seed").value_or(""));
    if (!seed) {
        return;
    }
    std::vector<std::string> changes = changed_settings(store.settings(), settings_);
    if (!any_seed && *seed != seed_) {
        changes.push_back(fmt::format("seed was '{}', and is now '{}'", *seed, seed_));
    }
    if (!changes.empty()) {
        if (store.note("finished") == "yes") {
            return;
        }
        throw Refusal("it holds another search, which has not finished: " + join(changes, "; "));
    }
    is_ours_ = true;
    seed_ = *seed;
    while (auto generation = generation_in(
               store.note(generation_note(history_.size() + 1)).value_or(""), tuning)) {
        history_.push_back(std::move(*generation));
    }
}

void Checkpoint::add(Generation generation) {
    set_note(generation_note(history_.size() + 1), note_for(generation));
    history_.push_back(std::move(generation));
}

void Checkpoint::finish() { set_note("finished", "yes"); }

void Checkpoint::set_note(const std::string& name, const std::string& value) {
    if (!store_) {
        fs::remove(path_); // After --restart, even one that is damaged.
        store_.emplace(path_, Database::Mode::Create);
    }
    store_->change([&] {
        if (!is_ours_) {
            store_->clear();
            store_->set_settings(settings_);
            store_->set_note("seed", std::to_string(seed_));
        }
        store_->set_note("finished", "no");
        store_->set_note(name, value);
    });
    is_ours_ = true;
}

} // namespace dagor::host::tune
