// Where a search starts, and the draws that the referee would rule along the lines from there.
#pragma once

#include <dagor/search/budget.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

namespace dagor::search {

/// A position that is not over, and as much of the game around it as bears on its value.
template <Rules G> struct Root {
    Position<G> position;
    /// The game is drawn after this many more moves.
    int moves_left = std::numeric_limits<int>::max();
    /// The hashes of the positions before this one, oldest first, as far back as one can recur.
    std::vector<std::uint64_t> earlier{};
    /// For guesses at secrets, and for playouts.
    std::uint64_t seed = 0;
};

template <Rules G> unsigned repetitions(const G& game) {
    if constexpr (WithDraws<G>) {
        return game.repetitions();
    } else {
        return 0;
    }
}

template <Rules G> std::size_t reversible_moves(const G& game, const typename G::State& state) {
    if constexpr (WithDraws<G>) {
        return game.reversible_moves(state);
    } else {
        return 0;
    }
}

template <Rules G> Root<G> root_of(const Turn<G>& turn) {
    Root<G> root{turn.position(), moves_left(turn), {}, turn.random().next()};
    const G& game = turn.game();
    if (repetitions(game) == 0 || turn.history().empty()) {
        return root;
    }
    const std::size_t reversible = reversible_moves(game, turn.position().state());
    typename G::State state = turn.start().state();
    std::size_t moves_ago = turn.history().size();
    for (const Move move : turn.history()) {
        if (moves_ago-- <= reversible) {
            root.earlier.push_back(hash(game, state));
        }
        game.apply(state, move);
    }
    return root;
}

/// The positions from the game's past down to the node that a search stands on. A ply is the
/// number of moves from the root.
template <Rules G> class Line {
public:
    using State = typename G::State;

    /// With `draws_early`, the first return to a position counts as the draw that it could lead to.
    explicit Line(const Root<G>& root, bool draws_early = false)
        : game_(&root.position.game()), moves_left_(root.moves_left),
          repetitions_(draws_early ? std::min(repetitions(*game_), 2U) : repetitions(*game_)),
          root_(root.earlier.size()), hashes_(root.earlier) {
        enter(root.position.state(), 0);
    }

    int moves_left(int ply) const { return moves_left_ - ply; }

    /// Makes `state` the end of the line. The search has entered each ply before it.
    void enter(const State& state, int ply) {
        if (repetitions_ > 0) {
            hashes_.resize(root_ + ply);
            hashes_.push_back(hash(*game_, state));
        }
    }

    /// Whether the referee draws the game at the state that was just entered, if nobody has won.
    bool drawn(const State& state, int ply) const {
        return ply >= moves_left_ || stalled(*game_, state) || (repetitions_ > 0 && repeats(state));
    }

private:
    bool repeats(const State& state) const {
        const std::size_t reach = std::min(reversible_moves(*game_, state) + 1, hashes_.size());
        const auto times = std::count(hashes_.end() - static_cast<std::ptrdiff_t>(reach),
                                      hashes_.end(), hashes_.back());
        return static_cast<unsigned>(times) >= repetitions_;
    }

    const G* game_;
    int moves_left_;
    unsigned repetitions_;
    std::size_t root_;
    std::vector<std::uint64_t> hashes_;
};

} // namespace dagor::search
