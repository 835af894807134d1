#include "arrays.hpp"
#include "notation.hpp"
#include "pdn.hpp"
#include "scene.hpp"

#include <dagor/abi/annotations.h>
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
        for (const checkers::PdnGame& game : checkers::read_pdn(*this, bytes)) {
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
                .master = "alphabeta:time=0.1,noise=20"};
    }
};

constexpr dagor_annotations_ext pdn_annotations{
    sizeof(dagor_annotations_ext),
    [](const void* game, const char* bytes, std::size_t size, dagor_annotations_sink* sink,
       void* context, dagor_text* error) {
        return detail::guard(error, [&] {
            for (const checkers::PdnGame& read :
                 checkers::read_pdn(detail::game_at<CheckersPlugin>(game), {bytes, size})) {
                sink(context, read.annotations.packed().c_str(), read.warning.c_str());
            }
        });
    },
    [](const void* game, const dagor_transcript* transcript, const char* annotations,
       dagor_text* text) noexcept {
        detail::write_text(text, checkers::write_pdn(detail::game_at<CheckersPlugin>(game),
                                                     Transcript::from_c(*transcript),
                                                     checkers::Annotations::unpacked(annotations)));
    },
};

/// The table that DAGOR_GAME would make, with one extension that it does not know.
dagor_game_table annotating_table() {
    dagor_game_table table = *detail::GameExport<CheckersPlugin>::plugin()->game;
    table.extension = [](const void* game, const char* name) noexcept -> const void* {
        return std::string_view(name) == DAGOR_EXT_ANNOTATIONS
                   ? &pdn_annotations
                   : detail::find_extension<CheckersPlugin>(game, name);
    };
    return table;
}

} // namespace
} // namespace dagor

DAGOR_EXPORT const dagor_plugin* dagor_plugin_entry() {
    DAGOR_DETAIL_WARN_OF_GAME(dagor::CheckersPlugin)
    static const dagor_game_table table = dagor::annotating_table();
    static const dagor_plugin plugin{sizeof plugin, DAGOR_ABI_MAJOR, DAGOR_ABI_MINOR, &table,
                                     nullptr};
    return &plugin;
}
