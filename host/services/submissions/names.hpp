// Gives every submission a name of its own, which a late entry cannot take from it.
#pragma once

#include "base/file_store.hpp"

#include <string>
#include <vector>

namespace dagor::host {

struct NameClaim {
    std::string identity;  ///< Tells it from all others, from one run to the next.
    std::string name;      ///< What it would like to be called.
    std::string full_name; ///< For when another would like the same.
};

/// The names, in the claims' order. The store remembers who had which.
std::vector<std::string> settle_names(const std::vector<NameClaim>& claims, const FileStore& store);

} // namespace dagor::host
