// Asks a player which parameters it declares. The answer may depend on their values.
#pragma once

#include "players/entrant.hpp"

#include <vector>

namespace dagor::host {

class Worker;

/// Each throws a Refusal if the settings do not fit, or a Fault. The worker has loaded its plugin.
std::vector<Parameter> probe(Worker& worker, const Assignments& settings);
std::vector<Parameter> probe(const Entrant& entrant, const ConfiguredGame& game,
                             const Limits& limits);

} // namespace dagor::host
