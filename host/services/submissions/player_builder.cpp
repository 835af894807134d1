#include "submissions/player_builder.hpp"

#include "base/errors.hpp"
#include "base/hash.hpp"
#include "base/hash_files.hpp"
#include "base/text.hpp"
#include "plugin/installation.hpp"
#include "python/bridge.hpp"
#include "submissions/compile.hpp"
#include "submissions/file_kind.hpp"
#include "submissions/header_check.hpp"
#include "submissions/programs.hpp"
#include "submissions/written_paths.hpp"

#include <dagor/encoding.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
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

constexpr std::size_t most_classes = 50;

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

} // namespace

PlayerBuilder::PlayerBuilder(const IntakeRequest& request, const ConfiguredGame& game,
                             const Admission& admission)
    : request_(&request), game_(&game), admission_(&admission), store_(request.keep_in) {
    std::vector<std::string> headers = request.rules.header_folders;
    headers.push_back(text_of(Installation().headers()));
    plugin_name_ = fmt::format(
        "player-{:.8}{}", sha256(hash_of_files(headers) + join(request.rules.compiler_flags, "\n")),
        os::plugin_suffix);
}

const std::optional<GameHeader>& PlayerBuilder::game_header() const {
    std::call_once(header_found_,
                   [&] { header_ = find_game_header(request_->rules.header_folders, *game_); });
    return header_;
}

std::vector<BuiltPlayer> PlayerBuilder::build(const Bundle& bundle, const Assignments& settings,
                                              const std::string& name) const {
    const Candidate& candidate = bundle.candidate;
    const std::string hash = hash_of(candidate, bundle.files);
    if (request_->depth != IntakeRequest::Depth::Players) {
        return {{.file = candidate.file, .hash = hash}};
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
    std::vector<BuiltPlayer> admitted;
    std::string problem;
    const auto admit_class = [&](const std::string& wanted) {
        Assignments all = settings;
        if (!wanted.empty()) {
            all.push_back({"class", wanted});
        }
        try {
            Entrant entrant = admit_working(entry, all);
            entrant.player_file = candidate.file;
            if (is_compiled(kind_of(path_of(candidate.file)))) {
                entrant.build_settings = build_settings(request_->rules);
            }
            entrant.target = entry.own.folder.empty() ? entrant.target : text_of(entry.own.folder);
            admitted.push_back({candidate.file, wanted, hash, std::move(entrant), left_out});
        } catch (const Refusal& refusal) {
            problem =
                problem.empty() ? without_path(refusal.what(), store_.folder_for(hash)) : problem;
        }
    };
    admit_class("");
    if (admitted.empty() && candidate.classes.size() > 1 &&
        std::ranges::count(settings, "class", &Assignment::name) == 0) {
        std::ranges::for_each(
            std::span(candidate.classes).first(std::min(candidate.classes.size(), most_classes)),
            admit_class);
    }
    if (admitted.empty()) {
        require_working_runtime(bundle);
        throw Unfit(problem);
    }
    return admitted;
}

void PlayerBuilder::require_working_runtime(const Bundle& bundle) const {
    if (bundle.candidate.form == Form::Python) {
        require_working_python(admission_->limits, bundle.files);
    } else if (bundle.candidate.form == Form::Program) {
        require_working_language(*bundle.candidate.language, *game_, admission_->limits, store_);
    }
}

Entrant PlayerBuilder::admit_working(const CatalogEntry& entry, const Assignments& settings) const {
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

CatalogEntry PlayerBuilder::keep(const Bundle& bundle, const std::string& hash,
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
        const std::optional<GameHeader>& header = game_header();
        if (header) {
            std::call_once(header_checked_, require_same_rules, *game_, *header, request_->rules,
                           *admission_, store_, plugin_name_);
        }
        entry.path = folder / plugin_name_;
        const fs::path note = folder / ("." + plugin_name_ + ".left-out");
        if (!is_there(entry.path)) {
            const Build build = compile_for(*game_, header, build_request, store_);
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

} // namespace dagor::host
