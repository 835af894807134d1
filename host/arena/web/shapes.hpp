// The pieces of JSON that several calls give.
#pragma once

#include "base/json.hpp"
#include "web/routes.hpp"

#include <optional>

namespace dagor::host {

/// Null, or the time as staff stated it and in seconds since 1970.
Json moment_json(const std::optional<Moment>& moment);

/// The members `id`, `name`, `role`, `members`, `withdrawn` and `extension`.
Json team_json(const Team& team);

/// A version's score on the visible tests. Null unless it has one that is up to date.
Json stored_score(const Call& call, const Version& version);

/// The members `elo`, `elo_error`, `games`, `wins`, `draws` and `losses`.
Json rating_json(const RatedVersion& rated);

/// Who a version is, as any team may know it.
Json label_json(const Call& call, Id version);

const char* name_of(Role role);
const char* name_of(Status status);
const char* name_of(Activity::State state);

} // namespace dagor::host
