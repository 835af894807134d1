// Says why a file cannot be loaded, and what to do about it. In a message, each text follows
// the file's name.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace dagor::host {

/// Why these bytes are no library for this machine, if they are not. A loader would give a worse
/// reason or, for a file that is cut short, crash.
std::optional<std::string> diagnose_image(std::string_view bytes);

} // namespace dagor::host
