// Finds the usual mistakes in a player's class, and says each in one sentence.
#pragma once

#include <dagor/abi/debugging.h>
#include <dagor/detail/mistakes.hpp>
#include <dagor/turn.hpp>

#include <concepts>
#include <string_view>
#include <type_traits>

namespace dagor {

template <Rules G> class Setup;

namespace detail {

struct MemberNames {
    void choose();
    // NOLINTBEGIN(readability-identifier-naming): these are the misspellings
    void on_start(), onStart(), OnStart(), onstart(), On_start(), on_Start(), on_game_start();
    void on_end(), onEnd(), OnEnd(), onend(), On_end(), on_End(), on_game_end();
    // NOLINTEND(readability-identifier-naming)
};

#define DAGOR_DETAIL_NAMES(name) DAGOR_DETAIL_HAS(Player, MemberNames, name)

template <class Player>
concept NamesChoose = DAGOR_DETAIL_NAMES(choose);

template <class Player>
concept NamesOnStart =
    DAGOR_DETAIL_NAMES(on_start) || DAGOR_DETAIL_NAMES(onStart) || DAGOR_DETAIL_NAMES(OnStart) ||
    DAGOR_DETAIL_NAMES(onstart) || DAGOR_DETAIL_NAMES(On_start) || DAGOR_DETAIL_NAMES(on_Start) ||
    DAGOR_DETAIL_NAMES(on_game_start);

template <class Player>
concept NamesOnEnd =
    DAGOR_DETAIL_NAMES(on_end) || DAGOR_DETAIL_NAMES(onEnd) || DAGOR_DETAIL_NAMES(OnEnd) ||
    DAGOR_DETAIL_NAMES(onend) || DAGOR_DETAIL_NAMES(On_end) || DAGOR_DETAIL_NAMES(on_End) ||
    DAGOR_DETAIL_NAMES(on_game_end);

#undef DAGOR_DETAIL_NAMES

// What the host can call.

template <class Player, class G>
concept ChooseTakesTurn = requires(Player player, Turn<G> turn) { player.choose(turn); };

template <class Player, class G>
concept HasChoose = requires(Player player, Turn<G> turn) {
    { player.choose(turn) } -> std::convertible_to<Move>;
};

template <class Player, class G>
concept HasOnStart = requires(Player player, Turn<G> turn) { player.on_start(turn); };

template <class Player, class G>
concept HasOnEnd = requires(Player player, Turn<G> turn) { player.on_end(turn); };

template <class Player, class G>
concept TakesSetup = !std::is_aggregate_v<Player> && std::is_constructible_v<Player, Setup<G>&>;

// Errors.

/// Whether a plugin can be made. If not, exactly one assertion fails.
template <class Player, class G> constexpr bool check_player() {
    constexpr bool never = sizeof(Player*) == 0;
    if constexpr (!Rules<G>) {
        static_assert(never, "Write DAGOR_PLAYER(YourClass, Game), in that order. Game is a class "
                             "such as dagor::Orugas, or dagor::AnyGame.");
    } else if constexpr (HasChoose<Player, G>) {
        constexpr bool can_be_made = TakesSetup<Player, G> || requires { Player(); };
        static_assert(can_be_made, "The player needs a public constructor that takes nothing, or "
                                   "that takes only `dagor::Parameters& parameters`.");
        return can_be_made;
    } else if constexpr (ChooseTakesTurn<Player, G>) {
        static_assert(never, "`choose` must return a dagor::Move, such as turn.moves()[0]. For a "
                             "cell, return dagor::move_to(cell).");
    } else if constexpr (requires { &Player::choose; }) {
        static_assert(never, "`choose` must take one parameter, `dagor::Turn<Game>& turn`, where "
                             "Game is the one that DAGOR_PLAYER names.");
    } else if constexpr (NamesChoose<Player>) {
        static_assert(never, "`choose` must be public, and take `dagor::Turn<Game>& turn`. In a "
                             "class, write `public:` above it.");
    } else {
        static_assert(never, "The player has no public member called `choose`. Write `dagor::Move "
                             "choose(dagor::Turn<Game>& turn)` inside its class.");
    }
    return false;
}

// Warnings. They are not errors, because release 1.0 compiled such a player.

template <class Player, class G>
concept MissesOnStart = Rules<G> && !HasOnStart<Player, G> && NamesOnStart<Player>;

template <class Player, class G>
concept MissesOnEnd = Rules<G> && !HasOnEnd<Player, G> && NamesOnEnd<Player>;

#define DAGOR_DETAIL_NEVER_CALLED(hook)                                                            \
    "Dagor never calls your " #hook ". It must be public, and be written exactly as `void " #hook  \
    "(dagor::Turn<Game>& turn)`."

template <class Player, bool Misses> struct OnStartHook {
    operator Player() const;
};
template <class Player> struct OnStartHook<Player, true> {
    [[deprecated(DAGOR_DETAIL_NEVER_CALLED(on_start))]] operator Player() const;
};

template <class Player, bool Misses> struct OnEndHook {
    operator Player() const;
};
template <class Player> struct OnEndHook<Player, true> {
    [[deprecated(DAGOR_DETAIL_NEVER_CALLED(on_end))]] operator Player() const;
};

/// For whoever does not see the compiler's output. abi/debugging.h says how the host finds these.
template <class Player, class G> void log_warnings(const dagor_host& host) {
    [[maybe_unused]] const auto log = [&](std::string_view line) {
        host.log(host.context, line.data(), line.size());
    };
    if constexpr (MissesOnStart<Player, G>) {
        log(DAGOR_WARNING_MARK DAGOR_DETAIL_NEVER_CALLED(on_start) "\n");
    }
    if constexpr (MissesOnEnd<Player, G>) {
        log(DAGOR_WARNING_MARK DAGOR_DETAIL_NEVER_CALLED(on_end) "\n");
    }
}

#undef DAGOR_DETAIL_NEVER_CALLED

} // namespace detail
} // namespace dagor

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
// clang-format off
/// Statements that warn at the player's own line.
#define DAGOR_DETAIL_WARN(Player, Game)                                                            \
    DAGOR_DETAIL_BEGIN_WARNINGS                                                                    \
    static_cast<void>(sizeof(&::dagor::detail::OnStartHook<                                        \
        Player, ::dagor::detail::MissesOnStart<Player, Game>>::operator Player));                  \
    static_cast<void>(sizeof(&::dagor::detail::OnEndHook<                                          \
        Player, ::dagor::detail::MissesOnEnd<Player, Game>>::operator Player));                    \
    DAGOR_DETAIL_END_WARNINGS
// clang-format on
// NOLINTEND(bugprone-macro-parentheses)
