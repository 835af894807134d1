#include "course/enrolment.hpp"

#include "base/json.hpp"
#include "grade/names.hpp"

#include <dagor/core.hpp>
#include <dagor/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {
namespace {

/// Finds, for each team of the list, the stored team that it is.
class Matcher {
public:
    Matcher(const ArenaStore& store, std::span<const ListedTeam> listed)
        : listed_(listed), stored_(store.teams_ever_enrolled()), found_(listed.size()) {
        for (const Team& team : stored_) {
            by_name_.emplace(key_of_team(team.name), &team);
            for (const Student& member : team.members) {
                by_student_.emplace(key_of_student(member), &team);
            }
        }
    }

    /// From the surest sign to the weakest. A new team gets null.
    std::vector<const Team*> match() {
        for (std::size_t place = 0; place < listed_.size(); ++place) {
            claim(place, by_name_, key_of_team(listed_[place].name), true);
        }
        for (std::size_t place = 0; place < listed_.size(); ++place) {
            for (const Student& member : listed_[place].members) {
                claim(place, by_student_, key_of_student(member), false);
            }
        }
        for (std::size_t place = 0; place < listed_.size(); ++place) {
            claim(place, by_name_, key_of_team(listed_[place].name), false);
        }
        return found_;
    }

    /// Either a name or an id may have been corrected.
    static bool share_a_student(const ListedTeam& listed, const Team& stored) {
        const auto is_same = [](const Student& one, const Student& other) {
            return (!one.id.empty() && same_name(one.id, other.id)) ||
                   (!one.name.empty() && is_same_person(one.name, other.name));
        };
        return std::ranges::find_first_of(listed.members, stored.members, is_same) !=
               listed.members.end();
    }

private:
    using Index = std::multimap<std::string, const Team*>;

    static std::string key_of_student(const Student& student) {
        return student.id.empty() ? "name " + folded(student.name) : "id " + lower(student.id);
    }

    void claim(std::size_t place, const Index& index, const std::string& key, bool needs_student) {
        for (auto [entry, end] = index.equal_range(key); entry != end && found_[place] == nullptr;
             ++entry) {
            if ((!needs_student || share_a_student(listed_[place], *entry->second)) &&
                claimed_.insert(entry->second).second) {
                found_[place] = entry->second;
            }
        }
    }

    std::span<const ListedTeam> listed_;
    std::vector<Team> stored_;
    std::vector<const Team*> found_;
    Index by_name_;
    Index by_student_;
    std::set<const Team*> claimed_;
};

} // namespace

void enrol_teams(ArenaStore& store, std::span<const ListedTeam> listed) {
    Matcher matcher(store, listed);
    const std::vector<const Team*> found = matcher.match();
    // No name has a line end in it, so this frees every key.
    store.run("UPDATE teams SET enrolled = 0, key = char(10) || id WHERE role = 0");
    for (std::size_t place = 0; place < listed.size(); ++place) {
        const ListedTeam& team = listed[place];
        const Team* before = found[place];
        if (before != nullptr && !before->members.empty() && !team.members.empty() &&
            !Matcher::share_a_student(team, *before) && !store.versions_of(before->id).empty()) {
            throw Refusal(fmt::format(
                "line {}: {} has uploads, and none of these students was in it. Give a new team a "
                "new name; or, to correct a student's name and id, change one at a time",
                team.line, in_quotes(team.name)));
        }
        // A test's games are stored under the player's name, so grading will use other games.
        if (before != nullptr && before->name != team.name) {
            store.run("UPDATE versions SET scored_under = '' WHERE team = ?", before->id);
        }
        Json members = Json::array();
        for (const Student& member : team.members) {
            members.push_back(Json::array({member.name, member.id}));
        }
        store.run("UPDATE teams SET key = ?, name = ?, members = ?, enrolled = 1 WHERE id = ?",
                  key_of_team(team.name), team.name, format_json(members),
                  before != nullptr ? before->id : store.team_called(Role::Team, team.name));
    }
}

} // namespace dagor::host
