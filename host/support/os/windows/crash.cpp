// The worker's crash handler. It only collects addresses: the host turns them into source lines.
#include "os/inside.hpp"
#include "os/loader.hpp"
#include "os/windows/calls.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace dagor::host::os {
namespace {

/// An exception filter takes no context, so this has to be global.
struct Handler {
    std::wstring plugin;
    std::uint64_t base_in_file = 0;
    void (*report)(const Crash&) = nullptr;
    LPTOP_LEVEL_EXCEPTION_FILTER runtime_filter = nullptr;
    std::atomic_flag entered;
} handler;

/// The address that the file's own symbols count from. The loader rewrites it in memory.
std::uint64_t base_in_file(const std::filesystem::path& plugin) {
    std::array<char, 4096> start{};
    if (std::FILE* file = open_file(plugin, "rb")) {
        std::fread(start.data(), 1, start.size(), file);
        std::fclose(file);
    }
    const std::string_view bytes(start.data(), start.size());
    const auto header =
        part_at<IMAGE_NT_HEADERS64>(bytes, part_at<IMAGE_DOS_HEADER>(bytes, 0)->e_lfanew);
    return header ? header->OptionalHeader.ImageBase : 0;
}

void add_frames(Crash& crash, const void* exact) {
    HMODULE plugin = GetModuleHandleW(handler.plugin.c_str());
    std::array<void*, 62> addresses{};
    const WORD count = RtlCaptureStackBackTrace(0, addresses.size(), addresses.data(), nullptr);
    for (void* address : std::span(addresses).first(count)) {
        void* library = nullptr;
        RtlPcToFileHeader(address, &library);
        if (plugin != nullptr && library == plugin && crash.frame_count < crash.frames.size()) {
            // A caller's address is that of the instruction after the call.
            crash.frames[crash.frame_count++] =
                handler.base_in_file + (static_cast<char*>(address) - static_cast<char*>(library)) -
                (address == exact ? 0 : 1);
        }
    }
}

void report_and_end(DWORD code, const void* address) {
    Crash crash;
    crash.signal = static_cast<std::int32_t>(code);
    crash.stack_overflow = code == EXCEPTION_STACK_OVERFLOW ? 1 : 0;
    crash.out_of_memory = errno == ENOMEM ? 1 : 0;
    while (handler.entered.test_and_set()) {
        Sleep(INFINITE); // Another thread is reporting, and will end us all.
    }
    add_frames(crash, address);
    handler.report(crash);
    TerminateProcess(GetCurrentProcess(), code);
}

LONG WINAPI on_exception(EXCEPTION_POINTERS* exception) {
    const EXCEPTION_RECORD& record = *exception->ExceptionRecord;
    // Without its top bit the code is no error: g++ throws with such, and its filter knows them.
    if ((record.ExceptionCode >> 31) == 0 && handler.runtime_filter != nullptr) {
        return handler.runtime_filter(exception);
    }
    report_and_end(record.ExceptionCode, record.ExceptionAddress);
    return EXCEPTION_EXECUTE_HANDLER;
}

} // namespace

void on_crash(const std::filesystem::path& plugin, void (*report)(const Crash&)) {
    handler.plugin = plugin;
    handler.base_in_file = base_in_file(plugin);
    handler.report = report;
    // Room for the filter, for when the player's stack has overflowed.
    ULONG room = 1 << 17;
    SetThreadStackGuarantee(&room);
    handler.runtime_filter = SetUnhandledExceptionFilter(on_exception);
    std::signal(SIGABRT, [](int signal) { report_and_end(signal, nullptr); });
}

} // namespace dagor::host::os
