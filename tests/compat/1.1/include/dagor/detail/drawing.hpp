// What Turn::draw gives. Its members are promised, and its name is not: a new name in `dagor` could
// clash with one of a player's own.
#pragma once

#include <dagor/abi/drawing.h>
#include <dagor/any_game.hpp>
#include <dagor/detail/log_text.hpp>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <sstream>
#include <string>
#include <string_view>

namespace dagor::detail {

/// Where to draw: a legal move, a Cell, `{row, column}`, or the game's name for a cell.
class Place {
public:
    // NOLINTBEGIN(*-explicit-constructor): each is written in place of the argument
    Place(Move move) : kind_(Kind::OfMove), move_(move) {}
    Place(int row, int column) : kind_(Kind::OfCell), row_(row), column_(column) {}
    template <class AnyCell>
        requires requires(AnyCell cell) { cell.row + cell.column; }
    Place(AnyCell cell) : Place(cell.row, cell.column) {}
    Place(const char* name) : name_(name != nullptr ? name : "") {}
    Place(std::string_view name) : name_(name) {}
    Place(const std::string& name) : name_(name) {}
    // NOLINTEND(*-explicit-constructor)

private:
    friend class Drawing;
    enum class Kind : std::uint8_t { Named, OfMove, OfCell };

    Kind kind_ = Kind::Named;
    Move move_{0};
    int row_ = 0;
    int column_ = 0;
    std::string_view name_;
};

/// No call throws, uses the player's generator, or does any work unless the host has room for it.
/// A colour is "red", "green", "blue" or "gold".
class Drawing {
public:
    /// `extension` is null where drawings are not kept.
    Drawing(const dagor_drawing_ext* extension, void* context, const AnyGame& game,
            const dagor_turn& turn)
        : extension_(extension), context_(context), game_(&game), turn_(&turn) {}

    /// Whether more would be kept. Test it to skip work that is only for the drawing.
    explicit operator bool() const {
        return extension_ != nullptr && extension_->has_room(context_) != 0;
    }

    void mark(Place place, std::string_view colour = "") const {
        add([&](std::ostringstream& out) { out << "mark " << text(place) << ' ' << colour; });
    }

    void arrow(Place from, Place to, std::string_view colour = "") const {
        add([&](std::ostringstream& out) {
            out << "arrow " << text(from) << ' ' << text(to) << ' ' << colour;
        });
    }

    /// The way that a legal move takes. A colour may follow the move, in place of `to` above.
    void arrow(Place move) const {
        add([&](std::ostringstream& out) { out << "arrow " << text(move); });
    }

    /// Writes a number or a short word on a cell.
    template <class Value> void label(Place place, const Value& value) const {
        add([&](std::ostringstream& out) {
            out << "label " << text(place) << ' ';
            detail::write_part(out, value);
        });
    }

    /// The moves that the player expects, from this one on. It ends at one that is not legal.
    void line(std::span<const Move> moves) const {
        add([&](std::ostringstream& out) {
            constexpr std::size_t longest = 32;
            AnyState state = game_->sample(view(), 0);
            out << "line";
            for (const Move move : moves.first(moves.size() < longest ? moves.size() : longest)) {
                if (!has(dagor::legal_moves(*game_, state), move)) {
                    out << " ?";
                    break;
                }
                out << ' ' << game_->format_move(state, move);
                game_->apply(state, move);
            }
        });
    }
    void line(std::initializer_list<Move> moves) const {
        line(std::span<const Move>(moves.begin(), moves.size()));
    }

    /// A remark on this move, from parts as Turn::log takes them.
    template <class... Parts> void note(const Parts&... parts) const {
        add([&](std::ostringstream& out) {
            out << "note ";
            (detail::write_part(out, parts), ...);
        });
    }

private:
    template <class Write> void add(const Write& write) const {
        if (!*this) {
            return;
        }
        try {
            std::ostringstream out;
            write(out);
            const std::string item = out.str();
            extension_->add(context_, item.data(), item.size());
        } catch (...) { // Or the player would lose only in the games that are recorded.
            constexpr std::string_view item = "note (an exception was thrown while drawing)";
            extension_->add(context_, item.data(), item.size());
        }
    }

    template <class List> static bool has(const List& moves, Move wanted) {
        for (const Move move : moves) { // NOLINT(*-anyofallof): <algorithm> is slow to compile
            if (move == wanted) {
                return true;
            }
        }
        return false;
    }

    AnyState view() const { return {turn_->state, game_->table().state_size}; }

    std::string text(Place place) const {
        if (place.kind_ == Place::Kind::OfCell) {
            return std::to_string(place.row_) + ',' + std::to_string(place.column_);
        }
        if (place.kind_ == Place::Kind::OfMove &&
            has(std::span(as_moves(turn_->moves), turn_->move_count), place.move_)) {
            return game_->format_move(view(), place.move_);
        }
        return std::string(place.name_.empty() ? "?" : place.name_);
    }

    const dagor_drawing_ext* extension_;
    void* context_;
    const AnyGame* game_;
    const dagor_turn* turn_;
};

} // namespace dagor::detail
