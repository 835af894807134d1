// Makes the C tables of a game's extensions from the members that its class has.
#pragma once

#include <dagor/arrays.hpp>
#include <dagor/bulk.hpp>
#include <dagor/detail/boundary.hpp>
#include <dagor/detail/expansion.hpp>
#include <dagor/ladder.hpp>
#include <dagor/scene.hpp>
#include <dagor/transcript.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace dagor::detail {

template <class G>
concept WithLadder = requires(const G game) {
    { game.ladder() } -> std::convertible_to<Ladder>;
};

template <class G>
concept WithArrays = requires(const G game, const typename G::State view, Move move) {
    &G::array_shape;
    { game.array_shape() } -> std::convertible_to<ArrayShape>;
    game.write_array(view, Seat{}, std::span<std::int8_t>());
    game.move_index(view, move);
};

template <class G> const G& game_at(const void* game) { return *static_cast<const G*>(game); }

template <class G> const typename G::State& state_at(const void* state) {
    return *static_cast<const typename G::State*>(state);
}

template <class G> typename G::State& state_at(void* state) {
    return *static_cast<typename G::State*>(state);
}

template <class G>
inline constexpr dagor_hash_ext hash_ext{
    sizeof(dagor_hash_ext),
    [](const void* game, const void* state) noexcept {
        return game_at<G>(game).hash(state_at<G>(state));
    },
};

template <class G>
inline constexpr dagor_bulk_ext bulk_ext{
    sizeof(dagor_bulk_ext),
    [](const void* game, const void* state, std::uint32_t depth) noexcept {
        return dagor::perft(game_at<G>(game), state_at<G>(state), depth);
    },
    [](const void* game, void* state, std::uint64_t* generator, std::uint32_t max_moves) noexcept {
        // On local copies, which the compiler can keep in registers.
        typename G::State local = state_at<G>(state);
        Random random(*generator);
        const Outcome outcome = dagor::playout(game_at<G>(game), local, random, max_moves);
        state_at<G>(state) = local;
        *generator = random.state();
        return static_cast<dagor_outcome>(outcome);
    },
    [](const void* game, const void* state, const dagor_move* moves, std::uint32_t count) noexcept {
        return static_cast<std::uint32_t>(
            dagor::first_win(game_at<G>(game), state_at<G>(state), {as_moves(moves), count}));
    },
};

template <class G>
inline constexpr dagor_captures_ext captures_ext{
    sizeof(dagor_captures_ext),
    G::captures_compulsory() ? 1U : 0U,
    [](const void* game, const void* state, dagor_move* moves) noexcept {
        MoveSink sink(as_moves(moves));
        game_at<G>(game).captures(state_at<G>(state), sink);
        return static_cast<std::uint32_t>(sink.size());
    },
};

template <class G>
inline constexpr dagor_evaluations_ext evaluations_ext{
    sizeof(dagor_evaluations_ext),
    static_cast<std::uint32_t>(G::evaluations().size()),
    G::evaluations().data(),
    [](const void* game, const void* state, dagor_seat seat, std::uint32_t index,
       const double* weights) noexcept {
        return game_at<G>(game).evaluate(state_at<G>(state), seat, index, weights);
    },
};

template <class G>
inline constexpr dagor_policy_ext policy_ext{
    sizeof(dagor_policy_ext),
    [](const void* game, const void* state, const dagor_move* moves, std::uint32_t count,
       std::uint64_t* generator) noexcept {
        Random random(*generator);
        const Move move = game_at<G>(game).playout_move(state_at<G>(state),
                                                        std::span(as_moves(moves), count), random);
        *generator = random.state();
        return move.value;
    },
};

template <class G>
inline constexpr dagor_draws_ext draws_ext{
    sizeof(dagor_draws_ext),
    G::repetitions(),
    [](const void* game, const void* state) noexcept -> std::uint32_t {
        return game_at<G>(game).reversible_moves(state_at<G>(state));
    },
    [](const void* game, const void* state) noexcept -> std::uint32_t {
        return game_at<G>(game).stalled(state_at<G>(state)) ? 1 : 0;
    },
};

template <class G>
inline constexpr dagor_metrics_ext metrics_ext{
    sizeof(dagor_metrics_ext),
    static_cast<std::uint32_t>(G::metrics.size()),
    G::metrics.data(),
    [](const void* game, const void* state, dagor_seat seat, double* values) noexcept {
        for (const double value : game_at<G>(game).measure(state_at<G>(state), seat)) {
            *values++ = value;
        }
    },
};

template <class G>
inline constexpr dagor_narration_ext narration_ext{
    sizeof(dagor_narration_ext),
    [](const void* game, const void* state, dagor_move move, dagor_seat viewer,
       dagor_text* text) noexcept {
        write_text(text, game_at<G>(game).narrate(state_at<G>(state), Move{move}, viewer));
    },
};

template <class G>
inline constexpr dagor_move_parser_ext move_parser_ext{
    sizeof(dagor_move_parser_ext),
    [](const void* game, const void* state, const char* text, dagor_move* move, dagor_text* error) {
        return guard(error,
                     [&] { *move = game_at<G>(game).parse_move(state_at<G>(state), text).value; });
    },
};

template <class G>
inline constexpr dagor_exchange_ext exchange_ext{
    sizeof(dagor_exchange_ext),
    G::exchange_format,
    [](const void* game, const char* bytes, std::size_t size, dagor_transcript_sink* sink,
       void* context, dagor_text* error) {
        return guard(error, [&] {
            game_at<G>(game).read_games({bytes, size}, [&](const Transcript& transcript) {
                transcript.as_c([&](const dagor_transcript& raw) { sink(context, &raw); });
            });
        });
    },
    [](const void* game, const dagor_transcript* transcript, dagor_text* text) noexcept {
        write_text(text, game_at<G>(game).write_game(Transcript::from_c(*transcript)));
    },
};

/// Nothing if the history is empty. A host of ABI 1.0 does not give it, so it is then replayed.
template <class G>
std::optional<typename G::State> previous_state(const G& game, const dagor_moment& moment) {
    if (moment.history_count == 0) {
        return std::nullopt;
    }
    if (moment.size > offsetof(dagor_moment, previous) && moment.previous != nullptr) {
        return state_at<G>(moment.previous);
    }
    typename G::State state = state_at<G>(moment.start);
    for (const Move move : std::span(as_moves(moment.history), moment.history_count - 1)) {
        game.apply(state, move);
    }
    return state;
}

template <class G>
inline constexpr dagor_scene_ext scene_ext{
    sizeof(dagor_scene_ext),
    // NOLINTNEXTLINE(bugprone-exception-escape): only a bug in the game names a cell off its board
    [](const void* game, const dagor_moment* moment, const dagor_canvas* raw) noexcept {
        Canvas canvas(*raw);
        const auto previous = detail::previous_state(game_at<G>(game), *moment);
        game_at<G>(game).scene({moment->viewer,
                                state_at<G>(moment->view),
                                {as_moves(moment->moves), moment->move_count},
                                {as_moves(moment->history), moment->history_count},
                                static_cast<const typename G::State*>(moment->start),
                                previous ? &*previous : nullptr},
                               canvas);
    },
};

template <class G>
inline constexpr dagor_solving_ext solving_ext{
    sizeof(dagor_solving_ext),
    G::key_words,
    [](const void* game, const void* state, std::int32_t goal, dagor_outlook* outlook,
       std::uint64_t* key) noexcept {
        const solve::Outlook seen = game_at<G>(game).foresee(state_at<G>(state), goal, key);
        *outlook = {seen.bounds.lower, seen.bounds.upper, seen.promise};
    },
};

template <class G>
inline constexpr dagor_solving_2_ext solving_2_ext{
    sizeof(dagor_solving_2_ext),
    G::key_words,
    [](const void* game) noexcept {
        return static_cast<std::uint32_t>(solve::detail::used_key_words(game_at<G>(game)));
    },
    solving_ext<G>.foresee,
    [](const void* game, const void* state, std::int32_t goal,
       dagor_expansion* expansion) noexcept {
        solve::detail::expand(game_at<G>(game), state_at<G>(state), goal, *expansion);
    },
};

template <class G>
inline constexpr dagor_margin_ext margin_ext{
    sizeof(dagor_margin_ext),
    [](const void* game, const void* state, dagor_seat seat) noexcept -> std::int32_t {
        return game_at<G>(game).final_margin(state_at<G>(state), seat);
    },
};

template <class G>
inline constexpr dagor_arrays_ext arrays_ext{
    sizeof(dagor_arrays_ext),
    [](const void* game, dagor_array_shape* shape) noexcept {
        *shape = game_at<G>(game).array_shape();
    },
    // NOLINTNEXTLINE(bugprone-exception-escape): only a bug in the game names a cell off its board
    [](const void* game, const void* view, dagor_seat seat, std::int8_t* array) noexcept {
        const std::size_t size = array_size(game_at<G>(game).array_shape());
        game_at<G>(game).write_array(state_at<G>(view), seat, std::span(array, size));
    },
    [](const void* game, const void* view, const dagor_move* moves, std::uint32_t count,
       std::uint32_t* indices) noexcept {
        for (std::uint32_t place = 0; place < count; ++place) {
            indices[place] = static_cast<std::uint32_t>(
                game_at<G>(game).move_index(state_at<G>(view), Move{moves[place]}));
        }
    },
};

template <class G>
inline constexpr dagor_ladder_ext ladder_ext{
    sizeof(dagor_ladder_ext),
    [](const void* game, const char* level, dagor_text* text) noexcept {
        const Ladder ladder = game_at<G>(game).ladder();
        write_text(text, ladder.player(level));
    },
};

template <class G> const void* find_extension(const void* /*game*/, const char* name) noexcept {
    const void* found = nullptr;
    const auto offer = [&](std::string_view offered, const auto& table) {
        found = offered == name ? &table : found;
    };
    offer(DAGOR_EXT_BULK, bulk_ext<G>);
    if constexpr (WithHash<G>) {
        offer(DAGOR_EXT_HASH, hash_ext<G>);
    }
    if constexpr (WithCaptures<G>) {
        offer(DAGOR_EXT_CAPTURES, captures_ext<G>);
    }
    if constexpr (WithEvaluations<G>) {
        offer(DAGOR_EXT_EVALUATIONS, evaluations_ext<G>);
    }
    if constexpr (WithPolicy<G>) {
        offer(DAGOR_EXT_POLICY, policy_ext<G>);
    }
    if constexpr (WithDraws<G>) {
        offer(DAGOR_EXT_DRAWS, draws_ext<G>);
    }
    if constexpr (requires { G::metrics; }) {
        static_assert(G::metrics.size() <= DAGOR_MAX_METRICS);
        offer(DAGOR_EXT_METRICS, metrics_ext<G>);
    }
    if constexpr (requires { &G::narrate; }) {
        offer(DAGOR_EXT_NARRATION, narration_ext<G>);
    }
    if constexpr (requires { &G::parse_move; }) {
        offer(DAGOR_EXT_MOVE_PARSER, move_parser_ext<G>);
    }
    if constexpr (requires { G::exchange_format; }) {
        offer(DAGOR_EXT_EXCHANGE, exchange_ext<G>);
    }
    if constexpr (requires { &G::scene; }) {
        offer(DAGOR_EXT_SCENE, scene_ext<G>);
    }
    if constexpr (solve::WithForesight<G>) {
        offer(DAGOR_EXT_SOLVING_2, solving_2_ext<G>);
    }
    if constexpr (solve::detail::WithMargin<G>) {
        offer(DAGOR_EXT_MARGIN, margin_ext<G>);
    } else if constexpr (solve::WithForesight<G>) {
        offer(DAGOR_EXT_SOLVING, solving_ext<G>);
    }
    if constexpr (WithArrays<G>) {
        offer(DAGOR_EXT_ARRAYS, arrays_ext<G>);
    }
    if constexpr (WithLadder<G>) {
        offer(DAGOR_EXT_LADDER, ladder_ext<G>);
    }
    return found;
}

} // namespace dagor::detail
