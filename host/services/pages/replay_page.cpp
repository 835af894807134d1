#include "pages/replay_page.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "pages/page.hpp"

#include <fmt/format.h>

#include <optional>
#include <string>
#include <utility>

namespace dagor::host {

void ReplayPage::add(const Replay& given, Viewing viewing) {
    const std::optional<Seat> loser = loser_of(given);
    // A match's --p1 has seat 0 in the first game of each pair.
    const auto p1_seat = static_cast<Seat>(given.record.index % 2);
    const Seat own = plan_.only_losses ? loser.value_or(p1_seat) : p1_seat;
    const std::string name = player_in(given, own);
    if (!plan_.player) {
        plan_.player = name;
    }
    // The page finds a player's seat by its name, and a submission may have its opponent's name.
    std::optional<Replay> renamed;
    if (player_in(given, other(own)) == name) {
        renamed.emplace(given).record.players[other(own)].name = name + "-2";
    }
    const Replay& replay = renamed ? *renamed : given;
    ++games_;
    count(replay);
    Queue& queue = loser && player_in(replay, *loser) == plan_.player ? losses_ : others_;
    if (queue.positions < max_positions) {
        queue.positions += positions_in(replay.record);
        queue.games.emplace_back(replay, std::move(viewing));
    }
}

void ReplayPage::count(const Replay& replay) {
    const std::optional<Seat> loser = loser_of(replay);
    for (const Seat seat : {0, 1}) {
        Totals& totals = totals_[player_in(replay, seat)];
        if (!replay.error && replay.record.outcome != Outcome::Ongoing) {
            ++(!loser ? totals.draws : loser == seat ? totals.losses : totals.wins);
        }
        if (loser == seat && is_fault(replay.record.reason)) {
            ++totals.faults[std::string(name_of(replay.record.reason))];
        }
    }
}

ReplayPage::Written ReplayPage::write() const {
    if (plan_.player && !totals_.contains(*plan_.player)) {
        throw Refusal(fmt::format("no game has a player named {}", in_quotes(*plan_.player)));
    }
    Reviewer reviewer(plan_.limits);
    ReplayBundle bundle;
    for (const Queue* queue : {&losses_, &others_}) {
        for (const auto& [replay, plain] : queue->games) {
            if (bundle.positions() < max_positions) {
                Viewing viewing = plain;
                viewing.review = reviewer.review(replay);
                bundle.add(replay, viewing);
            }
        }
    }
    Json players = Json::array();
    for (const auto& [name, totals] : totals_) {
        players.push_back({{"name", name},
                           {"wins", totals.wins},
                           {"draws", totals.draws},
                           {"losses", totals.losses},
                           {"faults", totals.faults}});
    }
    const Json page{{"player", plan_.player.value_or("")},
                    {"players", std::move(players)},
                    {"onlyLosses", plan_.only_losses},
                    {"leftOut", games_ - bundle.games()}};
    return {html_page("replay", bundle.json(page)), bundle.games(), games_ - bundle.games()};
}

} // namespace dagor::host
