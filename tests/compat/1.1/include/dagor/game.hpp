// Turns a C++ class into a game plugin: DAGOR_GAME(MyGame).
//
// The class has the rules (rules.hpp) and their texts (the Game concept below). To let players
// inline the rules, keep those in a public header, and derive the plugin's class from them with no
// further data. Each of these members, if the class has it, adds an ability:
//
//     static G configure(Parameters&, std::string_view position)     options
//     observe, sample                                                secrets
//     hash                                                           identity without counters
//     static constexpr repetitions(), reversible_moves, stalled      draws by the referee's ruling
//     static constexpr captures_compulsory(), captures               search past captures
//     static constexpr evaluations(), evaluate                       named evaluation functions
//     playout_move                                                   a policy for playouts
//     perft, playout, first_win                                      faster loops (bulk.hpp)
//     static constexpr std::array metrics, measure(state, seat)      figures at the end
//     std::string narrate(state, move, viewer)                       a log in words
//     Move parse_move(state, std::string_view)                       other spellings of moves
//     exchange_format, read_games(bytes, sink), write_game           a file format (transcript.hpp)
//     void scene(const Moment<State>&, Canvas&)                      pictures, clicks (scene.hpp)
//     key_words, foresee                                             solving (solve/outlook.hpp)
//     used_key_words; search_endgame; final_margin                   more of that, each by itself
//     array_shape, write_array, move_index                           learning (arrays.hpp)
//     Ladder ladder()                                                opponents (ladder.hpp)
//
// A member that is declared in another way, or lacks a partner on its line, gets a warning.
// configure, parse_state, parse_move and read_games throw a Refusal for bad input. Nothing else
// may throw.
#pragma once

#include <dagor/detail/game_checks.hpp>
#include <dagor/detail/game_extensions.hpp>
#include <dagor/parameters.hpp>

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

namespace dagor {

/// dagor_game_table in abi/game.h says what each member holds.
struct GameInfo {
    const char* name = "";
    const char* summary = "";
    const char* aliases = "";
    const char* test_options = "";
    std::uint32_t move_limit = 0;
    std::uint32_t rules_version = 1;
};

template <class G>
concept Game = Rules<G> && requires(const G game, const typename G::State state, Move move) {
    { G::info } -> std::convertible_to<GameInfo>;
    { G::layout } -> std::convertible_to<const char*>;
    { game.seat_name(Seat{}) } -> std::same_as<const char*>;
    { game.format_move(state, move) } -> std::same_as<std::string>;
    { game.format_state(state) } -> std::same_as<std::string>;
    { game.parse_state(std::string_view{}) } -> std::same_as<typename G::State>;
    { game.draw(state, Seat{}) } -> std::same_as<std::string>;
};

namespace detail {

template <class T>
concept PlainBytes = std::is_trivially_copyable_v<T> && alignof(T) <= 8 &&
                     (std::is_empty_v<T> || std::has_unique_object_representations_v<T>);

template <Game G> class GameExport {
    using State = typename G::State;
    static_assert(PlainBytes<G> && PlainBytes<State>,
                  "a game and its State are plain bytes: whole numbers only, with any gap between "
                  "members filled by a member of its own");
    static_assert(sizeof(G) <= DAGOR_MAX_GAME_SIZE && sizeof(State) <= DAGOR_MAX_STATE_SIZE &&
                  G::max_moves <= DAGOR_MAX_MOVES);

public:
    static const dagor_plugin* plugin() {
        static constexpr dagor_game_table table = make_table();
        static constexpr dagor_plugin plugin{sizeof plugin, DAGOR_ABI_MAJOR, DAGOR_ABI_MINOR,
                                             &table, nullptr};
        keep_mistakes<G>();
        return &plugin;
    }

private:
    static dagor_status configure(void* game, [[maybe_unused]] const dagor_settings* settings,
                                  [[maybe_unused]] const char* position, dagor_text* error) {
        return guard(error, [&] {
            if constexpr (requires { &G::configure; }) {
                Parameters options(*settings);
                new (game) G(G::configure(options, position));
            } else {
                new (game) G();
            }
        });
    }

    static void start(const void* game, std::uint64_t seed, void* state) noexcept {
        new (state) State(game_at<G>(game).start(seed));
    }

    static dagor_seat to_move(const void* game, const void* state) noexcept {
        return game_at<G>(game).to_move(state_at<G>(state));
    }

    static std::uint32_t legal_moves(const void* game, const void* state,
                                     dagor_move* moves) noexcept {
        MoveSink sink(as_moves(moves));
        game_at<G>(game).legal_moves(state_at<G>(state), sink);
        return static_cast<std::uint32_t>(sink.size());
    }

    static void apply(const void* game, void* state, dagor_move move) noexcept {
        game_at<G>(game).apply(state_at<G>(state), Move{move});
    }

    static dagor_outcome outcome(const void* game, const void* state) noexcept {
        return static_cast<dagor_outcome>(game_at<G>(game).outcome(state_at<G>(state)));
    }

    static const char* seat_name(const void* game, dagor_seat seat) noexcept {
        return game_at<G>(game).seat_name(seat);
    }

    static void format_move(const void* game, const void* state, dagor_move move,
                            dagor_text* text) noexcept {
        write_text(text, game_at<G>(game).format_move(state_at<G>(state), Move{move}));
    }

    // NOLINTNEXTLINE(bugprone-exception-escape): no exception may cross the ABI
    static void format_state(const void* game, const void* state, dagor_text* text) noexcept {
        write_text(text, game_at<G>(game).format_state(state_at<G>(state)));
    }

    static dagor_status parse_state(const void* game, const char* text, void* state,
                                    dagor_text* error) {
        return guard(error, [&] { new (state) State(game_at<G>(game).parse_state(text)); });
    }

    // NOLINTNEXTLINE(bugprone-exception-escape): no exception may cross the ABI
    static void draw(const void* game, const void* state, dagor_seat viewer,
                     dagor_text* text) noexcept {
        write_text(text, game_at<G>(game).draw(state_at<G>(state), viewer));
    }

    static constexpr dagor_game_table make_table() {
        dagor_game_table table{
            .size = sizeof table,
            .rules_version = G::info.rules_version,
            .name = G::info.name,
            .summary = G::info.summary,
            .aliases = G::info.aliases,
            .layout = G::layout,
            .test_options = G::info.test_options,
            .game_size = sizeof(G),
            .state_size = sizeof(State),
            .max_moves = G::max_moves,
            .move_limit = G::info.move_limit,
            .configure = configure,
            .start = start,
            .to_move = to_move,
            .legal_moves = legal_moves,
            .apply = apply,
            .outcome = outcome,
            .seat_name = seat_name,
            .format_move = format_move,
            .format_state = format_state,
            .parse_state = parse_state,
            .draw = draw,
            .observe = nullptr,
            .sample = nullptr,
            .extension = find_extension<G>,
        };
        if constexpr (WithSecrets<G>) {
            table.observe = [](const void* game, const void* state, dagor_seat seat,
                               void* view) noexcept {
                new (view) State(game_at<G>(game).observe(state_at<G>(state), seat));
            };
            table.sample = [](const void* game, const void* view, std::uint64_t seed,
                              void* state) noexcept {
                new (state) State(game_at<G>(game).sample(state_at<G>(view), seed));
            };
        }
        return table;
    }
};

} // namespace detail
} // namespace dagor

/// Makes `Game` this plugin's game. Write it once, outside any namespace.
#define DAGOR_GAME(Game)                                                                           \
    DAGOR_EXPORT const dagor_plugin* dagor_plugin_entry() {                                        \
        DAGOR_DETAIL_WARN_OF_GAME(Game)                                                            \
        return ::dagor::detail::GameExport<Game>::plugin();                                        \
    }
