#include "os/memory.hpp"

#include <malloc.h>

namespace dagor::host::os {

void release_freed_memory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace dagor::host::os
