#include "submissions/importer.hpp"

#include "base/errors.hpp"
#include "base/hash.hpp"
#include "base/hash_files.hpp"
#include "base/text.hpp"
#include "match/spec.hpp"
#include "plugin/installation.hpp"
#include "python/bridge.hpp"
#include "python/outline.hpp"
#include "submissions/compile.hpp"
#include "submissions/file_kind.hpp"
#include "submissions/fingerprint.hpp"
#include "submissions/game_header.hpp"
#include "submissions/header_check.hpp"
#include "submissions/programs.hpp"
#include "submissions/short_match.hpp"
#include "submissions/written_paths.hpp"

#include <dagor/encoding.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <iterator>
#include <map>
#include <mutex>
#include <optional>
#include <set>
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
        if (same_name(text_of(path_of(name).filename()), "dagor.py") ||
            (kind == FileKind::Python && is_framework(text))) {
            continue;
        }
        submission.code[fingerprint_of(path_of(name), bytes)] = name;
        if (keep_sources && !text.empty()) {
            submission.sources[name] = text;
        }
    }
    submission.code.erase("");
}

/// Our copy's path means nothing to a student.
std::string without_path(std::string message, const fs::path& folder) {
    for (const auto& [path, plain] :
         {std::pair{text_of(folder / ""), ""}, std::pair{text_of(folder), "."}}) {
        for (std::size_t at = message.find(path); at != std::string::npos;
             at = message.find(path, at + 1)) {
            message.replace(at, path.size(), plain);
        }
    }
    return message;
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

/// A name that another file or a folder has already is left to that one.
void link_if_free(const fs::path& link, const fs::path& file) {
    std::error_code error;
    fs::create_directories(link.parent_path(), error);
    if (!error) {
        fs::create_symlink(file.lexically_relative(link.parent_path().lexically_normal()), link,
                           error);
    }
    if (is_machine_failure(error)) {
        throw_file_error("write", link, error);
    }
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

} // namespace

Importer::Importer(const IntakeRequest& request, const ConfiguredGame& game,
                   const Admission& admission)
    : request_(&request), game_(&game), admission_(&admission), store_(request.keep_in) {
    std::vector<std::string> headers = request.rules.header_folders;
    headers.push_back(text_of(Installation().headers()));
    plugin_name_ = fmt::format(
        "player-{:.8}{}", sha256(hash_of_files(headers) + join(request.rules.compiler_flags, "\n")),
        os::plugin_suffix);
}

void Importer::take(const HandIn& hand_in, const Assignments& settings,
                    Submission& submission) const {
    Gathered gathered = gather(hand_in, store_, admission_->limits);
    note_code(gathered.files, request_->keeps_sources, submission);
    if (request_->depth == IntakeRequest::Depth::Files) {
        return;
    }
    try {
        std::vector<Candidate> candidates = candidates_in(gathered, request_->rules);
        const FileKind kind = kind_of(hand_in.source);
        if (hand_in.loose && candidates.size() > 1 && kind != FileKind::Archive) {
            candidates =
                just_named(std::move(candidates), text_of(hand_in.source.filename()), submission);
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
        still_has(store_.folder_for(earlier->second), gathered.files)) {
        submission.hash = earlier->second;
    }
}

void Importer::choose(const Gathered& gathered, const std::vector<Candidate>& candidates,
                      bool is_loose, const Assignments& settings, Submission& submission) const {
    const std::string named = request_->named_file ? request_->named_file(submission) : "";
    const std::string& pattern = named.empty() ? request_->rules.pattern : named;
    std::vector<Admitted> admitted;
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
                std::ranges::move(admit_candidate({one, one.files_among(gathered.files), is_loose},
                                                  settings, submission.name),
                                  std::back_inserter(admitted));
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
        throw Unfit(first_problems.begin()->second);
    }

    // Of a file with several classes, the pattern may name one.
    const auto is_other_class = [&](const Admitted& one) {
        return !Candidate{.classes = {one.label.substr(one.label.rfind('=') + 1)}}.matches(pattern);
    };
    if (fits_pattern && !std::ranges::all_of(admitted, is_other_class)) {
        std::erase_if(admitted, is_other_class);
    }
    Admitted& winner = admitted[winner_among(admitted)];

    PlayerChoice& choice = submission.choice;
    choice.file = winner.label;
    choice.left_out = winner.left_out;
    const std::string& played = winner.entrant.player_file;
    choice.is_handed_out = is_handed_out(played, gathered.files, request_->rules);
    if (is_compiled(kind_of(path_of(played)))) {
        choice.changed_header = changed_game_header(*game_, request_->rules, gathered.files);
    }
    for (const std::string& file : winner.left_out) {
        submission.passed_over.push_back(
            {file, "it does not compile or link with the player, which does without it"});
    }
    for (const Candidate& one : candidates) {
        if (!one.is_long_shot && one.file != winner.entrant.player_file) {
            choice.others.push_back(one.file);
        }
    }
    for (const Admitted& one : admitted) {
        if (&one != &winner && one.entrant.player_file == winner.entrant.player_file) {
            choice.others.push_back(one.label);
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
    submission.own_target = alone && choice.others.empty()
                                ? text_of(path_of(winner.entrant.player_file).filename())
                                : ".";
    if (request_->depth == IntakeRequest::Depth::Players) {
        submission.entrant = std::move(winner.entrant);
    }
}

std::vector<Importer::Admitted> Importer::admit_candidate(const Bundle& bundle,
                                                          const Assignments& settings,
                                                          const std::string& name) const {
    const Candidate& candidate = bundle.candidate;
    const std::string hash = hash_of(candidate, bundle.files);
    if (request_->depth != IntakeRequest::Depth::Players) {
        return {{candidate.file, hash, {.player_file = candidate.file}}};
    }
    std::vector<std::string> left_out;
    CatalogEntry entry;
    try {
        entry = keep(bundle, hash, left_out);
    } catch (const Unfit&) {
        require_working_runtime(bundle);
        throw;
    }
    entry.name = name;
    std::vector<Admitted> admitted;
    std::string problem;
    const auto admit_class = [&](const std::string& wanted) {
        Assignments all = settings;
        all.insert(all.end(), wanted.empty() ? 0 : 1, {"class", wanted});
        try {
            Entrant entrant = admit_working(entry, all);
            entrant.player_file = candidate.file;
            if (is_compiled(kind_of(path_of(candidate.file)))) {
                entrant.build_settings = build_settings(request_->rules);
            }
            entrant.target = entry.own.folder.empty() ? entrant.target : text_of(entry.own.folder);
            admitted.push_back({candidate.file + (wanted.empty() ? "" : ":class=" + wanted), hash,
                                std::move(entrant), left_out});
        } catch (const Refusal& refusal) {
            problem =
                problem.empty() ? without_path(refusal.what(), store_.folder_for(hash)) : problem;
        }
    };
    admit_class("");
    if (admitted.empty() && candidate.classes.size() > 1 &&
        std::ranges::count(settings, "class", &Assignment::name) == 0) {
        std::ranges::for_each(
            std::span(candidate.classes).first(std::min(candidate.classes.size(), most_tried)),
            admit_class);
    }
    if (admitted.empty()) {
        require_working_runtime(bundle);
        throw Unfit(problem);
    }
    return admitted;
}

void Importer::require_working_runtime(const Bundle& bundle) const {
    if (bundle.candidate.form == Form::Python) {
        require_working_python(admission_->limits, bundle.files);
    } else if (bundle.candidate.form == Form::Program) {
        require_working_language(*bundle.candidate.language, *game_, admission_->limits, store_);
    }
}

Entrant Importer::admit_working(const CatalogEntry& entry, const Assignments& settings) const {
    std::set<std::tuple<std::string, std::uint64_t, double>> tried;
    std::string problem;
    const auto admit_under = [&](const ConfiguredGame& game,
                                 const Admission& admission) -> std::optional<Entrant> {
        const Limits& limits = admission.limits;
        if (!tried.emplace(format_assignments(game.options()), limits.memory, limits.load_seconds)
                 .second) {
            return std::nullopt;
        }
        try {
            Entrant entrant = admit(entry, settings, game, admission);
            if (entrant.broken) {
                throw Refusal(std::string("before any game, it ") + entrant.broken->what());
            }
            return entrant;
        } catch (const Refusal& refusal) {
            problem = problem.empty() ? refusal.what() : problem;
            return std::nullopt;
        }
    };
    std::optional<Entrant> entrant = admit_under(*game_, *admission_);
    for (const Conditions& conditions : request_->all_conditions) {
        entrant = entrant ? entrant : admit_under(conditions.game, {conditions.limits});
    }
    if (!entrant) {
        throw Refusal(problem);
    }
    return *entrant;
}

CatalogEntry Importer::keep(const Bundle& bundle, const std::string& hash,
                            std::vector<std::string>& left_out) const {
    auto [candidate, files, is_loose] = bundle;
    const fs::path folder = store_.folder_for(hash);
    CatalogEntry entry{.path = folder / path_of(candidate.file)};
    for (auto& [name, bytes] : files) {
        const FileKind kind = kind_of(path_of(name));
        if (kind == FileKind::Program) {
            bytes = decode_text(bytes);
        }
        store_.keep(folder / path_of(name), bytes);
        if (name != candidate.file && !is_loose && !is_compiled(kind) && kind != FileKind::Header) {
            entry.own = {folder, entry.path.parent_path(), hash};
        }
    }
    for (const auto& [alias, name] : data_aliases(files, candidate.file)) {
        link_if_free(folder / path_of(alias), folder / path_of(name));
    }
    const BuildRequest build_request{files,
                                     candidate.file,
                                     request_->rules,
                                     admission_->limits.protections,
                                     request_->build_seconds,
                                     candidate.form == Form::Program};
    if (candidate.form == Form::Program) {
        entry.program =
            prepare_program(build_request, *candidate.language, hash, entry.own, store_);
    } else if (candidate.form == Form::Compiled) {
        std::call_once(header_checked_, require_same_rules, *game_, request_->rules, *admission_,
                       store_, plugin_name_);
        entry.path = folder / plugin_name_;
        const fs::path note = folder / ("." + plugin_name_ + ".left-out");
        if (!is_there(entry.path)) {
            const Build build = compile_for(*game_, build_request, store_);
            if (!build.left_out.empty()) {
                store_.keep(note, join(build.left_out, "\n"));
            }
            store_.keep(entry.path, build.plugin);
        }
        if (is_there(note)) {
            const std::string text = read_file(note, Gathered::most_bytes);
            const auto lines = split(text, '\n');
            left_out.assign(lines.begin(), lines.end());
        }
    }
    return entry;
}

/// The choice is kept, since players that watch the clock might not repeat it.
std::size_t Importer::winner_among(std::span<const Admitted> admitted) const {
    if (admitted.size() == 1) {
        return 0;
    }
    Conditions conditions =
        request_->all_conditions.empty()
            ? Conditions{.game = *game_, .time = request_->time, .limits = admission_->limits}
            : request_->all_conditions.front();
    conditions.seed = 1;
    std::string all = format_assignments(settings_of(conditions));
    std::vector<Entrant> entrants;
    for (const Admitted& one : admitted) {
        all += one.hash + one.label;
        entrants.push_back(one.entrant);
    }
    const fs::path note = store_.root() / "choices" / sha256(all).substr(0, 24);
    if (!is_there(note) && request_->depth == IntakeRequest::Depth::Players) {
        make_names_unique(entrants);
        store_.keep(note, admitted[short_match_winner(entrants, conditions)].label);
    }
    const auto kept = std::ranges::find(admitted, is_there(note) ? read_file(note, mebibyte) : "",
                                        &Admitted::label);
    return kept != admitted.end() ? kept - admitted.begin() : 0;
}

} // namespace dagor::host
