// A worker tells of each file that its player could not open, since a C++ stream fails in silence.
#pragma once

namespace dagor::host {

/// Starts the line in the player's log. The file's name follows.
inline constexpr const char* refused_read_mark = "dagor: the player could not open the file ";

} // namespace dagor::host
