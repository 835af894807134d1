#include "match/table.hpp"

#include "match/recording.hpp"
#include "os/terminal.hpp"
#include "worker/backtrace.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace dagor::host {
namespace {

std::uint64_t fingerprint_of(const Referee& referee) {
    const AnyState& start = referee.start_state();
    std::uint64_t print = hash_bytes(start.data(), start.size());
    for (const Move move : referee.history()) {
        print = (print ^ move.value) * 0x9E37'79B9'7F4A'7C15U;
    }
    return print;
}

/// With the lines that threw, if it was an exception, and the player's last output.
std::string full_message(const Fault& fault, const Entrant& entrant, const Limits& limits,
                         const std::string& log) {
    return (fault.throw_site().frame_count == 0 ? fault
                                                : with_throw_site(fault, *entrant.file, limits))
        .with_output(log)
        .what();
}

/// A level limits its own work. A clock would cut its search short on a slow machine, and a grade
/// against it would then depend on the machine.
const TimeControl& time_for(const Entrant& entrant, const Conditions& conditions) {
    static const TimeControl no_clock{.per_move = unlimited};
    return entrant.level ? no_clock : conditions.time;
}

/// Apart from the table's loop, which it would slow even where no record is kept.
[[gnu::noinline]] void add_note(std::vector<MoveNote>& notes, const Choice& choice, double seconds,
                                std::size_t& drawing_room) {
    notes.push_back({seconds, report_of(choice), drawing_within(choice.drawing, drawing_room)});
}

} // namespace

Table::Table(const MatchSpec& spec, Extras extras)
    : spec_(&spec), game_(spec.conditions.game.rules()), metrics_(spec.conditions.game.metrics()),
      extras_(extras), limits_(extras.records ? limits_in_force(spec.conditions) : Assignments()),
      keeps_clocks_(spec.conditions.time.clock != unlimited || spec.conditions.time.bank > 0),
      suspensions_(os::count_suspensions()), referee_(game_, {spec.conditions.move_limit}),
      view_(game_.table().state_size) {}

template <class Work> void Table::on_behalf_of(Seat seat, Work&& work) {
    try {
        work();
    } catch (const Fault& fault) {
        require_countable(fault, *seats_[seat].player);
        const std::string log = collect_log(seat);
        if (!is_fault(referee_.reason())) {
            referee_.forfeit(seat, fault.reason());
            // A spectator has just been shown the log.
            fault_ = full_message(fault, *seats_[seat].entrant, spec_->conditions.limits,
                                  extras_.spectator != nullptr ? "" : log);
        }
        seats_[seat].ready = false;
        seats_[seat].player->dismiss();
    }
}

void Table::require_countable(const Fault& fault, const Player& player) const {
    fault.require_countable(last_try_);
    const Reason reason = fault.reason();
    // How many games a worker has played depends on --jobs, and a result must not.
    if ((reason == Reason::Memory || reason == Reason::Crash) && has_next_try_ &&
        player.is_reused() && !spec_->conditions.keep_state) {
        throw MachineError("a player failed in a worker that had played other games");
    }
    // A worker's threads run on while the host is stopped, and cannot be frozen.
    if (reason == Reason::Timeout && os::count_suspensions() != suspensions_) {
        throw MachineError("a player ran out of time while the host was suspended");
    }
}

GameResult Table::play(std::uint64_t index) {
    begin(index);
    while (!over()) {
        step();
    }
    return finish();
}

void Table::begin(std::uint64_t index, const Opening& opening) {
    index_ = index;
    seed_ = opening.seed;
    p1_seat_ = opening.p1_seat;
    fault_.clear();
    notes_.clear();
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
}

void Table::step() {
    if (os::interrupted()) {
        throw Abandoned();
    }
    const Seat seat = referee_.to_move();
    on_behalf_of(seat, [&] { play_move(seat); });
}

void Table::submit(Move move, const MoveNote& note) {
    if (referee_.play(move) && extras_.records) {
        notes_.push_back(note);
    }
}

GameResult Table::finish() {
    // The clock for the game has stopped, and a player that used it up has done no wrong.
    for (const Seat seat : {0, 1}) {
        if (Seated& seated = seats_[seat]; seated.ready) {
            const TimeControl& time = time_for(*seated.entrant, spec_->conditions);
            const Allowance allowance{std::min(time.per_move, time.clock), seated.allowance.bank};
            on_behalf_of(seat, [&] { seated.player->end_game(turn_for(seat), allowance); });
        }
    }
    return result();
}

void Table::seat_players(const Opening& opening) {
    const Conditions& conditions = spec_->conditions;
    const std::array entrants{&spec_->players[seat_of(0)], &spec_->players[seat_of(1)]};
    for (const Seat seat : {0, 1}) {
        auto& player = players_[seat_of(seat)][game_.has_secrets() ? seat : 0];
        if (!player) {
            player = make_player(*entrants[seat], conditions.game, conditions.limits,
                                 conditions.keep_state);
            if (extras_.records && extras_.drawings[seat_of(seat)]) {
                player->keep_drawings();
            }
        }
        Seated& seated = seats_[seat];
        seated.entrant = entrants[seat];
        seated.player = player.get();
        seated.timing = {};
        const TimeControl& time = time_for(*seated.entrant, conditions);
        seated.allowance = {std::min(time.per_move, time.clock), time.bank};
        seated.sleep = time.clock;
        seated.drawing_room = max_drawn_per_game;
        seated.ready = false;
        seated.turn = {.size = sizeof(dagor_turn),
                       .seat = seat,
                       .names = {entrants[0]->name.c_str(), entrants[1]->name.c_str()},
                       .seed = opening.player_seeds[seat],
                       .state = game_.has_secrets() ? view_.data() : referee_.state().data(),
                       .moves = detail::as_numbers(referee_.legal().data()),
                       .move_limit = conditions.move_limit,
                       .start = game_.has_secrets() ? nullptr : referee_.start_state().data(),
                       .clock = time.clock,
                       .increment = time.increment};
    }
}

void Table::play_move(Seat seat) {
    Seated& seated = seats_[seat];
    const Choice& choice = seated.player->choose(turn_for(seat), seated.allowance);

    const double seconds = seated.player->seconds_used();
    const double slept = seated.player->seconds_slept();
    seated.timing.add({1, seconds, seconds, slept});
    if (keeps_clocks_) {
        charge(seated, seconds, slept);
    }

    if (!referee_.play(choice.move)) {
        throw referee_.illegal(choice.move);
    }
    if (extras_.records) {
        add_note(notes_, choice, seconds, seated.drawing_room);
    }
    if (extras_.spectator != nullptr) {
        collect_log(seat);
        extras_.spectator->on_move(choice, seconds);
    }
}

void Table::charge(Seated& seated, double seconds, double slept) const {
    const TimeControl& time = time_for(*seated.entrant, spec_->conditions);
    const double drawn = std::max(0.0, seconds - seated.allowance.seconds);
    seated.turn.clock += time.increment - (seconds - drawn);
    seated.sleep += time.increment - slept;
    seated.allowance = {std::min(time.per_move, seated.turn.clock), seated.allowance.bank - drawn,
                        std::min(time.per_move, seated.sleep)};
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

GameResult Table::result() {
    GameResult result{.index = index_,
                      .p1_seat = p1_seat_,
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
        Record& full = result.details->record.emplace(record());
        const std::vector<std::string> names = spec_->conditions.game.metric_names();
        for (std::size_t metric = 0; metric < names.size(); ++metric) {
            for (const int player : {0, 1}) {
                full.players[seat_of(player)].metrics.emplace_back(names[metric],
                                                                   result.metrics[player][metric]);
            }
        }
    }
    if (extras_.spectator != nullptr) {
        extras_.spectator->on_end(result.outcome, result.reason, fault_);
    }
    return result;
}

Record Table::record() const {
    Record record = record_from(spec_->conditions.game, referee_);
    record.index = index_;
    record.seed = seed_;
    record.limits = limits_;
    record.message = fault_;
    record.notes = notes_;
    for (const Seat seat : {0, 1}) {
        const Entrant& entrant = *seats_[seat].entrant;
        record.players[seat] = {
            entrant.name, entrant.file ? entrant.file->hash : "", entrant.settings, {}};
    }
    return record;
}

std::string Table::take_log(int player) {
    collect_log(seat_of(player));
    return seats_[seat_of(player)].log.take();
}

std::size_t Table::peak_memory(int player) const {
    std::size_t peak = 0;
    for (const auto& seated : players_[player]) {
        peak = std::max(peak, seated ? seated->peak_memory() : 0);
    }
    return peak;
}

} // namespace dagor::host
