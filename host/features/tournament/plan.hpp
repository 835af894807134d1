// A tournament's settings, which are stored with its games and may not change between them.
#pragma once

#include "match/spec.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {

enum class Format { RoundRobin, Gauntlet, Swiss, Knockout, Adaptive };

/// As --format spells them, in the order of the enumeration.
std::vector<std::string> format_names();
std::string name_of(Format format);
std::optional<Format> format_named(const std::string& name);

/// For a message, such as "a knockout".
std::string noun_for(Format format);

/// Whether who meets whom depends on results.
constexpr bool has_rounds(Format format) { return format >= Format::Swiss; }

/// Where one of an encounter's games stands in the match at its size.
struct Slot {
    unsigned size = 0;
    unsigned index = 0;
};

/// All that the schedule depends on, besides the players and their results.
struct Plan {
    static constexpr unsigned max_players = 2000;
    static constexpr unsigned max_games = 1'000'000;
    static constexpr unsigned max_sizes = 100;

    Format format = Format::RoundRobin;
    unsigned games = 2; ///< For each encounter, at each size; unless the format is adaptive.
    unsigned sizes = 1;
    unsigned rounds = 0;      ///< Of a Swiss.
    std::uint64_t budget = 0; ///< The most games that an adaptive tournament plays.
    std::uint64_t seed = 0;
    /// Every encounter's players get the same random numbers. Only a file that Dagor 1.0 began does
    /// this, so that it ends with the games that it would have had.
    bool shares_luck = false;

    unsigned games_per_encounter() const { return games * sizes; }
    /// Of one pair at each size.
    unsigned games_per_pair() const { return 2 * sizes; }

    /// An encounter's games are numbered size by size. Those that break a tie follow in pairs, on
    /// fresh starts, and take the sizes in turn. So do all the games of an adaptive tournament.
    Slot slot_of(unsigned number) const;
};

/// The plan and the conditions at each size, as a store keeps them.
Assignments settings_of(const Plan& plan, std::span<const Conditions> sizes);

/// Both throw a Refusal if a stored setting is missing or makes no sense.
Plan plan_of(const Assignments& settings);
const std::string& setting(const Assignments& settings, std::string_view name);

} // namespace dagor::host
