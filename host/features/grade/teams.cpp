#include "teams.hpp"

#include "base/csv.hpp"
#include "base/text.hpp"
#include "names.hpp"

#include <dagor/core.hpp>
#include <dagor/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <regex>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {
namespace {

using Cells = std::vector<std::string>;

class TeamsFile {
public:
    TeamsFile(const fs::path& file, const Roster& roster)
        : name_(in_quotes(text_of(file), 400)), roster_(&roster) {
        const std::string text = read_text_file(file, Roster::max_size);
        try {
            table_ = parse_csv(text);
        } catch (const Refusal& refusal) {
            throw Refusal(name_ + ": " + refusal.what());
        }
    }

    Teams read() {
        find_columns();
        const bool row_for_each_member = has_row_for_each_member();
        for (const Cells& row : rows()) {
            if (team_key(row[team_column_]).empty()) {
                report("This row of the teams file names no team", row);
            } else if (row_for_each_member) {
                read_member(row);
            } else {
                read_members(row);
                report_untitled_members(row);
            }
        }
        return teams_;
    }

private:
    std::span<const Cells> rows() const { return std::span(table_).subspan(1); }

    void find_columns() {
        const Cells heading = table_.empty() ? Cells() : table_[0];
        // Beside a team's column, a group is a section of the class.
        auto team = heading.end();
        for (const char* titles :
             {"group groupname grupo", "team teamname equipo nombredelequipo"}) {
            const auto found = std::ranges::find_if(
                heading, [&](const std::string& title) { return is_one_of(title, titles); });
            team = found != heading.end() ? found : team;
        }
        team_column_ = team - heading.begin();
        for (std::size_t column = 0; column < heading.size(); ++column) {
            if (column != team_column_ && names_members(column)) {
                member_columns_.push_back(column);
            }
        }
        if (team == heading.end() || member_columns_.empty()) {
            throw Refusal(name_ + " needs one column called team, and one or more with its "
                                  "members' ids or names; the titles have to be on its first line");
        }
    }

    /// The number of a group or a section may be a student's id by chance.
    bool names_members(std::size_t column) const {
        static const std::regex member("member|miembro|integrante|student|estudiante|alumn");
        static const std::regex other("team|equipo|group|grupo|section|seccion|^(no|num|numero)?$");
        const std::string& title = table_[0][column];
        if (std::regex_search(folded(title), member) || is_name_title(title) ||
            is_id_title(title)) {
            return true;
        }
        return !std::regex_search(folded(title), other) &&
               std::ranges::any_of(
                   rows(), [&](const Cells& row) { return !roster_->find(row[column]).empty(); });
    }

    bool has_row_for_each_member() const {
        std::set<std::string> names;
        std::set<std::string> titles;
        for (const Cells& row : rows()) {
            names.insert(team_key(row[team_column_]));
        }
        for (const std::size_t column : member_columns_) {
            if (const std::string& title = table_[0][column];
                is_name_title(title) || is_id_title(title)) {
                titles.insert(folded(title));
            }
        }
        const bool repeats_teams = names.size() + 1 < table_.size() - names.count("");
        return member_columns_.size() > 1 &&
               (titles.size() == member_columns_.size() || (repeats_teams && !titles.empty()));
    }

    /// Every cell that names anybody has to name the same one.
    void read_member(const Cells& row) {
        Cells clues;
        Cells name;
        for (const std::size_t column : member_columns_) {
            (is_name_title(table_[0][column]) ? name : clues).push_back(row[column]);
        }
        clues.push_back(join(name, " "));
        std::optional<std::vector<std::size_t>> meant;
        for (const std::string& clue : clues) {
            std::vector<std::size_t> found = roster_->find(clue);
            if (!found.empty()) {
                std::erase_if(found, [&](std::size_t one) {
                    return meant && std::ranges::count(*meant, one) == 0;
                });
                meant = found;
            }
        }
        if (meant && meant->size() == 1) {
            add(meant->front(), row[team_column_]);
        } else {
            report("No one student is meant by this row of the teams file", row);
        }
    }

    void read_members(const Cells& row) {
        for (const std::size_t column : member_columns_) {
            for (const std::string& typed : people_in(row[column])) {
                if (const std::vector<std::size_t> found = roster_->find(typed);
                    found.size() == 1) {
                    add(found[0], row[team_column_]);
                } else {
                    teams_.problems.push_back(fmt::format(
                        "{}, of the team {}, {}.", in_quotes(typed), in_quotes(row[team_column_]),
                        found.empty() ? "is not in the gradebook"
                                      : "could be " + roster_->names_of(found) + "; give the id"));
                }
            }
        }
    }

    /// A row may list more members than there are titles. Such a cell gives no grade, since it may
    /// also be a number that is a student's id by chance.
    void report_untitled_members(const Cells& row) {
        const Cells& heading = table_[0];
        for (std::size_t column = member_columns_.front(); column < row.size(); ++column) {
            if (column < heading.size() && !trim(heading[column]).empty()) {
                continue;
            }
            for (const std::string& typed : people_in(row[column])) {
                if (!roster_->find(typed).empty()) {
                    teams_.problems.push_back(fmt::format(
                        "{} is not counted in the team {}, because column {} of the teams file has "
                        "no title; give it one such as member.",
                        in_quotes(trim(typed)), in_quotes(row[team_column_]), column + 1));
                }
            }
        }
    }

    /// A cell may hold a list, but one name may hold a comma too.
    Cells people_in(const std::string& cell) const {
        static const std::regex separator(R"( *(?:[;,/&\n]| y | and ) *)");
        constexpr std::size_t longest_list = 1000;
        const auto is_known = [&](const std::string& one) { return !roster_->find(one).empty(); };
        Cells people{cell};
        if (!is_known(cell) && cell.size() <= longest_list) {
            const Cells pieces(std::sregex_token_iterator(cell.begin(), cell.end(), separator, -1),
                               {});
            people = std::ranges::any_of(pieces, is_known) ? pieces : people;
        }
        std::erase_if(people, [](const std::string& one) { return folded(one).empty(); });
        return people;
    }

    void add(std::size_t student, const std::string& team) {
        const std::string& first = team_of_.emplace(student, team).first->second;
        if (team_key(first) != team_key(team)) {
            throw Refusal(fmt::format("{} has {} in both {} and {}", name_,
                                      in_quotes(roster_->name(student)), in_quotes(first),
                                      in_quotes(team)));
        }
        teams_.members[team_key(team)].insert(student);
    }

    void report(const std::string& problem, const Cells& row) {
        teams_.problems.push_back(problem + ": " + printable_line(join(row, ", ")));
    }

    std::string name_;
    CsvTable table_;
    const Roster* roster_;
    std::size_t team_column_ = 0;
    std::vector<std::size_t> member_columns_;
    std::map<std::size_t, std::string> team_of_;
    Teams teams_;
};

} // namespace

Teams read_teams(const fs::path& file, const Roster& roster) {
    return TeamsFile(file, roster).read();
}

Teams teams_in(const Roster& roster) {
    Teams teams;
    for (std::size_t student = 0; student < roster.size(); ++student) {
        teams.members[team_key(roster.group(student))].insert(student);
    }
    teams.members.erase("");
    return teams;
}

} // namespace dagor::host
