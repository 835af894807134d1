#include <dagor/player.hpp>
#include <dagor/search.hpp>
#include <dagor/solve/play.hpp>

#include <cstddef>
#include <optional>

namespace dagor {
namespace {

class Perfect {
public:
    static constexpr const char* summary =
        "The fastest win, or the widest margin; alpha-beta where it cannot solve in time";

    explicit Perfect(Setup<AnyGame>& setup)
        : solve_seconds_(solve::time_parameter(setup)),
          search_seconds_(search::time_parameter(setup)), evaluation_(setup.game()) {
        const auto memory = setup.budget("memory", 256, {1, 1 << 20}, "MiB for the solver");
        if (!setup.game().has_secrets()) {
            solver_.emplace(setup.game(), solve::Options{static_cast<std::size_t>(memory)});
        }
    }

    Move choose(Turn<AnyGame>& turn) {
        solve::Solution found;
        if (const double seconds = solve::time_to_solve(turn, solve_seconds_);
            solver_ && seconds > 0) {
            found = solve::attempt(*solver_, turn, {.moves = solve::BestMoves::One},
                                   {.seconds = seconds});
        }
        // In a lost position any move keeps the value, and a search at least puts up a fight.
        if (!found.best.empty() &&
            (found.plies || found.margin || found.value != solve::Value::Loss)) {
            return found.best[0];
        }
        if (turn.moves().size() > 1) {
            turn.log(!solver_      ? "a game with secrets cannot be solved"
                     : found.value ? "lost, and the best defence was not found in time"
                                   : "not solved in time",
                     ", so this move comes from a search");
        }
        return search::play(searcher_, turn, evaluation_, {.seconds = search_seconds_});
    }

private:
    double solve_seconds_;
    double search_seconds_;
    std::optional<solve::Solver<AnyGame>> solver_;
    search::AlphaBeta searcher_;
    search::Evaluation<AnyGame> evaluation_;
};

} // namespace
} // namespace dagor

DAGOR_PLAYER(dagor::Perfect, dagor::AnyGame)
