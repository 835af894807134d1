// What `tune` prints for people.
#pragma once

#include "console.hpp"
#include "tune/outputs.hpp"

#include <cstddef>

namespace dagor::host {

/// Before the first game. `resumed` generations come from the checkpoint.
void print_tuning(const tune::Tuning& tuning, std::size_t resumed, const Console& console);

void print_findings(const tune::Tuning& tuning, const tune::Findings& findings,
                    const tune::Outputs& outputs, double seconds, const Console& console);

} // namespace dagor::host
