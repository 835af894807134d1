#include <dagor/player.hpp>
#include <dagor/search.hpp>

#include <cstdint>

namespace dagor {
namespace {

search::Limits declare_limits(Parameters& parameters) {
    return {
        .nodes = static_cast<std::uint64_t>(parameters.budget(
            "sims", 0, {0, 4'000'000'000}, "simulations for a move; 0 is no limit")),
        .seconds = search::time_parameter(parameters),
    };
}

/// Offers only the options that make a difference to this game and this evaluation.
search::MctsOptions declare_options(Setup<AnyGame>& setup, bool evaluates) {
    search::MctsOptions options;
    options.exploration = setup.real("exploration", options.exploration, {0, 3},
                                     "how readily it tries moves that look worse");
    if (setup.game().has_policy()) {
        options.policy = setup.boolean("policy", true, "play out by the game's own policy");
    }
    if (evaluates) {
        constexpr int longest = 200; // A policy's long playout tells more than an evaluation does.
        options.playout =
            setup.integer("playout", options.policy ? longest : static_cast<int>(options.playout),
                          {0, longest}, "moves before a position is evaluated");
    }
    if (setup.game().has_secrets()) {
        options.sample_sims =
            setup.integer("sample_sims", static_cast<int>(options.sample_sims), {1, 10'000},
                          "simulations for each guess at the secrets");
    }
    options.tree_mib = setup.budget("tree", static_cast<std::int64_t>(options.tree_mib), {1, 16384},
                                    "MiB that the tree may grow to");
    return options;
}

class MctsPlayer {
public:
    static constexpr const char* summary = "Monte Carlo tree search; it needs only the rules";

    /// Where there is luck, a whole random game is mostly noise, so there it evaluates by default.
    explicit MctsPlayer(Setup<AnyGame>& setup)
        : limits_(declare_limits(setup)),
          evaluation_(setup.game(), setup, !setup.game().has_secrets()),
          searcher_(declare_options(setup, !evaluation_.is_none())) {}

    Move choose(Turn<AnyGame>& turn) {
        return evaluation_.is_none() ? search::play(searcher_, turn, search::NoHeuristic{}, limits_)
                                     : search::play(searcher_, turn, evaluation_, limits_);
    }

private:
    search::Limits limits_;
    search::Evaluation<AnyGame> evaluation_;
    search::Mcts searcher_;
};

} // namespace
} // namespace dagor

DAGOR_PLAYER(dagor::MctsPlayer, dagor::AnyGame)
