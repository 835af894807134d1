#include "submissions/candidates.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"
#include "os/system.hpp"
#include "python/outline.hpp"
#include "python/submission.hpp"
#include "submissions/file_kind.hpp"
#include "submissions/fingerprint.hpp"
#include "submissions/program_text.hpp"
#include "submissions/source_text.hpp"

#include <dagor/encoding.hpp>
#include <dagor/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <iterator>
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
    if (kind != FileKind::Python || is_dagor_py(path_of(name))) {
        return std::nullopt;
    }
    const std::string source = decode_text(bytes);
    const Outline outline = may_hold_player(source) ? outline_of(source) : Outline();
    return Candidate{Form::Python,
                     name,
                     !outline.has_player,
                     {outline.derived_classes.begin(), outline.derived_classes.end()}};
}

/// A Python class that derives from another file's player is a player too.
void promote_subclasses(std::vector<Candidate>& candidates, const Files& files) {
    std::vector<std::string> players;
    for (const Candidate& one : candidates) {
        if (!one.is_long_shot) {
            players.insert(players.end(), one.classes.begin(), one.classes.end());
        }
    }
    for (std::size_t next = 0; next < players.size(); ++next) {
        for (Candidate& one : candidates) {
            const std::string source =
                one.form == Form::Python && one.is_long_shot ? decode_text(files.at(one.file)) : "";
            if (source.find("class") == source.npos || source.find(players[next]) == source.npos) {
                continue;
            }
            if (const Outline outline = outline_of(source);
                !outline.is_framework && outline.bases.contains(players[next])) {
                one.is_long_shot = false;
                one.classes.assign(outline.derived_classes.begin(), outline.derived_classes.end());
                players.insert(players.end(), one.classes.begin(), one.classes.end());
            }
        }
    }
}

/// A script, a binary, or a main() beside a player of Dagor's own kind is most likely a tool of the
/// team's, which must neither play nor make the run need its language. One in C, C++ or Python that
/// answers in lines is still tried if nothing else plays. An unchanged starter is no such player.
std::vector<Candidate> all_candidates(const Files& files, const PlayerRules& rules) {
    std::vector<Candidate> candidates;
    std::vector<Candidate> fallbacks;
    for (const auto& [name, bytes] : files) {
        std::optional<Candidate> usual = candidate_from(name, bytes);
        const Language* language =
            usual && !usual->is_long_shot ? nullptr : program_language(name, bytes);
        if (language != nullptr && !is_dagor_py(path_of(name))) {
            const bool is_likely = looks_like_program(name, *language, files);
            (is_likely && !usual ? candidates : fallbacks)
                .push_back({Form::Program, name, !is_likely, {}, language});
        } else if (usual) {
            candidates.push_back(std::move(*usual));
        }
    }
    const auto competes_with = [&](const Candidate& fallback) {
        return std::ranges::any_of(candidates, [&](const Candidate& one) {
            return !one.is_long_shot &&
                   (one.language != fallback.language || !one.language->entry_signs.empty()) &&
                   !is_handed_out(one.file, files, rules);
        });
    };
    std::erase_if(fallbacks,
                  [&](const Candidate& one) { return one.is_long_shot && competes_with(one); });
    for (Candidate& one : fallbacks) {
        one.is_long_shot = one.is_long_shot || competes_with(one);
    }
    std::ranges::move(fallbacks, std::back_inserter(candidates));
    return candidates;
}

std::string language_of(const Candidate& candidate) {
    const FileKind kind = kind_of(path_of(candidate.file));
    if (is_compiled(kind)) {
        return kind == FileKind::C ? "c" : "c++";
    }
    if (candidate.language != nullptr) {
        return candidate.language->name;
    }
    return kind == FileKind::Python ? "python" : "plugin";
}

/// Lower is likelier. Source comes before a plugin, which may be stale or built for another
/// machine.
auto rank_of(const Candidate& candidate) {
    return std::tuple(candidate.is_long_shot, candidate.form == Form::Plugin,
                      looks_like_draft(candidate.file), std::ranges::count(candidate.file, '/'));
}

/// Students hand in the whole folder that they were given, with every starter in it.
void pass_over_handed_out(std::vector<Candidate>& candidates, Gathered& gathered,
                          const PlayerRules& rules) {
    const auto is_given = [&](const Candidate& one) {
        return is_handed_out(one.file, gathered.files, rules);
    };
    const bool has_own = std::ranges::any_of(candidates, [&](const Candidate& one) {
        // A plugin may be a starter that was only built.
        return !one.is_long_shot && one.form != Form::Plugin && !is_given(one);
    });
    std::erase_if(candidates, [&](const Candidate& one) {
        if (!has_own || !is_given(one)) {
            return false;
        }
        gathered.passed_over.push_back({one.file, "it was handed out, and is unchanged"});
        return true;
    });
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
        if (!gathered.files.contains(name)) {
            names.push_back(in_quotes(text_of(path_of(name).filename())));
        }
    }
    const std::string more =
        names.size() > most ? fmt::format(" and {} more", names.size() - most) : "";
    names.resize(std::min(names.size(), most));
    throw Unfit(
        fmt::format("{}; hand in a .cpp, .c, .py, .java, .js, .rs or {} file, or a .zip of them",
                    names.empty() ? "no file was handed in"
                                  : "it holds no player, only " + join(names, ", ") + more,
                    os::plugin_suffix));
}

} // namespace

Assignments build_settings(const PlayerRules& rules) {
    Assignments settings;
    if (!rules.compiler_flags.empty()) {
        settings.push_back({"compiler_flags", join(rules.compiler_flags, " ")});
    }
    for (const std::string& folder : rules.header_folders) {
        settings.push_back({"headers", folder});
    }
    return settings;
}

std::vector<std::string> language_names() {
    std::vector<std::string> names{"c", "c++", "plugin"};
    std::ranges::transform(languages(), std::back_inserter(names), &Language::name);
    return names;
}

bool matches_pattern(const std::string& name, const std::string& pattern) {
    std::string form = std::regex_replace(pattern, std::regex(R"([.^$|()\[\]{}+\\])"), R"(\$&)");
    form = std::regex_replace(std::regex_replace(form, std::regex(R"(\?)"), "."),
                              std::regex(R"(\*+)"), ".*");
    return std::regex_match(name, std::regex(form, std::regex::icase));
}

bool Candidate::matches(const std::string& pattern) const {
    const auto is_match = [&](const std::string& name) { return matches_pattern(name, pattern); };
    return is_match(file) || is_match(text_of(path_of(file).filename())) ||
           std::ranges::any_of(classes, is_match);
}

Files Candidate::files_among(const Files& all) const {
    const FileKind own_kind = kind_of(path_of(file));
    Files own;
    std::ranges::copy_if(all, std::inserter(own, own.end()), [&](const auto& one) {
        const FileKind kind = kind_of(path_of(one.first));
        const bool goes_with_it = is_compiled(own_kind)
                                      ? is_compiled(kind) || kind == FileKind::Header
                                      : kind == own_kind;
        return one.first == file || (is_source(kind) ? goes_with_it : kind != FileKind::Plugin);
    });
    return own;
}

bool is_handed_out(const std::string& file, const Files& files, const PlayerRules& rules) {
    const auto is_given = [&](const std::string& name) {
        return rules.handed_out.contains(fingerprint_of(path_of(name), files.at(name)));
    };
    if (rules.handed_out.empty() || !files.contains(file) || !is_given(file)) {
        return false;
    }
    // A course may hand out the player, and ask for a module or a header that it uses.
    const auto is_own_part = [&](const Files::value_type& other) {
        const fs::path path = path_of(other.first);
        if (!is_source(kind_of(path)) || stem_of(path) == stem_of(path_of(file)) ||
            files.at(file).find(stem_of(path)) == std::string::npos || is_given(other.first)) {
            return false;
        }
        const std::optional<Candidate> player = candidate_from(other.first, other.second);
        return !player || player->is_long_shot;
    };
    return !is_source(kind_of(path_of(file))) || std::ranges::none_of(files, is_own_part);
}

std::vector<Candidate> candidates_in(Gathered& gathered, const PlayerRules& rules) {
    std::vector<Candidate> candidates;
    for (Candidate& candidate : all_candidates(gathered.files, rules)) {
        const std::string name = candidate.file;
        if (rules.languages.empty() ||
            std::ranges::count(rules.languages, language_of(candidate)) > 0) {
            candidates.push_back(std::move(candidate));
        } else if (!candidate.is_long_shot) {
            gathered.obstacle =
                fmt::format("{} is in {}, and this course takes only {}", in_quotes(name),
                            language_of(candidate), join(rules.languages, ", "));
            gathered.passed_over.push_back({name, "its language is not allowed"});
        }
    }
    promote_subclasses(candidates, gathered.files);
    pass_over_handed_out(candidates, gathered, rules);
    std::ranges::stable_sort(candidates, {}, rank_of);
    // If nothing else holds a player, one may have been added to a copy of Dagor.
    for (const auto& [name, bytes] : gathered.files) {
        if (is_dagor_py(path_of(name)) ||
            (!candidates.empty() && !candidates.front().is_long_shot &&
             kind_of(path_of(name)) == FileKind::Python && is_framework(decode_text(bytes)))) {
            gathered.passed_over.push_back({name, "it is a copy of Dagor, not a player"});
        }
    }
    if (candidates.empty()) {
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
