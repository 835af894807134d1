#include <dagor/player.hpp>
#include <dagor/search.hpp>
#include <dagor/text.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace dagor {
namespace {

search::Limits declare_limits(Parameters& parameters) {
    return {
        .depth = static_cast<int>(parameters.budget("depth", 0, {0, search::AlphaBeta::max_depth},
                                                    "moves to look ahead; 0 is no limit")),
        .nodes = static_cast<std::uint64_t>(parameters.budget(
            "nodes", 0, {0, 1'000'000'000'000}, "positions to visit for a move; 0 is no limit")),
        .seconds = search::time_parameter(parameters),
    };
}

/// A game for release 1.0 may have given a weight the name of a later parameter. The weight keeps
/// it.
bool is_weight(const AnyGame& game, std::string_view name) {
    return std::ranges::any_of(game.evaluations(), [&](const dagor_evaluation& function) {
        return std::ranges::any_of(
            std::span(function.weights, function.weight_count),
            [&](const dagor_weight& weight) { return same_name(weight.name, name); });
    });
}

search::AlphaBetaOptions declare_options(Setup<AnyGame>& parameters) {
    const search::AlphaBetaOptions preset;
    return {
        .table_mib = static_cast<std::size_t>(
            parameters.budget("table", static_cast<std::int64_t>(preset.table_mib), {0, 16384},
                              "MiB that the transposition table may grow to; 0 does without")),
        .captures = parameters.boolean("captures", preset.captures,
                                       "follow captures past the depth, in a game that has them"),
        .selective = !is_weight(parameters.game(), "selective") &&
                     parameters.boolean("selective", preset.selective,
                                        "look less deeply at moves that are probably bad"),
    };
}

/// Ways to play worse on purpose, and differently from seed to seed.
struct Handicap {
    double noise;
    double mistakes;
};

/// Both are declared as budgets, so that `tune` does not change them.
Handicap declare_handicap(Setup<AnyGame>& parameters) {
    const auto percent = [&](const char* name, std::int64_t most, const char* summary) {
        if (is_weight(parameters.game(), name)) {
            return 0.0;
        }
        return static_cast<double>(parameters.budget(name, 0, {0, most}, summary)) / 100;
    };
    return {
        .noise = percent("noise", 1'000'000,
                         "the most that is added to or taken from an evaluation, in hundredths"),
        .mistakes = percent("mistakes", 100, "the percentage of moves that it picks at random"),
    };
}

class AlphaBetaPlayer {
public:
    static constexpr const char* summary = "Alpha-beta search on the game's evaluation function";
    static constexpr const char* aliases = "alpha-beta";

    explicit AlphaBetaPlayer(Setup<AnyGame>& setup)
        : limits_(declare_limits(setup)), searcher_(declare_options(setup)),
          evaluation_(setup.game(), setup), handicap_(declare_handicap(setup)) {}

    Move choose(Turn<AnyGame>& turn) {
        if (handicap_.mistakes > 0 && turn.random().chance(handicap_.mistakes)) {
            return turn.random().pick(turn.moves());
        }
        if (handicap_.noise == 0) {
            return search::play(searcher_, turn, evaluation_, limits_);
        }
        const auto noisy = [this](const Position<AnyGame>& position, Seat seat) {
            return evaluation_(position, seat) + noise_at(position);
        };
        return search::play(searcher_, turn, noisy, limits_);
    }

    void on_start(Turn<AnyGame>& turn) {
        if (handicap_.noise > 0) {
            salt_ = turn.random().next();
        }
    }

private:
    /// A position has the same noise all through a game, so that the table stays right.
    double noise_at(const Position<AnyGame>& position) const {
        return handicap_.noise * (2 * Random(position.hash() ^ salt_).real() - 1);
    }

    search::Limits limits_;
    search::AlphaBeta searcher_;
    search::Evaluation<AnyGame> evaluation_;
    Handicap handicap_;
    std::uint64_t salt_ = 0;
};

} // namespace
} // namespace dagor

DAGOR_PLAYER(dagor::AlphaBetaPlayer, dagor::AnyGame)
