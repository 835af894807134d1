// What the Windows sources share about handles, texts and calls.
#pragma once

#include "os/handle.hpp"

#include <windows.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace dagor::host::os {

// A worker's command line: its two pipes, as numbers, and then the paths of its snapshots.
inline constexpr int requests_argument = 0;
inline constexpr int replies_argument = 1;
inline constexpr int first_snapshot_argument = 2;

/// The exit code of a process that we ended. Closing its job would give 0, like a clean end.
inline constexpr DWORD killed_code = 0x6DA6'0009;

inline HANDLE raw(const Handle& handle) { return reinterpret_cast<HANDLE>(handle.native()); }

/// Throws if a call gave false or null. `what` completes "cannot ...".
template <class Result> Result checked(Result result, const std::string& what) {
    if (!result) {
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category(),
                                "cannot " + what);
    }
    return result;
}

/// Takes a new handle. Calls differ in how they say that there is none.
inline Handle owned(HANDLE handle, const std::string& what) {
    checked(handle != nullptr && handle != INVALID_HANDLE_VALUE, what);
    return Handle(reinterpret_cast<std::intptr_t>(handle));
}

inline std::wstring wide(std::string_view text) {
    std::wstring result(text.size(), L'\0');
    result.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                      result.data(), static_cast<int>(result.size())));
    return result;
}

inline std::string narrow(std::wstring_view text) {
    std::string result(3 * text.size(), '\0');
    result.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                      result.data(), static_cast<int>(result.size()), nullptr,
                                      nullptr));
    return result;
}

/// Calls `fill(buffer, size)`, which gives a length, with room for any path or variable.
template <class Fill> std::wstring long_text(Fill&& fill) {
    constexpr DWORD longest = 32768;
    std::wstring text(longest, L'\0');
    text.resize(fill(text.data(), longest));
    return text;
}

/// The cores that pin_thread last gave this thread, or 0. Windows passes them on to no process.
DWORD_PTR pinned_cores();

/// Makes a job whose processes all end when its last handle closes.
Handle make_job(JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {});

struct Launch {
    std::vector<std::string> command; ///< A first word without a folder is looked for on the PATH.
    HANDLE output = nullptr;
    HANDLE errors = nullptr;
    std::vector<HANDLE> others = {}; ///< What else it inherits. It gets nothing but these three.
    DWORD flags = 0;
    std::wstring environment = {}; ///< Empty for ours.
    HANDLE job = nullptr;
};

/// Starts a process, which is in its job from its first instruction.
Handle start_process(Launch launch);

/// Waits for a process, and gives its exit code.
DWORD await_exit(const Handle& process);

} // namespace dagor::host::os
