// The answers to the routes. pages/assets/arena.d.ts has the shapes of their JSON.
#pragma once

#include "web/routes.hpp"

namespace dagor::host::calls {

// site.cpp
HttpResponse sign_in(const Call& call);
HttpResponse sign_out(const Call& call);

// course_calls.cpp: what every team may read.
HttpResponse course(const Call& call);
HttpResponse rules(const Call& call);
HttpResponse starter(const Call& call);
HttpResponse standings(const Call& call);

// team_calls.cpp: a team's uploads.
HttpResponse upload(const Call& call);
HttpResponse submission(const Call& call);
HttpResponse files(const Call& call);
HttpResponse team(const Call& call);
HttpResponse choose(const Call& call);

// game_calls.cpp: a team's games.
HttpResponse games(const Call& call);
HttpResponse challenge(const Call& call);
HttpResponse begin_play(const Call& call);
HttpResponse play(const Call& call);
HttpResponse replay(const Call& call);
HttpResponse reviewed_replay(const Call& call);

// staff_calls.cpp
HttpResponse overview(const Call& call);
HttpResponse set_deadline(const Call& call);
HttpResponse extend(const Call& call);
HttpResponse replace_link(const Call& call);
HttpResponse withdraw_team(const Call& call);
HttpResponse withdraw_version(const Call& call);
HttpResponse start_grading(const Call& call);
HttpResponse download(const Call& call);
HttpResponse export_all(const Call& call);
HttpResponse begin_final(const Call& call);
HttpResponse show_final(const Call& call);
HttpResponse advance_final(const Call& call);

} // namespace dagor::host::calls
