// The file in a Gradescope export that says whose each folder is.
#pragma once

#include "submissions/platform.hpp"

#include <filesystem>
#include <map>
#include <string>

namespace dagor::host {

inline constexpr const char* gradescope_metadata = "submission_metadata.yml";

/// By the name of each submission's folder. Throws a Refusal that names the line at fault.
std::map<std::string, Origin> read_gradescope_metadata(const fs::path& file);

} // namespace dagor::host
