#include "course/class_list.hpp"

#include "base/csv.hpp"
#include "base/text.hpp"
#include "grade/names.hpp"
#include "grade/roster.hpp"
#include "submissions/unicode.hpp"

#include <dagor/core.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {
namespace {

/// A name that is typed twice may differ in its spaces.
std::string tidied(std::string_view text) {
    const std::string spaced = composed(filled(text, {{"\xC2\xA0", " "}}));
    const auto parts = words(spaced);
    return printable_line(join(std::vector<std::string>(parts.begin(), parts.end()), " "));
}

/// Of the cells of a row whose titles pass a test: the first that has text, or else `all`, joined.
template <class Test>
std::string cells_of(const CsvTable& table, std::size_t row, Test&& has_title, bool all) {
    std::string text;
    for (std::size_t column = 0; column < table[0].size(); ++column) {
        if (has_title(table[0][column]) && (all || trim(text).empty())) {
            text += " " + table[row][column];
        }
    }
    return tidied(text);
}

bool is_team_title(std::string_view title) { return is_one_of(title, "team equipo"); }

bool is_student_title(std::string_view title) {
    return is_name_title(title) || is_one_of(title, "studentname nombredelalumno");
}

bool is_number_title(std::string_view title) {
    return is_id_title(title) || is_one_of(title, "studentnumber");
}

std::vector<ListedTeam> teams_listed(std::string_view text) {
    std::vector<unsigned> lines;
    const CsvTable table = parse_csv(text, &lines);
    if (table.empty() || std::ranges::none_of(table[0], is_team_title) ||
        (table[0].size() > 1 && std::ranges::none_of(table[0], is_student_title) &&
         std::ranges::none_of(table[0], is_number_title))) {
        throw Refusal(fmt::format("line {}: it has to begin with the titles team,name,id, and be "
                                  "saved as CSV",
                                  lines.empty() ? 1 : lines[0]));
    }
    std::vector<ListedTeam> teams;
    std::map<std::string, std::size_t> places;
    std::map<std::string, unsigned> lines_of_ids;
    for (std::size_t row = 1; row < table.size(); ++row) {
        const auto refuse = [&](const std::string& cause) {
            throw Refusal(fmt::format("line {}: {}", lines[row], cause));
        };
        const std::string team = cells_of(table, row, is_team_title, false);
        const Student student{cells_of(table, row, is_student_title, true),
                              cells_of(table, row, is_number_title, false)};
        if (std::any_of(table[row].begin() + std::ssize(table[0]), table[row].end(),
                        [](const std::string& cell) { return !trim(cell).empty(); })) {
            refuse("it has more cells than there are titles; put a name with a comma in quotes");
        }
        if (team.empty()) {
            refuse("it names no team; give a student who works alone a team of their own");
        }
        if (team.size() > ListedTeam::longest_name) {
            refuse(fmt::format("a team's name has up to {} bytes", ListedTeam::longest_name));
        }
        if (const auto [first, is_new] = lines_of_ids.emplace(lower(student.id), lines[row]);
            !is_new && !student.id.empty()) {
            refuse(
                fmt::format("the id {} is on line {} too", in_quotes(student.id), first->second));
        }
        const auto [place, is_new] = places.emplace(key_of_team(team), teams.size());
        if (is_new) {
            teams.push_back({team, lines[row]});
        }
        if (teams.size() > ListedTeam::max_count) {
            refuse(fmt::format("an arena takes up to {} teams", ListedTeam::max_count));
        }
        if (!student.name.empty() || !student.id.empty()) {
            teams[place->second].members.push_back(student);
        }
    }
    return teams;
}

} // namespace

std::vector<ListedTeam> read_class_list(const fs::path& file) {
    const std::string text = read_text_file(file, Roster::max_size);
    try {
        return teams_listed(text);
    } catch (const Refusal& refusal) {
        throw Refusal(in_quotes(text_of(file), 400) + ": " + refusal.what());
    }
}

// Unlike team_key it keeps the punctuation, since two teams that are taken for one share a link.
std::string key_of_team(const std::string& name) { return without_case_or_accents(tidied(name)); }

} // namespace dagor::host
