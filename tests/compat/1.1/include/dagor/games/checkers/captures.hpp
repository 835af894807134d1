// Follows captures to their ends.
#pragma once

#include <dagor/games/checkers/state.hpp>

#include <algorithm>
#include <cstddef>

// Keeps the rare, recursive part of the search out of the loops that the rest is inlined into.
#if defined(__GNUC__)
#define DAGOR_CHECKERS_NOINLINE [[gnu::noinline]]
#else
#define DAGOR_CHECKERS_NOINLINE
#endif

namespace dagor::checkers {

/// Play gives a few dozen moves, and the worst composed position that we know of has 407 captures.
/// Any past this many would be left out.
inline constexpr std::size_t max_moves = DAGOR_MAX_MOVES;

/// Lists the captures of seat `Mover` under the rules of `V`, one piece at a time.
///
/// Victims stay on the board until the move ends: they block the way, and are not jumped again.
template <Variant V, Seat Mover> class CaptureSearch {
public:
    static constexpr Ruleset rules = rules_of(V);
    static constexpr int forward = rules.colour_of(Mover) == Colour::Black ? 1 : -1;

    CaptureSearch(Squares enemies, Squares empty, Move* list)
        : enemies_(enemies), empty_(empty), list_(list) {}

    /// Adds the captures of the piece on `from`.
    void add(Square from, bool is_king) {
        from_ = from;
        empty_ ^= only(from);
        backwards_ = rules.men_capture_backwards || is_king ? ~Squares{0} : 0;
        if (rules.kings_fly && is_king) {
            take_off(from);
        } else {
            hop(from, landings(from, 0), 0, 0);
        }
        empty_ ^= only(from);
    }

    std::size_t size() const { return size_; }

private:
    /// It takes this many victims to close a loop, and so to make one capture in two ways.
    static constexpr int smallest_loop = 4;

    /// Where a piece that does not fly can land with one jump.
    Squares landings(Square at, Squares taken) const {
        const auto over = [&](int direction) {
            return step(step(only(at), direction) & enemies_ & ~taken, direction);
        };
        const Squares behind = (over(-5 * forward) | over(-6 * forward)) & backwards_;
        return (over(5 * forward) | over(6 * forward) | behind) & empty_;
    }

    /// Jumps from `at` to each of `targets`, and on from there.
    void hop(Square at, Squares targets, Squares taken, int count) {
        for (; targets != 0; targets = without_lowest(targets)) {
            const Square to = lowest(targets);
            const Squares victims = taken | only((at + to) >> 1);
            if (rules.crowns_in_passing && (only(to) & regions_of(V).far_row[Mover]) != 0) {
                land(only(to), (to - at) / 2, victims, count + 1);
            } else if (const Squares next = landings(to, victims); next != 0) {
                hop_on(to, next, victims, count + 1);
            } else {
                record(to, victims, count + 1);
            }
        }
    }

    DAGOR_CHECKERS_NOINLINE void hop_on(Square at, Squares targets, Squares taken, int count) {
        hop(at, targets, taken, count);
    }

    DAGOR_CHECKERS_NOINLINE void take_off(Square from) {
        for (const int direction : directions) {
            fly(only(from), direction, 0, 0);
        }
    }

    /// Has a flying king jump the first piece in one direction, and says whether it could.
    bool fly(Squares at, int direction, Squares taken, int count) {
        do {
            at = step(at, direction);
        } while ((at & empty_) != 0);
        const Squares behind = step(at & enemies_ & ~taken, direction) & empty_;
        if (behind != 0) {
            land(behind, direction, taken | at, count + 1);
        }
        return behind != 0;
    }

    /// Brings a king down on `first` or beyond it. It may stop only if it can go on from nowhere.
    DAGOR_CHECKERS_NOINLINE void land(Squares first, int direction, Squares taken, int count) {
        bool goes_on = fly(first, direction, taken, count);
        for (Squares at = first; (at & empty_) != 0; at = step(at, direction)) {
            goes_on |= fly(at, across(direction), taken, count);
            goes_on |= fly(at, -across(direction), taken, count);
        }
        for (Squares at = first; !goes_on && (at & empty_) != 0; at = step(at, direction)) {
            record(lowest(at), taken, count);
        }
    }

    void record(Square to, Squares victims, int count) {
        if constexpr (rules.must_capture_most) {
            if (count < most_) {
                return;
            }
            size_ = count > most_ ? 0 : size_;
            most_ = count;
        }
        const Move move = make_move(from_, to, victims);
        Move* const end = list_ + size_;
        if (size_ < max_moves && (count < smallest_loop || std::find(list_, end, move) == end)) {
            *end = move;
            ++size_;
        }
    }

    Squares enemies_;
    Squares empty_;
    Move* list_;
    std::size_t size_ = 0;
    int most_ = 0;
    Square from_ = 0;
    Squares backwards_ = 0; ///< Every bit, if the piece may jump backwards.
};

} // namespace dagor::checkers

#undef DAGOR_CHECKERS_NOINLINE
