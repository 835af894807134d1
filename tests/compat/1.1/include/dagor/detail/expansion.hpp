// One step of a solver's search: a look at each move of a position. abi/solving.h has the contract.
// It runs inside a game's plugin if that offers it, and otherwise in the solver.
#pragma once

#include <dagor/bit_instructions.hpp>
#include <dagor/rules.hpp>
#include <dagor/solve/outlook.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>

namespace dagor::solve::detail {

constexpr std::size_t words_for(std::size_t bytes) { return (bytes + 7) / 8; }

/// Whether a goal or a score says how soon the game ends.
constexpr bool counts_moves(Score score) { return score > max_margin || score < -max_margin; }

/// The bounds on a position, as they stood for the same seat one move before.
constexpr Bounds before_move(Bounds bounds) {
    const auto further = [](Score score) {
        return score - (score > max_margin ? 1 : 0) + (score < -max_margin ? 1 : 0);
    };
    return {further(bounds.lower), further(bounds.upper)};
}

/// What a seat has to reach after a move, to reach `goal` before it.
constexpr Score after_move(Score goal) {
    return goal + (goal > max_margin ? 1 : 0) - (goal < -max_margin ? 1 : 0);
}

constexpr Score score_at_end(Outcome outcome, Seat seat) {
    return outcome == Outcome::Draw ? 0 : outcome == win_for(seat) ? win_in(0) : loss_in(0);
}

template <WithForesight G> std::size_t used_key_words([[maybe_unused]] const G& game) {
    if constexpr (WithShorterKeys<G>) {
        return game.used_key_words();
    } else {
        return G::key_words;
    }
}

/// What a solver asks of a game, answered by the members of the game's class.
template <Rules G> struct Foresight {
    using State = typename G::State;

    const G& game;

    static constexpr std::size_t key_words() { return G::key_words; }

    Outlook foresee(const State& state, Score goal, std::uint64_t* key) const {
        return game.foresee(state, goal, key);
    }

    Score final_score(const State& state, Outcome outcome, Seat seat) const {
        if constexpr (WithMargin<G>) {
            return game.final_margin(state, seat);
        } else {
            return score_at_end(outcome, seat);
        }
    }

    static void save(const State& state, void* states, std::size_t place) {
        std::memcpy(static_cast<std::uint64_t*>(states) + place * words_for(sizeof state), &state,
                    sizeof state);
    }
};

/// What is known of a state without the solver's search, for `seat`.
template <Rules G, class Sight>
Outlook glance(const G& game, const Sight& sight, const typename G::State& state, Seat seat,
               Score goal, std::uint64_t* key) {
    if (const Outcome outcome = game.outcome(state); outcome != Outcome::Ongoing) {
        return {Bounds::exactly(sight.final_score(state, outcome, seat))};
    }
    if (stalled(game, state)) {
        return {Bounds::exactly(0)};
    }
    if (Bounds{}.settle(goal)) {
        return {};
    }
    const bool same_seat = game.to_move(state) == seat;
    const Outlook seen = sight.foresee(state, same_seat ? goal : opposite(goal), key);
    return same_seat ? seen : Outlook{-seen.bounds, -seen.promise};
}

template <Rules G, class Sight>
void expand(const G& game, const Sight& sight, const typename G::State& state, Score goal,
            dagor_expansion& expansion) {
    const Seat seat = game.to_move(state);
    Bounds best = Bounds::exactly(loss_in(0));
    std::uint32_t count = 0;
    std::uint32_t visited = 0;
    for (const Move move : legal_moves(game, state)) {
        const typename G::State next = after(game, state, move);
        const Outlook seen =
            glance(game, sight, next, seat, goal, expansion.keys + count * sight.key_words());
        ++visited;
        if (!seen.bounds.settle(goal)) {
            expansion.branches[count] = {{seen.bounds.lower, seen.bounds.upper, seen.promise},
                                         game.to_move(next) == seat ? 1U : 0U};
            sight.save(next, expansion.states, count++);
            continue;
        }
        best = {std::max(best.lower, seen.bounds.lower), std::max(best.upper, seen.bounds.upper)};
        if (best.lower >= goal) {
            break;
        }
    }
    expansion.count = count;
    expansion.visited = visited;
    expansion.at_least = best.lower;
    expansion.at_most = best.upper;
}

/// For a class that has foresight, with all of it inlined.
template <Rules G>
void expand(const G& game, const typename G::State& state, Score goal, dagor_expansion& expansion) {
    with_bit_instructions([&] {
        if constexpr (WithEndgame<G>) {
            const Score own_goal = before_move(Bounds::exactly(goal)).lower;
            if (const std::optional<Endgame> found = game.search_endgame(state, own_goal)) {
                expansion.count = 0;
                expansion.visited = found->nodes;
                expansion.at_least = after_move(found->bounds.lower);
                expansion.at_most = after_move(found->bounds.upper);
                return;
            }
        }
        expand(game, Foresight<G>{game}, state, goal, expansion);
    });
}

} // namespace dagor::solve::detail
