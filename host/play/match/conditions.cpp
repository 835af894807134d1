#include "match/conditions.hpp"

#include "base/format.hpp"
#include "base/hash.hpp"
#include "match/referee.hpp"
#include "match/solver.hpp"

#include <algorithm>
#include <cstdint>

namespace dagor::host {
namespace {

/// What a number that is derived from the match's seed is for.
enum Use : std::uint64_t { StartSeed, PlayerSeed, NextTry };

/// Makes random moves that leave the game open, and stops early if there is none.
void play_random_plies(const AnyGame& game, AnyState& state, unsigned plies, Random random) {
    for (; plies > 0; --plies) {
        auto moves = legal_moves(game, state);
        random.shuffle(moves);
        const Move* open = std::ranges::find_if(moves, [&](Move move) {
            return game.outcome(after(game, state, move)) == Outcome::Ongoing;
        });
        if (open == moves.end()) {
            break;
        }
        game.apply(state, *open);
    }
    // A record keeps the start as text, so the game must go on from no more than the text holds.
    state = game.parse_state(game.format_state(state));
}

/// `number` picks the position from a file of openings. After the last comes the first again.
void draw_start(const Conditions& conditions, std::uint64_t number, Opening& opening) {
    const AnyGame& game = conditions.game.rules();
    if (conditions.openings) {
        const auto& positions = conditions.openings->positions;
        opening.start = game.parse_state(positions[number % positions.size()]);
    } else {
        opening.start = conditions.position ? *conditions.position : game.start(opening.seed);
    }
    const bool is_given = conditions.openings || conditions.position;
    opening.p1_seat = is_given ? seat_to_move(game, opening.start) : 0;
    if (conditions.random_plies > 0) {
        play_random_plies(game, opening.start, conditions.random_plies, Random(~opening.seed));
    }
}

/// A start that the solver cannot decide within its limit is kept. The limit is in nodes, so every
/// machine skips the same starts.
void skip_decided(const Conditions& conditions, Opening& opening) {
    constexpr std::uint64_t most_tries = 2000;
    const solve::Limits limits{.nodes = 1'000'000};
    const auto plies = static_cast<int>(conditions.skip_decided);
    for (std::uint64_t tries = 1; tries <= most_tries; ++tries) {
        if (Solver(conditions.game.rules()).decided_within(opening.start, plies, limits) != true) {
            return;
        }
        opening.seed = keyed_hash(opening.seed, NextTry, tries);
        draw_start(conditions, opening.seed, opening);
    }
    throw Refusal("every start that was tried is decided within " +
                  count_of(conditions.skip_decided, "move") + "; skip fewer");
}

} // namespace

Opening opening_of(const Conditions& conditions, std::uint64_t index) {
    const std::uint64_t start_number = conditions.fixed_seats ? index : index / 2;
    const std::uint64_t player_seed = conditions.player_seed.value_or(conditions.seed);
    Opening opening{
        .seed = keyed_hash(conditions.seed, StartSeed, start_number),
        .player_seeds = {keyed_hash(player_seed, PlayerSeed, 2 * index),
                         keyed_hash(player_seed, PlayerSeed, 2 * index + 1)},
    };
    draw_start(conditions, start_number, opening);
    if (conditions.skip_decided > 0) {
        skip_decided(conditions, opening);
    }
    if (!conditions.fixed_seats && index % 2 == 1) {
        opening.p1_seat = other(opening.p1_seat);
    }
    return opening;
}

bool has_fixed_start(const Conditions& conditions) {
    const AnyState first = opening_of(conditions, 0).start;
    for (std::uint64_t index = 2; index < 64; index += 2) {
        if (opening_of(conditions, index).start != first) {
            return false;
        }
    }
    return true;
}

} // namespace dagor::host
