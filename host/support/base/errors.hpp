// Failures that are neither the caller's nor a player's.
#pragma once

#include <stdexcept>

namespace dagor::host {

/// Something is wrong with this machine, or with Dagor's installation on it. It stops the run, and
/// never counts against a player.
class MachineError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace dagor::host
