#include "live_game.hpp"

#include "match/recording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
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

} // namespace

LiveGame::LiveGame(Conditions conditions, std::array<Entrant, 2> entrants,
                   std::optional<Entrant> adviser)
    : conditions_(std::move(conditions)), opening_(opening_of(conditions_, 0)),
      entrants_(std::move(entrants)), adviser_(std::move(adviser)),
      referee_(conditions_.game.rules(), {conditions_.move_limit}) {
    if (conditions_.game.rules().has_secrets() &&
        std::ranges::all_of(entrants_, &Entrant::is_human)) {
        throw Refusal(conditions_.game.name() +
                      " has secrets, so two people cannot share a screen; choose an opponent");
    }
    make_names_unique(entrants_);
    referee_.start(opening_.start);
}

Seat LiveGame::viewer() const {
    for (const Seat seat : {to_move(), other(to_move())}) {
        if (entrants_[seat].is_human()) {
            return seat;
        }
    }
    return spectator;
}

std::span<const Move> LiveGame::on_offer() const {
    return entrants_[to_move()].is_human() ? referee_.legal() : std::span<const Move>();
}

template <class Work> void LiveGame::call_player(Seat seat, Work&& work) {
    std::unique_ptr<Player>& player = players_[seat];
    try {
        if (!player) {
            player = make_player(entrants_[seat], conditions_.game, conditions_.limits, false);
            player->new_game(names());
        }
        work(*player);
    } catch (const Fault& fault) {
        if (!is_fault(referee_.reason())) {
            referee_.forfeit(seat, fault.reason());
            fault_ = fault.with_output(player->take_log()).what();
        }
        player.reset();
    }
}

void LiveGame::play(const std::string& text) {
    if (on_offer().empty()) {
        throw Refusal(over() ? "the game is over" : "it is not your move");
    }
    referee_.play(conditions_.game.parse_move(referee_.state(), text));
    notes_.emplace_back();
    dismiss_if_over();
}

void LiveGame::advance() {
    if (over() || !on_offer().empty()) {
        throw Refusal(over() ? "the game is over" : "it is your move");
    }
    std::optional<MoveNote> note;
    call_player(to_move(), [&](Player& player) {
        const Choice& choice = player.choose(turn_for(to_move()), {conditions_.time.per_move});
        if (!referee_.play(choice.move)) {
            throw referee_.illegal(choice.move);
        }
        note = {player.seconds_used(), report_of(choice)};
    });
    if (note) {
        notes_.push_back(*note);
    }
    dismiss_if_over();
}

void LiveGame::dismiss_if_over() {
    for (const Seat seat : {0, 1}) {
        if (over() && players_[seat]) {
            call_player(seat, [&](Player& player) {
                player.end_game(turn_for(seat), {conditions_.time.per_move});
            });
            players_[seat].reset();
        }
    }
}

std::optional<std::size_t> LiveGame::last_own_move() const {
    const AnyGame& rules = conditions_.game.rules();
    if (over() && rules.has_secrets()) { // Its record, which tells all, may have been saved.
        return std::nullopt;
    }
    std::optional<std::size_t> last;
    AnyState state = opening_.start;
    for (std::size_t place = 0; place < moves_played(); ++place) {
        last = entrants_[rules.to_move(state)].is_human() ? place : last;
        rules.apply(state, referee_.history()[place]);
    }
    return last;
}

void LiveGame::undo() {
    const std::optional<std::size_t> count = last_own_move();
    if (!count) {
        throw Refusal("there is no move of yours to take back");
    }
    const auto kept = referee_.history().first(*count);
    const std::vector<Move> moves(kept.begin(), kept.end());
    referee_.start(opening_.start);
    for (const Move move : moves) {
        referee_.play(move);
    }
    notes_.resize(*count);
    fault_.clear();
    players_ = {};
}

std::string LiveGame::hint() {
    if (!can_hint()) {
        throw Refusal("there is no hint to give now");
    }
    const auto player = make_player(*adviser_, conditions_.game, conditions_.limits, false);
    try {
        player->new_game(names());
        const Move move = player->choose(turn_for(to_move()), {hint_seconds}).move;
        return conditions_.game.rules().format_move(referee_.state(), move);
    } catch (const Fault& fault) {
        throw Refusal(fmt::format("there is no hint: {} {}", adviser_->name, fault.what()));
    }
}

Replay LiveGame::replay() const {
    Record record = record_from(conditions_.game, referee_);
    record.seed = opening_.seed;
    record.notes = notes_;
    record.message = fault_;
    for (const Seat seat : {0, 1}) {
        const Entrant& entrant = entrants_[seat];
        record.players[seat] = {
            entrant.name, entrant.file ? entrant.file->hash : "", entrant.settings, {}};
    }
    const auto moves = referee_.history();
    return {conditions_.game, std::move(record), opening_.start, {moves.begin(), moves.end()}, {}};
}

std::array<const char*, 2> LiveGame::names() const {
    return {entrants_[0].name.c_str(), entrants_[1].name.c_str()};
}

dagor_turn LiveGame::turn_for(Seat seat) {
    const bool is_open = !conditions_.game.rules().has_secrets();
    view_ = conditions_.game.rules().observe(referee_.state(), seat);
    return {.size = sizeof(dagor_turn),
            .seat = seat,
            .names = {names()[0], names()[1]},
            .seed = opening_.player_seeds[seat],
            .state = view_.data(),
            .moves = detail::as_numbers(referee_.legal().data()),
            .move_count = static_cast<std::uint32_t>(referee_.legal().size()),
            .outcome = static_cast<dagor_outcome>(referee_.outcome()),
            .moves_played = static_cast<std::uint32_t>(moves_played()),
            .move_limit = conditions_.move_limit,
            .start = is_open ? opening_.start.data() : nullptr,
            .history = is_open ? detail::as_numbers(referee_.history().data()) : nullptr,
            .clock = unlimited};
}

} // namespace dagor::host
