// Turns the addresses of a crash into functions and source lines.
#pragma once

#include "os/inside.hpp"
#include "plugin/fault.hpp"
#include "plugin/plugin_file.hpp"
#include "worker/limits.hpp"

#include <string>

namespace dagor::host {

/// Lines to add to a message, each after a line end. Without binutils' addr2line, which reads the
/// plugin under confinement, they give bare addresses.
std::string backtrace(const PluginFile& file, const os::Crash& crash, const Limits& limits);

/// The same fault, with those lines for its throw_site().
Fault with_throw_site(const Fault& fault, const PluginFile& file, const Limits& limits);

} // namespace dagor::host
