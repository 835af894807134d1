// The ways in which dagor-archiver can fail, as its exit status.
#pragma once

namespace dagor::host::archiver {

inline constexpr int damaged = 1;
inline constexpr int no_room = 2; ///< The disk is full, or broken.

} // namespace dagor::host::archiver
