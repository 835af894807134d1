#include "os/memory.hpp"

#include <malloc.h>

namespace dagor::host::os {

void release_freed_memory() { _heapmin(); }

} // namespace dagor::host::os
