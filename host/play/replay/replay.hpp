// Plays a stored game again under a referee, to see whether it holds.
#pragma once

#include "plugin/configured_game.hpp"
#include "record/record.hpp"

#include <dagor/transcript.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace dagor::host {

struct ReplayError {
    /// Counts from 1. It is 0 for a bad start, and the last move's for a wrong ending.
    std::size_t move = 0;
    std::string message;
};

struct Replay {
    ConfiguredGame game;
    /// For an imported game, the outcome is the one that its file states, or Ongoing.
    Record record;
    /// Nothing if the start could not be read.
    std::optional<AnyState> start;
    /// Up to the first that is not legal.
    std::vector<Move> moves;
    std::optional<ReplayError> error;
    /// Those of an imported game's transcript.
    std::string annotations{};
    std::string warning{};
};

/// Checks every move, and that the game ends as the record says. Throws a Refusal if the record's
/// start is no position, or it was made under other rules.
Replay replay_record(const ConfiguredGame& game, Record record);

/// Checks every move. People resign, agree to draws and play on past them, so any ending will do.
Replay replay_transcript(const ConfiguredGame& game, const Transcript& transcript);

/// The game in its plugin's own file format. Throws a Refusal if it has none.
std::string export_game(const Replay& replay);

} // namespace dagor::host
