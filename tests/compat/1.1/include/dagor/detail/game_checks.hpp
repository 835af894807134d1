// Finds the optional members of a game's class that Dagor would ignore: those that are declared in
// another way than it calls them, and those that lack a partner. They get warnings, not errors,
// because release 1.0 compiled such a game.
#pragma once

#include <dagor/abi/debugging.h>
#include <dagor/arrays.hpp>
#include <dagor/detail/game_extensions.hpp>
#include <dagor/detail/mistakes.hpp>
#include <dagor/ladder.hpp>
#include <dagor/parameters.hpp>
#include <dagor/rules.hpp>
#include <dagor/scene.hpp>
#include <dagor/solve/outlook.hpp>
#include <dagor/transcript.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names, types and requirements
// clang-format off

/// One row for each optional member: its ability, which it shares with its partners; its name; its
/// declaration, for people; and what the SDK requires of it, over the parameters of `fits` below.
#define DAGOR_DETAIL_OPTIONAL_MEMBERS(ROW, Game)                                                   \
    ROW(Game, "options", configure,                                                                \
        "static YourGame configure(dagor::Parameters& options, std::string_view position)",        \
        &G::configure; G(G::configure(options, "")))                                               \
    ROW(Game, "accessors", Accessors,                                                              \
        "class Accessors",                                                                         \
        typename G::Accessors)                                                                     \
    ROW(Game, "secrets", observe,                                                                  \
        "State observe(const State& state, dagor::Seat seat) const",                               \
        { game.observe(state, Seat{}) } -> std::same_as<typename G::State>)                        \
    ROW(Game, "secrets", sample,                                                                   \
        "State sample(const State& view, std::uint64_t seed) const",                               \
        { game.sample(state, std::uint64_t{}) } -> std::same_as<typename G::State>)                \
    ROW(Game, "hash", hash,                                                                        \
        "std::uint64_t hash(const State& state) const",                                            \
        requires WithHash<G>)                                                                      \
    ROW(Game, "draws by the referee", repetitions,                                                 \
        "static constexpr unsigned repetitions()",                                                 \
        { game.repetitions() } -> std::convertible_to<unsigned>)                                   \
    ROW(Game, "draws by the referee", reversible_moves,                                            \
        "unsigned reversible_moves(const State& state) const",                                     \
        { game.reversible_moves(state) } -> std::convertible_to<unsigned>)                         \
    ROW(Game, "draws by the referee", stalled,                                                     \
        "bool stalled(const State& state) const",                                                  \
        { game.stalled(state) } -> std::same_as<bool>)                                             \
    ROW(Game, "captures", captures_compulsory,                                                     \
        "static constexpr bool captures_compulsory()",                                             \
        { game.captures_compulsory() } -> std::same_as<bool>)                                      \
    ROW(Game, "captures", captures,                                                                \
        "void captures(const State& state, dagor::MoveSink& moves) const",                         \
        game.captures(state, sink))                                                                \
    ROW(Game, "evaluation functions", evaluations,                                                 \
        "static constexpr std::span<const dagor_evaluation> evaluations()",                        \
        { game.evaluations() } -> std::convertible_to<std::span<const dagor_evaluation>>)          \
    ROW(Game, "evaluation functions", evaluate,                                                    \
        "double evaluate(const State& state, dagor::Seat seat, std::size_t index, "                \
        "const double* weights) const",                                                            \
        { game.evaluate(state, Seat{}, std::size_t{}, weights) } -> std::same_as<double>)          \
    ROW(Game, "policy for playouts", playout_move,                                                 \
        "dagor::Move playout_move(const State& state, std::span<const dagor::Move> moves, "        \
        "dagor::Random& random) const",                                                            \
        requires WithPolicy<G>)                                                                    \
    ROW(Game, "faster perft", perft,                                                               \
        "std::uint64_t perft(const State& state, unsigned depth) const",                           \
        game.perft(state, 0U))                                                                     \
    ROW(Game, "faster playouts", playout,                                                          \
        "dagor::Outcome playout(State& state, dagor::Random& random, unsigned max_moves) const",   \
        game.playout(changed, random, 0U))                                                         \
    ROW(Game, "faster search for a win", first_win,                                                \
        "std::size_t first_win(const State& state, std::span<const dagor::Move> moves) const",     \
        game.first_win(state, std::span<const Move>()))                                            \
    ROW(Game, "metrics", metrics,                                                                  \
        "static constexpr std::array<const char*, N> metrics",                                     \
        G::metrics.data())                                                                         \
    ROW(Game, "metrics", measure,                                                                  \
        "std::array<double, N> measure(const State& state, dagor::Seat seat) const",               \
        game.measure(state, Seat{}))                                                               \
    ROW(Game, "narration", narrate,                                                                \
        "std::string narrate(const State& state, dagor::Move move, dagor::Seat viewer) const",     \
        &G::narrate; game.narrate(state, move, Seat{}))                                            \
    ROW(Game, "other spellings of moves", parse_move,                                              \
        "dagor::Move parse_move(const State& state, std::string_view text) const",                 \
        &G::parse_move; game.parse_move(state, "").value)                                          \
    ROW(Game, "texts of moves in logs", move_text,                                                 \
        "std::string move_text(dagor::Move move) const",                                           \
        { game.move_text(move) } -> std::same_as<std::string>)                                     \
    ROW(Game, "file format", exchange_format,                                                      \
        "static constexpr const char* exchange_format",                                            \
        G::exchange_format[0])                                                                     \
    ROW(Game, "file format", read_games,                                                           \
        "void read_games(std::string_view bytes, "                                                 \
        "const std::function<void(const dagor::Transcript&)>& sink) const",                        \
        game.read_games(std::string_view(), take))                                                 \
    ROW(Game, "file format", write_game,                                                           \
        "std::string write_game(const dagor::Transcript& transcript) const",                       \
        game.write_game(Transcript()))                                                             \
    ROW(Game, "scene", scene,                                                                      \
        "void scene(const dagor::Moment<State>& moment, dagor::Canvas& canvas) const",             \
        &G::scene; game.scene(moment, canvas))                                                     \
    ROW(Game, "help for the solver", key_words,                                                    \
        "static constexpr std::size_t key_words",                                                  \
        { G::key_words } -> std::convertible_to<std::size_t>)                                      \
    ROW(Game, "help for the solver", foresee,                                                      \
        "dagor::solve::Outlook foresee(const State& state, dagor::solve::Score goal, "             \
        "std::uint64_t* key) const",                                                               \
        { game.foresee(state, solve::Score{}, key) } -> std::same_as<solve::Outlook>)              \
    ROW(Game, "shorter keys", used_key_words,                                                      \
        "std::size_t used_key_words() const",                                                      \
        requires solve::detail::WithShorterKeys<G>)                                                \
    ROW(Game, "own search of endgames", search_endgame,                                            \
        "std::optional<dagor::solve::Endgame> search_endgame(const State& state, "                 \
        "dagor::solve::Score goal) const",                                                         \
        requires solve::detail::WithEndgame<G>)                                                    \
    ROW(Game, "margin", final_margin,                                                              \
        "int final_margin(const State& state, dagor::Seat seat) const",                            \
        requires solve::detail::WithMargin<G>)                                                     \
    ROW(Game, "arrays", array_shape,                                                               \
        "dagor::ArrayShape array_shape() const",                                                   \
        &G::array_shape; { game.array_shape() } -> std::convertible_to<ArrayShape>)                \
    ROW(Game, "arrays", write_array,                                                               \
        "void write_array(const State& view, dagor::Seat seat, std::span<std::int8_t> array) "     \
        "const",                                                                                   \
        game.write_array(state, Seat{}, std::span<std::int8_t>()))                                 \
    ROW(Game, "arrays", move_index,                                                                \
        "std::size_t move_index(const State& view, dagor::Move move) const",                       \
        game.move_index(state, move))                                                              \
    ROW(Game, "levels of opponent", ladder,                                                        \
        "dagor::Ladder ladder() const",                                                            \
        requires WithLadder<G>)

#define DAGOR_DETAIL_IGNORED(ability, name, declaration)                                           \
    "Dagor ignores your game's " ability ", because `" #name "` is missing or is declared in "     \
    "another way. It must be public, have no overload, and be written as `" declaration "`."

/// Makes a row into a class with these members:
///
///     is_named<G>    whether G has a member of that name, of any kind
///     fits<G>        whether the SDK can use that member
///     Warning<G, B>  warns if B, as detail/mistakes.hpp explains
#define DAGOR_DETAIL_DEFINE_MEMBER(Game, its_ability, name, declaration, ...)                      \
    struct name##_row {                                                                            \
        static constexpr std::string_view ability = its_ability;                                   \
        static constexpr const char* warning =                                                     \
            DAGOR_WARNING_MARK DAGOR_DETAIL_IGNORED(its_ability, name, declaration) "\n";          \
        struct Namesake { void name(); };                                                          \
        template <class G> static constexpr bool is_named = DAGOR_DETAIL_HAS(G, Namesake, name);   \
        template <class G> static constexpr bool fits = requires(                                  \
            const G game, const typename G::State state, typename G::State changed, Move move,     \
            MoveSink sink, Random random, Parameters options, const double* weights,               \
            const Moment<typename G::State> moment, Canvas canvas, std::uint64_t* key,             \
            void (*take)(const Transcript&)) { __VA_ARGS__; };                                     \
        template <class G, bool> struct Warning { operator G() const; };                           \
        template <class G> struct Warning<G, true> {                                               \
            [[deprecated(DAGOR_DETAIL_IGNORED(its_ability, name, declaration))]]                   \
            operator G() const;                                                                    \
        };                                                                                         \
    };

namespace dagor::detail {

// NOLINTNEXTLINE(readability-identifier-naming): one namesake stands for a class
DAGOR_DETAIL_OPTIONAL_MEMBERS(DAGOR_DETAIL_DEFINE_MEMBER, )

#define DAGOR_DETAIL_IS_WANTED(Game, its_ability, name, ...)                                       \
    wanted = wanted || (ability == its_ability && name##_row::is_named<Game>);

/// Whether the class has any of the members that make this ability.
template <class G> constexpr bool wants(std::string_view ability) {
    bool wanted = false;
    DAGOR_DETAIL_OPTIONAL_MEMBERS(DAGOR_DETAIL_IS_WANTED, G)
    return wanted;
}
// clang-format on

/// Whether an ability that the class asks for is lost through this member.
template <class G, class Row>
concept Misses = Rules<G> && wants<G>(Row::ability) && !Row::template fits<G>;

/// Whether players would be shown what the game means to hide. A `sample` that is alone, and takes
/// other parameters, is more likely a helper.
template <class G>
concept LosesSecrets =
    Rules<G> && !WithSecrets<G> && (observe_row::is_named<G> || sample_row::fits<G>);

/// Leaves a text in the plugin's file, where abi/debugging.h says that the host looks.
inline void keep_in_file(const char* text) {
    [[maybe_unused]] const char* volatile const kept = text;
}

#define DAGOR_DETAIL_KEEP_WARNING(Game, ability, name, ...)                                        \
    if constexpr (Misses<Game, name##_row>) {                                                      \
        keep_in_file(name##_row::warning);                                                         \
    }

/// For whoever does not see the compiler's output.
template <class G> void keep_mistakes() {
    DAGOR_DETAIL_OPTIONAL_MEMBERS(DAGOR_DETAIL_KEEP_WARNING, G)
    if constexpr (LosesSecrets<G>) {
        keep_in_file(DAGOR_ERROR_MARK "Players would see all of the game's secrets, because it "
                                      "needs both `observe` and `sample`, and Dagor cannot call "
                                      "them both.\n");
    }
}

} // namespace dagor::detail

#undef DAGOR_DETAIL_KEEP_WARNING
#undef DAGOR_DETAIL_IS_WANTED
#undef DAGOR_DETAIL_DEFINE_MEMBER
#undef DAGOR_DETAIL_IGNORED

// clang-format off
#define DAGOR_DETAIL_WARN_OF_MEMBER(Game, ability, name, ...)                                      \
    static_cast<void>(sizeof(&::dagor::detail::name##_row::Warning<                                \
        Game, ::dagor::detail::Misses<Game, ::dagor::detail::name##_row>>::operator Game));

/// Statements that warn at the game's own line.
#define DAGOR_DETAIL_WARN_OF_GAME(Game)                                                            \
    DAGOR_DETAIL_BEGIN_WARNINGS                                                                    \
    DAGOR_DETAIL_OPTIONAL_MEMBERS(DAGOR_DETAIL_WARN_OF_MEMBER, Game)                               \
    DAGOR_DETAIL_END_WARNINGS
// clang-format on
// NOLINTEND(bugprone-macro-parentheses)
