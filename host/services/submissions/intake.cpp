#include "submissions/intake.hpp"

#include "base/errors.hpp"
#include "base/hash.hpp"
#include "base/parallel_for.hpp"
#include "base/text.hpp"
#include "os/system.hpp"
#include "python/outline.hpp"
#include "python/submission.hpp"
#include "submissions/file_kind.hpp"
#include "submissions/importer.hpp"
#include "submissions/operands.hpp"
#include "submissions/program_text.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <filesystem>
#include <mutex>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// Where this user's builds are kept. Without such a place, they last only for this run.
fs::path build_cache() {
    for (const auto& [variable, inner] : {std::pair{"XDG_CACHE_HOME", "dagor"},
                                          {"LOCALAPPDATA", "dagor"},
                                          {"HOME", ".cache/dagor"}}) {
        if (const std::string base = os::environment(variable).value_or(""); !base.empty()) {
            try {
                const Scratch proves_it_writable(path_of(base) / inner);
                return path_of(base) / inner;
            } catch (const Refusal&) {
                break;
            }
        }
    }
    static const Scratch for_this_run(temporary_folder());
    return for_this_run.path();
}

/// Puts into the request the settings that say how to make the player, and gives the player's own.
Assignments take_intake_settings(const Assignments& settings, IntakeRequest& request) {
    Assignments own;
    for (const Assignment& setting : settings) {
        if (setting.name == "player_file") {
            request.named_file = [file = setting.value](const Submission&) { return file; };
        } else if (setting.name == "compiler_flags") {
            for (const std::string_view flag : words(setting.value)) {
                request.rules.compiler_flags.emplace_back(flag);
            }
        } else if (setting.name == "headers") {
            request.rules.header_folders.push_back(text_of(fs::absolute(path_of(setting.value))));
        } else {
            own.push_back(setting);
        }
    }
    return own;
}

} // namespace

std::vector<Submission> take_in(const IntakeRequest& request, const Catalog& catalog,
                                const ConfiguredGame& game, const Admission& admission) {
    const std::vector<Operand> operands = read_operands(request, catalog, admission.limits);
    std::vector<Submission> submissions;
    std::vector<NameClaim> claims;
    for (const auto& [claim, hand_in, settings, shipped] : operands) {
        claims.push_back(claim);
        Submission& submission = submissions.emplace_back(
            Submission{.source = hand_in.source, .origin = hand_in.origin});
        if (shipped) {
            const Entrant& entrant =
                submission.entrant.emplace(admit(*shipped, settings, game, admission));
            submission.source = entrant.file->path;
            // Dagor's own players stay the same players in a later build, so a tournament resumes.
            // A level that stands for something else does not.
            submission.hash =
                entrant.level ? sha256(entrant.level->spec()) : "shipped:" + shipped->name;
            submission.own_target = shipped->target();
        }
    }

    const Importer importer(request, game, admission);
    const std::vector<std::string> names = settle_names(claims, importer.store());
    const auto take_operand = [&](const Operand& operand, Submission& submission) {
        const fs::path& keep_in = operand.hand_in.keep_in;
        if (keep_in.empty() &&
            (operand.settings.empty() || kind_of(operand.hand_in.source) == FileKind::Plugin)) {
            importer.take(operand.hand_in, operand.settings, submission);
            return;
        }
        IntakeRequest own = request;
        own.keep_in = keep_in.empty() ? own.keep_in : keep_in;
        const Assignments settings = take_intake_settings(operand.settings, own);
        Importer(own, game, admission).take(operand.hand_in, settings, submission);
    };
    std::mutex progress;
    std::size_t done = 0;
    parallel_for(operands.size(), request.jobs, [&](std::size_t index) {
        Submission& submission = submissions[index];
        submission.name = names[index];
        if (submission.entrant) {
            submission.entrant->name = submission.name;
        } else {
            take_operand(operands[index], submission);
        }
        if (submission.entrant && submission.entrant->file->working_folder.empty()) {
            // Its target is that very file, or its build.
            submission.entrant->player_file.clear();
            submission.entrant->build_settings.clear();
        }
        if (const std::lock_guard lock(progress); request.on_progress) {
            request.on_progress(++done, operands.size());
        }
    });
    return submissions;
}

Entrant load_player(const PlayerSpec& spec, const Catalog& catalog, const ConfiguredGame& game,
                    const Admission& admission, IntakeRequest request) {
    const fs::path path = path_of(spec.target);
    std::error_code error;
    const bool is_team =
        fs::is_directory(path, error) &&
        !catalog.find(PluginKind::Player, spec.target).value_or(CatalogEntry()).shipped;
    const FileKind kind =
        is_team || !fs::is_regular_file(path, error) ? FileKind::Unknown : kind_of(path);
    const bool has_choice = request.chooses_class && kind == FileKind::Python &&
                            outline_of(read_python(path)).derived_classes.size() > 1;
    const bool is_plain = !has_choice && (request.all_conditions.empty() ||
                                          (kind != FileKind::Python && kind != FileKind::Plugin));
    const bool is_program = fs::is_regular_file(path, error) && program_language(path) != nullptr &&
                            !catalog.resolve(PluginKind::Player, spec.target).shipped;
    if (!is_team && !is_program && !is_compiled(kind) && kind != FileKind::Archive && is_plain) {
        return admit(spec, catalog, game, admission);
    }

    const Assignments settings = take_intake_settings(spec.settings, request);
    request.keep_in = build_cache();
    const HandIn hand_in = is_team ? team_folder(fs::canonical(path)) : named_file(path);
    Submission submission{.name = printable_line(hand_in.name)};
    Importer(request, game, admission).take(hand_in, settings, submission);
    if (!submission.entrant) {
        throw Refusal(
            fmt::format("{} cannot play: {}", in_quotes(spec.target, 400), submission.problem));
    }
    Entrant entrant = std::move(*submission.entrant);
    entrant.target = spec.target;
    if (submission.choice.others.empty()) {
        entrant.player_file.clear();
    }
    return entrant;
}

} // namespace dagor::host
