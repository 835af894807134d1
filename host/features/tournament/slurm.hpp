// Hands a tournament to Slurm, as an array of shards and a job that merges them.
#pragma once

#include "base/files.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace dagor::host {

struct SlurmRequest {
    unsigned shards = 1;
    fs::path store;  ///< The whole tournament's file, with its players enrolled.
    fs::path folder; ///< Each submission to Slurm makes a folder of its own in here.
    /// What each task gives to `tournament`, apart from what names its shard and its files.
    std::vector<std::string> options;
    std::vector<std::string> operands;
    std::vector<std::string> merge_options;
    std::vector<std::string> sbatch_options; ///< The user's own, for both jobs.
};

struct SlurmJobs {
    std::string array;
    std::string merge;
    fs::path folder; ///< It holds the scripts, the shards and the logs.
};

/// Throws a Refusal if sbatch is missing, or refuses.
SlurmJobs submit_to_slurm(const SlurmRequest& request);

} // namespace dagor::host
