// The moves of the side to move, compiled apart for each variant and seat.
#pragma once

#include <dagor/games/checkers/captures.hpp>

#include <array>
#include <bit>
#include <cstddef>

namespace dagor::checkers {

/// A state as seat `Mover` sees it, under the rules of `V`.
template <Variant V, Seat Mover> class Side {
public:
    static constexpr Variant variant = V;
    static constexpr Seat seat = Mover;
    using Opponent = Side<V, other(Mover)>;

    explicit Side(const State& state)
        : own_(state.pieces[Mover]), kings_(own_ & state.kings),
          enemies_(state.pieces[other(Mover)]), empty_(regions_of(V).board & ~(own_ | enemies_)) {}

    /// The pieces that can capture.
    Squares jumpers() const {
        const Squares backwards = rules.men_capture_backwards ? own_ : kings_;
        Squares found = (own_ & (takeoffs(ahead[0]) | takeoffs(ahead[1]))) |
                        (backwards & (takeoffs(-ahead[0]) | takeoffs(-ahead[1])));
        if (rules.kings_fly && kings_ != 0) {
            found |= kings_ & (runways(-6) | runways(-5) | runways(5) | runways(6));
        }
        return found;
    }

    /// The squares that a piece can reach with one step.
    Squares step_targets() const {
        return empty_ & (step(own_, ahead[0]) | step(own_, ahead[1]) | step(kings_, -ahead[0]) |
                         step(kings_, -ahead[1]));
    }

    bool can_move() const { return step_targets() != 0 || jumpers() != 0; }

    /// Calls `visit(targets, offset)` with the moves that capture nothing, in sets: each target is
    /// reached from the square `offset` before it. This fixes the order of those moves.
    template <class Visit> void for_each_slide(Visit&& visit) const {
        visit(step(own_, ahead[0]) & empty_, ahead[0]);
        visit(step(own_, ahead[1]) & empty_, ahead[1]);
        if (kings_ == 0) {
            return;
        }
        visit(step(kings_, -ahead[0]) & empty_, -ahead[0]);
        visit(step(kings_, -ahead[1]) & empty_, -ahead[1]);
        if constexpr (rules.kings_fly) {
            for (const int direction : directions) {
                Squares targets = step(kings_, direction) & empty_;
                for (int offset = 2 * direction; (targets = step(targets, direction) & empty_) != 0;
                     offset += direction) {
                    visit(targets, offset);
                }
            }
        }
    }

    std::size_t count_slides() const {
        std::size_t count = 0;
        for_each_slide([&](Squares targets, int /*offset*/) { count += std::popcount(targets); });
        return count;
    }

    /// Writes the captures of `pieces`, which are jumpers(), and counts them.
    std::size_t list_captures(Squares pieces, Move* list) const {
        Captures search(enemies_, empty_, list);
        for_each(pieces, [&](Square from) { search.add(from, (kings_ & only(from)) != 0); });
        return search.size();
    }

    /// Writes the legal moves, and counts them.
    std::size_t list_moves(Move* list) const {
        if (const Squares pieces = jumpers(); pieces != 0) {
            return list_captures(pieces, list);
        }
        std::size_t count = 0;
        for_each_slide([&](Squares targets, int offset) {
            for_each(targets, [&](Square to) { list[count++] = make_move(to - offset, to); });
        });
        return count;
    }

private:
    using Captures = CaptureSearch<V, Mover>;
    static constexpr Ruleset rules = rules_of(V);
    static constexpr std::array<int, 2> ahead{5 * Captures::forward, 6 * Captures::forward};

    /// The squares just before an enemy that can be jumped in this direction.
    Squares takeoffs(int direction) const {
        return step(step(empty_, -direction) & enemies_, -direction);
    }

    /// The squares from which a flying king can jump an enemy in this direction. Three doublings
    /// cross seven empty squares, which is the most that there can be.
    Squares runways(int direction) const {
        Squares found = takeoffs(direction);
        Squares open = step(empty_, -direction);
        for (const int distance : {1, 2, 4}) {
            found |= step(found, -direction * distance) & open;
            open &= step(open, -direction * distance);
        }
        return found;
    }

    Squares own_;
    Squares kings_;
    Squares enemies_;
    Squares empty_;
};

/// Gives `use(side)`, for the Side that is to move in `state`.
template <class Use> auto with_side(Variant variant, const State& state, Use&& use) {
    switch (static_cast<int>(variant) * 2 + state.to_move) {
    case 0:
        return use(Side<Variant::English, 0>(state));
    case 1:
        return use(Side<Variant::English, 1>(state));
    case 2:
        return use(Side<Variant::Brazilian, 0>(state));
    case 3:
        return use(Side<Variant::Brazilian, 1>(state));
    case 4:
        return use(Side<Variant::Russian, 0>(state));
    case 5:
        return use(Side<Variant::Russian, 1>(state));
    case 6:
        return use(Side<Variant::International, 0>(state));
    default:
        return use(Side<Variant::International, 1>(state));
    }
}

} // namespace dagor::checkers
