#include "match/table.hpp"

#include "match/recording.hpp"
#include "os/terminal.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {
namespace {

std::uint64_t fingerprint_of(const Referee& referee) {
    const AnyState& start = referee.start_state();
    std::uint64_t print =
        std::hash<std::string_view>()({static_cast<const char*>(start.data()), start.size()});
    for (const Move move : referee.history()) {
        print = (print ^ move.value) * 0x9E37'79B9'7F4A'7C15U;
    }
    return print;
}

} // namespace

Table::Table(const Conditions& conditions, Pairing pairing, Extras extras)
    : conditions_(&conditions), game_(conditions.game.rules()), metrics_(conditions.game.metrics()),
      pairing_(pairing), extras_(extras), referee_(game_, {conditions.move_limit}),
      view_(game_.table().state_size) {}

template <class Work> void Table::on_behalf_of(Seat seat, Work&& work) {
    try {
        work();
    } catch (const Fault& fault) {
        const std::string log = collect_log(seat);
        if (!is_fault(referee_.reason())) {
            referee_.forfeit(seat, fault.reason());
            // A spectator has just been shown the log.
            fault_ = fault.with_output(extras_.spectator != nullptr ? "" : log).what();
        }
        seats_[seat].ready = false;
        seats_[seat].player->dismiss();
    }
}

GameResult Table::play(std::uint64_t index) {
    const Opening opening = opening_of(*conditions_, index);
    referee_.start(opening.start);
    seat_players(opening);
    if (extras_.spectator != nullptr) {
        extras_.spectator->on_start(index, {seats_[0].entrant, seats_[1].entrant}, opening.start);
    }
    for (const Seat seat : {0, 1}) {
        on_behalf_of(seat, [&] {
            seats_[seat].player->new_game({seats_[seat].turn.names[0], seats_[seat].turn.names[1]});
            seats_[seat].ready = true;
        });
    }
    while (!referee_.over()) {
        if (os::interrupted()) {
            throw Abandoned();
        }
        const Seat seat = referee_.to_move();
        on_behalf_of(seat, [&] { play_move(seat); });
    }
    for (const Seat seat : {0, 1}) {
        if (seats_[seat].ready) {
            // The clock for the game has stopped, and a player that used it up has done no wrong.
            const double seconds = std::min(conditions_->time.per_move, conditions_->time.clock);
            on_behalf_of(seat, [&] { seats_[seat].player->end_game(turn_for(seat), {seconds}); });
        }
    }
    return result_of(index, opening);
}

void Table::seat_players(const Opening& opening) {
    fault_.clear();
    notes_.clear();
    const std::array<const Entrant*, 2> entrants{pairing_[opening.p1_seat],
                                                 pairing_[other(opening.p1_seat)]};
    for (const Seat seat : {0, 1}) {
        auto& player = players_[seat ^ opening.p1_seat][game_.has_secrets() ? seat : 0];
        if (!player) {
            player = make_player(*entrants[seat], conditions_->game, conditions_->limits,
                                 conditions_->keep_state);
        }
        Seated& seated = seats_[seat];
        seated.entrant = entrants[seat];
        seated.player = player.get();
        seated.timing = {};
        seated.ready = false;
        seated.turn = {.size = sizeof(dagor_turn),
                       .seat = seat,
                       .names = {entrants[0]->name.c_str(), entrants[1]->name.c_str()},
                       .seed = opening.player_seeds[seat],
                       .state = game_.has_secrets() ? view_.data() : referee_.state().data(),
                       .moves = detail::as_numbers(referee_.legal().data()),
                       .move_limit = conditions_->move_limit,
                       .start = game_.has_secrets() ? nullptr : referee_.start_state().data(),
                       .clock = conditions_->time.clock,
                       .increment = conditions_->time.increment};
    }
}

void Table::play_move(Seat seat) {
    Seated& seated = seats_[seat];
    const Choice& choice = seated.player->choose(turn_for(seat), {seconds_for(seat)});
    const double seconds = seated.player->seconds_used();
    seated.timing.add(seconds);
    seated.turn.clock += seated.turn.increment - seconds;
    if (!referee_.play(choice.move)) {
        throw referee_.illegal(choice.move);
    }
    if (extras_.records) {
        notes_.push_back({seconds, report_of(choice)});
    }
    if (extras_.spectator != nullptr) {
        collect_log(seat);
        extras_.spectator->on_move(choice, seconds);
    }
}

const dagor_turn& Table::turn_for(Seat seat) {
    dagor_turn& turn = seats_[seat].turn;
    if (game_.has_secrets()) {
        game_.table().observe(game_.bytes(), referee_.state().data(), seat, view_.data());
    } else {
        turn.history = detail::as_numbers(referee_.history().data());
    }
    turn.move_count = static_cast<std::uint32_t>(referee_.legal().size());
    turn.moves_played = static_cast<std::uint32_t>(referee_.history().size());
    turn.outcome = static_cast<dagor_outcome>(referee_.outcome());
    return turn;
}

double Table::seconds_for(Seat seat) const {
    return std::min(conditions_->time.per_move, seats_[seat].turn.clock);
}

std::string Table::collect_log(Seat seat) {
    std::string text = seats_[seat].player->take_log();
    if (extras_.logs) {
        seats_[seat].log.add(text);
    }
    if (extras_.spectator != nullptr && !text.empty()) {
        extras_.spectator->on_log(seat, text);
    }
    return text;
}

GameResult Table::result_of(std::uint64_t index, const Opening& opening) {
    GameResult result{.index = index,
                      .p1_seat = opening.p1_seat,
                      .outcome = referee_.outcome(),
                      .reason = referee_.reason(),
                      .moves = static_cast<std::uint32_t>(referee_.history().size()),
                      .fingerprint = fingerprint_of(referee_)};
    if (is_fault(result.reason) || extras_.logs || extras_.records) {
        result.details = std::make_unique<GameDetails>(GameDetails{.fault = fault_});
    }
    for (const Seat seat : {0, 1}) {
        const int player = result.swap_seat(seat);
        result.timing[player] = seats_[seat].timing;
        if (metrics_ != nullptr) {
            result.metrics[player].resize(metrics_->count);
            metrics_->measure(game_.bytes(), referee_.state().data(), seat,
                              result.metrics[player].data());
        }
        if (extras_.logs || extras_.spectator != nullptr) {
            collect_log(seat);
        }
        if (extras_.logs) {
            result.details->logs[player] = seats_[seat].log.take();
        }
    }
    if (extras_.records) {
        result.details->record = record_of(result, opening);
    }
    if (extras_.spectator != nullptr) {
        extras_.spectator->on_end(result.outcome, result.reason, fault_);
    }
    return result;
}

Record Table::record_of(const GameResult& result, const Opening& opening) const {
    Record record = record_from(conditions_->game, referee_);
    record.index = result.index;
    record.seed = opening.seed;
    record.message = fault_;
    record.notes = notes_;
    const std::vector<std::string> metric_names = conditions_->game.metric_names();
    for (const Seat seat : {0, 1}) {
        const Entrant& entrant = *seats_[seat].entrant;
        RecordedPlayer& player = record.players[seat];
        player = {entrant.name, entrant.file ? entrant.file->hash : "", entrant.settings, {}};
        for (std::size_t metric = 0; metric < metric_names.size(); ++metric) {
            player.metrics.emplace_back(metric_names[metric],
                                        result.metrics[result.swap_seat(seat)][metric]);
        }
    }
    return record;
}

std::size_t Table::peak_memory(int player) const {
    std::size_t peak = 0;
    for (const auto& seated : players_[player]) {
        peak = std::max(peak, seated ? seated->peak_memory() : 0);
    }
    return peak;
}

} // namespace dagor::host
