#include "arrays.hpp"
#include "options.hpp"
#include "plugins/expert/expert.hpp"
#include "scene.hpp"
#include "texts.hpp"

#include <dagor/game.hpp>
#include <dagor/games/mtg.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace dagor {
namespace {

struct MtgPlugin : Mtg {
    using Mtg::Mtg;

    static constexpr GameInfo info{
        .name = "mtg",
        .summary = "Magic: The Gathering at sorcery speed, with hidden hands and shuffled decks",
        .aliases = "magic",
        .test_options = "deck1=gold,deck2=silver deck1=ivory,deck2=onyx deck1=onyx,deck2=bronze",
        // Libraries run out long before this. Only a user's own cards could loop within a turn.
        .move_limit = 20000,
    };

    static MtgPlugin configure(Parameters& options, std::string_view position) {
        return MtgPlugin(mtg::read_options(options, position));
    }

    const char* seat_name(Seat seat) const { return decks().name(seat); }

    std::string format_move(const State& state, Move move) const {
        return mtg::format_move(decks(), state, move);
    }

    Move parse_move(const State& state, std::string_view text) const {
        return mtg::parse_move(decks(), state, text);
    }

    std::string format_state(const State& state) const { return mtg::format_state(decks(), state); }

    State parse_state(std::string_view text) const { return mtg::parse_state(decks(), text); }

    std::string draw(const State& state, Seat viewer) const {
        return mtg::draw(decks(), state, viewer);
    }

    void scene(const Moment<State>& moment, Canvas& canvas) const {
        mtg::show(canvas, moment, decks());
    }

    std::string narrate(const State& state, Move move, Seat viewer) const {
        return mtg::narrate(decks(), state, move, viewer);
    }

    static constexpr std::array metrics{"turns", "life", "damage", "cards_played",
                                        "creatures_lost"};

    static std::array<int, metrics.size()> measure(const State& state, Seat seat) {
        const mtg::Side& side = state.sides[seat];
        return {side.turns, side.life, side.damage_dealt, side.cards_played, side.creatures_lost};
    }

    Move playout_move(const State& state, std::span<const Move> moves, Random& /*random*/) const {
        return mtg::Expert().choose({*this, state}, moves);
    }

    ArrayShape array_shape() const { return mtg::array_shape(decks()); }

    void write_array(const State& view, Seat seat, std::span<std::int8_t> array) const {
        mtg::write_array(decks(), view, seat, array);
    }

    std::size_t move_index(const State& view, Move move) const {
        return mtg::move_index(decks(), view, move);
    }

    /// `mcts` beats `expert`, but takes a thousand times as long: too long for a whole class.
    static Ladder ladder() {
        return {.beginner = "uniform",
                .easy = "alphabeta:depth=1,mistakes=60",
                .medium = "alphabeta:depth=1,mistakes=28",
                .hard = "greedy",
                .master = "expert"};
    }
};

} // namespace
} // namespace dagor

DAGOR_GAME(dagor::MtgPlugin)
