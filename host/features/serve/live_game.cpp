#include "live_game.hpp"

#include "base/errors.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

constexpr double hint_seconds = 0.5;

} // namespace

LiveGame::LiveGame(MatchSpec match, std::optional<Entrant> adviser)
    : match_(std::move(match)), adviser_(std::move(adviser)) {
    const ConfiguredGame& game = match_.conditions.game;
    if (game.rules().has_secrets() && std::ranges::all_of(match_.players, &Entrant::is_human)) {
        throw Refusal(game.name() +
                      " has secrets, so two people cannot share a screen; choose an opponent");
    }
    make_names_unique(match_.players);
    table_ = with_one_retry([&](bool last_try) { return table_after(match_, 0, last_try); });
}

std::unique_ptr<Table> LiveGame::table_after(const MatchSpec& match, std::size_t count,
                                             bool last_try) const {
    auto table = std::make_unique<Table>(match, Extras{.records = true});
    table->set_last_try(last_try);
    Opening opening = opening_of(match.conditions, 0);
    opening.p1_seat = 0;
    table->begin(0, opening);
    const std::vector<MoveNote> notes =
        count > 0 ? table_->record().notes : std::vector<MoveNote>();
    for (std::size_t place = 0; place < count; ++place) {
        table->submit(referee().history()[place], notes[place]);
    }
    return table;
}

void LiveGame::go_on(const std::function<void()>& work) {
    const std::size_t played = moves_played();
    with_one_retry([&](bool last_try) {
        if (last_try) {
            table_ = table_after(match_, played, true);
        }
        table_->set_last_try(last_try);
        if (!over()) {
            work();
        }
        if (over()) {
            table_->finish();
            table_->dismiss_players();
        }
    });
}

Seat LiveGame::viewer() const {
    for (const Seat seat : {to_move(), other(to_move())}) {
        if (match_.players[seat].is_human()) {
            return seat;
        }
    }
    return spectator;
}

std::span<const Move> LiveGame::on_offer() const {
    return match_.players[to_move()].is_human() ? referee().legal() : std::span<const Move>();
}

void LiveGame::play(const std::string& text) {
    if (on_offer().empty()) {
        throw Refusal(over() ? "the game is over" : "it is not your move");
    }
    const Move move = match_.conditions.game.parse_move(referee().state(), text);
    go_on([&] { table_->submit(move); });
}

void LiveGame::advance() {
    if (over() || !on_offer().empty()) {
        throw Refusal(over() ? "the game is over" : "it is your move");
    }
    go_on([&] { table_->step(); });
}

std::optional<std::size_t> LiveGame::last_own_move() const {
    const AnyGame& rules = match_.conditions.game.rules();
    if (over() && rules.has_secrets()) { // Its record, which tells all, may have been saved.
        return std::nullopt;
    }
    std::optional<std::size_t> last;
    AnyState state = referee().start_state();
    for (std::size_t place = 0; place < moves_played(); ++place) {
        last = match_.players[rules.to_move(state)].is_human() ? place : last;
        rules.apply(state, referee().history()[place]);
    }
    return last;
}

void LiveGame::undo() {
    const std::optional<std::size_t> count = last_own_move();
    if (!count) {
        throw Refusal("there is no move of yours to take back");
    }
    table_ = with_one_retry([&](bool last_try) { return table_after(match_, *count, last_try); });
}

std::string LiveGame::hint() {
    if (!can_hint()) {
        throw Refusal("there is no hint to give now");
    }
    MatchSpec advised{match_.conditions, {*adviser_, *adviser_}};
    advised.conditions.time = {hint_seconds};
    const std::unique_ptr<Table> table = table_after(advised, moves_played(), true);
    if (!table->over()) {
        table->step();
    }
    const Record record = table->record();
    if (is_fault(record.reason)) {
        throw Refusal(fmt::format("there is no hint: {} {}", adviser_->name, record.message));
    }
    return record.moves.back();
}

Replay LiveGame::replay() const {
    const auto moves = referee().history();
    return {match_.conditions.game,
            table_->record(),
            referee().start_state(),
            {moves.begin(), moves.end()},
            {}};
}

} // namespace dagor::host
