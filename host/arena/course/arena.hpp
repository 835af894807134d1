// A course's folder, opened: what the server's parts and the commands share. Any thread may use it.
#pragma once

#include "course/course.hpp"
#include "course/latest.hpp"
#include "course/notices.hpp"

#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

namespace dagor::host {

class Arena {
public:
    /// Throws a Refusal for a mistake in any of staff's files, or if players cannot be confined.
    Arena(const fs::path& folder, Catalog catalog, unsigned jobs, Notices::Printer print);

    const CourseFolder& folder() const { return folder_; }
    const Catalog& catalog() const { return catalog_; }
    unsigned jobs() const { return jobs_; }
    Notices& notices() { return notices_; }
    std::shared_ptr<const Course> course() const { return course_.get(); }

    /// A connection for one thread, until it is let go.
    std::shared_ptr<ArenaStore> store();

    /// Takes up the edits to staff's files that were there at the last call too, and so are not
    /// half saved. A mistake becomes a notice, and the arena goes on as it was.
    void follow_edits();

    /// Takes up staff's files as they are now. Throws a Refusal for a mistake.
    void reload();

    /// Rewrites that line of arena.toml. Throws a Refusal if the course has a mistake.
    void set_deadline(const std::optional<Moment>& deadline);

    /// Brings links.csv up to date. Gives the new link of `replaced`, if that is a team.
    std::string write_links(Id replaced = 0);

    /// Whether the disk has room for games and builds. If it has not, staff are told.
    bool has_room();

private:
    /// Some files of staff's, by their bytes.
    struct Watched {
        std::string in_force;
        std::string last_seen;
        unsigned calls_to_skip = 0; ///< After a mistake, unless the files change again.
    };

    Course load_course();
    void load_roster();

    CourseFolder folder_;
    Catalog catalog_;
    unsigned jobs_;
    Notices notices_;

    std::mutex stores_mutex_;
    std::vector<std::unique_ptr<ArenaStore>> idle_stores_;

    std::mutex edits_mutex_;
    Watched course_files_;
    Watched roster_file_;
    Latest<Course> course_;
};

/// Throws a Refusal unless it is a course's folder.
CourseFolder course_folder(const fs::path& folder);

} // namespace dagor::host
