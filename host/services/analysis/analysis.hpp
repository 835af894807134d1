// From a stored game to a verdict on each of its moves. docs/students/analysis.md has the method.
#pragma once

#include "analysis/judge.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace dagor::host {

/// What a position is worth to the seat whose move is being judged.
struct Worth {
    /// In an estimate, a win stands for a clear lead, and a draw for none.
    Value value = Value::Draw;
    bool proved = true;
    /// Moves of both seats to the end of a win or a loss, if that was proved too.
    std::optional<int> plies;
    /// An estimate's, by the game's default evaluation, unless the search saw the end.
    std::optional<double> score;
    /// In a game that is played for its margin, that stands in place of `plies`. A loss's is
    /// negative.
    std::optional<int> margin;
};

struct Verdict {
    Seat seat = 0;
    std::string move;
    Worth before;
    Worth after; ///< Never more than `before`.
    /// For a mistake, the moves that would have kept the value. An estimate has just one.
    std::vector<std::string> better;

    /// Whether the move threw away a win or a draw.
    bool is_mistake() const { return after.value < before.value; }
    bool is_estimate() const { return !before.proved || !after.proved; }
};

inline constexpr std::uint64_t usual_analysis_nodes = 10'000'000;

/// Keeps what it has proved from game to game, for as long as they are of one kind. The same games
/// in the same order get the same verdicts on every machine.
class Analyzer {
public:
    /// It visits up to `nodes` positions to solve one, and a hundredth of that to estimate one.
    explicit Analyzer(std::uint64_t nodes = usual_analysis_nodes) : nodes_(nodes) {}

    /// A verdict for each of `replay.moves`. Throws a Refusal for a game with secrets, and
    /// Abandoned after Ctrl-C.
    std::vector<Verdict> analyze(const Replay& replay);

    /// Good play for both seats, for up to `most` moves, in place of a mistake of the game that it
    /// analysed last. It begins with the verdict's first better move, which there has to be.
    std::vector<Move> better_line(const Replay& replay, std::size_t ply, const Verdict& verdict,
                                  std::size_t most);

    /// About how many positions it has visited. The count is the same on every machine.
    std::uint64_t work() const { return work_ + (judge_ ? judge_->work() : 0); }

private:
    std::uint64_t nodes_;
    std::uint64_t work_ = 0; ///< Apart from that of `judge_`.
    std::optional<Judge> judge_;
};

/// "win in 5", "loss by 12", "draw" or, for an estimate, "ahead (+1.5)".
std::string worth_in_words(const Worth& worth);

/// Goes on from the move's name: "threw away a win; 23 or 41 would have kept it". It is empty for
/// a move that is no mistake.
std::string mistake_in_words(const Verdict& verdict);

} // namespace dagor::host
