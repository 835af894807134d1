// The tables of a store, and the way from each earlier version. docs/staff/tournaments.md describes
// them.
#pragma once

#include "store/database.hpp"

namespace dagor::host {

inline constexpr int schema_version = 2;

/// 0 for an empty file. Throws a Refusal for another program's file, or a later version.
int schema_version_of(const Database& database);

/// Brings an empty file, or one of an earlier version, to this one. Call it within a transaction.
void upgrade_schema(const Database& database);

} // namespace dagor::host
