#include "arrays.hpp"
#include "notation.hpp"
#include "pdn.hpp"
#include "scene.hpp"

#include <dagor/game.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace dagor {
namespace {

struct CheckersPlugin : Checkers {
    using Checkers::Checkers;

    static constexpr GameInfo info{
        .name = "checkers",
        .summary = "English, Brazilian, Russian or international draughts",
        .aliases = "draughts warcaby:variant=brazilian",
        .test_options = "variant=english variant=brazilian variant=russian variant=international",
    };

    static CheckersPlugin configure(Parameters& options, std::string_view position) {
        std::string names;
        for (const checkers::Ruleset& rules : checkers::rulesets) {
            names.append(names.empty() ? "" : " ").append(rules.name);
        }
        const Variant preset =
            checkers::needs_large_board(position) ? Variant::International : Variant::English;
        return CheckersPlugin(static_cast<Variant>(options.choice(
            "variant", checkers::rules_of(preset).name, names.c_str(), "the rules to play by")));
    }

    const char* seat_name(Seat seat) const { return checkers::name_of(rules().colour_of(seat)); }

    std::string format_move(const State& state, Move move) const {
        return checkers::format_move(*this, state, move);
    }

    Move parse_move(const State& state, std::string_view text) const {
        return checkers::parse_move(*this, state, text);
    }

    std::string format_state(const State& state) const {
        return checkers::format_fen(*this, state);
    }

    State parse_state(std::string_view text) const { return checkers::parse_fen(*this, text); }

    std::string draw(const State& state, Seat viewer) const {
        return checkers::draw_board(*this, state, viewer);
    }

    void scene(const Moment<State>& moment, Canvas& canvas) const {
        checkers::show(canvas, moment, *this);
    }

    static constexpr const char* exchange_format = "pdn";

    void read_games(std::string_view bytes, const checkers::TranscriptSink& sink) const {
        for (checkers::PdnGame& game : checkers::read_pdn(*this, bytes)) {
            game.transcript.annotations = game.annotations.packed();
            sink(game.transcript);
        }
    }

    std::string write_game(const Transcript& transcript) const {
        return checkers::write_pdn(*this, transcript);
    }

    ArrayShape array_shape() const { return checkers::array_shape(*this); }

    void write_array(const State& state, Seat seat, std::span<std::int8_t> array) const {
        checkers::write_array(*this, state, seat, array);
    }

    std::size_t move_index(const State& state, Move move) const {
        return checkers::move_index(*this, state, move);
    }

    static Ladder ladder() {
        return {.beginner = "random",
                .easy = "alphabeta:depth=1,noise=100,mistakes=20",
                .medium = "alphabeta:nodes=200,noise=50",
                .hard = "alphabeta:nodes=10000,noise=50",
                .master = "champion"};
    }
};

} // namespace
} // namespace dagor

DAGOR_GAME(dagor::CheckersPlugin)
