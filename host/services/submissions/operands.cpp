#include "submissions/operands.hpp"

#include "base/text.hpp"
#include "players/human_player.hpp"
#include "submissions/platform.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// A student is known by the platform's number, since a new upload has a new file name.
Candidate candidate_for(HandIn hand_in, const Assignments& settings = {}) {
    const std::string suffix = settings.empty() ? "" : ":" + format_assignments(settings);
    const fs::path place = fs::absolute(hand_in.source).lexically_normal();
    const std::string identity = hand_in.id.empty() ? text_of(place) : hand_in.full_name;
    NameClaim claim{identity + suffix, hand_in.name, hand_in.full_name + suffix};
    return {std::move(claim), std::move(hand_in), settings};
}

std::vector<HandIn> in_folder(const fs::path& folder, const IntakeRequest& request) {
    if (request.folders_are_teams) {
        return {team_folder(fs::canonical(folder))};
    }
    std::vector<fs::path> entries = list_folder(folder);
    std::erase_if(entries, [&](const fs::path& path) { return holds(path, request.keep_in); });
    std::vector<HandIn> hand_ins = survey(entries, request.on_passed_over);
    if (hand_ins.empty()) {
        throw Refusal(fmt::format("{} holds no submission; put a file or a folder in it for each",
                                  in_quotes(text_of(folder), 400)));
    }
    return hand_ins;
}

/// A link that the user names, unlike one that a student hands in, is followed.
HandIn named_file(const fs::path& file) {
    if (!is_there(file)) {
        read_plugin(file); // It refuses, and suggests what may have been meant.
    }
    HandIn hand_in = loose_file(file);
    hand_in.parts[text_of(file.filename())] = fs::canonical(file);
    if (const auto name = parse_platform_name(text_of(file.filename()))) {
        hand_in.name = name->student;
    }
    return hand_in;
}

CatalogEntry entry_for(const std::string& target, const Catalog& catalog) {
    if (same_name(target, HumanPlayer::name) || same_name(target, HumanPlayer::alias)) {
        throw Refusal("a person can play only in a match");
    }
    const fs::path path = path_of(target);
    if (is_there(path) || path.has_extension()) {
        return catalog.resolve(PluginKind::Player, target);
    }
    if (const std::optional<CatalogEntry> entry = catalog.find(PluginKind::Player, target)) {
        return *entry;
    }
    throw Refusal(fmt::format("there is no folder, file or player {}; for a player, {}",
                              in_quotes(target, 400),
                              suggest(target, catalog.names(PluginKind::Player))));
}

/// Of `ana/player.so` and `ben/player.so`, the folders tell more than the files' names.
void qualify_by_folder(std::vector<Candidate>& candidates) {
    std::map<std::string, int> demand;
    for (const Candidate& candidate : candidates) {
        ++demand[lower(candidate.claim.full_name)];
    }
    for (Candidate& candidate : candidates) {
        if (!candidate.shipped && demand[lower(candidate.claim.full_name)] > 1) {
            const fs::path place = fs::absolute(candidate.hand_in.source).lexically_normal();
            candidate.claim.full_name =
                text_of(place.parent_path().filename()) + "/" + candidate.claim.name;
        }
    }
}

} // namespace

std::vector<Candidate> find_candidates(const IntakeRequest& request, const Catalog& catalog) {
    std::vector<Candidate> candidates;
    for (const std::string& operand : request.operands) {
        const auto [target, settings] = parse_player_spec(operand);
        const CatalogEntry entry = entry_for(target, catalog);
        if (std::error_code ignored; entry.shipped) {
            candidates.push_back(candidate_for({entry.name, entry.name, entry.path}, settings));
            candidates.back().shipped = entry;
        } else if (fs::is_directory(entry.path, ignored)) {
            for (HandIn& hand_in : in_folder(entry.path, request)) {
                candidates.push_back(candidate_for(std::move(hand_in), settings));
            }
        } else {
            candidates.push_back(candidate_for(named_file(entry.path), settings));
        }
    }
    qualify_by_folder(candidates);
    return candidates;
}

} // namespace dagor::host
