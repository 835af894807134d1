// Reads the files of one hand-in, out of its folders and archives.
#pragma once

#include "base/file_store.hpp"
#include "submissions/survey.hpp"
#include "worker/limits.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace dagor::host {

struct Gathered {
    static constexpr std::size_t most_files = 2000; ///< Of code, and as many of data.
    static constexpr std::size_t most_bytes = 256 * mebibyte;

    /// Those that could be part of a player, without any folders that they all lie in.
    Files files;
    std::vector<PassedOver> passed_over;
    /// Why some that might have held a player were not read, if any were not.
    std::string obstacle;
};

/// It follows no symbolic link. Past the limits, code comes before data, and the topmost files
/// outside crowded folders come first. A file that the code names is data, whatever its ending.
Gathered gather(const HandIn& hand_in, const FileStore& store, const Limits& limits);

} // namespace dagor::host
