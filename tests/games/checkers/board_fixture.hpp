// A game of checkers that a test plays by texts, through the plugin.
#pragma once

#include "tests/support/catch.hpp"
#include "tests/support/data.hpp"
#include "tests/support/games.hpp"

#include <dagor/games/checkers.hpp>
#include <dagor/text.hpp>

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::test {

using Texts = std::set<std::string>;

class CheckersBoard {
public:
    explicit CheckersBoard(const std::string& variant, const std::string& fen = "")
        : game_(load_game("checkers", "variant=" + variant)),
          state_(fen.empty() ? rules().start(0) : game_.parse_position(fen)) {}

    const AnyGame& rules() const { return game_.rules(); }
    const AnyState& state() const { return state_; }
    std::string fen() const { return rules().format_state(state_); }
    bool stalled() const { return rules().stalled(state_); }
    Move move(const std::string& text) const { return game_.parse_move(state_, text); }

    Position<Checkers> position() const {
        return {typed<Checkers>(game_), typed<Checkers>(state_)};
    }

    Texts legal() const {
        const std::vector<std::string> texts = game_.legal_texts(state_);
        return {texts.begin(), texts.end()};
    }

    /// Plays moves that are parted by spaces, `times` over.
    CheckersBoard& play(std::string_view moves, int times = 1) {
        for (; times > 0; --times) {
            for (const std::string_view text : words(moves)) {
                rules().apply(state_, move(std::string(text)));
            }
        }
        return *this;
    }

private:
    host::ConfiguredGame game_;
    AnyState state_;
};

/// Checks the published perft counts up to a size, and says how many there were.
inline int check_published_perft(std::uint64_t most_nodes) {
    int checked = 0;
    for (const Row& row : read_table("checkers/perft.tsv")) {
        if (const std::uint64_t nodes = std::stoull(row.at("nodes")); nodes <= most_nodes) {
            const std::string& fen = row.at("position");
            const CheckersBoard board(row.at("variant"), fen == "start" ? "" : fen);
            INFO(row.at("variant") << " " << fen << " " << row.at("depth"));
            CHECK(board.rules().perft(board.state(), std::stoi(row.at("depth"))) == nodes);
            ++checked;
        }
    }
    return checked;
}

} // namespace dagor::test
