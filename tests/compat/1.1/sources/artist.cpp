// A player for Orugas that uses what the SDK gained in 1.1.
#include <dagor/games/orugas.hpp>
#include <dagor/player.hpp>
#include <dagor/search.hpp>

#include <algorithm>
#include <iostream>
#include <set>
#include <unordered_set>
#include <vector>

using Position = dagor::Position<dagor::Orugas>;

double exits(const Position& position, dagor::Seat me) {
    return position.exits(me) - position.exits(dagor::other(me));
}

struct Artist {
    std::unordered_set<Position> seen;
    std::set<dagor::Cell> heads;

    dagor::Move choose(dagor::Turn<dagor::Orugas>& turn) {
        std::vector<dagor::Move> moves(turn.moves().begin(), turn.moves().end());
        std::shuffle(moves.begin(), moves.end(), turn.random());
        std::sort(moves.begin(), moves.end());
        const dagor::Cell head = turn.position().head(turn.me());
        seen.insert(turn.position());
        heads.insert(head);

        const dagor::Move best = dagor::alphabeta(turn, exits, {.depth = 6});
        turn.draw().mark(head, "red");
        turn.draw().arrow(best);
        turn.draw().label(best, 0.25);
        turn.draw().line(std::vector{best});
        turn.draw().note("seen ", seen.size());
        std::cout << head << ' ' << best << ' ' << turn.cpu_seconds().value_or(0) << '\n';
        return best;
    }
};

DAGOR_PLAYER(Artist, dagor::Orugas)
