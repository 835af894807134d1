// From a folder of submissions, as it arrives, to players that can be seated.
#pragma once

#include "players/entrant.hpp"

#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace dagor::host {

struct Submission {
    /// Printable, on one line, and unlike the others' in any letter case.
    std::string name;
    fs::path source; ///< The file or the folder that was handed in.
    /// Of the files that make the player, or `shipped:NAME`. Empty if none could be read.
    std::string hash;
    std::optional<Entrant> entrant;
    /// Why there is no entrant. It is printable; its first line stands alone, and more may follow.
    std::string problem;

    std::string id;    ///< The learning platform's number or user name for the student, if any.
    bool late = false; ///< By the learning platform's word.
    /// What its author gives to --p1, in their own folder.
    std::string own_target;
    /// The name of each file of code, by its fingerprint.
    std::map<std::string, std::string> code;
};

struct IntakeRequest {
    /// Folders of submissions, files, or specs such as `random` and `minimax:depth=2`.
    std::vector<std::string> operands;
    /// Where the run keeps its own copies and built plugins, by hash, and finds them again.
    /// Several runs may share it at once.
    fs::path keep_in;
    unsigned jobs = 1;

    /// Takes each folder as one team's, and not as a class's.
    bool folders_are_teams = false;
    /// By the wall clock, for all of one submission's source.
    double build_seconds = 120;
    /// Told of each loose file that is taken for nobody's player, such as a document.
    std::function<void(const fs::path&)> on_passed_over;
    /// Told how many are done, and of how many, on one thread at a time.
    std::function<void(std::size_t, std::size_t)> on_progress;
};

/// In the order of the operands, and within a folder of the files' names. A submission keeps its
/// name for as long as `keep_in` lasts, whoever joins later.
///
/// Whatever is wrong with a submission becomes its `problem`. What is wrong with the call or the
/// machine (an unknown operand, no compiler, a full disk) throws a Refusal. Ctrl-C throws
/// Abandoned.
std::vector<Submission> take_in(const IntakeRequest& request, const Catalog& catalog,
                                const ConfiguredGame& game, const Admission& admission);

} // namespace dagor::host
