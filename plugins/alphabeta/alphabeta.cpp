#include <dagor/player.hpp>
#include <dagor/search.hpp>

#include <cstddef>
#include <cstdint>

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

search::AlphaBetaOptions declare_options(Parameters& parameters) {
    const search::AlphaBetaOptions preset;
    return {
        .table_mib = static_cast<std::size_t>(
            parameters.budget("table", static_cast<std::int64_t>(preset.table_mib), {0, 16384},
                              "MiB that the transposition table may grow to; 0 does without")),
        .captures = parameters.boolean("captures", preset.captures,
                                       "follow captures past the depth, in a game that has them"),
    };
}

class AlphaBetaPlayer {
public:
    static constexpr const char* summary = "Alpha-beta search on the game's evaluation function";
    static constexpr const char* aliases = "alpha-beta";

    explicit AlphaBetaPlayer(Setup<AnyGame>& setup)
        : limits_(declare_limits(setup)), searcher_(declare_options(setup)),
          evaluation_(setup.game(), setup) {}

    Move choose(Turn<AnyGame>& turn) { return search::play(searcher_, turn, evaluation_, limits_); }

private:
    search::Limits limits_;
    search::AlphaBeta searcher_;
    search::Evaluation<AnyGame> evaluation_;
};

} // namespace
} // namespace dagor

DAGOR_PLAYER(dagor::AlphaBetaPlayer, dagor::AnyGame)
