// Finds the player in one hand-in: it tries each candidate, and chooses among those that play.
#pragma once

#include "submissions/intake.hpp"

#include <cstddef>
#include <mutex>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {

/// Any thread may call it. What it is given outlives it.
class Importer {
public:
    Importer(const IntakeRequest& request, const ConfiguredGame& game, const Admission& admission);

    const FileStore& store() const { return store_; }

    /// Fills in a submission that has its name. `settings` go to its player.
    void take(const HandIn& hand_in, const Assignments& settings, Submission& submission) const;

private:
    /// A candidate that plays.
    struct Admitted {
        std::string label;
        std::string hash;
        Entrant entrant;
        std::vector<std::string> left_out; ///< Of its build.
    };

    /// A candidate, and all that goes with it.
    struct Bundle {
        const Candidate& candidate;
        Files files;
        /// Anybody may have put the modules that lie beside a loose file there.
        bool is_loose;
    };

    void choose(const Gathered& gathered, const std::vector<Candidate>& candidates, bool is_loose,
                const Assignments& settings, Submission& submission) const;
    /// One for each of its classes that plays. Throws Unfit if none does.
    std::vector<Admitted> admit_candidate(const Bundle& bundle, const Assignments& settings,
                                          const std::string& name) const;
    /// Throws a MachineError if what failed may be the candidate's language, and not its code.
    void require_working_runtime(const Bundle& bundle) const;
    /// Throws a Refusal if it starts under none of the request's conditions.
    Entrant admit_working(const CatalogEntry& entry, const Assignments& settings) const;
    /// Keeps a copy of its files, builds it if need be, and gives what is to be admitted.
    CatalogEntry keep(const Bundle& bundle, const std::string& hash,
                      std::vector<std::string>& left_out) const;
    std::size_t winner_among(std::span<const Admitted> admitted) const;

    const IntakeRequest* request_;
    const ConfiguredGame* game_;
    const Admission* admission_;
    FileStore store_;
    std::string plugin_name_; ///< It differs with the SDK, and with the course's flags and headers.
    mutable std::once_flag header_checked_;
};

} // namespace dagor::host
