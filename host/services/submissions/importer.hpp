// Finds the player in one hand-in: it tries each candidate, and chooses among those that play.
#pragma once

#include "submissions/intake.hpp"
#include "submissions/player_builder.hpp"

#include <cstddef>
#include <span>
#include <vector>

namespace dagor::host {

/// Any thread may call it. What it is given outlives it.
class Importer {
public:
    Importer(const IntakeRequest& request, const ConfiguredGame& game, const Admission& admission)
        : request_(&request), game_(&game), admission_(&admission),
          builder_(request, game, admission) {}

    const FileStore& store() const { return builder_.store(); }

    /// Fills in a submission that has its name. `settings` go to its player.
    void take(const HandIn& hand_in, const Assignments& settings, Submission& submission) const;

private:
    void choose(const Gathered& gathered, const std::vector<Candidate>& candidates, bool is_loose,
                const Assignments& settings, Submission& submission) const;
    std::size_t winner_among(std::span<const BuiltPlayer> players) const;

    const IntakeRequest* request_;
    const ConfiguredGame* game_;
    const Admission* admission_;
    PlayerBuilder builder_;
};

} // namespace dagor::host
