// Alpha-beta with iterative deepening, a transposition table, move ordering, narrow windows for all
// moves but the first, and search past captures. Unless it is asked to be selective, it prunes
// nothing that could change the value.
#pragma once

#include <dagor/search/heuristic.hpp>
#include <dagor/search/ordering.hpp>
#include <dagor/search/root.hpp>
#include <dagor/search/table.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace dagor::search {

struct AlphaBetaOptions {
    std::size_t table_mib = 32; ///< The most that the table may grow to. 0 does without.
    bool captures = true;       ///< Follow captures past the depth, where the game marks them.
    /// Look less deeply at moves that are probably bad, and take any repetition for a draw. In the
    /// same time it then looks much further, but its score is no longer that of minimax.
    bool selective = false;
};

namespace detail {

/// The searches of one root, each deeper than the last.
template <Rules G, class H> class AlphaBetaWalk {
public:
    using State = typename G::State;

    AlphaBetaWalk(const Root<G>& root, H& heuristic, Budget& budget, Table& table,
                  const AlphaBetaOptions& options)
        : game_(root.position.game()), me_(root.position.to_move()), line_(root, options.selective),
          heuristic_(heuristic), budget_(budget), table_(table), captures_(options.captures),
          selective_(options.selective), start_(root.position.sample(root.seed).state()) {
        result_.move = legal_moves(game_, start_)[0];
    }

    /// A search that is cut short still counts if it finished the move that was best before.
    const Result& result() const { return result_; }

    /// Gives false when a deeper search cannot be afforded, or could not say more.
    bool deepen(int depth) {
        guesses_ = 0;
        Frame& root = frame(0);
        root.state = start_;
        list_moves(root, result_.move, me_);
        const Best best = try_moves(0, depth, me_, {-forever, forever}, -forever);
        result_.nodes = budget_.nodes();
        if (best.score != -forever) {
            result_.move = best.move;
            result_.score = best.score + 0.0; // Which turns -0 into 0.
        }
        if (budget_.exhausted()) {
            result_.exact = result_.score > max_estimate;
            return false;
        }
        const bool seen_all = guesses_ == 0 || (!selective_ && depth >= line_.moves_left(0));
        result_.depth = depth;
        result_.exact = seen_all || decisive(best.score);
        return !seen_all && !(decisive(best.score) && moves_to_end(best.score) <= depth);
    }

private:
    /// Only a score between the two can change the choice at the root.
    struct Window {
        Score alpha;
        Score beta;
    };

    struct Best {
        Score score;
        Move move;
    };

    /// Kept off the stack: through the ABI, each has room for the largest game.
    struct Frame {
        MovePicker<G> moves;
        State state;
        bool reduces = false; ///< Late moves from here are searched less deeply.
    };

    Frame& frame(int ply) {
        if (static_cast<std::size_t>(ply) == frames_.size()) {
            frames_.push_back(std::unique_ptr<Frame>(new Frame)); // NOLINT(*-make-unique): unzeroed
        }
        return *frames_[ply];
    }

    /// The value for `seat` of the state at `ply`, which `seat` has just moved to.
    Score value(int ply, int depth, Seat seat, Window window) {
        const State& state = frames_[ply]->state;
        if (!budget_.spend()) {
            return 0;
        }
        if (const Outcome outcome = game_.outcome(state); outcome != Outcome::Ongoing) {
            return score_of(outcome, seat, ply);
        }
        line_.enter(state, ply);
        if (line_.drawn(state, ply)) {
            ++guesses_; // Another line to this position may not be drawn.
            return 0;
        }
        const Seat mover = game_.to_move(state);
        const Window own = mover == seat ? window : Window{-window.beta, -window.alpha};
        const Score score = depth > 0 ? search(ply, depth, mover, own) : settle(ply, mover, own);
        return mover == seat ? score : -score;
    }

    /// The value for the seat to move, before the depth is used up.
    Score search(int ply, int depth, Seat mover, Window window) {
        if (const Score fastest_win = win - (ply + 1); window.alpha >= fastest_win) {
            return fastest_win;
        }
        Frame& here = *frames_[ply];
        // With a cheap heuristic, searching it again costs less than a miss of the cache.
        if (depth == 1 && !selective_) {
            list_moves(here, std::nullopt, mover);
            return try_moves(ply, depth, mover, window, -forever).score;
        }
        const std::uint64_t key = key_of(here.state, ply, depth);
        const Table::Entry* known = table_.find(key);
        if (known != nullptr && answers(*known, ply, depth, window)) {
            guesses_ += known->proved ? 0 : 1;
            return further(known->score, ply);
        }
        here.reduces = selective_ && list_captures(here) == 0;
        list_moves(here, known != nullptr ? std::optional(known->move) : std::nullopt, mover);
        const std::uint64_t guesses_before = guesses_;
        const Best best = try_moves(ply, depth, mover, window, -forever);
        if (!budget_.exhausted()) {
            table_.store({key, further(best.score, -ply), best.move,
                          static_cast<std::uint8_t>(depth), bound_of(best.score, window),
                          guesses_ == guesses_before});
        }
        return best.score;
    }

    /// The value for the seat to move, once the depth is used up: the captures are played out.
    Score settle(int ply, Seat mover, Window window) {
        Frame& here = *frames_[ply];
        if constexpr (WithCaptures<G>) {
            if (captures_ && list_captures(here) > 0) {
                const Score declined =
                    game_.captures_compulsory() ? -forever : guess(here.state, mover);
                return try_moves(ply, 0, mover, window, declined).score;
            }
        }
        return guess(here.state, mover);
    }

    /// The best of the moves listed at `ply`, or `floor` if none is better.
    Best try_moves(int ply, int depth, Seat mover, Window window, Score floor) {
        Frame& here = *frames_[ply];
        State& next = frame(ply + 1).state;
        Best best{floor, Move{0}};
        for (std::size_t place = 0; place < here.moves.size() && best.score < window.beta;
             ++place) {
            const Move move = here.moves.pick(place);
            next = here.state;
            game_.apply(next, move);
            window.alpha = std::max(window.alpha, best.score);
            const int reduction = here.reduces ? reduction_for(depth, place) : 0;
            const Score score = place == 0 ? value(ply + 1, depth - 1, mover, window)
                                           : scout(ply + 1, depth - 1, reduction, mover, window);
            if (budget_.exhausted()) {
                return best;
            }
            best = score > best.score ? Best{score, move} : best;
        }
        if (best.score >= window.beta && depth > 0) {
            here.moves.refuted_by(best.move);
            history_.credit(mover, best.move, depth);
        }
        return best;
    }

    /// The later a move comes and the deeper the search, the less likely it is to be the best.
    static int reduction_for(int depth, std::size_t place) {
        if (depth < 2 || place < 2) {
            return 0;
        }
        const auto lateness = std::bit_width(static_cast<unsigned>(depth)) * std::bit_width(place);
        return std::min(depth - 1, static_cast<int>((45 * lateness + 50) / 100));
    }

    /// As value(), for a move that is probably no better. A narrow window shows that sooner, and so
    /// does a search that is less deep by `reduction`.
    Score scout(int ply, int depth, int reduction, Seat seat, Window window) {
        constexpr Score narrow = 1e-6;
        const Score above = window.alpha + narrow;
        if (reduction > 0) {
            const Score score = value(ply, depth - reduction, seat, {window.alpha, above});
            if (score <= window.alpha) {
                return score;
            }
        }
        if (depth > 0 && above < window.beta) {
            const Score score = value(ply, depth, seat, {window.alpha, above});
            if (score < above || score >= window.beta) {
                return score;
            }
        }
        return value(ply, depth, seat, window);
    }

    Score guess(const State& state, Seat mover) {
        ++guesses_;
        const Score score = estimate(heuristic_, game_, state, me_);
        return mover == me_ ? score : -score;
    }

    std::size_t list_captures([[maybe_unused]] Frame& here) const {
        if constexpr (WithCaptures<G>) {
            return here.moves.fill([&](MoveSink& sink) { game_.captures(here.state, sink); });
        } else {
            return 0;
        }
    }

    void list_moves(Frame& here, std::optional<Move> hint, Seat mover) {
        here.moves.fill([&](MoveSink& sink) { game_.legal_moves(here.state, sink); });
        here.moves.rank(hint, history_, mover);
    }

    /// A position's value depends on whose heuristic judges it, and on a move limit within sight.
    std::uint64_t key_of(const State& state, int ply, int depth) const {
        const int limit = line_.moves_left(ply) <= depth ? line_.moves_left(ply) : 0;
        return dagor_mix(hash(game_, state) + static_cast<std::uint64_t>(2 * limit + me_) * salt);
    }

    bool answers(const Table::Entry& entry, int ply, int depth, Window window) const {
        const bool too_late =
            decisive(entry.score) && moves_to_end(entry.score) > line_.moves_left(ply);
        return (entry.proved || entry.depth >= depth) && !too_late &&
               entry.settles(further(entry.score, ply), window.alpha, window.beta);
    }

    /// The same score, seen from `moves` moves further from the end.
    static Score further(Score score, int moves) {
        return decisive(score) ? score - (score > 0 ? moves : -moves) : score;
    }

    static Table::Bound bound_of(Score score, Window window) {
        if (score >= window.beta) {
            return Table::Bound::AtLeast;
        }
        return score <= window.alpha ? Table::Bound::AtMost : Table::Bound::Exactly;
    }

    static constexpr std::uint64_t salt = 0xD6E8FEB86659FD93U;

    const G& game_;
    Seat me_;
    Line<G> line_;
    H& heuristic_;
    Budget& budget_;
    Table& table_;
    bool captures_;
    bool selective_;
    State start_;
    Result result_;
    std::uint64_t guesses_ = 0; ///< Scores so far that a deeper search might change.
    History history_;
    std::vector<std::unique_ptr<Frame>> frames_;
};

} // namespace detail

/// Keeps its table from one search to the next, so give one object one game and one heuristic. In
/// a game with secrets it searches one guess at them.
class AlphaBeta {
public:
    static constexpr int max_depth = 120;

    AlphaBeta() : AlphaBeta(AlphaBetaOptions{}) {}
    explicit AlphaBeta(const AlphaBetaOptions& options)
        : table_(options.table_mib), options_(options) {}

    template <Rules G, Heuristic<G> H>
    Result search(const Root<G>& root, H&& heuristic, Budget budget) {
        detail::AlphaBetaWalk<G, H> walk(root, heuristic, budget, table_, options_);
        table_.grow_older();
        for (int depth = 1; depth <= budget.depth(max_depth); ++depth) {
            table_.make_room(budget.seconds_left());
            if (!walk.deepen(depth)) {
                break;
            }
        }
        Result result = walk.result();
        result.exact = result.exact && !root.position.is_view();
        return result;
    }

    const Table& table() const { return table_; }

private:
    Table table_;
    AlphaBetaOptions options_;
};

} // namespace dagor::search
