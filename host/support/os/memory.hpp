#pragma once

namespace dagor::host::os {

/// Gives freed memory back to the system. The C library keeps it by thread, so a server with many
/// threads would otherwise hold the sum of all their peaks.
void release_freed_memory();

} // namespace dagor::host::os
