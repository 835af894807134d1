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
#include <vector>

namespace dagor::host {

class Roster {
public:
    static constexpr std::size_t max_size = 32 * mebibyte;

    /// Throws a Refusal if it has no students, or if a spreadsheet has spoiled their numbers.
    explicit Roster(const fs::path& file);

    /// A student is a place in this list.
    std::size_t size() const { return people_.size(); }
    const std::string& name(std::size_t student) const { return people_[student].name; }

    /// All who may be this student of a download: by id if that tells, and else by name.
    std::vector<std::size_t> find(const Student& student, Platform platform) const;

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
    };

    void read_people();

    std::string file_name_;
    CsvTable table_;
    Platform platform_ = Platform::None; ///< Whose numbers the people have.
    std::vector<Person> people_;
};

} // namespace dagor::host
