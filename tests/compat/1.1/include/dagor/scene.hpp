// How a game shows itself in a browser. Its class has the member
//
//     void scene(const Moment<State>& moment, Canvas& canvas) const
//
// abi/scene.h says what each kind of item shows, and what a moment holds.
#pragma once

#include <dagor/abi/scene.h>
#include <dagor/core.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace dagor {

enum class ItemKind : std::uint32_t {
    Board = DAGOR_ITEM_BOARD,
    Row = DAGOR_ITEM_ROW,
    Key = DAGOR_ITEM_KEY,
    Square = DAGOR_ITEM_SQUARE,
    Disc = DAGOR_ITEM_DISC,
    Figure = DAGOR_ITEM_FIGURE,
    Line = DAGOR_ITEM_LINE,
    Arrow = DAGOR_ITEM_ARROW,
    Text = DAGOR_ITEM_TEXT,
    Card = DAGOR_ITEM_CARD,
    Button = DAGOR_ITEM_BUTTON,
};

enum class Tone : std::uint32_t {
    Plain = DAGOR_TONE_PLAIN,
    Shaded = DAGOR_TONE_SHADED,
    White = DAGOR_TONE_WHITE,
    Black = DAGOR_TONE_BLACK,
    Red = DAGOR_TONE_RED,
    Green = DAGOR_TONE_GREEN,
    Blue = DAGOR_TONE_BLUE,
    Gold = DAGOR_TONE_GOLD,
};

enum class Stress : std::uint32_t {
    None = DAGOR_STRESS_NONE,
    Faint = DAGOR_STRESS_FAINT,
    Strong = DAGOR_STRESS_STRONG,
};

struct Box {
    double x = 0;
    double y = 0;
    double width = 1;
    double height = 1;

    /// The cell in a column and a row, both from 0.
    static constexpr Box at(double column, double row) { return {column, row}; }

    /// About the same middle, with each side `factor` times as long.
    constexpr Box scaled(double factor) const {
        return {x + width * (1 - factor) / 2, y + height * (1 - factor) / 2, width * factor,
                height * factor};
    }

    constexpr Box moved(double right, double down) const {
        return {x + right, y + down, width, height};
    }

    /// For a line or an arrow from the middle of this box to the middle of another.
    constexpr Box toward(Box end) const {
        const Box from = scaled(0);
        const Box to = end.scaled(0);
        return {from.x, from.y, to.x - from.x, to.y - from.y};
    }

    friend constexpr bool operator==(Box, Box) = default;
};

struct Item {
    ItemKind kind = ItemKind::Text;
    Tone tone = Tone::Plain;
    Stress stress = Stress::None;
    Box box{};
    double weight = 0;
    std::string spot{};
    std::string text{};
    std::string badge{};
    std::string detail{};
    std::string value{};

    friend bool operator==(const Item&, const Item&) = default;
};

/// dagor_moment in abi/scene.h says what each member holds.
template <class State> struct Moment {
    Seat viewer;
    const State& view;
    std::span<const Move> moves;
    std::span<const Move> history;
    const State* start;
    const State* previous = nullptr; ///< Null just when `history` is empty, under any host.
};

class Canvas {
public:
    explicit Canvas(const dagor_canvas& raw) : raw_(&raw) {}

    void board(Box box) { add({.kind = ItemKind::Board, .box = box}); }
    void row(std::string caption = "") { add({.kind = ItemKind::Row, .text = std::move(caption)}); }

    /// What stands for each seat, beside its name.
    void key(const Item& first, const Item& second) {
        add({.kind = ItemKind::Key});
        add(first);
        add(second);
    }

    void add(const Item& item) {
        const dagor_item raw{sizeof raw,
                             static_cast<std::uint32_t>(item.kind),
                             static_cast<std::uint32_t>(item.tone),
                             static_cast<std::uint32_t>(item.stress),
                             item.box.x,
                             item.box.y,
                             item.box.width,
                             item.box.height,
                             item.weight,
                             item.spot.c_str(),
                             item.text.c_str(),
                             item.badge.c_str(),
                             item.detail.c_str(),
                             item.value.c_str()};
        raw_->add(raw_->context, &raw);
    }

    /// Clicks on these spots, in this order, make the move.
    void bind(Move move, const std::vector<std::string>& spots) {
        std::vector<const char*> texts;
        texts.reserve(spots.size());
        for (const std::string& spot : spots) {
            texts.push_back(spot.c_str());
        }
        raw_->bind(raw_->context, move.value, texts.data(),
                   static_cast<std::uint32_t>(texts.size()));
    }

    /// Adds a button, which makes the move, to the row that was begun last.
    void button(Move move, const std::string& text) {
        add({.kind = ItemKind::Button, .spot = text, .text = text});
        bind(move, {text});
    }

private:
    const dagor_canvas* raw_;
};

} // namespace dagor
