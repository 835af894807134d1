// Lets entries and other files' games into a store, and sees that results which do not belong
// together are never mixed.
#pragma once

#include "tournament_store.hpp"

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>

namespace dagor::host {

/// Begins a tournament in a blank store, or takes up the one that is there. The entries named in
/// `forgotten` are first removed, with their games. Throws a Refusal that lists all that differs
/// from what is stored, and then has changed nothing.
void enrol(TournamentStore& store, const Assignments& settings, std::span<const Entry> entries,
           std::span<const std::string> forgotten = {});

/// Throws the same Refusal as enrol would, and changes nothing either way.
void require_same_tournament(const TournamentStore& store, const Assignments& settings,
                             std::span<const Entry> entries);

/// Adds the games of other files, each game once, or else throws a Refusal and adds none. Counts
/// the games that were played twice with different results; the result that came first is kept.
std::uint64_t merge(TournamentStore& store, std::span<const fs::path> shards);

} // namespace dagor::host
