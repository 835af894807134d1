#include "course/backup.hpp"

#include "base/file_store.hpp"
#include "course/arena_store.hpp"
#include "os/disk.hpp"
#include "starter/handout.hpp"

#include <dagor/core.hpp>

#include <filesystem>
#include <string>

namespace dagor::host {
namespace {

/// It leaves out the folders in which a run is at work.
void copy_settled(const fs::path& from, const fs::path& to) {
    if (text_of(from.filename()).starts_with(".scratch-")) {
        return;
    }
    if (fs::is_symlink(from)) {
        return fs::copy_symlink(from, to);
    }
    if (fs::is_directory(from)) {
        fs::create_directory(to, from);
        for (const fs::directory_entry& entry : fs::directory_iterator(from)) {
            copy_settled(entry, to / entry.path().filename());
        }
    } else {
        fs::copy_file(from, to);
    }
    os::flush_to_disk(to);
}

} // namespace

void back_up(const CourseFolder& course, const fs::path& folder) {
    require_new_folder(folder);
    if (holds(course.root, folder)) {
        throw Refusal("a backup cannot lie in the course's own folder; choose one outside it");
    }
    const fs::path whole = (fs::absolute(folder) / "").lexically_normal().parent_path();
    const Scratch scratch(whole.parent_path());
    const CourseFolder copy{scratch.path() / "course"};
    make_folder(copy.root);
    fs::permissions(copy.root, fs::perms::owner_all);

    // The store comes first. Files are only ever added, so all that it names will be there.
    ArenaStore(course.database()).run("VACUUM INTO ?", text_of(copy.database()));
    os::flush_to_disk(copy.database());
    for (const fs::directory_entry& entry : fs::directory_iterator(course.root)) {
        const fs::path& path = entry.path();
        if (!text_of(path).starts_with(text_of(course.database())) && path != course.builds() &&
            path != course.inbox() && path != course.exported()) {
            copy_settled(path, copy.root / path.filename());
        }
    }
    fs::rename(copy.root, whole);
    os::flush_to_disk(whole.parent_path());
}

} // namespace dagor::host
