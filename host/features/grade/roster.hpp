// The gradebook that a learning platform exported. It is the class's roster too.
#pragma once

#include "base/csv.hpp"
#include "submissions/platform.hpp"

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {

/// Whether a column with this title holds people's names; or their ids or addresses.
bool is_name_title(std::string_view title);
bool is_id_title(std::string_view title);

class Roster {
public:
    static constexpr std::size_t max_size = 32 * mebibyte;

    /// Throws a Refusal if it has no students, or if a spreadsheet has spoiled their numbers.
    explicit Roster(const fs::path& file);

    /// A student is a place in this list.
    std::size_t size() const { return people_.size(); }
    /// With an id after it, if another student has the same name.
    std::string name(std::size_t student) const;
    /// As in "'Ana' or 'Beto'".
    std::string names_of(const std::vector<std::size_t>& students) const;
    /// In Moodle's worksheet for a group assignment. Empty elsewhere.
    const std::string& group(std::size_t student) const { return people_[student].group; }

    /// All who may be this student of a download: by id if that tells, and else by name.
    std::vector<std::size_t> find(const Student& student, Platform platform) const;

    /// All whom staff may mean by an id, an address or a name.
    std::vector<std::size_t> find(const std::string& typed) const {
        return find({typed, typed}, Platform::None);
    }

    /// The one column with this title. What a platform adds after a title may be left out. Throws a
    /// Refusal.
    std::size_t column_titled(const std::string& title) const;
    /// The most points of that column, if the file says.
    std::optional<double> points_possible(std::size_t column) const;

    /// The file again, with a cell changed for each of these students, and no other.
    std::string filled_in(std::size_t column,
                          const std::map<std::size_t, std::string>& cells) const;

private:
    struct Person {
        std::size_t row = 0;
        std::string name;
        std::string number;        ///< Canvas's or Moodle's own, which their downloads use.
        std::set<std::string> ids; ///< Any others, and addresses.
        std::string group;
    };

    void read_people();
    bool is_moodle_user(const Person& person, const Student& student) const;
    void require_gradable(std::size_t column, const std::string& title) const;

    std::string file_name_;
    CsvTable table_;
    Platform platform_ = Platform::None; ///< Whose numbers the people have.
    std::vector<Person> people_;
};

} // namespace dagor::host
