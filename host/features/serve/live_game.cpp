#include "live_game.hpp"

#include "base/errors.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

constexpr double hint_seconds = 0.5;

std::shared_ptr<const MatchSpec> checked(MatchSpec match) {
    const ConfiguredGame& game = match.conditions.game;
    if (game.rules().has_secrets() && std::ranges::all_of(match.players, &Entrant::is_human)) {
        throw Refusal(game.name() +
                      " has secrets, so two people cannot share a screen; choose an opponent");
    }
    make_names_unique(match.players);
    return std::make_shared<MatchSpec>(std::move(match));
}

} // namespace

LiveGame::LiveGame(LiveTables tables, MatchSpec match, std::optional<Entrant> adviser)
    : tables_(tables), match_(checked(std::move(match))), adviser_(std::move(adviser)),
      referee_(match_->conditions.game.rules(), {}),
      table_(
          *tables.runner, match_, {.records = true},
          [this](Table& table) { set_up(table, *match_, moves_to_set_up_); }, tables.patience) {
    go_on(0, [](Table& /*table*/) {});
}

void LiveGame::set_up(Table& table, const MatchSpec& match, std::size_t count) const {
    Opening opening = opening_of(match.conditions, 0);
    opening.p1_seat = 0;
    table.begin(0, opening);
    for (std::size_t place = 0; place < count; ++place) {
        table.submit(referee().history()[place], record_.notes[place]);
    }
}

void LiveGame::go_on(std::size_t count, const LiveTable::Work& work) {
    moves_to_set_up_ = count;
    table_.call([&](Table& table) {
        if (!table.over()) {
            work(table);
        }
        if (table.over()) {
            table.finish();
        }
        record_ = table.record();
        referee_ = table.referee();
    });
    if (over()) {
        table_.release();
    }
}

Seat LiveGame::viewer() const {
    for (const Seat seat : {to_move(), other(to_move())}) {
        if (match_->players[seat].is_human()) {
            return seat;
        }
    }
    return spectator;
}

std::span<const Move> LiveGame::on_offer() const {
    return match_->players[to_move()].is_human() ? referee().legal() : std::span<const Move>();
}

void LiveGame::play(const std::string& text) {
    if (on_offer().empty()) {
        throw Refusal(over() ? "the game is over" : "it is not your move");
    }
    const Move move = match_->conditions.game.parse_move(referee().state(), text);
    go_on(moves_played(), [&](Table& table) { table.submit(move); });
}

void LiveGame::advance() {
    if (over() || !on_offer().empty()) {
        throw Refusal(over() ? "the game is over" : "it is your move");
    }
    go_on(moves_played(), [](Table& table) { table.step(); });
}

std::optional<std::size_t> LiveGame::last_own_move() const {
    const AnyGame& rules = match_->conditions.game.rules();
    if (over() && rules.has_secrets()) { // Its record, which tells all, may have been saved.
        return std::nullopt;
    }
    std::optional<std::size_t> last;
    AnyState state = referee().start_state();
    for (std::size_t place = 0; place < moves_played(); ++place) {
        last = match_->players[rules.to_move(state)].is_human() ? place : last;
        rules.apply(state, referee().history()[place]);
    }
    return last;
}

void LiveGame::undo() {
    const std::optional<std::size_t> count = last_own_move();
    if (!count) {
        throw Refusal("there is no move of yours to take back");
    }
    table_.release();
    go_on(*count, [](Table& /*table*/) {});
}

std::string LiveGame::hint() {
    if (!can_hint()) {
        throw Refusal("there is no hint to give now");
    }
    const auto advised =
        std::make_shared<MatchSpec>(MatchSpec{match_->conditions, {*adviser_, *adviser_}});
    advised->conditions.time = {hint_seconds};
    LiveTable advisers(
        *tables_.runner, advised, {.records = true},
        [&](Table& table) { set_up(table, *advised, moves_played()); }, tables_.patience);
    Record record;
    advisers.call([&](Table& table) {
        if (!table.over()) {
            table.step();
        }
        record = table.record();
    });
    if (is_fault(record.reason)) {
        throw Refusal(fmt::format("there is no hint: {} {}", adviser_->name, record.message));
    }
    return record.moves.back();
}

Replay LiveGame::replay() const {
    const auto moves = referee().history();
    return {match_->conditions.game,
            record_,
            referee().start_state(),
            {moves.begin(), moves.end()},
            {}};
}

} // namespace dagor::host
