// A player for Othello. It looks ahead, and judges what it sees with `heuristic`.
// dagor/games/othello.hpp has the rules, and all that a position can tell you.
#include <dagor/games/othello.hpp>
#include <dagor/player.hpp>

#include <algorithm>

using Game = dagor::Othello;
using Position = dagor::Position<Game>;

constexpr int default_depth = 3;

// YOUR HEURISTIC GOES HERE: how good an unfinished position is for `me`. Higher is better.
// This one counts discs, and likes corners, which can never be turned over. Having more discs early
// is worth little: a better one might look at position.mobility(seat).
double heuristic(const Position& position, dagor::Seat me) {
    double value = position.discs(me) - position.discs(dagor::other(me));
    for (const int row : {0, position.rows() - 1}) {
        for (const int column : {0, position.columns() - 1}) {
            if (const auto owner = position.owner({row, column})) {
                value += *owner == me ? 20 : -20;
            }
        }
    }
    return value;
}

// How good a position is for `me` if both sides play their best for `depth` more moves.
double look_ahead(const Position& position, dagor::Seat me, int depth) {
    constexpr double win = 1e6; // More than the heuristic ever gives.
    if (position.over()) {
        const auto winner = position.winner();
        if (!winner) {
            return 0;
        }
        return *winner == me ? win + depth : -win - depth; // A sooner win is a better one.
    }
    if (depth == 0) {
        return heuristic(position, me);
    }
    const bool my_move = position.to_move() == me;
    double best = my_move ? -2 * win : 2 * win;
    for (const dagor::Move move : position.moves()) {
        const double value = look_ahead(position.after(move), me, depth - 1);
        best = my_move ? std::max(best, value) : std::min(best, value);
    }
    return best;
}

struct MyPlayer {
    int depth;

    // The command line can set a parameter: --p1 FILE:depth=2
    explicit MyPlayer(dagor::Parameters& parameters)
        : depth(parameters.integer("depth", default_depth, {1, 20}, "moves to look ahead")) {}

    // Called for each of your moves. Return one of turn.moves().
    dagor::Move choose(dagor::Turn<Game>& turn) const {
        dagor::Move best = turn.moves()[0];
        double best_value = look_ahead(turn.after(best), turn.me(), depth - 1);
        for (const dagor::Move move : turn.moves().subspan(1)) {
            const double value = look_ahead(turn.after(move), turn.me(), depth - 1);
            if (value > best_value) {
                best = move;
                best_value = value;
            }
        }
        turn.log(best, " is worth ", best_value);
        return best;
    }
};

DAGOR_PLAYER(MyPlayer, Game)
