#include "submissions/candidates.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"
#include "os/system.hpp"
#include "python/outline.hpp"
#include "submissions/file_kind.hpp"
#include "submissions/source_text.hpp"

#include <dagor/encoding.hpp>
#include <dagor/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <regex>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

using Form = Candidate::Form;

std::optional<Candidate> candidate_from(const std::string& name, const std::string& bytes) {
    const FileKind kind = kind_of(path_of(name));
    if (is_compiled(kind)) {
        return Candidate{Form::Compiled, name, !defines_player(bytes)};
    }
    if (kind == FileKind::Plugin) {
        return Candidate{Form::Plugin, name, !name.ends_with(os::plugin_suffix)};
    }
    if (kind != FileKind::Python || same_name(text_of(path_of(name).filename()), "dagor.py")) {
        return std::nullopt;
    }
    const std::string source = decode_text(bytes);
    const Outline outline = may_hold_player(source) ? outline_of(source) : Outline();
    if (outline.is_framework) {
        return std::nullopt;
    }
    return Candidate{Form::Python,
                     name,
                     !outline.has_player,
                     {outline.derived_classes.begin(), outline.derived_classes.end()}};
}

std::string language_of(const Candidate& candidate) {
    const FileKind kind = kind_of(path_of(candidate.file));
    return language_names()[kind == FileKind::C        ? 0
                            : kind == FileKind::Cpp    ? 1
                            : kind == FileKind::Python ? 2
                                                       : 3];
}

/// Lower is likelier. Source comes before a plugin, which may be stale or built for another
/// machine.
auto rank_of(const Candidate& candidate) {
    static const std::regex draft(
        "old|viej|anterior|backup|respaldo|copy|copia|draft|borrador|test|prueba|temp",
        std::regex::icase);
    return std::tuple(candidate.is_long_shot, candidate.form == Form::Plugin,
                      std::regex_search(candidate.file, draft),
                      std::ranges::count(candidate.file, '/'));
}

[[noreturn]] void explain_nothing(const Gathered& gathered) {
    constexpr std::size_t most = 6;
    if (!gathered.obstacle.empty()) {
        throw Unfit(gathered.obstacle);
    }
    std::vector<std::string> names;
    for (const auto& [name, bytes] : gathered.files) {
        names.push_back(in_quotes(text_of(path_of(name).filename())));
    }
    for (const auto& [name, reason] : gathered.passed_over) {
        names.push_back(in_quotes(text_of(path_of(name).filename())));
    }
    const std::string more =
        names.size() > most ? fmt::format(" and {} more", names.size() - most) : "";
    names.resize(std::min(names.size(), most));
    throw Unfit(fmt::format("{}; hand in a .cpp, .c, .py or {} file, or a .zip of them",
                            names.empty() ? "no file was handed in"
                                          : "it holds no player, only " + join(names, ", ") + more,
                            os::plugin_suffix));
}

} // namespace

std::vector<std::string> language_names() { return {"c", "c++", "python", "plugin"}; }

bool Candidate::matches(const std::string& pattern) const {
    std::string form = std::regex_replace(pattern, std::regex(R"([.^$|()\[\]{}+\\])"), R"(\$&)");
    form = std::regex_replace(std::regex_replace(form, std::regex(R"(\?)"), "."),
                              std::regex(R"(\*+)"), ".*");
    const auto is_match = [whole = std::regex(form, std::regex::icase)](const std::string& name) {
        return std::regex_match(name, whole);
    };
    return is_match(file) || is_match(text_of(path_of(file).filename())) ||
           std::ranges::any_of(classes, is_match);
}

Files Candidate::files_among(const Files& all) const {
    Files own;
    std::ranges::copy_if(all, std::inserter(own, own.end()), [&](const auto& one) {
        const FileKind kind = kind_of(path_of(one.first));
        const Form its = kind == FileKind::Python ? Form::Python : Form::Compiled;
        return one.first == file || (is_source(kind) ? its == form : kind != FileKind::Plugin);
    });
    return own;
}

std::vector<Candidate> candidates_in(Gathered& gathered, const PlayerRules& rules) {
    std::vector<Candidate> candidates;
    for (const auto& [name, bytes] : gathered.files) {
        std::optional<Candidate> candidate = candidate_from(name, bytes);
        if (!candidate) {
            continue;
        }
        if (rules.languages.empty() ||
            std::ranges::count(rules.languages, language_of(*candidate)) > 0) {
            candidates.push_back(std::move(*candidate));
        } else if (!candidate->is_long_shot) {
            gathered.obstacle =
                fmt::format("{} is in {}, and this course takes only {}", in_quotes(name),
                            language_of(*candidate), join(rules.languages, ", "));
            gathered.passed_over.push_back({name, "its language is not allowed"});
        }
    }
    std::ranges::stable_sort(candidates, {}, rank_of);
    if (candidates.empty() || (candidates.front().is_long_shot && !gathered.obstacle.empty())) {
        explain_nothing(gathered);
    }
    return candidates;
}

std::string hash_of(const Candidate& candidate, const Files& files) {
    if (candidate.form == Form::Plugin && files.size() == 1) {
        return sha256(files.begin()->second);
    }
    std::string listing = candidate.file + '\0';
    for (const auto& [name, bytes] : files) {
        listing.append(sha256(bytes)).append(name).push_back('\0');
    }
    return sha256(listing);
}

} // namespace dagor::host
