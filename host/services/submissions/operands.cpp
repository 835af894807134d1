#include "submissions/operands.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"
#include "catalog/ladder.hpp"
#include "players/human_player.hpp"
#include "submissions/archives.hpp"
#include "submissions/file_kind.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <iterator>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

constexpr std::size_t largest_download = 2047 * mebibyte;

/// A student is known by the platform's number, since a new upload has a new file name. A level has
/// no file, and is known by its name.
Operand operand_for(HandIn hand_in, const Assignments& settings = {}) {
    const std::string suffix = settings.empty() ? "" : ":" + format_assignments(settings);
    const std::string identity = hand_in.origin.student.id.empty() && !hand_in.source.empty()
                                     ? text_of(fs::absolute(hand_in.source).lexically_normal())
                                     : hand_in.full_name;
    NameClaim claim{identity + suffix, hand_in.name, hand_in.full_name + suffix};
    return {std::move(claim), std::move(hand_in), settings};
}

/// The folder that an archive unpacks to, if it is a platform's download for at least this many
/// students, and not one team's.
std::optional<fs::path> unpacked_download(const fs::path& file, std::size_t students,
                                          const IntakeRequest& request, const Limits& limits) {
    if (request.folders_are_teams || kind_of(file) != FileKind::Archive || !is_there(file)) {
        return std::nullopt;
    }
    const std::string bytes = read_file(file, largest_download);
    fs::path folder = fs::absolute(request.keep_in) / "downloads" / sha256(bytes).substr(0, 16);
    if (!is_there(folder)) {
        const Scratch scratch(folder.parent_path());
        const fs::path files = scratch.path() / "files";
        make_folder(files);
        const Unpacked unpacked = unpack_archive(bytes, files, 4095 * mebibyte, limits.protections);
        if (students_in_download(list_folder(files)) < students) {
            return std::nullopt;
        }
        if (unpacked != Unpacked::Whole) {
            throw Refusal(
                in_quotes(text_of(file), 400) +
                (unpacked == Unpacked::Damaged
                     ? " is cut short or damaged, so students may be missing; download it again"
                     : " holds more than 4 GiB; unpack it yourself, and name the folder"));
        }
        std::error_code another_run_was_first;
        fs::rename(files, folder, another_run_was_first);
    }
    return folder;
}

/// A class's folder may hold a whole download, packed or not, beside other things.
class ClassFolder {
public:
    ClassFolder(const IntakeRequest& request, const Limits& limits)
        : request_(&request), limits_(&limits) {}

    std::vector<HandIn> hand_ins_in(const fs::path& folder) {
        std::vector<fs::path> entries = list_folder(folder);
        std::erase_if(entries,
                      [&](const fs::path& path) { return holds(path, request_->keep_in); });
        std::vector<HandIn> found = read(entries);
        std::ranges::stable_partition(found, [](const HandIn& one) { return !one.loose; });
        std::vector<HandIn> hand_ins;
        for (HandIn& one : found) {
            if (const std::optional<fs::path> inner = download_in(one); !inner) {
                hand_ins.push_back(std::move(one));
            } else if (const std::vector<fs::path> inside = list_folder(*inner); is_known(inside)) {
                report({text_of(one.source), "another download here has files of the same names, "
                                             "and only that one counts"});
            } else {
                std::ranges::move(read(inside), std::back_inserter(hand_ins));
            }
        }
        std::ranges::stable_sort(hand_ins, {}, &HandIn::source);
        return hand_ins;
    }

private:
    std::vector<HandIn> read(const std::vector<fs::path>& entries) {
        for (const fs::path& path : entries) {
            known_.insert(path.filename());
        }
        std::vector<PassedOver> passed_over;
        std::vector<HandIn> hand_ins =
            survey(entries, [this](const HandIn& one) { return holds_player(one); }, passed_over);
        for (const PassedOver& one : passed_over) {
            report(one);
        }
        return hand_ins;
    }

    std::optional<fs::path> download_in(const HandIn& one) const {
        std::error_code error;
        if (one.origin.platform != Platform::None || fs::is_symlink(one.source, error)) {
            return std::nullopt;
        }
        if (!one.loose) {
            try {
                return students_in_download(list_folder(one.source)) > 1 ? std::optional(one.source)
                                                                         : std::nullopt;
            } catch (const Refusal&) {
                return std::nullopt; // That is said again, as this one submission's problem.
            }
        }
        return fs::file_size(one.source, error) < largest_download
                   ? unpacked_download(one.source, 2, *request_, *limits_)
                   : std::nullopt;
    }

    bool holds_player(const HandIn& upload) const {
        try {
            Gathered gathered = gather(upload, FileStore(request_->keep_in), *limits_);
            return !candidates_in(gathered, request_->rules).front().is_long_shot;
        } catch (const Unfit&) {
            return false;
        }
    }

    bool is_known(const std::vector<fs::path>& entries) const {
        return std::ranges::all_of(
            entries, [&](const fs::path& path) { return known_.contains(path.filename()); });
    }

    void report(const PassedOver& one) const {
        if (request_->on_passed_over) {
            request_->on_passed_over(one);
        }
    }

    const IntakeRequest* request_;
    const Limits* limits_;
    std::set<fs::path> known_; ///< The names that have been read.
};

std::vector<HandIn> in_folder(const fs::path& folder, const IntakeRequest& request,
                              const Limits& limits) {
    if (request.folders_are_teams) {
        return {team_folder(fs::canonical(folder))};
    }
    std::vector<HandIn> hand_ins = ClassFolder(request, limits).hand_ins_in(folder);
    if (hand_ins.empty()) {
        throw Refusal(fmt::format("{} holds no submission; put a file or a folder in it for each",
                                  in_quotes(text_of(folder), 400)));
    }
    return hand_ins;
}

CatalogEntry entry_for(const std::string& target, const Catalog& catalog) {
    if (same_name(target, HumanPlayer::name) || same_name(target, HumanPlayer::alias)) {
        throw Refusal("a person can play only in a match");
    }
    const fs::path path = path_of(target);
    if (is_there(path) || path.has_extension() || level_name(target)) {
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
                                           : unpacked_download(entry.path, 1, request, limits)) {
            for (HandIn& hand_in : in_folder(*folder, request, limits)) {
                operands.push_back(operand_for(std::move(hand_in), settings));
            }
        } else {
            operands.push_back(operand_for(named_file(entry.path), settings));
        }
    }
    qualify_by_folder(operands);
    for (const HandIn& hand_in : request.hand_ins) {
        operands.push_back({{hand_in.full_name, hand_in.name, hand_in.full_name}, hand_in});
    }
    return operands;
}

} // namespace dagor::host
