// The worker's crash handler. It only collects addresses: the host turns them into source lines.
#include "os/crash.hpp"

#include <dlfcn.h>
#include <sys/resource.h>
#include <unistd.h>
#include <unwind.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string>

namespace dagor::host::os {
namespace {

/// A signal handler takes no context, so this has to be global.
struct Handler {
    std::string plugin;
    void (*report)(const Crash&) = nullptr;
    std::uintptr_t stack_top = 0;
    std::atomic_flag entered;
    // Its own stack, for when the player's has overflowed.
    alignas(16) std::array<char, std::size_t{1} << 17> stack;
} handler;

_Unwind_Reason_Code add_frame(_Unwind_Context* frame, void* result) {
    Crash& crash = *static_cast<Crash*>(result);
    // A caller's address is that of the instruction after the call, perhaps on the next line.
    int is_exact = 0;
    std::uintptr_t address = _Unwind_GetIPInfo(frame, &is_exact);
    address -= is_exact != 0 ? 0 : 1;
    Dl_info library{};
    if (dladdr(reinterpret_cast<void*>(address), &library) != 0 &&
        handler.plugin == library.dli_fname) {
        crash.frames[crash.frame_count++] =
            address - reinterpret_cast<std::uintptr_t>(library.dli_fbase);
    }
    return crash.frame_count < crash.frames.size() ? _URC_NO_REASON : _URC_END_OF_STACK;
}

bool is_past_stack(std::uintptr_t address) {
    rlimit stack{};
    getrlimit(RLIMIT_STACK, &stack);
    // One frame with a huge array can reach far past the end.
    constexpr std::uintptr_t reach = std::uintptr_t{1} << 30;
    const std::uintptr_t depth = handler.stack_top - address;
    return address < handler.stack_top && depth > stack.rlim_cur / 2 && depth < reach;
}

// Before _exit, the sanitizer would look for the stack in /proc, which the sandbox forbids.
[[gnu::no_sanitize_address]] void handle(int signal, siginfo_t* details, void* /*context*/) {
    Crash crash;
    crash.signal = signal;
    crash.out_of_memory = errno == ENOMEM ? 1 : 0;
    while (handler.entered.test_and_set()) {
        pause(); // Another thread is reporting, and will end us all.
    }
    const auto address = reinterpret_cast<std::uintptr_t>(details->si_addr);
    crash.stack_overflow = signal == SIGSEGV && is_past_stack(address) ? 1 : 0;
    fflush_unlocked(stdout);
    // If the stack is too damaged to walk, the second signal ends us and the host sees that one.
    _Unwind_Backtrace(add_frame, &crash);
    handler.report(crash);
    _exit(1);
}

} // namespace

Crash frames_in_plugin() {
    Crash crash;
    if (handler.report != nullptr) {
        _Unwind_Backtrace(add_frame, &crash);
    }
    return crash;
}

void stop_in_debugger() {
    if (handler.report == nullptr) {
        // A debugger sees even a signal that is ignored.
        std::signal(SIGTRAP, SIG_IGN);
        std::raise(SIGTRAP);
    }
}

void on_crash(const std::filesystem::path& plugin, void (*report)(const Crash&)) {
    handler.plugin = plugin;
    handler.report = report;
    handler.stack_top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    const stack_t stack{handler.stack.data(), 0, handler.stack.size()};
    sigaltstack(&stack, nullptr);
    struct sigaction action{};
    action.sa_sigaction = handle;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    sigfillset(&action.sa_mask);
    for (const int signal : {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP}) {
        sigaction(signal, &action, nullptr);
    }
}

} // namespace dagor::host::os
