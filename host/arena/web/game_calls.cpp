#include "base/hash.hpp"
#include "course/uploads.hpp"
#include "pages/replay_bundle.hpp"
#include "players/human_player.hpp"
#include "replay/game_cache.hpp"
#include "web/calls.hpp"
#include "web/shapes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

constexpr std::uint64_t games_listed = 50;
constexpr std::uint64_t challenge_games = 10;

/// Of another team, only the version that is on the ladder can be challenged.
Id opponent_for(const Call& call, const Version& own, const Version& wanted) {
    const Team team = call.team(wanted.team);
    const auto is_boss = [&](const Boss& boss) { return boss.version.id == wanted.id; };
    const std::optional<Version> opponent =
        team.id == own.team || std::ranges::any_of(call.course->bosses, is_boss) ? wanted
        : team.is_withdrawn || team.role == Role::Boss
            ? std::nullopt
            : call.course->counting_version(*call.store, team);
    if (!opponent || !opponent->plays() || opponent->id == own.id) {
        throw CallError(409, "no_opponent", "that opponent cannot be challenged; choose another");
    }
    return opponent->id;
}

HttpResponse replay_response(const Call& call, bool is_reviewed) {
    std::optional<KeptGame> kept = kept_game(*call.store, call.id());
    if (!kept) {
        throw CallError::not_found();
    }
    const ReplayRules rules{Catalog(), call.course->conditions.game.plugin()};
    Replay replay = GameCache(rules).replay(parse_record(kept->record));
    const auto is_own = [&](Seat seat) {
        return call.is_by_staff() || kept->teams[seat] == call.caller.id;
    };
    const PrivateSeats own =
        is_own(0) && is_own(1) ? PrivateSeats::Both : only_seat(is_own(0) ? 0 : 1);
    // A player chooses the numbers that it reports of its search, so they are its own too.
    for (const std::size_t place : hidden_notes(replay, own)) {
        replay.record.notes[place].report.reset();
    }
    ReplayBundle bundle;
    bundle.add(replay, {.name = {static_cast<std::uint64_t>(call.id())},
                        .private_seats = own,
                        .logs = std::move(kept->logs),
                        .review = is_reviewed ? call.parts.reviews.review(call.id(), replay)
                                              : std::nullopt});
    return json_text_response(bundle.json({{"teams", kept->teams}}));
}

} // namespace

HttpResponse calls::games(const Call& call) {
    std::vector<GameLine> lines =
        game_lines(*call.store, call.version().id, call.query("skip").value_or(0), games_listed + 1,
                   call.query("challenge"));
    Json json{{"more", lines.size() > games_listed}, {"games", Json::array()}};
    lines.resize(std::min<std::size_t>(lines.size(), games_listed));
    std::map<Id, Json> labels;
    for (const GameLine& line : lines) {
        Json& label = labels[line.opponent];
        if (label.is_null()) {
            label = label_json(call, line.opponent);
        }
        json["games"].push_back({{"id", line.id},
                                 {"kind", name_of(line.kind)},
                                 {"opponent", label},
                                 {"points", line.half_points / 2.0},
                                 {"reason", line.reason}});
    }
    return json_response(json);
}

HttpResponse calls::challenge(const Call& call) {
    const Version own = call.playing_version(call.id());
    const Id opponent =
        opponent_for(call, own, call.version(call.given().at("opponent").get<Id>()));
    ArenaEncounter challenge{.kind = ArenaEncounter::Kind::Challenge,
                             .versions = {own.id, opponent},
                             .due = challenge_games};
    call.store->change([&] {
        const std::uint64_t most = call.course->settings.limits.challenges_per_hour;
        const Instant an_hour_ago = this_instant() - std::chrono::hours(1);
        if (count_challenges(*call.store, own.team, an_hour_ago) >= most && !call.is_by_staff()) {
            throw OverLimit("challenges_per_hour",
                            fmt::format("a team may challenge {} times an hour", most));
        }
        challenge = add_games(*call.store, challenge, {});
    });
    return json_response({{"id", challenge.id}});
}

HttpResponse calls::begin_play(const Call& call) {
    const Seat person = call.given().value("seat", 0) == 0 ? 0 : 1;
    MatchSpec match{call.course->conditions};
    match.conditions.seed = fresh_seed();
    match.players[person] = {.name = HumanPlayer::name};
    match.players[other(person)] =
        call.parts.players.labelled(*call.course, call.playing_version(call.id()).id);
    LiveGames& games = call.parts.live_games;
    return json_text_response(
        games.add(std::make_unique<LiveGame>(games.tables(), std::move(match), std::nullopt),
                  call.caller.id));
}

HttpResponse calls::play(const Call& call) {
    return json_text_response(call.parts.live_games.call(call.word, call.given(), call.caller.id));
}

HttpResponse calls::replay(const Call& call) { return replay_response(call, false); }

HttpResponse calls::reviewed_replay(const Call& call) { return replay_response(call, true); }

} // namespace dagor::host
