// The bounds that a worker runs within.
#pragma once

#include "base/files.hpp"
#include "os/sandbox.hpp"

#include <cstdint>
#include <limits>
#include <string>
#include <vector>

namespace dagor::host {

inline constexpr double unlimited = std::numeric_limits<double>::infinity();

/// The time that a player has for one call.
struct Allowance {
    double seconds = unlimited; ///< Of CPU. The player is told of these.
    double bank = 0;            ///< More CPU, which it may draw on before it times out.
    double sleep = seconds;     ///< How long it may sleep, besides Watchdog::sleep_allowance.

    double limit() const { return seconds + bank; }
};

struct Limits {
    static constexpr int max_threads = 64;

    std::uint64_t memory = 1024 * mebibyte;
    /// Seconds to load the plugin, and again to make each game's player object.
    double load_seconds = 5;
    /// The layers of confinement to use.
    os::Protections protections = os::available_protections();
    /// Absolute paths that players may read.
    std::vector<std::string> readable;
    /// What Python players may import besides the standard library: names, or folders.
    std::vector<std::string> python_packages;

    os::Sandbox sandbox(os::Purpose purpose) const {
        return {memory,
                protections.system_calls ? os::system_call_filter(purpose) : "",
                protections.files,
                readable,
                {}};
    }
};

} // namespace dagor::host
