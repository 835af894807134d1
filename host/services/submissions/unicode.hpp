// Names that are the same to a reader, however a system wrote them.
#pragma once

#include <string>
#include <string_view>

namespace dagor::host {

/// With each accent joined to its letter. macOS writes them apart in file names.
std::string composed(std::string_view text);

/// In lower case, and without accents. Both give text that is not UTF-8 back as it is.
std::string without_case_or_accents(std::string_view text);

} // namespace dagor::host
