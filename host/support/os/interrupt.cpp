#include "os/interrupt.hpp"

#include "os/system.hpp"
#include "os/terminal.hpp"

#include <atomic>
#include <cstdlib>

namespace dagor::host::os {
namespace {

// A signal handler takes no context, so these have to be global.
std::atomic<bool> was_interrupted = false;
std::atomic<int> listeners = 0;
std::atomic<double> first_interrupt = 0;

} // namespace

void note_interrupt() {
    // One Ctrl-C can arrive twice in an instant, as when a wrapper passes it on to the whole group.
    constexpr double echo = 0.5;
    const double now = coarse_seconds();
    if (!was_interrupted.exchange(true)) {
        first_interrupt = now;
    }
    if (listeners == 0 || (first_interrupt > 0 && now - first_interrupt > echo)) {
        std::_Exit(130);
    }
}

Interruptible::Interruptible() { ++listeners; }

Interruptible::~Interruptible() { --listeners; }

bool interrupted() { return was_interrupted.load(std::memory_order_relaxed); }

} // namespace dagor::host::os
