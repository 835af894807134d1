// What the SDK found wrong with a player's source, as abi/debugging.h has it written in the plugin.
#pragma once

#include "plugin/plugin_file.hpp"

#include <string>
#include <vector>

namespace dagor::host {

/// Sentences, each printable and on one line. None of the plugin's code runs.
std::vector<std::string> warnings_in(const PluginFile& file);

} // namespace dagor::host
