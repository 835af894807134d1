// Makes a player of one candidate: it keeps a copy of the files, builds them, and starts the
// result.
#pragma once

#include "submissions/game_header.hpp"
#include "submissions/intake.hpp"

#include <mutex>
#include <optional>
#include <string>
#include <vector>

namespace dagor::host {

/// A candidate that plays, or one class of it that does.
struct BuiltPlayer {
    std::string file;
    std::string class_name; ///< Empty unless the file has several player classes.
    std::string hash;
    Entrant entrant;
    std::vector<std::string> left_out; ///< The source files that it had to be built without.

    std::string label() const { return class_name.empty() ? file : file + ":class=" + class_name; }
};

/// Any thread may call it. What it is given outlives it.
class PlayerBuilder {
public:
    /// A candidate, and the files that go with it.
    struct Bundle {
        const Candidate& candidate;
        Files files;
        /// Anybody may have put the modules that lie beside a loose file there.
        bool is_loose;
    };

    PlayerBuilder(const IntakeRequest& request, const ConfiguredGame& game,
                  const Admission& admission);

    const FileStore& store() const { return store_; }

    /// The game's header among the course's, if it is there. It is looked for only once.
    const std::optional<GameHeader>& game_header() const;

    /// One for each of its classes that plays. Throws Unfit if none does.
    std::vector<BuiltPlayer> build(const Bundle& bundle, const Assignments& settings,
                                   const std::string& name) const;

private:
    /// Keeps a copy of its files, compiles it if need be, and gives what is to be admitted.
    CatalogEntry keep(const Bundle& bundle, const std::string& hash,
                      std::vector<std::string>& left_out) const;
    /// Throws a Refusal if it starts under none of the request's conditions.
    Entrant admit_working(const CatalogEntry& entry, const Assignments& settings) const;
    /// Throws a MachineError if what failed may be the candidate's language, and not its code.
    void require_working_runtime(const Bundle& bundle) const;

    const IntakeRequest* request_;
    const ConfiguredGame* game_;
    const Admission* admission_;
    FileStore store_;
    std::string plugin_name_; ///< It differs with the SDK, and with the course's flags and headers.
    mutable std::optional<GameHeader> header_;
    mutable std::once_flag header_found_;
    mutable std::once_flag header_checked_;
};

} // namespace dagor::host
