// How far a caterpillar can go with nobody in its way: all that counts once two are walled apart.
#pragma once

#include <dagor/games/orugas.hpp>

#include <algorithm>
#include <array>

namespace dagor::orugas {

/// The cells that a head can reach, and a number of moves that no path through them can pass.
struct Room {
    Bitboard cells;
    int most_moves = 0;
};

/// A path ends in the first dead end that it enters. And unless the room goes round an odd side of
/// the board, a path takes cells at odd and at even distances in turn.
inline Room room_of(const Torus& torus, unsigned head, Bitboard around, Bitboard open) {
    Bitboard cells;
    Bitboard odd;
    Bitboard clashes;
    Bitboard front = around & open;
    for (bool is_odd = true; !front.empty(); is_odd = !is_odd) {
        cells = cells | front;
        odd = is_odd ? odd | front : odd;
        const Bitboard next = torus.spread(front);
        clashes = clashes | (next & front);
        front = next & open & ~cells;
    }
    const Bitboard inner = cells & torus.between(cells | Bitboard::of(head));
    const Bitboard ends = cells & ~inner;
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
template <class Spend> class PathFinder {
public:
    PathFinder(const Orugas& game, const Torus& torus, Spend spend)
        : game_(&game), torus_(&torus), spend_(spend) {}

    /// Narrows what is `known` of the longest path. Only lengths within `wanted` are told apart.
    Length longest(unsigned head, Bitboard open, Length known, Length wanted) {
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
    void walk(unsigned head, Bitboard open, int length) {
        if (length > best_) {
            best_ = length;
            best_step_ = first_step_;
        }
        const Bitboard exits = game_->around(head) & open;
        int most = enough_;
        if (exits.has_many()) {
            const Room room = room_of(*torus_, head, game_->around(head), open);
            open = room.cells;
            most = std::min(most, length + room.most_moves);
            cut_short_ = cut_short_ || (best_ < most && !spend_());
        }
        // The fewer ways on that a cell has, the sooner it is tried.
        std::array<Bitboard, 4> by_ways{};
        exits.for_each([&](int cell) { by_ways[(game_->around(cell) & open).count()].add(cell); });
        for (const Bitboard cells : by_ways) {
            cells.for_each([&](int cell) {
                if (best_ < most && !cut_short_) {
                    first_step_ = length == 0 ? cell : first_step_;
                    walk(cell, open & ~Bitboard::of(cell), length + 1);
                }
            });
        }
    }

    const Orugas* game_;
    const Torus* torus_;
    Spend spend_;
    int best_ = 0;
    int enough_ = 0;
    int first_step_ = 0;
    int best_step_ = 0;
    bool cut_short_ = false;
};

} // namespace dagor::orugas
