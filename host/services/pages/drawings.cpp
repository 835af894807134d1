#include "pages/drawings.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "plugin/drawing.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

using Words = std::span<const std::string_view>;

/// Each step of a line needs a scene of its own, and more steps would crowd the board.
constexpr std::size_t most_steps_drawn = 8;

/// Finds places on the first board of one position's scene.
class PlaceFinder {
public:
    PlaceFinder(const AnyGame& rules, const Played& played, Seat viewer) {
        for (const Move move : legal_moves(rules, played.state)) {
            moves_.push_back(move);
            texts_.push_back(rules.format_move(played.state, move));
        }
        scene_ = scene_of(rules, played, viewer, moves_).value_or(Scene());
        std::vector<Item>& items = scene_.items;
        items.erase(items.begin(), std::ranges::find(items, ItemKind::Board, &Item::kind));
        if (!items.empty()) {
            const auto begins_panel = [](const Item& item) { return item.kind <= ItemKind::Key; };
            items.erase(std::find_if(items.begin() + 1, items.end(), begins_panel), items.end());
        }
    }

    std::optional<Move> move_named(std::string_view text) const {
        const auto named = std::ranges::find(texts_, text);
        return named != texts_.end() ? std::optional(moves_[named - texts_.begin()]) : std::nullopt;
    }

    std::vector<Box> way_of(Move move) const {
        std::vector<Box> boxes;
        const auto way = std::ranges::find(scene_.clicks, move, &Scene::Clicks::move);
        for (std::size_t click = 0; way != scene_.clicks.end() && click < way->spots.size();
             ++click) {
            if (const std::optional<Box> box = spot_named(way->spots[click])) {
                boxes.push_back(*box);
            }
        }
        return boxes;
    }

    std::optional<Box> place_named(std::string_view text) const {
        if (const std::optional<Move> move = move_named(text)) {
            const std::vector<Box> way = way_of(*move);
            return way.empty() ? std::nullopt : std::optional(way.back());
        }
        const std::optional<Box> spot = spot_named(text);
        return spot ? spot : cell_named(text);
    }

private:
    std::optional<Box> spot_named(std::string_view text) const {
        const auto item = std::ranges::find(scene_.items, text, &Item::spot);
        return item != scene_.items.end() ? std::optional(item->box) : std::nullopt;
    }

    std::optional<Box> cell_named(std::string_view text) const {
        const auto parts = split(text, ',');
        const auto row = parse_integer<int>(parts.front());
        const auto column = parse_integer<int>(parts.back());
        if (parts.size() != 2 || !row || !column || scene_.items.empty()) {
            return std::nullopt;
        }
        const Box board = scene_.items.front().box;
        const Box cell = Box::at(*column, *row);
        const bool is_inside = cell.x >= board.x && cell.x + 1 <= board.x + board.width &&
                               cell.y >= board.y && cell.y + 1 <= board.y + board.height;
        return is_inside ? std::optional(cell) : std::nullopt;
    }

    std::vector<Move> moves_;
    std::vector<std::string> texts_;
    Scene scene_;
};

Json boxes_json(std::span<const Box> boxes) {
    Json json = Json::array();
    for (const Box& box : boxes) {
        json.push_back({box.x, box.y, box.width, box.height});
    }
    return json;
}

/// An item's text from one of its words on.
std::string rest_of(Words words) {
    return {std::to_address(words.front().begin()), std::to_address(words.back().end())};
}

/// Takes a colour off the end of an item's words, if there is one.
std::string take_colour(Words& words) {
    constexpr std::array<std::string_view, 4> colours{"red", "green", "blue", "gold"};
    std::string last = words.size() > 1 ? lower(words.back()) : "";
    if (std::ranges::count(colours, last) == 0) {
        return "blue";
    }
    words = words.first(words.size() - 1);
    return last;
}

/// A mark, an arrow or a label. Null if it is none, or has no place on the board.
Json shape_json(const PlaceFinder& finder, std::string_view kind, Words words) {
    Json json{{"kind", kind}};
    if (kind == "label" && words.size() > 1) {
        json["text"] = rest_of(words.subspan(1));
        words = words.first(1);
    } else if (kind == "mark" || kind == "arrow") {
        json["tone"] = take_colour(words);
    } else {
        return {};
    }
    std::vector<Box> boxes;
    if (kind == "arrow" && words.size() == 1) {
        const std::optional<Move> move = finder.move_named(words.front());
        boxes = move ? finder.way_of(*move) : boxes;
    } else if (words.size() == (kind == "arrow" ? 2U : 1U)) {
        for (const std::string_view word : words) {
            const std::optional<Box> box = finder.place_named(word);
            if (!box) {
                return {};
            }
            boxes.push_back(*box);
        }
    }
    json["boxes"] = boxes_json(boxes);
    return boxes.empty() ? Json() : json;
}

/// Where the first moves of a line end, as far as they are legal.
Json steps_json(const AnyGame& rules, const AnyState& start, Seat viewer, Words line) {
    Json steps = Json::array();
    std::vector<Move> history;
    AnyState previous = start;
    AnyState state = start;
    for (std::size_t step = 0; step < std::min(line.size(), most_steps_drawn); ++step) {
        const PlaceFinder finder(rules, {start, history, previous, state}, viewer);
        const std::optional<Move> move = finder.move_named(line[step]);
        if (!move) {
            break;
        }
        if (const std::vector<Box> way = finder.way_of(*move); !way.empty()) {
            steps.push_back({{"kind", "step"},
                             {"text", std::to_string(step + 1)},
                             {"seat", rules.to_move(state)},
                             {"boxes", boxes_json(std::span(way).last(1))}});
        }
        previous = state;
        rules.apply(state, *move);
        history.push_back(*move);
    }
    return steps;
}

} // namespace

Json way_json(const AnyGame& rules, const Played& played, Move move) {
    return boxes_json(PlaceFinder(rules, played, spectator).way_of(move));
}

Json drawing_json(const AnyGame& rules, const Played& played, Seat viewer,
                  std::span<const std::string> items) {
    const PlaceFinder finder(rules, played, viewer);
    Json json = Json::object();
    std::vector<std::string_view> line; // A search gives one for each depth, so the last counts.
    for (const std::string& item : items) {
        const std::vector<std::string_view> all = words(item);
        const Words rest = Words(all).subspan(all.empty() ? 0 : 1);
        if (item == cut_item) {
            json["cut"] = true;
        } else if (rest.empty()) {
            continue;
        } else if (all.front() == "note") {
            json["notes"].push_back(rest_of(rest));
        } else if (all.front() == "line") {
            line.assign(rest.begin(), rest.end());
        } else if (Json shape = shape_json(finder, all.front(), rest); !shape.is_null()) {
            json["shapes"].push_back(std::move(shape));
        } else {
            json["unplaced"].push_back(item);
        }
    }
    if (!line.empty()) {
        json["line"] = rest_of(line);
    }
    // Playing the line from the true state would reveal secrets, such as the next card.
    if (!line.empty() && !rules.has_secrets()) {
        for (Json& step : steps_json(rules, played.state, viewer, line)) {
            json["shapes"].push_back(std::move(step));
        }
    }
    return json;
}

} // namespace dagor::host
