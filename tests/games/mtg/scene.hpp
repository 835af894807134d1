// A game of Magic from a position's text, played by the texts of its moves through the C ABI.
#pragma once

#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

#include <dagor/games/mtg.hpp>
#include <dagor/text.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::test {

inline host::ConfiguredGame load_mtg(const host::Assignments& options,
                                     const std::string& position = "") {
    return {load_game("mtg").plugin(), options, position};
}

inline std::string narration(const AnyGame& game, const AnyState& state, Move move, Seat viewer) {
    const auto* table = game.extension<dagor_narration_ext>(DAGOR_EXT_NARRATION);
    return detail::read_text([&](dagor_text* text) {
        table->narrate(game.bytes(), state.data(), move.value, viewer, text);
    });
}

/// Pairs of bundled decks, with each deck in each seat.
inline const std::array<std::string, 5> deck_pairs{
    "deck1=gold,deck2=silver", "deck1=ivory,deck2=onyx", "deck1=onyx,deck2=bronze",
    "deck1=bronze,deck2=ivory", "deck1=silver,deck2=gold"};

class Scene {
public:
    /// Seat 0 is in its main phase. A side that names no library has five Plains.
    Scene(const std::string& own, const std::string& enemy, const std::string& cards = "")
        : position_("| " + with_library(own) + " | " + with_library(enemy)),
          game_(load_mtg({{"cards", cards}}, position_)), state_(game_.parse_position(position_)) {}

    /// Plays moves, parted by spaces.
    Scene& play(const std::string& moves) {
        for (const std::string_view text : words(moves)) {
            const Move move = game_.parse_move(state_, std::string(text));
            for (const Seat seat : {0, 1}) {
                logs_[seat] += narration(rules(), state_, move, seat);
            }
            rules().apply(state_, move);
        }
        return *this;
    }

    /// The legal moves, sorted and parted by spaces.
    std::string legal() const { return sorted(game_.legal_texts(state_)); }

    /// The items of one field of a seat's part of the position, each copy by itself.
    std::vector<std::string> items(Seat seat, const std::string& key) const {
        const std::string text = rules().format_state(state_);
        std::vector<std::string> found;
        for (const std::string_view field : words(split(text, '|')[seat + 1])) {
            if (field.starts_with(key + "=")) {
                for (const std::string_view item : split(field.substr(key.size() + 1), ',')) {
                    const auto halves = split(item, '*');
                    found.insert(
                        found.end(),
                        parse_integer<std::size_t>(halves.size() > 1 ? halves[0] : "1").value(),
                        std::string(halves.back()));
                }
            }
        }
        return found;
    }

    /// The same, sorted and parted by spaces.
    std::string field(Seat seat, const std::string& key) const { return sorted(items(seat, key)); }

    const AnyState& any_state() const { return state_; }
    Mtg::State state() const { return typed<Mtg>(state_); }
    mtg::Side side(Seat seat) const { return state().sides[seat]; }
    int life(Seat seat) const { return side(seat).life; }
    Seat mover() const { return rules().to_move(state_); }
    Outcome outcome() const { return rules().outcome(state_); }
    const AnyGame& rules() const { return game_.rules(); }
    const host::ConfiguredGame& game() const { return game_; }
    /// All that a seat has been told.
    const std::string& log(Seat seat) const { return logs_[seat]; }

private:
    static std::string with_library(const std::string& side) {
        return side.find("library=") == std::string::npos ? side + " library=5*Plains" : side;
    }

    static std::string sorted(std::vector<std::string> texts) {
        std::sort(texts.begin(), texts.end());
        std::string all;
        for (const std::string& text : texts) {
            all += (all.empty() ? "" : " ") + text;
        }
        return all;
    }

    std::string position_;
    host::ConfiguredGame game_;
    AnyState state_;
    std::array<std::string, 2> logs_;
};

} // namespace dagor::test
