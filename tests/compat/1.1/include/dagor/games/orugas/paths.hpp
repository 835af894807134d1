// How far a caterpillar can go with nobody in its way: all that counts once two are walled apart.
#pragma once

#include <dagor/games/orugas.hpp>

#include <algorithm>
#include <array>

namespace dagor::orugas {

/// The cells that a head can reach, and a number of moves that no path through them can pass.
template <class Set> struct RoomOf {
    Set cells;
    int most_moves = 0;
};

using Room = RoomOf<Bitboard>;

/// A path ends in the first dead end that it enters. And unless the room goes round an odd side of
/// the board, a path takes cells at odd and at even distances in turn.
template <class Set>
RoomOf<Set> room_of(const TorusOf<Set>& torus, unsigned head, Set around, Set open) {
    Set cells;
    Set odd;
    Set clashes;
    Set front = around & open;
    for (bool is_odd = true; !front.empty(); is_odd = !is_odd) {
        cells = cells | front;
        odd = is_odd ? odd | front : odd;
        const Set next = torus.spread(front);
        clashes = clashes | (next & front);
        front = next & open & ~cells;
    }
    const Set inner = cells & torus.between(cells | Set::of(head));
    const Set ends = cells & ~inner;
    if (!clashes.empty()) {
        return {cells, inner.count() + (ends.empty() ? 0 : 1)};
    }
    const int odds = (inner & odd).count();
    const int evens = (inner & ~odd).count();
    const int ending_odd = 2 * std::min(odds - ((ends & odd).empty() ? 1 : 0), evens) + 1;
    const int ending_even = 2 * std::min(odds, evens + ((ends & ~odd).empty() ? 0 : 1));
    return {cells, std::max(ending_odd, ending_even)};
}

/// The length of a longest path lies between these.
struct Length {
    int least = 0;
    int most = 0;
};

/// Branch and bound, hugging the walls first. `Spend` is asked at each fork, and gives false once
/// the search has to stop.
template <class Spend, class Set = Bitboard> class PathFinder {
public:
    PathFinder(const Orugas& game, const TorusOf<Set>& torus, Spend spend)
        : game_(&game), torus_(&torus), spend_(spend) {}

    /// Narrows what is `known` of the longest path. Only lengths within `wanted` are told apart.
    Length longest(unsigned head, Set open, Length known, Length wanted) {
        const int floor = std::max(known.least, wanted.least);
        best_ = floor;
        enough_ = std::min(known.most, wanted.most);
        cut_short_ = false;
        if (best_ >= enough_) {
            return known;
        }
        walk(head, open, 0);
        return {best_ > floor ? best_ : known.least,
                cut_short_ || best_ >= enough_ ? known.most : best_};
    }

    /// The first step of the last path that was longer than any known.
    Move first_step() const { return Move{best_step_}; }

private:
    Set around(unsigned cell) const { return Set(game_->around(cell)); }

    void walk(unsigned head, Set open, int length) {
        if (length > best_) {
            best_ = length;
            best_step_ = first_step_;
        }
        const Set exits = around(head) & open;
        int most = enough_;
        if (exits.has_many()) {
            const RoomOf<Set> room = room_of(*torus_, head, around(head), open);
            open = room.cells;
            most = std::min(most, length + room.most_moves);
            cut_short_ = cut_short_ || (best_ < most && !spend_());
        }
        // The fewer ways on that a cell has, the sooner it is tried.
        std::array<Set, 4> by_ways{};
        exits.for_each([&](int cell) { by_ways[(around(cell) & open).count()].add(cell); });
        for (const Set cells : by_ways) {
            cells.for_each([&](int cell) {
                if (best_ < most && !cut_short_) {
                    first_step_ = length == 0 ? cell : first_step_;
                    walk(cell, open & ~Set::of(cell), length + 1);
                }
            });
        }
    }

    const Orugas* game_;
    const TorusOf<Set>* torus_;
    Spend spend_;
    int best_ = 0;
    int enough_ = 0;
    int first_step_ = 0;
    int best_step_ = 0;
    bool cut_short_ = false;
};

} // namespace dagor::orugas
