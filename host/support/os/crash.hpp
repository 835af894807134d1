// What the crash handlers know, for a fault that is not a crash. Only Linux has these.
#pragma once

#include "os/inside.hpp"

namespace dagor::host::os {

/// The frames on this thread's stack that lie in the plugin that on_crash was given, if any.
Crash frames_in_plugin();

/// Stops here if a debugger is attached. In a worker, or with no debugger, it does nothing.
void stop_in_debugger();

} // namespace dagor::host::os
