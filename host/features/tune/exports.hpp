// What a run found, for other programs.
#pragma once

#include "run.hpp"

#include <nlohmann/json_fwd.hpp>

#include <cstddef>
#include <span>
#include <string>

namespace dagor::host::tune {

/// What `PLAYER:@FILE` reads. It has the values that were fixed too, and says how they all did.
nlohmann::ordered_json parameter_file(const Tuning& tuning, const Champion& champion,
                                      std::size_t population);

/// For --json.
nlohmann::ordered_json findings_json(const Tuning& tuning, const Findings& findings,
                                     double seconds);

/// A row for each generation of each population, with its best genome.
std::string history_csv(const Tuning& tuning, std::span<const Generation> history);

/// Empty if nothing faulted.
std::string fault_log(const Findings& findings);

} // namespace dagor::host::tune
