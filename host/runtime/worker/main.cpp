// dagor-worker: the process in which a compiled player, or a tool, runs.
#include "worker/serve.hpp"

#include <dagor/abi.h>

#ifdef DAGOR_SANITIZE
/// The leak checker traces its own process, which the sandbox forbids.
// NOLINTNEXTLINE(readability-identifier-naming)
DAGOR_EXPORT const char* __asan_default_options() { return "detect_leaks=0"; }
#endif

int main() { dagor::host::serve_host(); }
