// Small games that have what the shipped ones lack, and a turn to play them in.
#pragma once

#include <dagor/search.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace dagor::test {

/// A game on a random graph. Seats move twice in a row at random, either may win on any move, and
/// many lines meet. With `loops`, lines come round again, and the referee draws them.
struct Maze {
    static constexpr std::size_t max_moves = 4;

    struct State {
        std::uint32_t room = 0;
        std::uint32_t moves = 0;
    };

    std::uint64_t plan = 0;
    std::uint32_t rooms = 24;
    bool loops = false;

    std::uint32_t fact(std::uint64_t room, std::uint64_t which, std::uint32_t count) const {
        return static_cast<std::uint32_t>(dagor_mix(dagor_mix(plan) + room * 16 + which) % count);
    }

    static State start(std::uint64_t /*seed*/) { return {}; }
    Seat to_move(const State& state) const { return static_cast<Seat>(fact(state.room, 8, 2)); }

    Outcome outcome(const State& state) const {
        const bool over = state.room >= rooms || (state.room > 2 && fact(state.room, 9, 8) == 0);
        return over ? static_cast<Outcome>(fact(state.room, 10, 3)) : Outcome::Ongoing;
    }

    void legal_moves(const State& state, MoveSink& moves) const {
        const std::uint32_t count = 1 + fact(state.room, 11, max_moves);
        for (std::uint32_t door = 0; door < count && outcome(state) == Outcome::Ongoing; ++door) {
            moves.add(Move{door});
        }
    }

    void apply(State& state, Move move) const {
        state.room = loops ? fact(state.room, move.value, rooms)
                           : state.room + 1 + fact(state.room, move.value, 6);
        ++state.moves;
    }

    static std::uint64_t hash(const State& state) { return dagor_mix(state.room); }
    unsigned repetitions() const { return loops ? 2 : 0; }
    static unsigned reversible_moves(const State& state) { return state.moves; }
    bool stalled(const State& state) const { return loops && state.moves >= 6; }
};

/// A heuristic for a Maze that is noise, and not even the negative of the other seat's.
inline double noise(const Position<Maze>& position, Seat seat) {
    return position.game().fact(position.state().room, 12 + seat, 200) / 8.0 - 10;
}

/// A game that is drawn as a tree, or as any graph. A move is the number of the room it leads to.
struct Script {
    static constexpr std::size_t max_moves = 4;

    struct Room {
        Seat to_move = 0;
        std::vector<int> next{};
        double worth = 0;            ///< To seat 0.
        bool by_capture = false;     ///< Moves to here are captures.
        Outcome end = Outcome::Draw; ///< If there is no move.
    };

    struct State {
        std::int32_t room = 0;
    };

    std::vector<Room> rooms;
    bool compulsory = false;

    static State start(std::uint64_t /*seed*/) { return {}; }
    Seat to_move(const State& state) const { return rooms[state.room].to_move; }
    static void apply(State& state, Move move) { state.room = static_cast<int>(move.value); }

    Outcome outcome(const State& state) const {
        return rooms[state.room].next.empty() ? rooms[state.room].end : Outcome::Ongoing;
    }

    void legal_moves(const State& state, MoveSink& moves) const {
        for (const int room : rooms[state.room].next) {
            moves.add(Move{room});
        }
    }

    bool captures_compulsory() const { return compulsory; }

    void captures(const State& state, MoveSink& moves) const {
        for (const int room : rooms[state.room].next) {
            moves.add_if(rooms[room].by_capture, Move{room});
        }
    }
};

inline double worth(const Position<Script>& position) {
    return position.game().rooms[position.state().room].worth;
}

/// Seat 0 lifts one of three cups, and wins if the ball is there: under cup 1 six times in ten.
struct Cups {
    static constexpr std::size_t max_moves = 3;

    struct State {
        std::int32_t ball = -1;
        Outcome outcome = Outcome::Ongoing;
    };

    static State start(std::uint64_t seed) {
        return {std::array{1, 1, 1, 0, 2}[Random(seed).below(5)]};
    }
    static Seat to_move(const State& /*state*/) { return 0; }
    static Outcome outcome(const State& state) { return state.outcome; }
    static State observe(const State& state, Seat /*seat*/) { return {-1, state.outcome}; }
    static State sample(const State& /*view*/, std::uint64_t seed) { return start(seed); }

    static void legal_moves(const State& state, MoveSink& moves) {
        for (int cup = 0; cup < 3 && state.outcome == Outcome::Ongoing; ++cup) {
            moves.add(Move{cup});
        }
    }

    static void apply(State& state, Move move) {
        state.outcome = win_for(move == Move{state.ball} ? 0 : 1);
    }
};

template <Rules G>
search::Root<G> root_at(const G& game, const typename G::State& state, std::uint64_t seed = 0) {
    return {.position = {game, state}, .seed = seed};
}

inline search::Budget to_depth(int depth) { return search::Budget({.depth = depth}); }
inline search::Budget for_nodes(std::uint64_t nodes) { return search::Budget({.nodes = nodes}); }

/// A state that is not over, up to `most_moves` random moves from a start.
template <Rules G> typename G::State wander(const G& game, Random& random, unsigned most_moves) {
    for (;;) {
        typename G::State state = game.start(random.next());
        const auto moves = static_cast<unsigned>(random.below(most_moves + 1));
        if (playout(game, state, random, moves) == Outcome::Ongoing) {
            return state;
        }
    }
}

} // namespace dagor::test
