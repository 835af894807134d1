#include "submissions/importer.hpp"

#include "base/errors.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "match/spec.hpp"
#include "python/outline.hpp"
#include "python/submission.hpp"
#include "submissions/file_kind.hpp"
#include "submissions/fingerprint.hpp"
#include "submissions/game_header.hpp"
#include "submissions/short_match.hpp"
#include "submissions/unicode.hpp"

#include <dagor/encoding.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <iterator>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <system_error>
#include <tuple>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

using Form = Candidate::Form;
using Why = PlayerChoice::Reason;

constexpr std::size_t most_tried = 50;

void note_code(const Files& files, bool keep_sources, Submission& submission) {
    for (const auto& [name, bytes] : files) {
        const FileKind kind = kind_of(path_of(name));
        const std::string text = is_source(kind) ? decode_text(bytes) : "";
        if (is_dagor_py(path_of(name)) || (kind == FileKind::Python && is_framework(text))) {
            continue;
        }
        submission.code[fingerprint_of(path_of(name), bytes)] = name;
        if (keep_sources && !text.empty()) {
            submission.sources[name] = text;
        }
    }
    submission.code.erase("");
}

/// Whether every file of a copy that Dagor 1.0 kept is among these.
bool still_has(const fs::path& copy, const Files& files) {
    std::error_code error;
    const auto is_among_them = [&](const fs::directory_entry& kept) {
        return !kept.is_regular_file() ||
               (kept.path().stem() == "player" && files.size() > 1 &&
                kind_of(kept) == FileKind::Plugin) ||
               std::ranges::count(files, read_file(kept, Gathered::most_bytes),
                                  &Files::value_type::second) > 0;
    };
    return is_there(copy) &&
           std::all_of(fs::recursive_directory_iterator(copy, error), {}, is_among_them);
}

/// The groups in which candidates are tried. The first in which any plays is the last to be tried.
std::vector<std::vector<Candidate>> in_groups(const std::vector<Candidate>& candidates,
                                              const std::string& pattern) {
    std::map<std::tuple<bool, bool, bool>, std::vector<Candidate>> groups;
    for (const Candidate& one : candidates) {
        groups[{pattern.empty() || !one.matches(pattern), one.is_long_shot,
                one.form == Form::Plugin}]
            .push_back(one);
    }
    std::vector<std::vector<Candidate>> ordered;
    ordered.reserve(groups.size());
    for (auto& [rank, group] : groups) {
        ordered.push_back(std::move(group));
    }
    return ordered;
}

std::vector<Candidate> just_named(std::vector<Candidate> candidates, const std::string& named,
                                  const Submission& submission) {
    std::vector<std::string> files;
    std::ranges::transform(candidates, std::back_inserter(files), &Candidate::file);
    const bool exact = std::ranges::count(files, named) > 0;
    std::erase_if(candidates, [&](const Candidate& one) {
        return exact ? one.file != named : !one.matches(named);
    });
    if (candidates.empty()) {
        throw Refusal(fmt::format("{} has no file or class {}; {}", submission.name,
                                  in_quotes(named), suggest(named, files)));
    }
    return candidates;
}

/// Of one file's player classes, keeps those that the pattern names, if it names any.
void keep_named_classes(std::vector<BuiltPlayer>& players, const std::string& pattern) {
    const auto is_other = [&](const BuiltPlayer& one) {
        return !matches_pattern(one.class_name, pattern);
    };
    if (players.size() > 1 && !std::ranges::all_of(players, is_other)) {
        std::erase_if(players, is_other);
    }
}

} // namespace

void Importer::take(const HandIn& hand_in, const Assignments& settings,
                    Submission& submission) const {
    Gathered gathered = gather(hand_in, store(), admission_->limits);
    note_code(gathered.files, request_->keeps_sources, submission);
    if (request_->depth == IntakeRequest::Depth::Files) {
        return;
    }
    try {
        std::vector<Candidate> candidates = candidates_in(gathered, request_->rules);
        const FileKind kind = kind_of(hand_in.source);
        if (hand_in.loose && candidates.size() > 1 && kind != FileKind::Archive) {
            candidates = just_named(std::move(candidates),
                                    composed(text_of(hand_in.source.filename())), submission);
        }
        submission.hash =
            hash_of(candidates.front(), candidates.front().files_among(gathered.files));
        choose(gathered, candidates,
               hand_in.loose && (kind == FileKind::Python || kind == FileKind::Program), settings,
               submission);
    } catch (const Unfit& problem) {
        submission.problem = printable(problem.what());
    } catch (const MachineError& failure) {
        throw MachineError(fmt::format("{} (while taking in {})", failure.what(), submission.name));
    }
    submission.passed_over.insert(submission.passed_over.begin(), gathered.passed_over.begin(),
                                  gathered.passed_over.end());
    if (const auto earlier = request_->earlier_hashes.find(submission.name);
        earlier != request_->earlier_hashes.end() && earlier->second != submission.hash &&
        still_has(store().folder_for(earlier->second), gathered.files)) {
        submission.hash = earlier->second;
    }
}

void Importer::choose(const Gathered& gathered, const std::vector<Candidate>& candidates,
                      bool is_loose, const Assignments& settings, Submission& submission) const {
    const std::string named = request_->named_file ? request_->named_file(submission) : "";
    const std::string& pattern = named.empty() ? request_->rules.pattern : named;
    std::vector<BuiltPlayer> admitted;
    std::map<bool, std::string> first_problems; // By whether it was a long shot's.
    std::size_t tried = 0;
    bool fits_pattern = false;
    for (const std::vector<Candidate>& group : in_groups(
             named.empty() ? candidates : just_named(candidates, named, submission), pattern)) {
        fits_pattern = !pattern.empty() && group.front().matches(pattern);
        for (const Candidate& one : group) {
            try {
                if (tried++ >= most_tried) {
                    throw Unfit(fmt::format("only {} candidates are tried", most_tried));
                }
                std::vector<BuiltPlayer> players = builder_.build(
                    {one, one.files_among(gathered.files), is_loose}, settings, submission.name);
                keep_named_classes(players, pattern);
                std::ranges::move(players, std::back_inserter(admitted));
            } catch (const Unfit& problem) {
                first_problems.emplace(one.is_long_shot, problem.what());
                submission.passed_over.push_back(
                    {one.file, std::string(split(problem.what(), '\n').front())});
            }
        }
        if (!admitted.empty()) {
            break;
        }
    }
    if (admitted.empty()) {
        // If no file even looks like a player, the real one is most likely among those not read.
        const bool blames_obstacle = candidates.front().is_long_shot && !gathered.obstacle.empty();
        throw Unfit(blames_obstacle ? gathered.obstacle : first_problems.begin()->second);
    }

    BuiltPlayer& winner = admitted[winner_among(admitted)];

    PlayerChoice& choice = submission.choice;
    choice.file = winner.label();
    choice.left_out = winner.left_out;
    choice.is_handed_out = is_handed_out(winner.file, gathered.files, request_->rules);
    if (is_compiled(kind_of(path_of(winner.file)))) {
        const std::optional<GameHeader>& header = builder_.game_header();
        choice.changed_header = header ? changed_copy_of(*header, gathered.files) : "";
    }
    for (const std::string& file : winner.left_out) {
        submission.passed_over.push_back(
            {file, "it does not compile or link with the player, which does without it"});
    }
    for (const Candidate& one : candidates) {
        if (!one.is_long_shot && one.file != winner.file) {
            choice.others.push_back(one.file);
        }
    }
    for (const BuiltPlayer& one : admitted) {
        if (&one != &winner && one.file == winner.file) {
            choice.others.push_back(one.label());
        }
    }
    choice.reason = admitted.size() > 1      ? Why::ShortMatch
                    : !named.empty()         ? Why::Named
                    : choice.others.empty()  ? Why::Only
                    : fits_pattern           ? Why::Pattern
                    : first_problems.empty() ? Why::Only
                                             : Why::OthersFail;
    submission.hash = winner.hash;
    const bool alone =
        winner.entrant.file == nullptr || winner.entrant.file->working_folder.empty();
    submission.own_target =
        alone && choice.others.empty() ? text_of(path_of(winner.file).filename()) : ".";
    if (request_->depth == IntakeRequest::Depth::Players) {
        submission.entrant = std::move(winner.entrant);
    }
}

/// The choice is kept, since players that watch the clock might not repeat it.
std::size_t Importer::winner_among(std::span<const BuiltPlayer> players) const {
    if (players.size() == 1) {
        return 0;
    }
    Conditions conditions =
        request_->all_conditions.empty()
            ? Conditions{.game = *game_, .time = request_->time, .limits = admission_->limits}
            : request_->all_conditions.front();
    conditions.seed = 1;
    std::string all = format_assignments(settings_of(conditions));
    std::vector<Entrant> entrants;
    for (const BuiltPlayer& one : players) {
        all += one.hash + one.label();
        entrants.push_back(one.entrant);
    }
    const fs::path note = store().root() / "choices" / sha256(all).substr(0, 24);
    if (!is_there(note) && request_->depth == IntakeRequest::Depth::Players) {
        make_names_unique(entrants);
        store().keep(note, players[short_match_winner(entrants, conditions)].label());
    }
    const auto kept = std::ranges::find(players, is_there(note) ? read_file(note, mebibyte) : "",
                                        &BuiltPlayer::label);
    return kept != players.end() ? kept - players.begin() : 0;
}

} // namespace dagor::host
