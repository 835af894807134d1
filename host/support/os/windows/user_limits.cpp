#include "os/user_limits.hpp"

namespace dagor::host::os {

void require_room_for(const Needs& /*needs*/) {} // Windows has no such limits.

} // namespace dagor::host::os
