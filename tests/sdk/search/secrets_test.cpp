// MCTS in games with secrets or luck, and with a game's own policy.
#include "tests/fixtures/pig.hpp"
#include "tests/sdk/search/toys.hpp"
#include "tests/support/catch.hpp"

#include <cstddef>
#include <cstdint>
#include <span>

namespace dagor::test {
namespace {

using namespace search;

/// Seat 0 takes a draw, or bets. After a bet `guesser` names one of three cups, and wins if the
/// ball is under it. A seat that `sees` is shown the ball once the bet is made.
struct Bet {
    static constexpr std::size_t max_moves = 3;
    static constexpr Move take_draw{0};
    static constexpr Move bet{1};

    struct State {
        std::uint8_t ball = 0; ///< From 1, or 0 if it is hidden.
        bool is_bet = false;
        std::int8_t outcome = DAGOR_ONGOING;
    };

    Seat guesser;
    bool sees;

    static State start(std::uint64_t seed) { return sample({}, seed); }
    Seat to_move(const State& state) const { return state.is_bet ? guesser : 0; }
    static Outcome outcome(const State& state) { return static_cast<Outcome>(state.outcome); }

    State observe(State state, Seat seat) const {
        state.ball = state.is_bet && sees && seat == guesser ? state.ball : 0;
        return state;
    }

    static State sample(State view, std::uint64_t seed) {
        view.ball = view.ball != 0 ? view.ball : 1 + Random(seed).below(3);
        return view;
    }

    static void legal_moves(const State& state, MoveSink& moves) {
        const int count = state.is_bet ? 3 : 2;
        for (int move = 0; move < count && outcome(state) == Outcome::Ongoing; ++move) {
            moves.add(Move{move});
        }
    }

    void apply(State& state, Move move) const {
        if (state.is_bet) {
            const Seat winner = move.value + 1 == state.ball ? guesser : other(guesser);
            state.outcome = static_cast<std::int8_t>(win_for(winner));
        } else if (move == take_draw) {
            state.outcome = DAGOR_DRAW;
        }
        state.is_bet = true;
    }
};

TEST_CASE("MCTS counts on a seat to use what it will see, and on nothing else") {
    const Bet game{GENERATE(0, 1), GENERATE(false, true)};
    CAPTURE(game.guesser, game.sees);
    const bool bet_pays = (game.guesser == 0) == game.sees;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Root<Bet> root{.position = {game, {}, true}, .seed = seed};
        CHECK(Mcts({.exploration = 1}).search(root, NoHeuristic{}, for_nodes(2000)).move ==
              (bet_pays ? Bet::bet : Bet::take_draw));
    }
}

/// Its policy takes the draw, and names the first cup whatever it has seen.
struct GuidedBet : Bet {
    static Move playout_move(const State& /*state*/, std::span<const Move> moves,
                             Random& /*random*/) {
        return moves[0];
    }
};

TEST_CASE("MCTS leaves later choices to a policy at first, and overrules it in a long search") {
    const GuidedBet game{{0, true}};
    const Root<GuidedBet> root{.position = {game, {}, true}};
    const auto choice = [&](std::uint64_t simulations) {
        Mcts mcts({.exploration = 5, .policy = true});
        return mcts.search(root, NoHeuristic{}, for_nodes(simulations)).move;
    };
    CHECK(choice(2000) == Bet::take_draw);
    CHECK(choice(200'000) == Bet::bet);
}

TEST_CASE("In Pig, MCTS rolls for a small pot and banks a large one") {
    const Pig game;
    const auto choice = [&](int pot, std::uint64_t seed) {
        const Root<Pig> root{.position = {game, {0, {30, 30}, pot, 1}, true}, .seed = seed};
        return Mcts({.tree_mib = 1}).search(root, NoHeuristic{}, for_nodes(4000)).move;
    };
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        CHECK(choice(2, seed) == Pig::roll);
        CHECK(choice(55, seed) == Pig::hold);
    }
}

/// Its policy takes the last move.
struct GuidedScript : Script {
    static Move playout_move(const State& /*state*/, std::span<const Move> moves,
                             Random& /*random*/) {
        return moves.back();
    }
};

TEST_CASE("Playouts follow a game's policy only when they are asked to") {
    GuidedScript game;
    game.rooms = {
        {.next = {1}}, {.next = {2, 3}}, {.end = Outcome::Seat1Wins}, {.end = Outcome::Seat0Wins}};
    const auto wins = [&](bool policy) {
        int count = 0;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Mcts mcts({.tree_mib = 1, .policy = policy});
            count +=
                mcts.search(root_at(game, {}, seed), NoHeuristic{}, for_nodes(1)).score > 0 ? 1 : 0;
        }
        return count;
    };
    CHECK(wins(true) == 40);
    CHECK(wins(false) < 30);
}

} // namespace
} // namespace dagor::test
