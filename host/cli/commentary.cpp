#include "commentary.hpp"

#include "match/recording.hpp"
#include "players/entrant.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// The most of one player's output that is shown in one game.
constexpr std::size_t max_logged = std::size_t{64} * 1024;

} // namespace

std::string remark_on(std::optional<double> seconds, const std::optional<SearchReport>& report) {
    std::vector<std::string> parts;
    if (seconds) {
        parts.push_back(format_seconds(*seconds));
    }
    if (report) {
        parts.push_back(fmt::format("depth {}, {}, {} {:.4g}", report->depth,
                                    count_of(report->nodes, "node"),
                                    report->exact ? "proved score" : "score", report->score));
    }
    return parts.empty() ? "" : "  (" + join(parts, ", ") + ")";
}

std::string ending_in_words(const std::array<std::string, 2>& names, Outcome outcome,
                            Reason reason) {
    if (outcome == Outcome::Ongoing) {
        return "No result";
    }
    const std::optional<Seat> winner = winner_of(outcome);
    if (!winner) {
        return reason == Reason::MoveLimit ? "A draw, at the move limit" : "A draw";
    }
    return names[*winner] + " wins" +
           (is_fault(reason) ? fmt::format(" by a fault ({})", name_of(reason)) : "");
}

void Commentary::on_start(std::uint64_t index, const std::array<const Entrant*, 2>& entrants,
                          const AnyState& start) {
    human_ = {entrants[0]->is_human(), entrants[1]->is_human()};
    begin(index + 1, {entrants[0]->name, entrants[1]->name}, start);
}

void Commentary::on_move(const Choice& choice, double seconds) {
    const bool timed = !human_[game_.rules().to_move(state_)];
    tell(choice.move, remark_on(timed ? std::optional(seconds) : std::nullopt, report_of(choice)));
    console_.flush();
}

void Commentary::on_log(Seat seat, std::string_view text) {
    const std::size_t before = std::exchange(logged_[seat], logged_[seat] + text.size());
    if (viewer() != spectator || before > max_logged) {
        return;
    }
    console_.print(Style::Faint, "{}", indented(text, "  " + names_[seat] + " | "));
    if (logged_[seat] > max_logged) {
        console_.print(Style::Faint, "  (the rest of {}'s output is left out)\n", names_[seat]);
    }
}

void Commentary::on_end(Outcome outcome, Reason reason, std::string_view fault) {
    if (game_.narration() != nullptr) {
        console_.print("\n");
        draw();
    }
    if (const std::optional<Seat> winner = winner_of(outcome); winner && !fault.empty()) {
        console_.print(Style::Bad, "{}", who(other(*winner)));
        console_.print(" {}\n", fault);
    }
    console_.print(Style::Strong, "{}, after {}.\n",
                   ending_in_words({who(0), who(1)}, outcome, reason), count_of(moves_, "move"));
    console_.print("\n");
    console_.flush();
}

void Commentary::retell(const Replay& replay, std::uint64_t number) {
    const Record& record = replay.record;
    if (!replay.start) {
        return;
    }
    begin(number, {record.players[0].name, record.players[1].name}, *replay.start);
    const bool timed =
        std::ranges::any_of(record.notes, [](auto& note) { return note.seconds > 0; });
    for (std::size_t index = 0; index < replay.moves.size(); ++index) {
        const MoveNote note = index < record.notes.size() ? record.notes[index] : MoveNote();
        tell(replay.moves[index],
             remark_on(timed ? std::optional(note.seconds) : std::nullopt, note.report));
    }
    if (!replay.error) {
        on_end(record.outcome, record.reason, record.message);
    }
}

void Commentary::begin(std::uint64_t number, std::array<std::string, 2> names,
                       const AnyState& start) {
    names_ = {printable_line(names[0]), printable_line(names[1])};
    state_ = start;
    moves_ = 0;
    logged_ = {};
    console_.print(Style::Strong, "Game {} of {}: {} against {}\n", number, game_.title(), who(0),
                   who(1));
    console_.print("\n");
    if (game_.narration() == nullptr) {
        draw();
    }
}

void Commentary::tell(Move move, const std::string& remark) {
    const AnyGame& rules = game_.rules();
    ++moves_;
    if (const dagor_narration_ext* narration = game_.narration()) {
        console_.print("{}", detail::read_text([&](dagor_text* text) {
                           narration->narrate(rules.bytes(), state_.data(), move.value, viewer(),
                                              text);
                       }));
        rules.apply(state_, move);
        return;
    }
    const Seat mover = rules.to_move(state_);
    const bool secret = viewer() != spectator && viewer() != mover;
    console_.print("{}. {} {}", moves_, who(mover),
                   secret ? "moves" : "plays " + rules.format_move(state_, move));
    console_.print(Style::Faint, "{}\n", secret ? "" : remark);
    rules.apply(state_, move);
    draw();
}

void Commentary::draw() const {
    const AnyGame& rules = game_.rules();
    const Seat seat = viewer();
    console_.print("{}\n",
                   rules.draw(seat == spectator ? state_ : rules.observe(state_, seat), seat));
}

Seat Commentary::viewer() const {
    if (!game_.rules().has_secrets() || (!human_[0] && !human_[1])) {
        return spectator;
    }
    return human_[0] && human_[1] ? game_.rules().to_move(state_) : human_[0] ? 0 : 1;
}

std::string Commentary::who(Seat seat) const {
    const std::string_view side = game_.rules().seat_name(seat);
    return names_[seat].empty() ? std::string(side) : fmt::format("{} ({})", names_[seat], side);
}

} // namespace dagor::host
