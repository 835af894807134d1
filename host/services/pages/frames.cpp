#include "pages/frames.hpp"

#include "base/json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace dagor::host {
namespace {

// In the order of their numbers in dagor/abi/scene.h.
constexpr std::array<std::string_view, 11> kind_names{
    "board", "row", "key", "square", "disc", "figure", "line", "arrow", "text", "card", "button"};
constexpr std::array<std::string_view, 8> tone_names{"plain", "shaded", "white", "black",
                                                     "red",   "green",  "blue",  "gold"};
constexpr std::array<std::string_view, 3> stress_names{"", "faint", "strong"};

/// A value from a later ABI gets the first name.
template <std::size_t Count>
std::string_view name_in(const std::array<std::string_view, Count>& names, auto value) {
    const auto place = static_cast<std::size_t>(value);
    return names[place < Count ? place : 0];
}

double to_thousandths(double length) {
    return std::isfinite(length) ? std::round(length * 1000) / 1000 : 0;
}

Json item_json(const Item& item, std::string_view kind) {
    const auto [x, y, width, height] = item.box;
    Json json{
        {"kind", kind},
        {"tone", name_in(tone_names, item.tone)},
        {"box",
         {to_thousandths(x), to_thousandths(y), to_thousandths(width), to_thousandths(height)}}};
    if (item.weight != 0) {
        json["weight"] = to_thousandths(item.weight);
    }
    using Text = std::pair<const char*, std::string_view>;
    for (const auto& [key, text] :
         {Text("stress", name_in(stress_names, item.stress)), Text("spot", item.spot),
          Text("text", item.text), Text("badge", item.badge), Text("detail", item.detail),
          Text("value", item.value)}) {
        if (!text.empty()) {
            json[key] = text;
        }
    }
    return json;
}

} // namespace

ItemTable::Numbers ItemTable::numbers_of(std::span<const Item> items) {
    Numbers numbers;
    numbers.reserve(items.size());
    for (const Item& item : items) {
        if (item.kind <= ItemKind::Button) {
            numbers.push_back(number_of(item, name_in(kind_names, item.kind)));
        }
    }
    return numbers;
}

ItemTable::Numbers ItemTable::numbers_of_drawing(const std::string& drawing) {
    return {number_of({.text = drawing}, "drawing")};
}

unsigned ItemTable::number_of(const Item& item, std::string_view kind) {
    const auto add_bytes = [&](const auto& value) {
        key_.append(reinterpret_cast<const char*>(&value), sizeof value);
    };
    key_ = kind;
    add_bytes(item.tone);
    add_bytes(item.stress);
    add_bytes(item.box);
    add_bytes(item.weight);
    for (const std::string* text :
         {&item.spot, &item.text, &item.badge, &item.detail, &item.value}) {
        key_.append(text->c_str(), text->size() + 1);
    }
    const auto [entry, is_new] = numbers_.try_emplace(key_, static_cast<unsigned>(numbers_.size()));
    if (is_new) {
        json_.append(json_.empty() ? "" : ",").append(format_json(item_json(item, kind)));
    }
    return entry->second;
}

std::string frame_json(const ItemTable::Numbers& frame, const ItemTable::Numbers& before) {
    std::string text = "[";
    for (auto next = frame.begin(); next != frame.end();) {
        const auto start = std::ranges::find(before, *next);
        const auto length = std::mismatch(next, frame.end(), start, before.end()).first - next;
        text += next == frame.begin() ? "" : ",";
        text += length > 1 ? fmt::format("[{},{}]", start - before.begin(), length)
                           : std::to_string(*next);
        next += std::max<std::ptrdiff_t>(length, 1);
    }
    return text + "]";
}

} // namespace dagor::host
