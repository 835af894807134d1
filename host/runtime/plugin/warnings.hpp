// What the SDK found wrong with a plugin's source, as abi/debugging.h has it written in the file.
#pragma once

#include "plugin/plugin_file.hpp"

#include <string>
#include <vector>

namespace dagor::host {

/// Sentences, each printable and on one line. None of the plugin's code runs.
std::vector<std::string> warnings_in(const PluginFile& file);

/// The same for the mistakes that make a game's results wrong.
std::vector<std::string> errors_in(const PluginFile& file);

} // namespace dagor::host
