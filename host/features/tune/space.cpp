#include "space.hpp"

#include "base/text.hpp"
#include "players/probe.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host::tune {
namespace {

/// Every value of a gene that has few, and else its two ends.
std::vector<double> telling_values(const Gene& gene) {
    constexpr double few = 16;
    if (gene.declared().type == DAGOR_REAL || gene.max() - gene.min() > few) {
        return {gene.min(), gene.max()};
    }
    std::vector<double> values;
    for (int step = 0; step <= gene.max() - gene.min(); ++step) {
        values.push_back(gene.min() + step);
    }
    return values;
}

/// A genome has one shape, so it cannot hold a parameter that adds, drops or bounds others. Nor
/// has it any use for a choice among sets of defaults, since it overrides them all.
bool decides_others(const Gene& gene, const Entrant& player, const Conditions& conditions) {
    const auto alike = [&](const Parameter& one, const Parameter& other) {
        return one.name == other.name && one.type == other.type && one.domain() == other.domain() &&
               (gene.declared().type != DAGOR_CHOICE || one.preset == other.preset);
    };
    return std::ranges::any_of(telling_values(gene), [&](double value) {
        try {
            const Entrant varied = with_values(player, {{gene.name(), gene.text(value)}});
            return !std::ranges::equal(probe(varied, conditions.game, conditions.limits),
                                       player.parameters, alike);
        } catch (const Fault&) {
            return false; // The search will meet that value, and log it.
        } catch (const Refusal&) {
            return false;
        }
    });
}

const Assignment* last_named(const Assignments& assignments, std::string_view name) {
    const auto found = std::find_if(assignments.rbegin(), assignments.rend(),
                                    [&](auto& one) { return same_name(one.name, name); });
    return found != assignments.rend() ? &*found : nullptr;
}

/// Adds the parameter's gene to the space, or gives the reason not to.
std::optional<std::string> add_gene(Space& space, const Parameter& parameter,
                                    const Assignment* range, const Entrant& player,
                                    const Conditions& conditions) {
    if (last_named(player.settings, parameter.name) != nullptr) {
        return "fixed by --player";
    }
    if ((parameter.flags & DAGOR_PARAMETER_BUDGET) != 0) {
        return "a limit on work or strength";
    }
    if (parameter.type >= DAGOR_TEXT) {
        return "a text";
    }
    Gene gene(parameter);
    if (range != nullptr) {
        gene.narrow(range->value);
    } else if (gene.min() >= gene.max()) {
        return "has one value";
    }
    if (!gene.is_bounded()) {
        return "needs a narrower --range";
    }
    if (decides_others(gene, player, conditions)) {
        return "decides other parameters";
    }
    space.genes.push_back(std::move(gene));
    return std::nullopt;
}

void require_declared(const Assignments& ranges, const Entrant& player) {
    std::vector<std::string> names;
    std::ranges::transform(player.parameters, std::back_inserter(names), &Parameter::name);
    for (const Assignment& range : ranges) {
        if (std::ranges::none_of(names, [&](auto& name) { return same_name(name, range.name); })) {
            throw Refusal(fmt::format("--range: {} has no parameter {}; {}", player.name,
                                      in_quotes(range.name), suggest(range.name, names)));
        }
    }
}

[[noreturn]] void refuse_empty(const Space& space, const Entrant& player) {
    if (space.kept.empty()) {
        throw Refusal(player.name + " declares no parameters, so there is nothing to tune; a "
                                    "player declares them in a constructor from dagor::Parameters");
    }
    std::vector<std::string> reasons;
    reasons.reserve(space.kept.size());
    for (const auto& [parameter, reason] : space.kept) {
        reasons.push_back(fmt::format("{} ({})", parameter.name, reason));
    }
    throw Refusal(
        fmt::format("{} has no parameter left to tune: {}", player.name, join(reasons, ", ")));
}

} // namespace

Genome Space::origin() const {
    Genome genome;
    std::ranges::transform(genes, std::back_inserter(genome), &Gene::origin);
    return genome;
}

Assignments Space::values(const Genome& genome) const {
    Assignments assignments;
    for (std::size_t place = 0; place < genes.size(); ++place) {
        assignments.push_back({genes[place].name(), genes[place].text(genome[place])});
    }
    return assignments;
}

Space space_of(const Entrant& player, const Assignments& ranges, const Conditions& conditions) {
    require_declared(ranges, player);
    Space space;
    for (const Parameter& parameter : player.parameters) {
        const Assignment* range = last_named(ranges, parameter.name);
        if (const auto reason = add_gene(space, parameter, range, player, conditions)) {
            if (range != nullptr) {
                throw Refusal(fmt::format("--range: {} is not tuned ({}); leave its range out",
                                          parameter.name, *reason));
            }
            space.kept.push_back({parameter, *reason});
        }
    }
    if (space.genes.empty()) {
        refuse_empty(space, player);
    }
    return space;
}

Entrant with_values(Entrant player, const Assignments& values) {
    player.settings.insert(player.settings.end(), values.begin(), values.end());
    return player;
}

} // namespace dagor::host::tune
