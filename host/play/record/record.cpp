#include "record/record.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "plugin/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// Times are left out when no move took this long, so that the records of quick players are the
/// same from run to run, byte for byte.
constexpr double notable_seconds = 0.010;

Json to_json(const Assignments& assignments) {
    Json object = Json::object();
    for (const auto& [name, value] : assignments) {
        object[name] = value;
    }
    return object;
}

Json to_json(const RecordedPlayer& player) {
    Json object{{"name", player.name}, {"hash", player.hash}};
    if (!player.settings.empty()) {
        object["parameters"] = to_json(player.settings);
    }
    for (const auto& [name, value] : player.metrics) {
        object["metrics"][name] = value;
    }
    return object;
}

Json to_json(const std::optional<SearchReport>& report) {
    if (!report) {
        return nullptr;
    }
    Json object{{"depth", report->depth}, {"nodes", report->nodes}, {"score", report->score}};
    if (report->exact) {
        object["exact"] = true;
    }
    return object;
}

void add_notes(Json& json, const std::vector<MoveNote>& notes) {
    if (std::ranges::any_of(notes, [](auto& note) { return note.seconds >= notable_seconds; })) {
        for (const MoveNote& note : notes) {
            json["seconds"].push_back(std::round(note.seconds * 1e4) / 1e4);
        }
    }
    if (std::ranges::any_of(notes, [](auto& note) { return note.report.has_value(); })) {
        for (const MoveNote& note : notes) {
            json["reports"].push_back(to_json(note.report));
        }
    }
    if (std::ranges::any_of(notes, [](auto& note) { return !note.drawing.empty(); })) {
        for (const MoveNote& note : notes) {
            json["drawings"].push_back(note.drawing.empty() ? Json() : Json(note.drawing));
        }
    }
}

/// A value in a record, which knows its key, so that a complaint can name it.
class Field {
public:
    Field(const Json& value, std::string key) : value_(&value), key_(std::move(key)) {}

    bool has(const char* key) const { return value_->is_object() && value_->contains(key); }
    bool is_null() const { return value_->is_null(); }

    Field operator[](const char* key) const {
        require(value_->is_object(), "an object");
        if (!has(key)) {
            throw Refusal(fmt::format("{} has no \"{}\"", name(), key));
        }
        return {(*value_)[key], key};
    }

    std::string text() const {
        require(value_->is_string(), "a text");
        return value_->get<std::string>();
    }

    double number() const {
        require(value_->is_number(), "a number");
        return value_->get<double>();
    }

    /// It may be written as a text, as seeds are.
    template <class Whole> Whole whole() const {
        const auto parsed =
            value_->is_structured() ? std::nullopt : parse_integer<Whole>(plain_text(*value_));
        require(parsed.has_value(), "a whole number, from 0");
        return *parsed;
    }

    bool is_true() const { return *value_ == true; }

    std::vector<Field> list(std::optional<std::size_t> size = std::nullopt) const {
        require(value_->is_array() && value_->size() == size.value_or(value_->size()),
                size ? fmt::format("a list of {}", *size) : "a list");
        std::vector<Field> items;
        for (const Json& item : *value_) {
            items.emplace_back(item, key_);
        }
        return items;
    }

    /// An object's keys, each with `read(value)`.
    template <class Entry, class Read> std::vector<Entry> entries(Read&& read) const {
        require(value_->is_object(), "an object");
        std::vector<Entry> all;
        for (const auto& [key, value] : value_->items()) {
            all.push_back({key, read(Field(value, key))});
        }
        return all;
    }

    Assignments assignments() const {
        return entries<Assignment>([](const Field& field) { return plain_text(*field.value_); });
    }

    void require(bool holds, std::string_view expected) const {
        if (!holds) {
            throw Refusal(fmt::format("{} has {} where {} belongs", name(),
                                      in_quotes(format_json(*value_), 40), expected));
        }
    }

private:
    std::string name() const { return key_.empty() ? "it" : "its " + in_quotes(key_); }

    const Json* value_;
    std::string key_;
};

RecordedPlayer read_player(const Field& field) {
    RecordedPlayer player{.name = field["name"].text()};
    if (field.has("hash") && !field["hash"].is_null()) {
        player.hash = field["hash"].text();
    }
    if (field.has("parameters")) {
        player.settings = field["parameters"].assignments();
    }
    if (field.has("metrics")) {
        player.metrics = field["metrics"].entries<std::pair<std::string, double>>(
            [](const Field& value) { return value.number(); });
    }
    return player;
}

/// A file may have been edited, so the limits hold here too.
std::vector<std::string> read_drawing(const Field& field, std::size_t& room) {
    std::string lines;
    for (const Field& item : field.is_null() ? std::vector<Field>() : field.list()) {
        lines.append(item.text()).push_back('\n');
    }
    return drawing_within(lines, room);
}

std::vector<MoveNote> read_notes(const Field& record, std::size_t moves) {
    const bool has_notes = record.has("seconds") || record.has("reports") || record.has("drawings");
    std::vector<MoveNote> notes(has_notes ? moves : 0);
    if (record.has("seconds")) {
        auto note = notes.begin();
        for (const Field& seconds : record["seconds"].list(moves)) {
            (note++)->seconds = seconds.number();
        }
    }
    if (record.has("reports")) {
        auto note = notes.begin();
        for (const Field& report : record["reports"].list(moves)) {
            if (!report.is_null()) {
                note->report = {report["depth"].whole<unsigned>(),
                                report["nodes"].whole<std::uint64_t>(), report["score"].number(),
                                report.has("exact") && report["exact"].is_true()};
            }
            ++note;
        }
    }
    if (record.has("drawings")) {
        std::size_t room = 2 * max_drawn_per_game;
        auto note = notes.begin();
        for (const Field& drawing : record["drawings"].list(moves)) {
            (note++)->drawing = read_drawing(drawing, room);
        }
    }
    return notes;
}

void read_ending(const Field& field, Record& record) {
    const Field winner = field["winner"];
    winner.require(winner.is_null() || winner.whole<unsigned>() < 2, "0, 1 or null");
    record.outcome = winner.is_null() ? Outcome::Draw : win_for(winner.whole<Seat>());
    const std::optional<Reason> reason = reason_named(field["reason"].text());
    field["reason"].require(reason.has_value(), "rules, move-limit or a kind of fault");
    record.reason = *reason;
    record.message = field.has("message") ? field["message"].text() : "";
}

} // namespace

std::string format_record(const Record& record) {
    const std::optional<Seat> winner = winner_of(record.outcome);
    Json json{{"format", Record::format},
              {"game", record.game},
              {"rules", record.rules_version},
              {"options", to_json(record.options)},
              {"index", record.index},
              {"seed", std::to_string(record.seed)},
              {"start", record.start},
              {"move_limit", record.move_limit},
              {"players", Json::array({to_json(record.players[0]), to_json(record.players[1])})},
              {"moves", record.moves},
              {"winner", or_null(winner)},
              {"reason", name_of(record.reason)}};
    if (!record.message.empty()) {
        json["message"] = record.message;
    }
    if (!record.limits.empty()) {
        json["limits"] = to_json(record.limits);
    }
    add_notes(json, record.notes);
    return format_json(json);
}

Record parse_record(std::string_view line) {
    const Json json = parse_json(line);
    const Field field(json, "");
    if (const auto format = field["format"].whole<unsigned>(); format != Record::format) {
        throw Refusal(
            fmt::format("its format is {}, and this host reads {}", format, Record::format));
    }
    const auto whole_or = [&]<class Whole>(const char* key, Whole preset) {
        return field.has(key) ? field[key].whole<Whole>() : preset;
    };
    const std::vector<Field> players = field["players"].list(2);
    Record record{.game = field["game"].text(),
                  .rules_version = whole_or("rules", 1U),
                  .options = field.has("options") ? field["options"].assignments() : Assignments(),
                  .index = whole_or("index", std::uint64_t{0}),
                  .seed = whole_or("seed", std::uint64_t{0}),
                  .start = field["start"].text(),
                  .move_limit = whole_or("move_limit", 0U),
                  .limits = field.has("limits") ? field["limits"].assignments() : Assignments(),
                  .players = {read_player(players[0]), read_player(players[1])}};
    for (const Field& move : field["moves"].list()) {
        record.moves.push_back(move.text());
    }
    record.notes = read_notes(field, record.moves.size());
    read_ending(field, record);
    return record;
}

} // namespace dagor::host
