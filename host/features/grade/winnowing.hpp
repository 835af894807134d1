// Fingerprints of source code that survive new names, numbers, comments, layout and order. The
// method is winnowing, by Schleimer, Wilkerson and Aiken (2003).
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace dagor::host {

/// The hash of a run of tokens, and the lines that it stands on, from 0.
struct CodePrint {
    std::uint64_t hash = 0;
    std::uint32_t first_line = 0;
    std::uint32_t last_line = 0;
};

/// The source need not be valid. With `every_run`, it keeps all runs and not just a sample: that is
/// for code to be left out, whichever of its runs another file's sample has.
std::vector<CodePrint> code_prints(std::string_view source, bool is_python, bool every_run = false);

} // namespace dagor::host
