// A file that the caller did not name is the server's responsibility.
#pragma once

#include "base/errors.hpp"

#include <dagor/core.hpp>

namespace dagor::host {

/// For work that takes no input from the caller. A Refusal is then about one of the server's own
/// files, so staff have to hear of it, and a team must not see its path.
template <class Work> auto blaming_server(Work&& work) {
    try {
        return work();
    } catch (const Refusal& refusal) {
        throw MachineError(refusal.what());
    }
}

} // namespace dagor::host
