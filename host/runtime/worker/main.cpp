// dagor-worker: the process in which a compiled player, or a tool, runs.
#include "worker/refused_reads.hpp"
#include "worker/serve.hpp"

#include <dagor/abi.h>

#ifdef DAGOR_SANITIZE
/// The leak checker traces its own process, which the sandbox forbids.
// NOLINTNEXTLINE(readability-identifier-naming)
DAGOR_EXPORT const char* __asan_default_options() { return "detect_leaks=0"; }
#endif

#ifdef __linux__
#include <dlfcn.h>

#include <cerrno>
#include <cstdio>

// Plugins get these in place of the C library's. C++ streams call them too.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" [[gnu::visibility("default")]] std::FILE* fopen64(const char* path, const char* mode) {
    static const auto real = reinterpret_cast<decltype(&fopen64)>(dlsym(RTLD_NEXT, "fopen64"));
    std::FILE* file = real(path, mode);
    if (const int error = errno; file == nullptr) {
        std::fprintf(stderr, "%s%s\n", dagor::host::refused_read_mark, path);
        errno = error;
    }
    return file;
}

extern "C" [[gnu::visibility("default")]] std::FILE* fopen(const char* path, const char* mode) {
    return fopen64(path, mode);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
#endif

int main() { dagor::host::serve_host(); }
