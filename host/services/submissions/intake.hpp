// From a folder of submissions, as it arrives, to players that can be seated.
#pragma once

#include "match/conditions.hpp"
#include "players/entrant.hpp"
#include "submissions/candidates.hpp"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace dagor::host {

/// Which of a submission's files plays, and why.
struct PlayerChoice {
    enum class Reason : std::uint8_t { Only, OthersFail, Named, Pattern, ShortMatch };

    std::string file; ///< With `:class=NAME` after it, if it has several.
    Reason reason = Reason::Only;
    std::vector<std::string> others;   ///< The candidates that do not play.
    std::vector<std::string> left_out; ///< The source files that it had to be built without.
    bool is_handed_out = false;        ///< It is a starter of the course's, unchanged.
    std::string changed_header;        ///< Its own copy of the game's header, if that differs.
};

struct Submission {
    /// Printable, on one line, and unlike the others' in any letter case.
    std::string name;
    fs::path source; ///< The file or the folder that was handed in.
    Origin origin;

    /// Of the files that make the player, or `shipped:NAME`. Empty if none could be read.
    std::string hash;
    std::optional<Entrant> entrant;
    /// Why there is no entrant. It is printable; its first line stands alone, and more may follow.
    std::string problem;
    PlayerChoice choice;
    std::vector<PassedOver> passed_over;

    /// What its author gives to --p1, in their own folder.
    std::string own_target;
    /// The name of each file of code, by its fingerprint. Dagor's own file is never among them.
    std::map<std::string, std::string> code;
    /// Its source files, in UTF-8, if the request asked for them.
    Files sources;
};

struct IntakeRequest {
    /// Folders of submissions, a platform's zip, files, or specs such as `random` and
    /// `minimax:depth=2`.
    std::vector<std::string> operands;
    /// Where the run keeps its own copies and built plugins, by hash, and finds them again.
    /// Several runs may share it at once.
    fs::path keep_in;
    unsigned jobs = 1;
    /// Takes each folder as one team's, and not as a class's.
    bool folders_are_teams = false;
    double build_seconds = 120; ///< Of CPU, for one candidate.
    PlayerRules rules;
    TimeControl time; ///< For a short match among one submission's players.
    /// All the conditions under which the players will play, if there are several. A player that
    /// starts under any of them is let in, and loses only its games under the others.
    std::vector<Conditions> all_conditions;
    /// How far to go with each. Short of Players, nothing is built or played, and there is no
    /// entrant.
    enum class Depth : std::uint8_t { Files, Candidates, Players } depth = Depth::Players;
    bool keeps_sources = false;
    /// For load_player: a short match chooses among a lone Python file's classes, as in `grade`.
    bool chooses_class = false;
    /// Taken in after the operands. Each is known by its full name, wherever its files lie.
    std::vector<HandIn> hand_ins;

    /// The file that has to play, if anybody has said.
    std::function<std::string(const Submission&)> named_file;
    /// The hashes under which Dagor 1.0 kept submissions, by name. One that still has those files
    /// keeps that hash, although more files count now.
    std::map<std::string, std::string> earlier_hashes;

    /// Told of each file that belongs to no submission.
    std::function<void(const PassedOver&)> on_passed_over;
    /// Told how many are done, and of how many, on one thread at a time.
    std::function<void(std::size_t, std::size_t)> on_progress;
};

/// In the order of the operands, and within a folder of the files' names. A submission keeps its
/// name for as long as `keep_in` lasts, whoever joins later.
///
/// Whatever is wrong with a submission becomes its `problem`. What is wrong with the call throws a
/// Refusal, and with the machine a MachineError. Ctrl-C throws Abandoned.
std::vector<Submission> take_in(const IntakeRequest& request, const Catalog& catalog,
                                const ConfiguredGame& game, const Admission& admission);

/// The one player that a command line names: by its name, or as a plugin, a source file, a team's
/// folder or an archive. What has to be built is built as take_in does it, and kept in the user's
/// cache. The setting `player_file` chooses among several, and build_settings() stand in for a
/// rubric. Of `request`, the rules, the time and the conditions count. Throws a Refusal if it
/// cannot play.
Entrant load_player(const PlayerSpec& spec, const Catalog& catalog, const ConfiguredGame& game,
                    const Admission& admission, IntakeRequest request = {});

} // namespace dagor::host
