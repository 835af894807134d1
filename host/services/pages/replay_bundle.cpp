#include "pages/replay_bundle.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "plugin/scene.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>

namespace dagor::host {
namespace {

/// The JSON of `object`, with further members that are JSON already.
std::string with_members(const Json& object, const std::string& members) {
    std::string text = format_json(object);
    text.pop_back();
    return text + "," + members + "}";
}

Json move_json(const Replay& replay, const Viewing& viewing, const AnyState& state,
               std::size_t place) {
    const AnyGame& rules = replay.game.rules();
    const Move move = replay.moves[place];
    const Seat mover = rules.to_move(state);
    Json json{{"seat", mover}};
    if (const dagor_narration_ext* narration = replay.game.narration()) {
        json["story"] = detail::read_text([&](dagor_text* text) {
            narration->narrate(rules.bytes(), state.data(), move.value, viewing.viewer, text);
        });
    }
    if (rules.has_secrets() && viewing.viewer == other(mover)) {
        return json;
    }
    json["text"] = rules.format_move(state, move);
    const MoveNote note =
        place < replay.record.notes.size() ? replay.record.notes[place] : MoveNote();
    if (note.seconds > 0) {
        json["seconds"] = std::ceil(note.seconds * 1e6) / 1e6;
    }
    if (const auto& report = note.report) {
        json["search"] = {{"depth", report->depth},
                          {"nodes", report->nodes},
                          {"score", report->score},
                          {"exact", report->exact}};
    }
    if (viewing.verdicts && (*viewing.verdicts)[place].is_mistake()) {
        const Verdict& verdict = (*viewing.verdicts)[place];
        json["mistake"] = {{"proved", !verdict.is_estimate()}, {"text", mistake_in_words(verdict)}};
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

Json outline_json(const Replay& replay, const Viewing& viewing) {
    const Record& record = replay.record;
    Json json{{"label", viewing.label},
              {"title", replay.game.title()},
              {"analyzed", viewing.verdicts.has_value()}};
    for (const Seat seat : {0, 1}) {
        json["seats"].push_back({{"name", printable_line(record.players[seat].name)},
                                 {"side", replay.game.rules().seat_name(seat)}});
    }
    if (replay.error) {
        json["error"] = fmt::format("Move {}: {}", replay.error->move, replay.error->message);
    } else if (record.outcome != Outcome::Ongoing) {
        const std::optional<Seat> winner = winner_of(record.outcome);
        json["ending"] = {{"winner", or_null(winner)}, {"reason", name_of(record.reason)}};
        if (is_fault(record.reason)) {
            json["ending"]["fault"] = printable(
                viewing.in_public ? split(record.message, '\n').front() : trim(record.message));
        }
    }
    return json;
}

} // namespace

void ReplayBundle::add(const Replay& replay, const Viewing& viewing) {
    const AnyGame& rules = replay.game.rules();
    Json game = outline_json(replay, viewing);
    Json moves = Json::array();
    std::string frames;
    ItemTable::Numbers before;
    AnyState state = replay.start.value_or(AnyState());
    for (std::size_t played = 0; replay.start && played <= replay.moves.size(); ++played) {
        const bool is_last = played == replay.moves.size();
        const std::span<const Move> on_offer =
            viewing.on_offer.first(is_last ? viewing.on_offer.size() : 0);
        const Played so_far{*replay.start, std::span(replay.moves).first(played), state};
        const std::optional<Scene> scene = scene_of(rules, so_far, viewing.viewer, on_offer);
        ItemTable::Numbers frame =
            scene ? items_.numbers_of(scene->items)
                  : items_.numbers_of_drawing(
                        rules.draw(view_of(rules, state, viewing.viewer), viewing.viewer));
        frames.append(played == 0 ? "" : ",").append(frame_json(frame, before));
        before = std::move(frame);
        if (!is_last) {
            moves.push_back(move_json(replay, viewing, state, played));
            rules.apply(state, replay.moves[played]);
        } else if (!on_offer.empty()) {
            game["offer"] = offer_json(rules, state, on_offer, scene);
        }
    }
    game["moves"] = std::move(moves);
    json_.append(games_ == 0 ? "" : ",").append(with_members(game, "\"frames\":[" + frames + "]"));
    ++games_;
    positions_ += replay.moves.size() + 1;
}

std::string ReplayBundle::json(const Json& page) const {
    return with_members(page, fmt::format(R"("items":{},"games":[{}])", items_.json(), json_));
}

} // namespace dagor::host
