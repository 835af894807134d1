#include "roster.hpp"

#include "base/text.hpp"
#include "names.hpp"

#include <dagor/core.hpp>
#include <dagor/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <iterator>
#include <map>
#include <optional>
#include <regex>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// The columns whose title, folded, is one of these words.
std::vector<std::size_t> columns_called(const std::vector<std::string>& heading,
                                        std::string_view titles) {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < heading.size(); ++column) {
        if (is_one_of(heading[column], titles)) {
            columns.push_back(column);
        }
    }
    return columns;
}

constexpr std::string_view name_titles = "student name fullname nombrecompleto estudiante alumno "
                                         "lastname firstname surname apellido apellidos nombre";
constexpr std::string_view id_titles = "id sisuserid sisloginid username nombredeusuario "
                                       "orgdefinedid studentid sid idnumber numerodeid "
                                       "matricula email emailaddress correo direcciondecorreo";

constexpr std::string_view moodle_advice =
    "in Moodle's worksheet, give the column Grade, as your language has it";

/// As a platform or a spreadsheet may have written it: `#A01`, `007`, `4821.0`.
std::string plain_id(std::string_view id) {
    static const std::regex padding(R"(^#?0+(?=\d+$)|^#|[.,]0+$)");
    return lower(std::regex_replace(std::string(trim(id)), padding, ""));
}

} // namespace

bool is_name_title(std::string_view title) { return is_one_of(title, name_titles); }

bool is_id_title(std::string_view title) { return is_one_of(title, id_titles); }

Roster::Roster(const fs::path& file) : file_name_(in_quotes(text_of(file), 400)) {
    const std::string text = read_text_file(file, max_size);
    try {
        table_ = parse_csv(text);
        if (table_.size() > 1) {
            read_people();
        }
        if (people_.empty()) {
            throw Refusal("it has no students; give the CSV file that the platform exported, whose "
                          "first line has a title such as ID, Username or Name");
        }
    } catch (const Refusal& refusal) {
        throw Refusal("gradebook " + file_name_ + ": " + refusal.what());
    }
}

void Roster::read_people() {
    // "Participant 12", with the word in the user's language.
    static const std::regex participant(R"([^\d,@]*[^\d,@ _.] ?(\d+))");
    static const std::regex spoiled(R"(\d[.,]\d+E\+\d+)");
    const std::vector<std::string>& heading = table_.front();
    std::vector<std::size_t> names = columns_called(heading, name_titles);
    const std::vector<std::size_t> ids = columns_called(heading, id_titles);
    const std::vector<std::size_t> canvas_id = columns_called(heading, "id");
    if (!canvas_id.empty() && !columns_called(heading, "section").empty()) {
        platform_ = Platform::Canvas;
    } else if (std::ranges::count(names, 0) + std::ranges::count(ids, 0) == 0 &&
               heading.size() > 1 && std::regex_match(table_[1][0], participant)) {
        platform_ = Platform::Moodle;
        names = names.empty() ? std::vector<std::size_t>{1} : names;
    }

    for (std::size_t row = 1; row < table_.size(); ++row) {
        const std::vector<std::string>& cells = table_[row];
        Person person{row};
        for (const std::size_t column : names) {
            person.name = trim(person.name + " " + cells[column]);
        }
        if (std::smatch part;
            platform_ == Platform::Moodle && std::regex_match(cells[0], part, participant)) {
            person.number = part[1];
            for (const std::size_t column : columns_called(heading, "group grupo")) {
                person.group = cells[column];
            }
        }
        for (const std::size_t column : ids) {
            if (std::regex_match(cells[column], spoiled)) {
                throw Refusal(fmt::format("a spreadsheet has shortened an id to {}; use the file "
                                          "as the platform exported it",
                                          in_quotes(cells[column])));
            }
            if (platform_ == Platform::Canvas && column == canvas_id[0]) {
                person.number = plain_id(cells[column]);
            } else if (const std::string id = plain_id(cells[column]); !id.empty()) {
                person.ids.insert(id);
            }
        }
        person.name = printable_line(
            person.name.empty() && !person.ids.empty() ? *person.ids.begin() : person.name);
        // Canvas has rows that are no students, such as Points Possible.
        if (platform_ == Platform::None ? !person.name.empty() : !person.number.empty()) {
            people_.push_back(std::move(person));
        }
    }
}

std::string Roster::name(std::size_t student) const {
    const Person& person = people_[student];
    const std::string id =
        person.number.empty() && !person.ids.empty() ? *person.ids.begin() : person.number;
    const bool has_namesake = std::ranges::count(people_, person.name, &Person::name) > 1;
    return has_namesake && !id.empty() ? printable_line(person.name + " (" + id + ")")
                                       : person.name;
}

std::string Roster::names_of(const std::vector<std::size_t>& students) const {
    std::vector<std::string> names;
    std::ranges::transform(students, std::back_inserter(names),
                           [&](std::size_t one) { return in_quotes(name(one)); });
    return join(names, " or ");
}

/// Moodle numbers its groups apart from its participants, so a number alone proves nothing.
bool Roster::is_moodle_user(const Person& person, const Student& student) const {
    const std::vector<std::string> own = plain_words(person.name);
    const std::vector<std::string> theirs = plain_words(student.name);
    const bool is_anonymous = folded(table_[person.row][0]) == folded(student.name + student.id);
    return is_anonymous || std::ranges::find_first_of(own, theirs) != own.end();
}

std::vector<std::size_t> Roster::find(const Student& student, Platform platform) const {
    const auto all_who = [&](auto&& test) {
        std::vector<std::size_t> found;
        for (std::size_t place = 0; place < people_.size(); ++place) {
            if (test(people_[place])) {
                found.push_back(place);
            }
        }
        return found;
    };
    if (platform != Platform::None && platform == platform_) {
        return all_who([&, id = plain_id(student.id)](const Person& person) {
            return person.number == id &&
                   (platform != Platform::Moodle || is_moodle_user(person, student));
        });
    }
    // The other platforms' numbers are their own, and would meet another student's only by chance.
    const bool has_shared_id = platform == Platform::None || platform == Platform::Blackboard ||
                               platform == Platform::Gradescope;
    const std::string id = has_shared_id ? plain_id(student.id) : "";
    const std::string email = plain_id(student.email);
    const std::vector<std::size_t> by_id = all_who([&](const Person& person) {
        return person.ids.contains(id) || person.ids.contains(email) ||
               (platform == Platform::None && platform_ == Platform::Canvas && person.number == id);
    });
    // One who has left the class may share a name with one who is in it.
    const bool only_id_counts = platform == Platform::Blackboard &&
                                !columns_called(table_.front(), "username nombredeusuario").empty();
    return !by_id.empty() || only_id_counts ? by_id : all_who([&](const Person& person) {
        return is_same_person(person.name, student.name);
    });
}

std::size_t Roster::column_titled(const std::string& title) const {
    static const std::regex added(R"( \(\d+\)$| \[.*\] ?\|\d+$| Points Grade( <.*>)?$)");
    const std::vector<std::string>& heading = table_.front();
    for (const bool whole : {true, false}) {
        std::vector<std::string> matches;
        std::size_t found = 0;
        for (std::size_t column = 0; column < heading.size(); ++column) {
            if (folded(whole ? heading[column]
                             : std::regex_replace(std::string(trim(heading[column])), added, "")) ==
                folded(title)) {
                matches.push_back(in_quotes(heading[column], 200));
                found = column;
            }
        }
        if (matches.size() > 1) {
            throw Refusal(fmt::format("--column {} could be {}; give the whole title",
                                      in_quotes(title), join(matches, " or ")));
        }
        if (matches.size() == 1) {
            require_gradable(found, title);
            return found;
        }
    }
    throw Refusal(fmt::format("{} has no column {}; {}", file_name_, in_quotes(title),
                              platform_ == Platform::Moodle ? std::string(moodle_advice)
                                                            : suggest(title, heading)));
}

void Roster::require_gradable(std::size_t column, const std::string& title) const {
    const std::vector<std::string>& heading = table_.front();
    const auto refuse = [&](std::string_view cause) {
        throw Refusal(fmt::format("--column {} {}", in_quotes(title), cause));
    };
    if (is_name_title(heading[column]) || is_id_title(heading[column]) ||
        is_one_of(heading[column], "section seccion group grupo")) {
        refuse("says who the students are; give the assignment's title");
    }
    const auto is_read_only = [&](const std::vector<std::string>& row) {
        return is_one_of(row[column], "readonly sololectura endoflineindicator");
    };
    if (std::ranges::any_of(table_, is_read_only)) {
        refuse("is filled in by the platform; give the assignment's title");
    }
    const std::vector<std::size_t> grades = columns_called(heading, "grade calificacion");
    if (platform_ == Platform::Moodle && !grades.empty() && column != grades[0]) {
        refuse("takes no grade; " + std::string(moodle_advice));
    }
}

std::optional<double> Roster::points_possible(std::size_t column) const {
    for (const std::vector<std::string>& row : table_) {
        if (folded(row[0]) == "pointspossible") {
            return parse_number(row[column]);
        }
    }
    if (const auto most = columns_called(table_.front(), "maximumgrade calificacionmaxima");
        !most.empty()) {
        return parse_number(table_[people_.front().row][most[0]]);
    }
    // Blackboard has "P [Total Pts: 10 Score] |81", and Brightspace "P Points Grade
    // <MaxPoints:10>".
    static const std::regex in_title(R"((?:\[[^:\]]*: |MaxPoints:)(\d+(?:[.,]\d+)?))");
    std::smatch part;
    return std::regex_search(table_.front()[column], part, in_title) ? parse_number(part.str(1))
                                                                     : std::nullopt;
}

std::string Roster::filled_in(std::size_t column,
                              const std::map<std::size_t, std::string>& cells) const {
    CsvTable table = table_;
    for (const auto& [student, cell] : cells) {
        table[people_[student].row][column] = cell;
    }
    return verbatim_csv(table);
}

} // namespace dagor::host
