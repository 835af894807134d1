#include "submissions/moodle_groups.hpp"

#include "base/hash.hpp"

#include <dagor/text.hpp>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <iterator>
#include <map>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

bool is_moodle(const HandIn& hand_in) { return hand_in.origin.platform == Platform::Moodle; }

/// The same for two files, or two folders, that hold the same.
std::string hash_of_content(const fs::path& path) {
    if (std::error_code error; fs::is_regular_file(fs::symlink_status(path, error))) {
        return sha256(InputFile(path).read(256 * mebibyte));
    }
    std::string listing;
    for (const fs::path& inner : is_folder(path) ? list_folder(path) : std::vector<fs::path>()) {
        listing += text_of(inner.filename()) + hash_of_content(inner);
    }
    return sha256(listing);
}

/// Those versions end a folder's name in `_`. Without folders, only a full name after the dash
/// tells a member from a later version's group such as "Team-1".
bool names_a_member(const HandIn& hand_in) {
    const std::size_t dash = hand_in.name.find('-');
    return dash != std::string::npos &&
           (is_folder(hand_in.source) ? text_of(hand_in.source).ends_with('_')
                                      : hand_in.name.find(' ', dash + 2) != std::string::npos);
}

/// Where a name's dash of this number, from 1, stands.
std::size_t dash_in(const std::string& name, std::ptrdiff_t number) {
    return name.find('-', number > 1 ? dash_in(name, number - 1) + 1 : 0);
}

} // namespace

void join_moodle_groups(std::vector<HandIn>& hand_ins) {
    std::vector<HandIn> copies;
    std::ranges::copy_if(hand_ins, std::back_inserter(copies), is_moodle);
    if (copies.size() < 2 || !std::ranges::all_of(copies, names_a_member)) {
        return;
    }
    // A group's name and a member's may both hold dashes. Those that every name has are the
    // group's.
    const auto dashes_in = [](const HandIn& copy) { return std::ranges::count(copy.name, '-'); };
    const std::ptrdiff_t dashes = dashes_in(std::ranges::min(copies, {}, dashes_in));
    std::map<std::string, std::vector<HandIn>> groups;
    for (const HandIn& copy : copies) {
        std::string key = copy.name.substr(0, dash_in(copy.name, dashes));
        for (const auto& [name, path] : copy.parts) {
            key += hash_of_content(path);
        }
        groups[key].push_back(copy);
    }
    if (groups.size() == copies.size() && !is_folder(copies.front().source)) {
        return;
    }
    std::erase_if(hand_ins, is_moodle);
    for (const auto& [key, members] : groups) {
        std::string common = members.front().name;
        for (const HandIn& member : members) {
            common.erase(std::ranges::mismatch(common, member.name).in1, common.end());
        }
        const std::size_t dash = members.size() > 1 ? common.rfind('-') : dash_in(common, dashes);
        HandIn team = members.front();
        team.name = team.origin.student.name = common.substr(0, dash);
        for (const HandIn& member : members) {
            team.origin.members.push_back({member.name.substr(dash + 1), member.origin.student.id});
        }
        hand_ins.push_back(std::move(team));
    }
}

} // namespace dagor::host
