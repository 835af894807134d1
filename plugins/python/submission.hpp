// Hands Python the submission that this plugin's file ends with. host/runtime/python/bridge.hpp has
// the format.
#pragma once

#include "object.hpp"

namespace dagor::python {

/// Gives a dagor._host.Bridge, which has imported the submission. Call it once in a process. Throws
/// Raised, or a std::runtime_error if the file has no submission.
Object import_submission();

} // namespace dagor::python
