// The options of `tournament`, and the functions that read them.
#pragma once

#include "command.hpp"
#include "tournament/slurm.hpp"
#include "tournament/tournament.hpp"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace dagor::host {

std::vector<Option> tournament_options();

/// The operands that name players. With --slurm, sbatch's options may follow them.
std::vector<std::string> read_players(const Arguments& arguments);

/// The plan, but for its sizes, rounds and budget. `stored` is the settings of the run that this
/// one goes on with, if any, whose seed it takes unless it is given one.
Plan read_plan(const Arguments& arguments, const Assignments& stored);
unsigned read_rounds(const Arguments& arguments, Format format, std::size_t players);
std::uint64_t read_budget(const Arguments& arguments, const Plan& plan, std::size_t players);

/// The conditions at each size.
std::vector<Conditions> read_sizes(const Arguments& arguments, const Catalog& catalog,
                                   std::uint64_t seed);

Shard read_shard(const Arguments& arguments);

/// The folder for the run's own copies of the submissions.
fs::path read_files_folder(const Arguments& arguments);

/// Nothing without --slurm.
std::optional<SlurmRequest> read_slurm_request(const Arguments& arguments);

} // namespace dagor::host
