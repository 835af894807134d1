#include "analysis/analysis.hpp"

#include "analysis/estimator.hpp"
#include "base/text.hpp"
#include "os/terminal.hpp"

#include <dagor/search/score.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {
namespace {

std::uint64_t search_nodes_for(std::uint64_t nodes) {
    return std::max<std::uint64_t>(nodes / 100, 1000);
}

class GameAnalysis {
public:
    GameAnalysis(const Replay& replay, Judge& judge, std::uint64_t nodes)
        : game_(&replay.game.rules()), judge_(&judge), trace_(replay),
          values_(judge_->values(trace_)), extents_(find_extents()),
          search_nodes_(search_nodes_for(nodes)) {}

    Verdict verdict(std::size_t ply) {
        const Seat seat = trace_.mover(ply);
        const Situation situation = trace_.situation(ply);
        const Move played = trace_.move(ply);
        Verdict verdict{seat, game_->format_move(situation.state, played), worth(ply, seat),
                        worth(ply + 1, seat)};
        std::vector<Move> better;
        if (verdict.is_estimate()) {
            better = {estimate(situation, played, verdict)};
        } else if (verdict.is_mistake()) {
            better = judge_->moves_that_keep(situation, verdict.before.value);
        }
        for (const Move move : better) {
            if (verdict.is_mistake() && move != played) {
                verdict.better.push_back(game_->format_move(situation.state, move));
            }
        }
        return verdict;
    }

private:
    /// From the end, for as long as they can be afforded.
    std::vector<Extent> find_extents() {
        std::vector<Extent> extents(values_.size());
        for (std::size_t end = values_.size(); end > 0 && values_[end - 1]; --end) {
            const std::size_t ply = end - 1;
            if (values_[ply] != Value::Draw) {
                const std::optional<Extent> extent = judge_->extent(trace_.situation(ply));
                if (!extent) {
                    break;
                }
                extents[ply] = *extent;
            }
        }
        return extents;
    }

    Worth worth(std::size_t ply, Seat seat) const {
        if (!values_[ply]) {
            return {.proved = false};
        }
        const Value value = for_seat(*values_[ply], seat);
        const auto [plies, margin] = extents_[ply];
        return {.value = value,
                .plies = plies,
                .margin = margin ? std::optional(*margin * static_cast<int>(value)) : std::nullopt};
    }

    /// Fills in what was not proved, and gives the move that search prefers. Only a difference that
    /// the search itself sees makes a mistake. Otherwise the last move before the solver's horizon
    /// would be blamed for a loss that came about long before.
    Move estimate(const Situation& situation, Move played, Verdict& verdict) {
        if (os::interrupted()) {
            throw Abandoned();
        }
        const Estimator& estimator =
            estimator_ ? *estimator_ : estimator_.emplace(*game_, search_nodes_);
        const Opinion opinion = estimator.opinion(situation, played);
        const auto guess = [&](Worth& worth, double score) {
            if (!worth.proved) {
                worth.value = estimator.value_of(score);
                worth.score = search::decisive(score) ? std::nullopt : std::optional(score);
            }
        };
        Worth& before = verdict.before;
        Worth& after = verdict.after;
        guess(before, opinion.best_score);
        guess(after, opinion.played_score);
        if (!estimator.sees_harm(opinion) || after.value > before.value) {
            before.value = after.value = after.proved ? after.value : before.value;
        }
        return opinion.best;
    }

    const AnyGame* game_;
    Judge* judge_;
    GameTrace trace_;
    Values values_;
    std::vector<Extent> extents_;
    std::uint64_t search_nodes_;
    std::optional<Estimator> estimator_;
};

/// "a", "a or b", "a, b or c".
std::string either_of(std::span<const std::string> moves) {
    const std::string others = join(moves.first(moves.size() - 1), ", ");
    return others + (others.empty() ? "" : " or ") + moves.back();
}

} // namespace

std::vector<Verdict> Analyzer::analyze(const Replay& replay) {
    std::vector<Verdict> verdicts;
    if (replay.start) {
        if (!judge_ || !judge_->is_for(replay.game)) {
            work_ = work();
            judge_.emplace(replay.game, nodes_);
        }
        GameAnalysis analysis(replay, *judge_, nodes_);
        for (std::size_t ply = 0; ply < replay.moves.size(); ++ply) {
            verdicts.push_back(analysis.verdict(ply));
            work_ += verdicts.back().is_estimate() ? 2 * search_nodes_for(nodes_) : 1;
        }
    }
    return verdicts;
}

std::vector<Move> Analyzer::better_line(const Replay& replay, std::size_t ply,
                                        const Verdict& verdict, std::size_t most) {
    const AnyGame& game = replay.game.rules();
    const Estimator estimator(game, search_nodes_for(nodes_));
    Situation situation = GameTrace(replay).situation(ply);
    std::vector<Move> line{replay.game.parse_move(situation.state, verdict.better.at(0))};
    bool solvable = !verdict.is_estimate();
    while (line.size() < most) {
        situation = situation.after(game, line.back());
        if (situation.moves_left == 0 || game.outcome(situation.state) != Outcome::Ongoing) {
            break;
        }
        const std::optional<Move> best =
            solvable ? judge_.value().best_move(situation) : std::nullopt;
        solvable = best.has_value();
        work_ += solvable ? 0 : search_nodes_for(nodes_);
        line.push_back(best ? *best : estimator.best_move(situation));
    }
    return line;
}

std::string worth_in_words(const Worth& worth) {
    if (worth.proved) {
        if (worth.plies == 0) {
            return worth.value == Value::Win ? "won" : "lost";
        }
        if (worth.margin) {
            return fmt::format("{} by {}", solve::name_of(worth.value), std::abs(*worth.margin));
        }
        return solve::name_of(worth.value) +
               (worth.plies ? fmt::format(" in {}", *worth.plies) : "");
    }
    const char* lead = worth.value == Value::Win    ? "ahead"
                       : worth.value == Value::Loss ? "behind"
                                                    : "level";
    return lead + (worth.score ? fmt::format(" ({:+.3g})", *worth.score) : "");
}

std::string mistake_in_words(const Verdict& verdict) {
    if (!verdict.is_mistake()) {
        return {};
    }
    const std::string better = verdict.better.empty() ? "" : either_of(verdict.better);
    if (verdict.is_estimate()) {
        return fmt::format("{}, by an estimate{}{}",
                           verdict.before.value == Value::Win ? "gave up the lead" : "fell behind",
                           better.empty() ? "" : "; search prefers ", better);
    }
    return fmt::format("threw away a {}{}", solve::name_of(verdict.before.value),
                       better.empty() ? "" : "; " + better + " would have kept it");
}

} // namespace dagor::host
