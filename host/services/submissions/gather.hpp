// Reads the files of one hand-in, out of its folders and zip files.
#pragma once

#include "submissions/contents.hpp"

#include <string>
#include <vector>

namespace dagor::host {

struct Gathered {
    /// Those that could be part of a player, without any folders that they all lie in.
    Files files;
    std::vector<std::string> names; ///< Of every file that was seen.
    std::vector<std::string> links; ///< Symbolic links, which are never followed.
};

/// Throws Unfit for what cannot be read, or is past the limits of Contents.
Gathered gather(const HandIn& hand_in, const FileStore& store, const Limits& limits);

} // namespace dagor::host
