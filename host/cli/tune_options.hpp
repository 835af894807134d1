// The options of `tune`, with the function that reads them.
#pragma once

#include "command.hpp"
#include "tune/tuning.hpp"

#include <vector>

namespace dagor::host {

std::vector<Option> tune_options();

tune::Tuning read_tuning(const Arguments& arguments);

} // namespace dagor::host
