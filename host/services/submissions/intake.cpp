#include "submissions/intake.hpp"

#include "base/parallel_for.hpp"
#include "base/text.hpp"
#include "os/system.hpp"
#include "python/submission.hpp"
#include "submissions/compile.hpp"
#include "submissions/fingerprint.hpp"
#include "submissions/operands.hpp"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

std::map<std::string, std::string> fingerprints_of(const Files& files) {
    std::map<std::string, std::string> names;
    for (const auto& [name, bytes] : files) {
        names[fingerprint_of(path_of(name), bytes)] = name;
    }
    names.erase("");
    return names;
}

std::string own_target_of(const Contents& contents) {
    fs::path main = path_of(contents.main).filename();
    if (contents.form == Contents::Form::Compiled) {
        main = fs::path(main.empty() ? "player" : main).replace_extension(os::plugin_suffix);
    }
    return main.empty() ? "." : text_of(main);
}

/// The topmost folder of a team's that has its Python player directly in it.
fs::path python_folder(const Files& files, const fs::path& top) {
    std::set<fs::path> folders{top};
    for (const auto& [name, bytes] : files) {
        folders.insert((top / path_of(name)).parent_path());
    }
    const auto found = std::ranges::find_if(folders, holds_python_player);
    return found != folders.end() ? *found : top;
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

/// Takes in one candidate at a time, on any thread.
class Importer {
public:
    Importer(const IntakeRequest& request, const ConfiguredGame& game, const Admission& admission)
        : store_(request.keep_in), build_seconds_(request.build_seconds), game_(&game),
          admission_(&admission) {}

    const FileStore& store() const { return store_; }

    void take(const Candidate& candidate, Submission& submission) const {
        try {
            const Contents contents = read_contents(candidate.hand_in, store_, admission_->limits);
            submission.hash = contents.hash();
            submission.own_target = own_target_of(contents);
            submission.code = fingerprints_of(contents.files);
            const fs::path folder = store_.folder_for(submission.hash);
            const CatalogEntry entry{submission.name, keep(contents, folder)};
            submission.entrant = admit_kept(entry, candidate.settings, folder);
        } catch (const Unfit& problem) {
            submission.problem = printable(problem.what());
        }
    }

private:
    /// Gives the path of what is to be admitted.
    fs::path keep(const Contents& contents, const fs::path& folder) const {
        for (const auto& [name, bytes] : contents.files) {
            store_.keep(folder / path_of(name), bytes);
        }
        if (contents.form != Contents::Form::Compiled) {
            return contents.main.empty() ? python_folder(contents.files, folder)
                                         : folder / path_of(contents.main);
        }
        fs::path plugin = folder / (std::string("player") + os::plugin_suffix);
        if (!is_there(plugin)) {
            store_.keep(plugin,
                        compile(contents, store_, admission_->limits.protections, build_seconds_));
        }
        return plugin;
    }

    Entrant admit_kept(const CatalogEntry& entry, const Assignments& settings,
                       const fs::path& folder) const {
        try {
            Entrant entrant = admit(entry, settings, *game_, *admission_);
            if (entrant.broken) {
                throw Refusal(std::string("before any game, it ") + entrant.broken->what());
            }
            return entrant;
        } catch (const Refusal& refusal) {
            throw Unfit(without_path(refusal.what(), folder));
        }
    }

    FileStore store_;
    double build_seconds_;
    const ConfiguredGame* game_;
    const Admission* admission_;
};

} // namespace

std::vector<Submission> take_in(const IntakeRequest& request, const Catalog& catalog,
                                const ConfiguredGame& game, const Admission& admission) {
    const std::vector<Candidate> candidates = find_candidates(request, catalog);
    std::vector<Submission> submissions;
    std::vector<NameClaim> claims;
    for (const auto& [claim, hand_in, settings, shipped] : candidates) {
        claims.push_back(claim);
        submissions.push_back({.source = hand_in.source, .id = hand_in.id, .late = hand_in.late});
        if (shipped) {
            submissions.back().entrant = admit(*shipped, settings, game, admission);
            // Dagor's own players stay the same players in a later build, so a tournament resumes.
            submissions.back().hash = shipped->shipped ? "shipped:" + shipped->name
                                                       : submissions.back().entrant->file->hash;
            submissions.back().own_target = shipped->target();
        }
    }

    const Importer importer(request, game, admission);
    const std::vector<std::string> names = settle_names(claims, importer.store());
    std::mutex progress;
    std::size_t done = 0;
    parallel_for(candidates.size(), request.jobs, [&](std::size_t index) {
        Submission& submission = submissions[index];
        submission.name = names[index];
        if (submission.entrant) {
            submission.entrant->name = submission.name;
        } else {
            importer.take(candidates[index], submission);
        }
        if (const std::lock_guard lock(progress); request.on_progress) {
            request.on_progress(++done, candidates.size());
        }
    });
    return submissions;
}

} // namespace dagor::host
