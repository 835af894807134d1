// The loader reads only files, so a snapshot is a temporary one, held open so that none can write
// it.
#include "os/snapshot.hpp"

#include "base/files.hpp"
#include "base/hash.hpp"
#include "os/windows/calls.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace dagor::host::os {

Snapshot::Snapshot(std::string_view bytes) {
    const fs::path path = temporary_folder() / ("dagor-" + std::to_string(fresh_seed()) + ".dll");
    write_file(path, bytes);
    handle_ = owned(CreateFileW(path.c_str(), GENERIC_READ, FILE_SHARE_READ, nullptr, OPEN_EXISTING,
                                FILE_ATTRIBUTE_NORMAL, nullptr),
                    "keep a copy of a plugin");
}

Snapshot::~Snapshot() {
    if (raw(handle_) != INVALID_HANDLE_VALUE) {
        const fs::path path = inherited_as(0);
        handle_ = Handle();
        DeleteFileW(path.c_str());
    }
}

fs::path Snapshot::inherited_as(int /*index*/) const {
    const std::wstring path = long_text([&](wchar_t* text, DWORD size) {
        return GetFinalPathNameByHandleW(raw(handle_), text, size, FILE_NAME_NORMALIZED);
    });
    // Few tools take the prefix of a long path, and before a drive's letter it is not needed.
    return path.starts_with(LR"(\\?\)") && path.find(L':') == 5 ? path.substr(4) : path;
}

} // namespace dagor::host::os
