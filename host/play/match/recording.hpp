// From a game that a referee holds to its record.
#pragma once

#include "match/referee.hpp"
#include "plugin/configured_game.hpp"
#include "plugin/instance.hpp"
#include "record/record.hpp"

#include <optional>

namespace dagor::host {

/// Fills in what the referee knows: the game, the start, the moves and the ending.
Record record_from(const ConfiguredGame& game, const Referee& referee);

/// What a player reported with its choice, if anything.
std::optional<SearchReport> report_of(const Choice& choice);

} // namespace dagor::host
