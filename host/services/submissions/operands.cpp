#include "submissions/operands.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"
#include "players/human_player.hpp"
#include "submissions/archives.hpp"
#include "submissions/file_kind.hpp"

#include <fmt/format.h>

#include <algorithm>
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
Operand operand_for(HandIn hand_in, const Assignments& settings = {}) {
    const std::string suffix = settings.empty() ? "" : ":" + format_assignments(settings);
    const fs::path place = fs::absolute(hand_in.source).lexically_normal();
    const std::string identity =
        hand_in.origin.student.id.empty() ? text_of(place) : hand_in.full_name;
    NameClaim claim{identity + suffix, hand_in.name, hand_in.full_name + suffix};
    return {std::move(claim), std::move(hand_in), settings};
}

std::vector<HandIn> in_folder(const fs::path& folder, const IntakeRequest& request) {
    if (request.folders_are_teams) {
        return {team_folder(fs::canonical(folder))};
    }
    std::vector<fs::path> entries = list_folder(folder);
    std::erase_if(entries, [&](const fs::path& path) { return holds(path, request.keep_in); });
    std::vector<PassedOver> passed_over;
    std::vector<HandIn> hand_ins = survey(entries, passed_over);
    if (request.on_passed_over) {
        std::ranges::for_each(passed_over, request.on_passed_over);
    }
    if (hand_ins.empty()) {
        throw Refusal(fmt::format("{} holds no submission; put a file or a folder in it for each",
                                  in_quotes(text_of(folder), 400)));
    }
    return hand_ins;
}

/// The folder that an archive unpacks to, if it is a platform's download and not one team's.
std::optional<fs::path> unpacked_download(const fs::path& file, const IntakeRequest& request,
                                          const Limits& limits) {
    if (request.folders_are_teams || kind_of(file) != FileKind::Archive || !is_there(file)) {
        return std::nullopt;
    }
    const std::string bytes = read_file(file, 2047 * mebibyte);
    const fs::path folder =
        fs::absolute(request.keep_in) / "downloads" / sha256(bytes).substr(0, 16);
    if (!is_there(folder)) {
        const Scratch scratch(folder.parent_path());
        const fs::path files = scratch.path() / "files";
        make_folder(files);
        if (!unpack_archive(bytes, files, 4095 * mebibyte, limits.protections)) {
            throw Refusal(in_quotes(text_of(file), 400) +
                          " holds more than 4 GiB; unpack it yourself, and name the folder");
        }
        if (!is_download(list_folder(files))) {
            return std::nullopt;
        }
        std::error_code another_run_was_first;
        fs::rename(files, folder, another_run_was_first);
    }
    return folder;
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
void qualify_by_folder(std::vector<Operand>& operands) {
    std::map<std::string, int> demand;
    for (const Operand& operand : operands) {
        ++demand[lower(operand.claim.full_name)];
    }
    for (Operand& operand : operands) {
        if (!operand.shipped && demand[lower(operand.claim.full_name)] > 1) {
            const fs::path place = fs::absolute(operand.hand_in.source).lexically_normal();
            operand.claim.full_name =
                text_of(place.parent_path().filename()) + "/" + operand.claim.name;
        }
    }
}

} // namespace

HandIn named_file(const fs::path& file) {
    if (!is_there(file)) {
        read_plugin(file); // It refuses, and suggests what may have been meant.
    }
    HandIn hand_in = loose_file(file);
    hand_in.parts[text_of(file.filename())] = fs::canonical(file);
    if (const auto name = read_platform_names({&file, 1}).front()) {
        hand_in.name = name->origin.student.name;
    }
    return hand_in;
}

std::vector<Operand> read_operands(const IntakeRequest& request, const Catalog& catalog,
                                   const Limits& limits) {
    std::vector<Operand> operands;
    for (const std::string& word : request.operands) {
        const auto [target, settings] = parse_player_spec(word);
        const CatalogEntry entry = entry_for(target, catalog);
        if (std::error_code ignored; entry.shipped) {
            operands.push_back(operand_for({entry.name, entry.name, entry.path}, settings));
            operands.back().shipped = entry;
        } else if (const auto folder = fs::is_directory(entry.path, ignored)
                                           ? entry.path
                                           : unpacked_download(entry.path, request, limits)) {
            for (HandIn& hand_in : in_folder(*folder, request)) {
                operands.push_back(operand_for(std::move(hand_in), settings));
            }
        } else {
            operands.push_back(operand_for(named_file(entry.path), settings));
        }
    }
    qualify_by_folder(operands);
    return operands;
}

} // namespace dagor::host
