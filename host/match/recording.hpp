// From a game that a referee holds to its record.
#pragma once

#include "host/match/referee.hpp"
#include "host/plugin/configured_game.hpp"
#include "host/plugin/instance.hpp"
#include "host/record/record.hpp"

#include <optional>

namespace dagor::host {

/// Fills in what the referee knows: the game, the start, the moves and the ending.
Record record_from(const ConfiguredGame& game, const Referee& referee);

/// What a player reported with its choice, if anything.
std::optional<SearchReport> report_of(const Choice& choice);

} // namespace dagor::host
