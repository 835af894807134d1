#include "scene.hpp"

#include <dagor/game.hpp>
#include <dagor/games/kalah/foresight.hpp>
#include <dagor/grid_text.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dagor {
namespace {

constexpr int max_seeds = 12;
constexpr const char* position_shape = "a position is each side's pits and store, and the side to "
                                       "move, as in '4,4,4,4,4,4:0 4,4,4,4,4,4:0 S'";

/// A position as it was written, before it is compared with a game's options.
struct WrittenPosition {
    std::array<std::vector<int>, 2> pits;
    std::array<int, 2> stores{};
    Seat to_move = 0;

    explicit WrittenPosition(std::string_view text) {
        const std::string tidy = without_inner_spaces(text);
        const auto parts = words(tidy);
        if (parts.size() != 3) {
            throw Refusal(position_shape);
        }
        for (const Seat seat : {0, 1}) {
            const auto halves = split(parts[seat], ':');
            if (halves.size() != 2) {
                throw Refusal(position_shape);
            }
            for (const std::string_view pit : split(halves[0], ',')) {
                pits[seat].push_back(count_in(pit));
            }
            stores[seat] = count_in(halves[1]);
        }
        if (pits[0].size() != pits[1].size()) {
            throw Refusal("S has " + std::to_string(pits[0].size()) + " pits, but N has " +
                          std::to_string(pits[1].size()));
        }
        if (pits[0].size() > kalah::max_pits) {
            throw Refusal("a side has at most " + std::to_string(kalah::max_pits) + " pits");
        }
        to_move = parse_seat(parts[2], "SN");
    }

    int pit_count() const { return static_cast<int>(pits[0].size()); }

    int total() const {
        return std::accumulate(pits[0].begin(), pits[0].end(), stores[0]) +
               std::accumulate(pits[1].begin(), pits[1].end(), stores[1]);
    }

private:
    /// People put spaces beside the commas and the colons.
    static std::string without_inner_spaces(std::string_view text) {
        const auto is_mark = [](char letter) { return letter == ',' || letter == ':'; };
        std::string tidy;
        for (const std::string_view word : words(text)) {
            const bool joins = tidy.empty() || is_mark(tidy.back()) || is_mark(word.front());
            tidy.append(joins ? "" : " ").append(word);
        }
        return tidy;
    }

    static int count_in(std::string_view text) {
        const auto count = parse_integer<std::uint16_t>(text);
        if (!count) {
            throw Refusal(in_quotes(text) + " is not a number of seeds");
        }
        return *count;
    }
};

struct KalahPlugin : kalah::Foreseeing {
    using Foreseeing::Foreseeing;

    static constexpr GameInfo info{
        .name = "kalah",
        .summary = "Kalah, a mancala game: sow seeds, and end with more in your store",
        .aliases = "mancala",
        .test_options = "pits=1,seeds=12 pits=4,seeds=3 pits=5,seeds=12 pits=8,seeds=7",
    };

    /// A position implies the pits, and the seeds too if they could fill the pits evenly.
    static KalahPlugin configure(Parameters& options, std::string_view position) {
        Kalah preset;
        if (!trim(position).empty()) {
            const WrittenPosition written(position);
            const int each = written.total() / (2 * written.pit_count());
            const bool is_even = each * 2 * written.pit_count() == written.total();
            preset = Kalah(written.pit_count(),
                           is_even && each >= 1 && each <= max_seeds ? each : preset.seeds());
        }
        const KalahPlugin game{
            options.integer("pits", preset.pits(), {1, kalah::max_pits}, "pits on each side"),
            options.integer("seeds", preset.seeds(), {1, max_seeds},
                            "seeds in a pit at the start")};
        if (game.total() > kalah::max_total) {
            throw Refusal("these pits and seeds make " + std::to_string(game.total()) +
                          " seeds in all, but a board holds at most " +
                          std::to_string(kalah::max_total));
        }
        return game;
    }

    static const char* seat_name(Seat seat) { return seat == 0 ? "S" : "N"; }

    static std::string format_move(const State& /*state*/, Move move) { return move_text(move); }

    Move parse_move(const State& state, std::string_view text) const {
        const std::optional<int> number = parse_integer<int>(trim(text));
        if (!number || *number < 1 || *number > pits()) {
            throw Refusal(in_quotes(text) + " is not a pit from 1 to " + std::to_string(pits()));
        }
        if (kalah::seeds_in(state.rows[state.to_move], *number - 1) == 0) {
            throw Refusal("pit " + std::to_string(*number) + " of " + seat_name(state.to_move) +
                          " is empty");
        }
        return Move{*number - 1};
    }

    std::string format_state(const State& state) const {
        std::string text;
        for (const Seat seat : {0, 1}) {
            for (int pit = 0; pit < pits(); ++pit) {
                text += std::to_string(kalah::seeds_in(state.rows[seat], pit));
                text += pit + 1 < pits() ? ',' : ':';
            }
            text += std::to_string(state.stores[seat]) + ' ';
        }
        return text + seat_name(state.to_move);
    }

    /// It may have fewer seeds than the start, as a puzzle does.
    State parse_state(std::string_view text) const {
        const WrittenPosition written(text);
        if (written.pit_count() != pits()) {
            throw Refusal("its sides have " + std::to_string(written.pit_count()) +
                          " pits, but the game's have " + std::to_string(pits()));
        }
        if (written.total() > total()) {
            throw Refusal("it has " + std::to_string(written.total()) +
                          " seeds, but the game has only " + std::to_string(total()) +
                          "; its option 'seeds' sets how many");
        }
        State state{.to_move = written.to_move};
        for (const Seat seat : {0, 1}) {
            for (int pit = 0; pit < pits(); ++pit) {
                state.rows[seat] += kalah::row_with(pit, written.pits[seat][pit]);
            }
            state.stores[seat] = static_cast<std::int16_t>(written.stores[seat]);
        }
        gather(state);
        return state;
    }

    /// As in the scene, with each pit's number outside it.
    std::string draw(const State& state, Seat /*viewer*/) const {
        const Accessors now(*this, state);
        const auto field = [](const std::string& text) {
            return std::string(5 - text.size(), ' ') + text;
        };
        std::array<std::string, 2> names{field("S"), field("N")};
        std::array<std::string, 2> seeds{field(""), field("")};
        std::string stores = field(std::to_string(now.store(1)));
        for (int column = 0; column < pits(); ++column) {
            for (const Seat seat : {0, 1}) {
                const int pit = seat == 0 ? column : opposite(column);
                names[seat] += field(move_text(Move{pit}) + ' ');
                seeds[seat] += field('(' + std::to_string(now.seeds(seat, pit)) + ')');
            }
            stores += field("");
        }
        stores += field(std::to_string(now.store(0)));
        std::string text;
        for (const std::string& line : {names[1], seeds[1], stores, seeds[0], names[0]}) {
            text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
        }
        return text;
    }

    void scene(const Moment<State>& moment, Canvas& canvas) const {
        show_kalah(canvas, moment, *this);
    }

    static constexpr std::array metrics{"margin", "store"};

    static std::array<int, metrics.size()> measure(const State& state, Seat seat) {
        return {state.stores[seat] - state.stores[other(seat)], state.stores[seat]};
    }

    ArrayShape array_shape() const {
        const auto actions = static_cast<std::uint32_t>(pits());
        return {{2 * (actions + 1) + 1}, actions};
    }

    /// The seat's pits and store, the other's, and then whether the seat is to move.
    void write_array(const State& state, Seat seat, std::span<std::int8_t> array) const {
        auto next = array.begin();
        for (const Seat side : {seat, other(seat)}) {
            for (int pit = 0; pit < pits(); ++pit) {
                *next++ = static_cast<std::int8_t>(kalah::seeds_in(state.rows[side], pit));
            }
            *next++ = static_cast<std::int8_t>(state.stores[side]);
        }
        *next = state.to_move == seat ? 1 : 0;
    }

    static std::size_t move_index(const State& /*state*/, Move move) { return move.value; }

    static Ladder ladder() {
        return {.beginner = "random",
                .easy = "alphabeta:depth=1,noise=200,mistakes=20",
                .medium = "alphabeta:nodes=100,noise=200",
                .hard = "alphabeta:nodes=5000,noise=400",
                .master = "alphabeta:time=0.1,noise=200"};
    }

private:
    int total() const { return 2 * pits() * seeds(); }
};

} // namespace
} // namespace dagor

DAGOR_GAME(dagor::KalahPlugin)
