#include "pages/replay_bundle.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "pages/drawings.hpp"
#include "plugin/scene.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// The JSON of `object`, with further members that are JSON already.
std::string with_members(const Json& object, const std::string& members) {
    std::string text = format_json(object);
    text.pop_back();
    return text + "," + members + "}";
}

/// What a player says of its own game may tell its secrets.
bool hides_secrets_of(Seat seat, const AnyGame& rules, const Viewing& viewing) {
    return rules.has_secrets() && viewing.viewer == other(seat);
}

Json move_json(const Replay& replay, const Viewing& viewing, const Played& played,
               const MoveNote& note) {
    const std::size_t place = played.history.size();
    const AnyState& state = played.state;
    const AnyGame& rules = replay.game.rules();
    const Move move = replay.moves[place];
    const Seat mover = rules.to_move(state);
    Json json{{"seat", mover}};
    if (const dagor_narration_ext* narration = replay.game.narration()) {
        json["story"] = detail::read_text([&](dagor_text* text) {
            narration->narrate(rules.bytes(), state.data(), move.value, viewing.viewer, text);
        });
    }
    if (hides_secrets_of(mover, rules, viewing)) {
        return json;
    }
    json["text"] = rules.format_move(state, move);
    if (note.seconds > 0) {
        json["seconds"] = std::ceil(note.seconds * 1e6) / 1e6;
    }
    if (const auto& report = note.report) {
        json["search"] = {{"depth", report->depth},
                          {"nodes", report->nodes},
                          {"score", report->score},
                          {"exact", report->exact}};
    }
    if (!note.drawing.empty()) {
        json["drawing"] = drawing_json(rules, played, viewing.viewer, note.drawing);
    }
    if (viewing.review && viewing.review->verdicts[place].is_mistake()) {
        const Verdict& verdict = viewing.review->verdicts[place];
        json["mistake"] = {{"proved", !verdict.is_estimate()},
                           {"had", solve::name_of(verdict.before.value)},
                           {"better", verdict.better}};
    }
    return json;
}

Json offer_json(const AnyGame& rules, const AnyState& state, std::span<const Move> moves,
                const std::optional<Scene>& scene) {
    Json offer = Json::array();
    for (const Move move : moves) {
        Json ways = Json::array();
        for (const auto& [made, spots] :
             scene ? std::span(scene->clicks) : std::span<const Scene::Clicks>()) {
            if (made == move) {
                ways.push_back(spots);
            }
        }
        offer.push_back({{"move", rules.format_move(state, move)}, {"ways", std::move(ways)}});
    }
    return offer;
}

/// The words that `ask` needs for any of the game's positions, apart from the moves or their count.
/// There are none if they would tell a game's secrets.
Json ask_json(const Replay& replay, const Viewing& viewing) {
    if (!viewing.source.empty()) {
        return {{"words", viewing.source}, {"byNumber", true}};
    }
    if (!replay.start || replay.game.rules().has_secrets()) {
        return {};
    }
    std::vector<std::string> words{"--game", replay.game.name()};
    for (const auto& [name, value] : replay.game.options()) {
        if (!value.empty()) {
            words.insert(words.end(), {"-o", fmt::format("{}={}", name, value)});
        }
    }
    words.insert(words.end(), {"--position", replay.game.rules().format_state(*replay.start)});
    return {{"words", words}, {"byNumber", false}};
}

/// `record` is the replay's, redacted.
Json outline_json(const Replay& replay, const Record& record, const Viewing& viewing) {
    Json json{{"label", viewing.name.test},
              {"title", replay.game.title()},
              {"analyzed", viewing.review.has_value()}};
    if (viewing.name.number > 0) {
        json["number"] = viewing.name.number;
        json["ask"] = ask_json(replay, viewing);
    }
    if (viewing.review) {
        json["deciding"] = or_null(viewing.review->deciding);
        json["lostFromStart"] = viewing.review->lost_from_start;
    }
    if (viewing.name.round > 0) {
        json["round"] = viewing.name.round;
    }
    for (const Seat seat : {0, 1}) {
        json["seats"].push_back({{"name", printable_line(record.players[seat].name)},
                                 {"side", replay.game.rules().seat_name(seat)}});
        if (const Assignments& settings = record.players[seat].settings;
            viewing.name.number > 0 && !settings.empty()) {
            json["seats"].back()["settings"] = format_assignments(settings);
        }
        if (const std::string& log = viewing.logs[seat];
            !log.empty() && includes(viewing.private_seats, seat) &&
            !hides_secrets_of(seat, replay.game.rules(), viewing)) {
            json["seats"].back()["log"] = printable(log);
        }
    }
    if (replay.error) {
        json["error"] = {{"move", replay.error->move}, {"message", replay.error->message}};
    } else if (record.outcome != Outcome::Ongoing) {
        const std::optional<Seat> winner = winner_of(record.outcome);
        json["ending"] = {{"winner", or_null(winner)}, {"reason", name_of(record.reason)}};
        if (is_fault(record.reason)) {
            json["ending"]["fault"] = printable(trim(record.message));
        }
    }
    return json;
}

} // namespace

std::string player_in(const Replay& replay, Seat seat) {
    const std::string& name = replay.record.players[seat].name;
    return printable_line(name.empty() ? replay.game.rules().seat_name(seat) : name);
}

std::size_t positions_in(const Record& record) {
    std::size_t items = 0;
    for (const MoveNote& note : record.notes) {
        items += note.drawing.size();
    }
    return record.moves.size() + 1 + items / 2;
}

ItemTable::Numbers ReplayBundle::frame_of(const AnyGame& rules, const Played& played, Seat viewer,
                                          const std::optional<Scene>& scene) {
    return scene ? items_.numbers_of(scene->items)
                 : items_.numbers_of_drawing(
                       rules.draw(view_of(rules, played.state, viewer), viewer));
}

Json ReplayBundle::line_json(const Replay& replay, const Played& played, std::span<const Move> line,
                             ItemTable::Numbers before) {
    const AnyGame& rules = replay.game.rules();
    Json json{{"boxes", way_json(rules, played, line.front())}};
    std::vector<Move> history(played.history.begin(), played.history.end());
    AnyState state = played.state;
    for (const Move move : line) {
        json["moves"].push_back(
            {{"seat", rules.to_move(state)}, {"text", rules.format_move(state, move)}});
        const AnyState previous = state;
        rules.apply(state, move);
        history.push_back(move);
        const Played further{played.start, history, previous, state};
        ItemTable::Numbers frame =
            frame_of(rules, further, spectator, scene_of(rules, further, spectator, {}));
        json["frames"].push_back(parse_json(frame_json(frame, before)));
        before = std::move(frame);
    }
    return json;
}

void ReplayBundle::add(const Replay& replay, const Viewing& viewing) {
    const AnyGame& rules = replay.game.rules();
    const Record record = redacted(replay, viewing.private_seats);
    const MoveNote no_note;
    Json game = outline_json(replay, record, viewing);
    Json moves = Json::array();
    std::string frames;
    ItemTable::Numbers before;
    AnyState state = replay.start.value_or(AnyState());
    AnyState previous = state;
    for (std::size_t played = 0; replay.start && played <= replay.moves.size(); ++played) {
        const bool is_last = played == replay.moves.size();
        const std::span<const Move> on_offer =
            viewing.on_offer.first(is_last ? viewing.on_offer.size() : 0);
        const Played so_far{*replay.start, std::span(replay.moves).first(played), previous, state};
        const std::optional<Scene> scene = scene_of(rules, so_far, viewing.viewer, on_offer);
        ItemTable::Numbers frame = frame_of(rules, so_far, viewing.viewer, scene);
        frames.append(played == 0 ? "" : ",").append(frame_json(frame, before));
        before = std::move(frame);
        if (const auto& review = viewing.review;
            review && review->deciding == played && !review->better_line.empty()) {
            game["better"] = line_json(replay, so_far, review->better_line, before);
        }
        if (!is_last) {
            const MoveNote& note = played < record.notes.size() ? record.notes[played] : no_note;
            moves.push_back(move_json(replay, viewing, so_far, note));
            previous = state;
            rules.apply(state, replay.moves[played]);
        } else if (!on_offer.empty()) {
            game["offer"] = offer_json(rules, state, on_offer, scene);
        }
    }
    game["moves"] = std::move(moves);
    json_.append(games_ == 0 ? "" : ",").append(with_members(game, "\"frames\":[" + frames + "]"));
    ++games_;
    positions_ += positions_in(record);
}

std::string ReplayBundle::json(const Json& page) const {
    return with_members(page, fmt::format(R"("items":{},"games":[{}])", items_.json(), json_));
}

} // namespace dagor::host
