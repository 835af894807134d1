#include "replay/replay.hpp"

#include "base/text.hpp"
#include "match/recording.hpp"

#include <fmt/format.h>

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// Plays moves until one is not legal.
void play_texts(Replay& replay, Referee& referee, const std::vector<std::string>& texts) {
    referee.start(*replay.start);
    for (const std::string& text : texts) {
        try {
            if (referee.over()) {
                throw Refusal(in_quotes(text) + " comes after the end of the game");
            }
            referee.play(replay.game.parse_move(referee.state(), text));
        } catch (const Refusal& refusal) {
            replay.error = {referee.history().size() + 1, refusal.what()};
            break;
        }
    }
    replay.moves.assign(referee.history().begin(), referee.history().end());
}

std::string in_words(Outcome outcome, Reason reason) {
    const std::optional<Seat> winner = winner_of(outcome);
    return fmt::format("{} ({})", winner ? fmt::format("a win for seat {}", *winner) : "a draw",
                       name_of(reason));
}

std::optional<std::string> dispute_ending(const Record& record, const Referee& referee) {
    const std::string claim = "the record has " + in_words(record.outcome, record.reason);
    // A player can fault at any moment, even when it is told that the game has ended.
    if (is_fault(record.reason)) {
        return winner_of(record.outcome) ? std::nullopt
                                         : std::optional(claim + ", but a fault loses the game");
    }
    if (!referee.over()) {
        const bool at_unknown_limit = record.move_limit == 0 &&
                                      record.reason == Reason::MoveLimit &&
                                      record.outcome == Outcome::Draw;
        return at_unknown_limit ? std::nullopt : std::optional(claim + ", but the game goes on");
    }
    if (referee.outcome() != record.outcome || referee.reason() != record.reason) {
        return claim + ", but its moves lead to " + in_words(referee.outcome(), referee.reason());
    }
    return std::nullopt;
}

} // namespace

Replay replay_record(const ConfiguredGame& game, Record record) {
    if (const unsigned version = game.rules().table().rules_version;
        record.rules_version != version) {
        throw Refusal(fmt::format("it was played under version {} of {}'s rules, and these are "
                                  "version {}; name that plugin with --game",
                                  record.rules_version, game.name(), version));
    }
    const AnyState start = game.parse_position(record.start);
    Replay replay{game, std::move(record), start, {}, {}};
    Referee referee(game.rules(), {replay.record.move_limit});
    play_texts(replay, referee, replay.record.moves);
    if (const auto dispute = replay.error ? std::nullopt : dispute_ending(replay.record, referee)) {
        replay.error = {replay.moves.size(), *dispute};
    }
    return replay;
}

Replay replay_transcript(const ConfiguredGame& game, const Transcript& transcript) {
    Replay replay{
        .game = game, .annotations = transcript.annotations, .warning = transcript.warning};
    try {
        replay.start = transcript.start.empty() ? game.rules().start(0)
                                                : game.parse_position(transcript.start);
        Referee referee(game.rules(), {.draws = false});
        play_texts(replay, referee, transcript.moves);
        replay.record = record_from(game, referee);
    } catch (const Refusal& refusal) {
        replay.error = {0, refusal.what()};
    }
    if (!replay.error && !transcript.error.empty()) {
        replay.error = {replay.moves.size() + 1, transcript.error};
    }
    replay.record.players = {{{.name = transcript.names[0]}, {.name = transcript.names[1]}}};
    replay.record.outcome = transcript.outcome;
    return replay;
}

std::string export_game(const Replay& replay) {
    const dagor_exchange_ext* const exchange = replay.game.exchange();
    if (exchange == nullptr) {
        throw Refusal(replay.game.name() + " has no file format of its own to export to");
    }
    const AnyGame& rules = replay.game.rules();
    const Record& record = replay.record;
    AnyState state = replay.start.value();
    Transcript transcript{.outcome = record.outcome,
                          .start = rules.format_state(state),
                          .names = {record.players[0].name, record.players[1].name},
                          .reason = std::string(name_of(record.reason))};
    for (const Move move : replay.moves) {
        transcript.moves.push_back(rules.format_move(state, move));
        rules.apply(state, move);
    }
    transcript.annotations = replay.annotations;
    return detail::read_text([&](dagor_text* text) {
        transcript.as_c(
            [&](const dagor_transcript& raw) { exchange->write_game(rules.bytes(), &raw, text); });
    });
}

} // namespace dagor::host
