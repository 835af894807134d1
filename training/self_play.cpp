#include "training/self_play.hpp"

#include "training/openings.hpp"

#include <dagor/search.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace dagor::training {
namespace {

/// What is left of a value for each move that it lies ahead. So a near win is worth more than a far
/// one, and the network learns how to make progress in a won ending.
constexpr double discount = 0.996;

/// How much of a position's value comes from the rest of the game, and not from its own search.
constexpr double hindsight = 0.75;

constexpr double chance_of_random_move = 0.015;

struct Step {
    checkers::State state;
    double value; ///< By its search.
    bool is_random;
};

class SelfPlay {
public:
    SelfPlay(const Checkers& game, const champion::Weights& weights, std::uint64_t nodes,
             Random& random)
        : game_(game), network_(game.rules(), weights), nodes_(nodes), random_(&random) {}

    void play_game(std::vector<Sample>& samples) {
        search::Root<Checkers> root{.position = {game_, start()}};
        std::vector<Step> steps;
        while (game_.outcome(root.position.state()) == Outcome::Ongoing && !is_drawn(root, steps)) {
            const checkers::State state = root.position.state();
            const search::Result result = think(root);
            const bool is_random = random_->chance(chance_of_random_move);
            steps.push_back({state, value_in(result), is_random});
            const Move move = is_random ? random_->pick(root.position.moves()) : result.move;
            root.earlier.push_back(Checkers::hash(state));
            root.position = {game_, after(game_, state, move)};
        }
        add_samples(steps, game_.outcome(root.position.state()) != Outcome::Ongoing, samples);
    }

private:
    /// An opening, and some more random moves. Most such starts are lopsided, and teach little.
    checkers::State start() {
        constexpr int most_further_moves = 12;
        constexpr double lopsided = 0.45;
        constexpr double chance_to_keep_lopsided = 0.1;
        for (;;) {
            checkers::State state = game_.start(0);
            game_.playout(state, *random_, opening_moves);
            if (!is_held_out(state) &&
                game_.playout(state, *random_, random_->between(0, most_further_moves)) ==
                    Outcome::Ongoing &&
                (random_->chance(chance_to_keep_lopsided) ||
                 std::abs(value_in(think({.position = {game_, state}}))) < lopsided)) {
                return state;
            }
        }
    }

    search::Result think(const search::Root<Checkers>& root) {
        const bool is_forced = root.position.moves().size() == 1;
        return searcher_.search(root, network_,
                                search::Budget({.nodes = is_forced ? nodes_ / 8 : nodes_}));
    }

    static double value_in(const search::Result& result) {
        double value = value_of(result.score);
        const int moves =
            search::decisive(result.score) ? search::moves_to_end(result.score) : result.depth;
        for (int move = 0; move < moves; ++move) {
            value *= discount;
        }
        return value;
    }

    /// By the rules, or because kings have long wandered about in an even position.
    static bool is_drawn(const search::Root<Checkers>& root, const std::vector<Step>& steps) {
        constexpr int long_wandering = 10;
        constexpr double even = 0.08;
        const checkers::State& state = root.position.state();
        return search::Line(root).drawn(state, 0) ||
               (state.king_moves >= long_wandering && !steps.empty() &&
                std::abs(steps.back().value) < even);
    }

    /// Temporal differences, from the end back. A search plays captures out before it asks the
    /// network, so positions that have one are left out.
    void add_samples(const std::vector<Step>& steps, bool last_move_won,
                     std::vector<Sample>& samples) const {
        double next = last_move_won ? -1 : 0;
        for (std::size_t place = steps.size(); place-- > 0;) {
            const Step& step = steps[place];
            const double share = step.is_random ? 0 : hindsight;
            next = (1 - share) * step.value - share * discount * next;
            if (!Position(game_, step.state).must_capture()) {
                samples.push_back({step.state, static_cast<float>(next)});
            }
        }
    }

    Checkers game_;
    champion::Network network_;
    std::uint64_t nodes_;
    Random* random_;
    search::AlphaBeta searcher_{{.table_mib = 1}};
};

} // namespace

std::vector<Sample> play_games(const Checkers& game, const champion::Weights& weights,
                               std::size_t count, std::uint64_t nodes, Random& random) {
    SelfPlay self_play(game, weights, nodes, random);
    std::vector<Sample> samples;
    while (samples.size() < count) {
        self_play.play_game(samples);
    }
    return samples;
}

} // namespace dagor::training
