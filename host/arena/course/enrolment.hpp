// Makes the store's teams those of the roster.
#pragma once

#include "course/arena_store.hpp"

#include <span>

namespace dagor::host {

/// Uploads and links follow the students, and not a team's name: staff may rename teams, or number
/// them anew. Throws a Refusal, which names the line, if a name that has uploads is given to other
/// students altogether. Call it within GameStore::change.
void enrol_teams(ArenaStore& store, std::span<const ListedTeam> listed);

} // namespace dagor::host
