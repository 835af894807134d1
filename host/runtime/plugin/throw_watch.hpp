// Sees where an exception that escapes from a player was thrown. Only instance.cpp includes this.
//
// By the time a handler runs, the thrower's frames are gone. But first the C++ library searches for
// a handler, with the stack still whole, and asks the type of each `catch` whether it matches. We
// put a `catch` between the player and the SDK's own, with a type that looks at the stack and says
// no. An exception that the player catches itself never gets that far, and costs nothing more.
#pragma once

#include "os/crash.hpp"

#include <dagor/core.hpp>

#include <optional>
#include <typeinfo>

namespace dagor::host {

/// Where the exception that is leaving this thread's player came from. The search has no context.
inline thread_local std::optional<os::Crash> throw_site;

// MinGW defines every type_info itself, so there an exception names no line.
#if defined(__GLIBCXX__) && !defined(_WIN32)

/// Its function is never defined, so the compiler leaves its type_info for us to define.
struct NeverThrown { // NOLINT(*-virtual-class-destructor)
    virtual void undefined();
};

class NeverThrownType final : public std::type_info {
public:
    NeverThrownType() noexcept : std::type_info("N5dagor4host11NeverThrownE") {}

    // NOLINTNEXTLINE(readability-identifier-naming,bugprone-reserved-identifier): libstdc++'s name
    bool __do_catch(const std::type_info* thrown, void** /*object*/,
                    unsigned /*outer*/) const override {
        // We are asked once more while the stack unwinds. A Refusal is no mistake.
        if (!throw_site && *thrown != typeid(Refusal)) {
            throw_site = os::frames_in_plugin();
            os::stop_in_debugger();
        }
        return false;
    }
};

// NOLINTNEXTLINE(misc-definitions-in-headers)
[[gnu::used]] NeverThrownType never_thrown_type asm("_ZTIN5dagor4host11NeverThrownE");

#else
struct NeverThrown {};
#endif

/// Calls `work(data)`, and sets throw_site if an exception leaves it. The exception goes on.
inline void watch_throws(void (*work)(void*), void* data) {
    throw_site.reset();
    try {
        work(data);
    } catch (const NeverThrown&) { // NOLINT(bugprone-empty-catch): it never matches
    }
}

} // namespace dagor::host
